// Reading the clocks, and sleeping.
#include "mincc/Runtime/IO.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <ctime>

namespace mincc::java {

static_assert(sizeof(time_t) == 8, "with 32 bits, time would end in 2038");

static int64_t readClock(clockid_t Clock) {
  timespec Now{};
  clock_gettime(Clock, &Now);
  return int64_t{Now.tv_sec} * 1'000'000'000 + Now.tv_nsec;
}

extern "C" {

int64_t mincc_java_current_time_millis() { return readClock(CLOCK_REALTIME) / 1'000'000; }

int64_t mincc_java_current_time_nanos() { return readClock(CLOCK_REALTIME); }

int64_t mincc_java_nano_time() { return readClock(CLOCK_MONOTONIC); }

/// Flushes the output first, since a program often sleeps so that its output can be read.
void mincc_java_sleep(int64_t Milliseconds, int32_t Nanoseconds) {
  runtime::flushOutput();
  timespec Remaining{.tv_sec =
                         static_cast<time_t>(std::min<int64_t>(Milliseconds / 1000, INT32_MAX)),
                     .tv_nsec = static_cast<long>(Milliseconds % 1000 * 1'000'000 + Nanoseconds)};
  while (nanosleep(&Remaining, &Remaining) != 0 && errno == EINTR) {
  }
}

} // extern "C"

} // namespace mincc::java
