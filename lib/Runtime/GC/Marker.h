// Marks the objects that are reachable from others. With threads it runs on all processors: the
// collecting thread keeps a packet of its unscanned objects in a shared pool, and so does each
// helper that has taken one.
#pragma once

#include "../Core/Thread.h"
#include "Collector.h"

namespace mincc::runtime {

/// The objects that are marked but not yet scanned. They avoid recursion.
struct MarkStacks {
  Vector<Object *> Small;
  Vector<Object *> Large; ///< These are scanned in slices, so that Small stays short.
};

class Marker {
public:
  static constexpr size_t SliceSize = 32 << 10;

  Marker(const BlockSpace::Marks &Small, MarkStacks &Stacks) : Small(Small), Stacks(Stacks) {}

  [[gnu::always_inline]] void operator()(Object *O) const {
    if (Small.contains(O)) {
      if (!Small.isMarked(O) && Small.tryMark<HasThreads>(O))
        Stacks.Small.push(O);
    } else if (O && !isStatic(O) && tryMarkLarge(O)) {
      Stacks.Large.push(O);
    }
  }

  /// Scans until this thread's stacks are empty. Returns the size of the objects scanned.
  size_t drainStacks() const;

private:
  static bool tryMarkLarge(const Object *O) {
    std::atomic_ref IsMarked(LargeObjectSpace::getMark(O));
    return !IsMarked.load(std::memory_order_relaxed) && !IsMarked.exchange(true);
  }

  size_t scanSmallObjects() const;

  const BlockSpace::Marks Small;
  MarkStacks &Stacks;
};

/// Marks everything that the objects on the stacks of \p Mark reach, and waits for the helpers.
/// Returns the size of the objects scanned.
size_t markReachable(const Marker &Mark);

/// Scans one packet of the pool and what it reaches. Returns false if the pool is empty.
bool helpMarking();

} // namespace mincc::runtime
