// The environment variables that control the collector.
#pragma once

#include <cstddef>

namespace mincc::runtime {

struct HeapSettings {
  size_t Limit;          ///< MINCC_HEAP_LIMIT, or half of the available memory.
  size_t StressInterval; ///< MINCC_GC_STRESS: allocations between collections, or zero.
  bool PrintsStatistics; ///< MINCC_GC_STATS

  static HeapSettings fromEnvironment();
};

} // namespace mincc::runtime
