// Charges the allocation of a descent to the stack.
#include "RecursionBudget.h"

#include "../Core/Thread.h"
#include "../Unwind/FrameCursor.h"

#include <algorithm>

namespace mincc::runtime {

/// A shallower recursion is never stopped. The JDK's default 1 MB stack holds about this many
/// frames.
constexpr size_t MinFrameCount = 10'000;
/// Garbage does not end a recursion that the JDK's stack could hold at best, in frames of 32 bytes.
constexpr size_t MinFrameCountForGarbage = 32 << 10;
/// A shallower stack is not part of a descent.
constexpr size_t MinStackDepth = 40 << 10;
/// Garbage costs time rather than memory, so its size is divided by this.
constexpr uint64_t GarbageDivisor = 4;
/// A descent must last at least this many intervals to use up the budget, so that samples of a
/// fluctuating depth are unlikely to form one by chance.
constexpr size_t MinStepCount = 8;

static uint64_t getBudget() {
  return std::max<uint64_t>(CurrentThread.StackLimit, DefaultStackLimit);
}

static bool hasFrameCount(size_t MinCount) {
  FrameCursor Frame;
  captureFrame(&Frame);
  for (size_t Count = 0; Count != MinCount; ++Count) {
    const FrameRule &Rule = getFrameRule(Frame.ReturnAddress);
    if (!Rule.hasCaller())
      return false;
    Frame.stepOut(Rule);
  }
  return true;
}

void RecursionBudget::update(const Sample &Current) {
  IsDescending = Previous.StackDepth >= MinStackDepth && Current.StackDepth > Previous.StackDepth;
  if (IsDescending) {
    Retained += std::min(Current.OccupiedSize, Previous.OccupiedSize + MaxStep);
    Retained -= std::min<uint64_t>(Retained, Previous.OccupiedSize);
    Allocated += std::min(Current.AllocatedSize, MaxStep);
  } else {
    Retained = Allocated = 0;
  }
  Previous = Current;
  // Each collection scans the whole stack, so the interval grows with it.
  MaxStep = std::max<uint64_t>(getBudget() / MinStepCount, Current.StackDepth / 2);
  MaxStep = std::min(MaxStep, Current.HeapLimit / MinStepCount);
}

uint64_t RecursionBudget::getTotalCharge() const {
  return getMemoryCharge() + (Allocated - std::min(Allocated, Retained)) / GarbageDivisor;
}

size_t RecursionBudget::getMaxAllocationBudget() const {
  // The stack grows too, so the steps get smaller toward the end of the budget.
  constexpr uint64_t MinBudget = 8 << 20, StepsLeft = 4;
  uint64_t Remaining = getBudget() - std::min(getBudget(), getTotalCharge());
  return IsDescending ? std::min<uint64_t>(MaxStep, std::max(Remaining / StepsLeft, MinBudget))
                      : SIZE_MAX;
}

bool RecursionBudget::isExhausted() const {
  if (!IsDescending)
    return false;
  size_t Quarter = Previous.HeapLimit / 4;
  bool IsFillingHeap = Retained > Quarter && Previous.OccupiedSize > 3 * Quarter;
  if (IsFillingHeap || getMemoryCharge() > getBudget())
    return hasFrameCount(MinFrameCount);
  return getTotalCharge() > getBudget() && hasFrameCount(MinFrameCountForGarbage);
}

} // namespace mincc::runtime
