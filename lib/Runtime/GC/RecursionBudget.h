// Stops unbounded recursion whose frames allocate. The stack has capacity for millions of frames,
// so such a recursion would fill gigabytes of heap before it overflowed.
//
// A *descent* is a series of collections of which each finds the stack deeper than the last. The
// heap's growth during a descent counts against the stack limit. A recursion that also returns, as
// a search does, ends the descent and is charged nothing.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mincc::runtime {

class RecursionBudget {
public:
  struct Sample {
    size_t StackDepth;
    size_t OccupiedSize;  ///< After the collection.
    size_t AllocatedSize; ///< Since the collection before.
    size_t HeapLimit;
  };

  /// Call this after each collection.
  void update(const Sample &Current);
  /// Returns true if the descent has used up the stack limit, as of the last update.
  bool isExhausted() const;
  /// Makes the next update find the stack shallower.
  void endDescent() { Previous.StackDepth = SIZE_MAX; }

  /// Returns the maximum number of bytes that may be allocated before the next collection.
  size_t getMaxAllocationBudget() const;
  /// Returns true if a descent that retained much memory has ended, so that a full collection is
  /// profitable.
  bool hasLargeDescentEnded(size_t StackDepth) const {
    return StackDepth < Previous.StackDepth && Retained > MaxStep;
  }

private:
  uint64_t getMemoryCharge() const { return Previous.StackDepth + Retained; }
  uint64_t getTotalCharge() const;

  Sample Previous{};
  bool IsDescending = false;
  size_t MaxStep = 0;     ///< The maximum charge for one interval between collections.
  uint64_t Retained = 0;  ///< The growth of the heap during this descent.
  uint64_t Allocated = 0; ///< During this descent, garbage included.
};

} // namespace mincc::runtime
