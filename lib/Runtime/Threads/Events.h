// The events for which a thread can sleep. Each is a bit of one futex word, so one wait covers a
// permit, an interrupt and a monitor.
#pragma once

#include "Futex.h"

namespace mincc::runtime {

/// The first two are also constants of mincc.Threads.
enum ThreadEvent : uint32_t {
  PermitEvent = 1,
  InterruptEvent = 2,
  MonitorEvent = 4,
  IsSleepingBit = 8 ///< Not an event: the thread may be in the kernel.
};

/// The ordinals of java.lang.Thread.State.
enum class ThreadStatus : int32_t { Runnable = 1, Blocked, Waiting, TimedWaiting };

/// Has the layout of the elements of the `int[]` in a Thread, so it lives as long as that.
struct ThreadEvents {
  std::atomic<uint32_t> Bits;
  std::atomic<ThreadStatus> Status;

  void setStatus(ThreadStatus New) { Status.store(New, std::memory_order_relaxed); }
  void setWaiting(Deadline Time) {
    setStatus(Time == NoDeadline ? ThreadStatus::Waiting : ThreadStatus::TimedWaiting);
  }
  void clear(uint32_t Events) { Bits.fetch_and(~Events); }

  /// Returns true if the caller must then call wakeFutex on Bits.
  [[nodiscard]] bool post(uint32_t Event);
  /// Returns the events of \p Mask that are set, or zero once \p Time has passed. It clears none.
  /// Only the owner calls it, while it is stopped.
  uint32_t waitFor(uint32_t Mask, Deadline Time);
};

/// Never null in a mutator.
extern constinit thread_local ThreadEvents *CurrentEvents;

} // namespace mincc::runtime
