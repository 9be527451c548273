// Lists of objects that the collector does not retain, and visits between marking and sweeping.
// Weak references and native resources are built on them.
#pragma once

#include "Collector.h"

namespace mincc::runtime {

/// Returns true if \p O, which is not null, survives the current collection.
bool isMarked(const Spaces &Heap, const Object *O);

/// A list must be a global. The collector learns of it at the first call of add.
class WeakList {
public:
  /// Called for an element, whose fields are intact even if it is dead. Returns true to keep it in
  /// the list, which requires that it and every object that it refers to weakly are marked.
  using SweepFn = bool (*)(const Spaces &Heap, Object *Element);
  /// Called for each element when the heap is exhausted, to drop its soft references.
  using WeakenFn = void (*)(Object *Element);

  constexpr explicit WeakList(SweepFn Sweep, WeakenFn Weaken = nullptr)
      : Sweep(Sweep), Weaken(Weaken) {}

  void add(Object *Element);

  static void sweepAll(const Spaces &Heap, Collection Kind);
  /// Returns true if there was an element to weaken. A full collection must then follow.
  static bool weakenAll();

private:
  SweepFn Sweep;
  WeakenFn Weaken;
  Vector<Object *> Elements;
  int OldCount = 0; ///< The elements that a minor collection skips, because marks are sticky.
  bool IsRegistered = false;
  WeakList *Next = nullptr;
  static WeakList *First;
};

} // namespace mincc::runtime
