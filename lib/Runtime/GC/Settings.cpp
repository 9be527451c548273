// Reads the collector's environment variables, and chooses the default heap limit.
#include "Settings.h"

#include "../Core/Limits.h"
#include "../Core/Process.h"

#include <algorithm>
#include <unistd.h>

namespace mincc::runtime {

/// The part of the address space that objects may fill. The rest is for the collector's tables and
/// mark stacks, for fragmentation and for imported C.
static uint64_t getAddressableSize() {
  constexpr uint64_t Maximum = sizeof(void *) == 4 ? uint64_t{3} << 30 : uint64_t{1} << 44;
  uint64_t Available = getAvailableAddressSpace();
  Available -= std::min<uint64_t>(Available, Process.MainStackSize);
  return std::clamp<uint64_t>(Available / 6 * 5, 1 << 20, Maximum);
}

HeapSettings HeapSettings::fromEnvironment() {
  uint64_t Limit = readEnvironmentNumber("MINCC_HEAP_LIMIT");
  if (Limit == 0) {
    uint64_t Physical = static_cast<uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    Limit = std::max<uint64_t>(std::min(Physical, Process.CgroupLimit) / 2, 1 << 20);
  }
  return {
      static_cast<size_t>(std::min(Limit, getAddressableSize())),
      static_cast<size_t>(std::min<uint64_t>(readEnvironmentNumber("MINCC_GC_STRESS"), INT32_MAX)),
      readEnvironmentNumber("MINCC_GC_STATS") != 0};
}

} // namespace mincc::runtime
