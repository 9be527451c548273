// Decides when to collect, and whether the collection is minor or full. A collection costs time in
// proportion to the live data and the stack, so the allocation between two grows with both, which
// keeps the total linear.
#pragma once

#include "Collector.h"

#include <algorithm>

namespace mincc::runtime {

class CollectionPolicy {
public:
  /// Returns the number of bytes that may be allocated before the next collection. Each of the \p
  /// ProcessorCount processors that allocate has its own cache, and waits for all of each
  /// collection.
  size_t getAllocationBudget(size_t ProcessorCount = 1) const {
    return std::max({ProcessorCount * NurserySize, (3 * ProcessorCount - 2) * MinNurserySize,
                     LiveSize / 4, StackSize});
  }
  /// Returns the expected growth of the heap, in bytes, until the next full collection.
  size_t getExpectedGrowth() const { return getOldGrowth() + getAllocationBudget(); }

  Collection chooseNext(size_t Occupied) const {
    bool HasGrown = Occupied >= OccupiedAfterFull + getOldGrowth();
    return HasGrown || isFullCheaper() ? Collection::Full : Collection::Minor;
  }

  void record(Collection Kind, CollectionResult Result, size_t Allocated, size_t Occupied) {
    StackSize = Result.StackSize;
    size_t Work = Result.MarkedSize + Result.RescannedSize;
    if (Kind == Collection::Full) {
      LiveSize = Result.MarkedSize;
      OccupiedAfterFull = Occupied;
      MinorWork -= MinorWork / 16; // Decays, since the program may enter a new phase.
      if (!isFullCheaper())
        return;
    } else {
      MinorWork = Work;
    }
    // A small nursery stays in the processor's cache; in a large one, fewer objects survive.
    if (Work > Allocated / 32)
      NurserySize = std::min(2 * NurserySize, MaxNurserySize);
    else if (Work < Allocated / 256)
      NurserySize = std::max(NurserySize / 2, MinNurserySize);
  }

private:
  static constexpr size_t MinNurserySize = 4 << 20, MaxNurserySize = 16 << 20;
  static constexpr size_t MinOldGrowth = 8 << 20;

  size_t getOldGrowth() const { return std::max(LiveSize, MinOldGrowth); }

  /// A minor collection treats dead old objects as live. In a queue, they retain all young nodes
  /// (nepotism).
  bool isFullCheaper() const { return OccupiedAfterFull != 0 && LiveSize < MinorWork / 4; }

  size_t NurserySize = MinNurserySize;
  size_t LiveSize = 0; ///< As of the last full collection.
  size_t OccupiedAfterFull = 0;
  size_t MinorWork = 0;
  size_t StackSize = 0;
};

} // namespace mincc::runtime
