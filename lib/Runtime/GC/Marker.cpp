// Drains the mark stacks, and balances the work among threads.
#include "Marker.h"

#include "../Threads/Safepoint.h"
#include "../Threads/SpinLock.h"
#include "PrefetchQueue.h"

#include <utility>

namespace mincc::runtime {
namespace {

/// Holds at most one packet, which whoever sees it empty replaces. So sharing costs nothing while
/// no thread is idle.
class alignas(64) MarkPool {
public:
  bool isEmpty() const { return Count.load(std::memory_order_relaxed) == 0; }

  /// Takes the bottom of \p Stack, since the oldest objects tend to reach the most.
  void share(const BlockSpace::Marks &CurrentMarks, Vector<Object *> &Stack) {
    std::scoped_lock Guard(Lock);
    if (!isEmpty())
      return;
    int SharedCount = std::min(Stack.size() / 2, Capacity);
    for (int Index = 0; Index != SharedCount; ++Index)
      Packet[Index] = std::exchange(Stack[Index], Stack.pop());
    Marks = CurrentMarks;
    Count.store(SharedCount, std::memory_order_relaxed);
  }

  bool scanPacket(MarkStacks &Stacks) {
    std::unique_lock Guard(Lock);
    if (isEmpty())
      return false;
    for (int Index = Count.exchange(0); Index-- != 0;)
      Stacks.Small.push(Packet[Index]);
    Marker Mark(Marks, Stacks);
    ++ActiveCount;
    Guard.unlock();
    size_t Size = Mark.drainStacks();
    Guard.lock();
    ScannedSize += Size;
    --ActiveCount;
    return true;
  }

  /// Helps until no thread has work left. Returns the size that scanPacket has scanned.
  size_t finish() {
    for (;;) {
      if (helpMarking())
        continue;
      if (ActiveCount == 0)
        if (std::scoped_lock Guard(Lock); ActiveCount == 0 && isEmpty())
          return std::exchange(ScannedSize, 0);
      yieldProcessor();
    }
  }

private:
  static constexpr int Capacity = 512;

  std::atomic<int> Count;
  alignas(64) SpinLock Lock;
  std::atomic<int> ActiveCount; ///< The threads that are scanning a packet.
  size_t ScannedSize = 0;
  BlockSpace::Marks Marks{};
  Object *Packet[Capacity]{};
};

constinit MarkPool Pool;

/// Set in the thread that stopped the world, while it marks.
constinit thread_local bool IsCollecting = false;

/// Call it regularly while scanning.
[[maybe_unused]] void offerWork(const BlockSpace::Marks &Marks, Vector<Object *> &Stack) {
  // Waking a thread is worthwhile only in a long collection.
  constexpr unsigned OffersPerWake = 64;
  static unsigned OfferCount;
  if (Pool.isEmpty()) {
    if (Stack.size() > 1)
      Pool.share(Marks, Stack);
  } else if (IsCollecting && ++OfferCount % OffersPerWake == 0) {
    wakeIdleMarkers();
  }
}

} // namespace

size_t Marker::scanSmallObjects() const {
  constexpr size_t BytesPerOffer = 4 << 10;
  size_t Total = 0, NextOffer = BytesPerOffer;
  const Marker Mark = *this; // A local copy stays in registers.
  for (PrefetchQueue Queue;;) {
    while (!Mark.Stacks.Small.empty() && !Queue.isFull())
      Queue.push(Mark.Stacks.Small.pop());
    if (Queue.isEmpty())
      return Total;
    const Object *O = Queue.pop().Prefetched;
    size_t Size = getSize(O);
    Total += Size;
    Mark.Small.markLines(O, Size);
    forEachReference(O, Mark);
    if constexpr (HasThreads)
      if (Total >= NextOffer) [[unlikely]] {
        NextOffer = Total + BytesPerOffer;
        offerWork(Small, Stacks.Small);
      }
  }
}

size_t Marker::drainStacks() const {
  size_t Total = scanSmallObjects();
  while (!Stacks.Large.empty()) {
    const Object *O = Stacks.Large.pop();
    size_t Size = getSize(O);
    Total += Size;
    size_t Step = O->Type->getInfo().Kind == TypeInfoKind::ReferenceArray ? SliceSize : Size;
    for (size_t Offset = 0; Offset < Size; Offset += Step) {
      uintptr_t Slice = reinterpret_cast<uintptr_t>(O) + Offset;
      forEachReference(O, *this, Slice, Slice + std::min(Step, Size - Offset));
      Total += scanSmallObjects();
    }
  }
  return Total;
}

size_t markReachable(const Marker &Mark) {
  if constexpr (HasThreads) {
    IsCollecting = true;
    size_t Total = Mark.drainStacks();
    Total += Pool.finish();
    IsCollecting = false;
    return Total;
  } else {
    return Mark.drainStacks();
  }
}

bool helpMarking() {
  if (Pool.isEmpty())
    return false;
  MarkStacks Stacks;
  bool HasScanned = Pool.scanPacket(Stacks);
  Stacks.Small.releaseMemory();
  Stacks.Large.releaseMemory();
  return HasScanned;
}

} // namespace mincc::runtime
