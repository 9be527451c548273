// The memory limits that the system and the environment variables set on the process.
#pragma once

#include <cstdint>

namespace mincc::runtime {

inline constexpr uint64_t Unlimited = UINT64_MAX;

/// Parses a number with an optional K, M or G. Returns zero if \p Variable is unset or empty.
uint64_t readEnvironmentNumber(const char *Variable);

/// Returns the bytes that `ulimit -v` and `ulimit -d` leave for the stack and the heap, or
/// Unlimited.
uint64_t getAvailableAddressSpace();

/// Returns the lowest memory limit of the process's cgroups and their ancestors, or Unlimited.
/// \p Root is a prefix for the paths of /proc and /sys.
uint64_t readCgroupMemoryLimit(const char *Root = "");

} // namespace mincc::runtime
