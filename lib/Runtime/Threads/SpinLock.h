// A lock for the runtime's short critical sections. Its holder never waits for another thread or
// reaches a safepoint, so no thread holds one of the heap's locks during a collection.
#pragma once

#include "../Core/Thread.h"

#include <atomic>
#include <mutex>
#include <sched.h>

namespace mincc::runtime {

/// Waits for \p Count short intervals, without using the memory bus.
inline void pauseProcessor(unsigned Count) {
  while (Count-- != 0)
    __builtin_ia32_pause();
}

/// One step of a busy wait. The awaited thread may be ready to run on this processor.
inline void yieldProcessor() {
  pauseProcessor(16);
  sched_yield();
}

/// Does nothing in a program without threads.
class SpinLock {
public:
  void lock() {
    if constexpr (HasThreads)
      while (IsLocked.exchange(true, std::memory_order_acquire)) [[unlikely]]
        waitUntilUnlocked();
  }

  void unlock() {
    if constexpr (HasThreads)
      IsLocked.store(false, std::memory_order_release);
  }

private:
  [[gnu::noinline]] void waitUntilUnlocked() const {
    constexpr unsigned MaxSpinCount = 64;
    for (unsigned Count = 0; IsLocked.load(std::memory_order_relaxed); ++Count) {
      if (Count < MaxSpinCount)
        pauseProcessor(1);
      else
        yieldProcessor();
    }
  }

  std::atomic<bool> IsLocked;
};

} // namespace mincc::runtime
