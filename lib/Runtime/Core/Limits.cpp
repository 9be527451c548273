// Reads environment variables, resource limits, and the memory controller of cgroup v1 and v2.
#include "Limits.h"

#include "Cgroups.h"
#include "Failure.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <sys/resource.h>

// The linker defines these at the two ends of the executable.
extern "C" const char __executable_start[], _end[]; // NOLINT(*-reserved-identifier,*-naming)

namespace mincc::runtime {

uint64_t readEnvironmentNumber(const char *Variable) {
  const char *Text = getenv(Variable);
  if (!Text || !*Text)
    return 0;
  uint64_t Number = 0;
  auto [Rest, Error] = std::from_chars(Text, Text + strlen(Text), Number);
  constexpr const char *Units = "KMG";
  const char *Unit = *Rest ? strchr(Units, toupper(static_cast<unsigned char>(*Rest))) : nullptr;
  uint64_t Scale = Unit ? uint64_t{1} << 10 * (Unit - Units + 1) : 1;
  if (Error != std::errc() || Rest[Unit ? 1 : 0] || __builtin_mul_overflow(Number, Scale, &Number))
    fail(NoLine, "%s must be a number, with an optional K, M or G, not '%s'", Variable, Text);
  return Number;
}

static uint64_t readAvailableAddressSpace() {
  static_assert(RLIM_INFINITY == Unlimited);
  rlimit AddressSpace{}, Data{};
  getrlimit(RLIMIT_AS, &AddressSpace);
  getrlimit(RLIMIT_DATA, &Data);
  uint64_t Limit = std::min(AddressSpace.rlim_cur, Data.rlim_cur);
  // Half of x86-64's address space, or all of IA-32's, is in effect no limit.
  if (Limit >= (sizeof(void *) == 4 ? UINT32_MAX : uint64_t{1} << 46))
    return Unlimited;
  constexpr uint64_t SharedLibrariesSize = 4 << 20;
  uint64_t Used = SharedLibrariesSize + reinterpret_cast<uintptr_t>(_end) -
                  reinterpret_cast<uintptr_t>(__executable_start);
  return Limit - std::min(Limit, Used);
}

uint64_t getAvailableAddressSpace() {
  static const uint64_t Available = readAvailableAddressSpace();
  return Available;
}

uint64_t readCgroupMemoryLimit(const char *Root) {
  return readCgroupLimit(Root, "memory", [](const CgroupDirectory &Cgroup) {
    return Cgroup.readFile(Cgroup.IsVersion2 ? "memory.max" : "memory.limit_in_bytes")
        .findNumber()
        .value_or(Unlimited);
  });
}

} // namespace mincc::runtime
