// A FIFO that delays each object for a few steps after prefetching it. The collector then overlaps
// many cache misses, where a mark stack alone would follow one pointer chain at a time.
#pragma once

#include "../Core/Objects.h"

namespace mincc::runtime {

class PrefetchQueue {
public:
  struct Entry {
    const Object *Prefetched;
    uintptr_t Card; ///< The card to scan, when scanning dirty cards.
  };

  bool isEmpty() const { return PushCount == PopCount; }
  bool isFull() const { return PushCount - PopCount == Capacity; }

  void push(const Object *O, uintptr_t Card = 0) {
    __builtin_prefetch(O);
    Entries[PushCount++ % Capacity] = {O, Card};
  }
  Entry pop() { return Entries[PopCount++ % Capacity]; }

private:
  static constexpr size_t Capacity = 16;

  Entry Entries[Capacity];
  size_t PushCount = 0, PopCount = 0;
};

} // namespace mincc::runtime
