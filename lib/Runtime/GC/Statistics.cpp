// Counts collections and their cost.
#include "Statistics.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace mincc::runtime {

double Stopwatch::now() {
  timespec Time{};
  clock_gettime(CLOCK_MONOTONIC, &Time);
  return static_cast<double>(Time.tv_sec) + static_cast<double>(Time.tv_nsec) * 1e-9;
}

void Statistics::record(Collection Kind, size_t Allocated, size_t Used, const Stopwatch &Pause) {
  ++(Kind == Collection::Full ? FullCount : MinorCount);
  TotalAllocated += Allocated;
  PeakUsed = std::max(PeakUsed, Used);
  double Seconds = Pause.getSeconds();
  TotalPause += Seconds;
  LongestPause = std::max(LongestPause, Seconds);
}

void Statistics::print(size_t Allocated, size_t Used) const {
  constexpr double Megabyte = 1 << 20;
  fprintf(stderr,
          "gc: %zu minor and %zu full collections took %.1f ms, the longest %.1f ms\n"
          "gc: %.1f MB allocated, at most %.1f MB in use\n",
          MinorCount, FullCount, TotalPause * 1000, LongestPause * 1000,
          static_cast<double>(TotalAllocated + Allocated) / Megabyte,
          static_cast<double>(std::max(PeakUsed, Used)) / Megabyte);
}

} // namespace mincc::runtime
