// The number of threads that can run at once.
#pragma once

#include <cstdint>

namespace mincc::runtime {

/// Returns the number of processors that the process may use, which is at least 1.
int getProcessorCount();

/// Returns the lowest CPU quota of the process's cgroups and their ancestors, in processors and
/// rounded up, or Unlimited. \p Root is a prefix for the paths of /proc and /sys.
uint64_t readCgroupProcessorLimit(const char *Root = "");

} // namespace mincc::runtime
