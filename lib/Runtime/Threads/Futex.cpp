// Makes the futex system calls, for which the C library has no wrapper.
#include "Futex.h"

#include <algorithm>
#include <cerrno>
#include <ctime>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace mincc::runtime {

constexpr int64_t NanosecondsPerSecond = 1'000'000'000;

static Deadline readClock() {
  timespec Now{};
  clock_gettime(CLOCK_MONOTONIC, &Now);
  return int64_t{Now.tv_sec} * NanosecondsPerSecond + Now.tv_nsec;
}

Deadline getDeadlineAfter(int64_t Nanoseconds) {
  Deadline Time = 0;
  return Nanoseconds < 0 || __builtin_add_overflow(readClock(), Nanoseconds, &Time) ? NoDeadline
                                                                                    : Time;
}

bool hasPassed(Deadline Time) { return Time != NoDeadline && readClock() >= Time; }

bool waitOnFutex(std::atomic<uint32_t> &Word, uint32_t Expected, Deadline Time) {
  // The kernel's timespec has two words. The monotonic clock starts at boot, so it fits on IA-32.
  long Timeout[] = {static_cast<long>(std::min<int64_t>(Time / NanosecondsPerSecond, LONG_MAX)),
                    static_cast<long>(Time % NanosecondsPerSecond)};
  return syscall(SYS_futex, &Word, FUTEX_WAIT_BITSET_PRIVATE, Expected,
                 Time == NoDeadline ? nullptr : Timeout, nullptr, FUTEX_BITSET_MATCH_ANY) == 0 ||
         errno != ETIMEDOUT;
}

void wakeFutex(std::atomic<uint32_t> &Word, int ThreadCount) {
  syscall(SYS_futex, &Word, FUTEX_WAKE_PRIVATE, ThreadCount);
}

} // namespace mincc::runtime
