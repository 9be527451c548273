// Posts and awaits events. A waiter spins first, because a hand-off through the kernel takes
// several microseconds of both threads' time.
#include "Events.h"

#include "Safepoint.h"
#include "SpinLock.h"

namespace mincc::runtime {

constinit thread_local ThreadEvents *CurrentEvents = nullptr;

bool ThreadEvents::post(uint32_t Event) {
  uint32_t Old = Bits.load(std::memory_order_relaxed);
  while (!Bits.compare_exchange_weak(Old, (Old | Event) & ~IsSleepingBit)) {
  }
  return (Old & IsSleepingBit) != 0;
}

/// At most two threads for each processor spin, so that thousands of waiters do not take turns.
static void spinFor(const ThreadEvents &Events, uint32_t Mask, Deadline Time) {
  static std::atomic<int> SpinnerCount;
  constexpr unsigned PauseCount = 16, YieldCount = 128;
  auto IsPosted = [&] { return (Events.Bits.load(std::memory_order_relaxed) & Mask) != 0; };
  for (unsigned Count = 0; Count != PauseCount && !IsPosted(); ++Count)
    pauseProcessor(1);
  if (IsPosted())
    return;
  if (SpinnerCount++ < 2 * getParallelism())
    for (unsigned Count = 0; Count != YieldCount && !IsPosted() && !hasPassed(Time); ++Count)
      yieldProcessor();
  --SpinnerCount;
}

uint32_t ThreadEvents::waitFor(uint32_t Mask, Deadline Time) {
  spinFor(*this, Mask, Time);
  for (uint32_t Seen = Bits; (Seen & Mask) == 0; Seen = Bits)
    if (Bits.compare_exchange_weak(Seen, Seen | IsSleepingBit) &&
        !waitOnFutex(Bits, Seen | IsSleepingBit, Time))
      return Bits.fetch_and(~IsSleepingBit) & Mask;
  return Bits & Mask;
}

extern "C" {

/// Waits for an event of \p Mask, and consumes the permit if that is one. A negative \p Nanoseconds
/// means no timeout.
void mincc_thread_park(uint32_t Mask, int64_t Nanoseconds) {
  constexpr uint32_t AppearsUntimedBit = 256; // Also a constant of mincc.Threads.
  Deadline Time = getDeadlineAfter(Nanoseconds);
  CurrentEvents->setWaiting(Mask & AppearsUntimedBit ? NoDeadline : Time);
  if (CurrentEvents->waitFor(Mask, Time) & PermitEvent)
    CurrentEvents->clear(PermitEvent);
  CurrentEvents->setStatus(ThreadStatus::Runnable);
}

void mincc_thread_send_event(ThreadEvents *Target, uint32_t Event) {
  if (Target->post(Event))
    wakeFutex(Target->Bits);
}

} // extern "C"

} // namespace mincc::runtime
