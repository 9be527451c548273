// The statistics that MINCC_GC_STATS prints at exit.
#pragma once

#include "Collector.h"

namespace mincc::runtime {

/// Measures the time since its construction.
class Stopwatch {
public:
  double getSeconds() const { return now() - Start; }

private:
  static double now();
  double Start = now();
};

class Statistics {
public:
  /// \p Allocated is the size allocated since the previous collection, and \p Used the size in use
  /// before this one.
  void record(Collection Kind, size_t Allocated, size_t Used, const Stopwatch &Pause);
  /// \p Allocated and \p Used are as for record, but at exit.
  void print(size_t Allocated, size_t Used) const;
  size_t getCollectionCount() const { return MinorCount + FullCount; }

private:
  size_t MinorCount = 0, FullCount = 0;
  uint64_t TotalAllocated = 0;
  size_t PeakUsed = 0;
  double TotalPause = 0, LongestPause = 0;
};

} // namespace mincc::runtime
