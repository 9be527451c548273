// Reads the process's affinity mask, and the CPU controller of cgroup v1 and v2.
#include "ProcessorCount.h"

#include "Cgroups.h"
#include "Limits.h"

#include <algorithm>
#include <atomic>
#include <sched.h>
#include <unistd.h>

namespace mincc::runtime {

static uint64_t readProcessorLimit(const CgroupDirectory &Cgroup) {
  // Version 2 has the quota and the period in one file. No limit is `max` there, and else `-1`.
  SystemFile File = Cgroup.readFile(Cgroup.IsVersion2 ? "cpu.max" : "cpu.cfs_quota_us");
  uint64_t Quota = File.findNumber().value_or(0);
  if (Quota == 0)
    return Unlimited;
  uint64_t Period =
      (Cgroup.IsVersion2 ? File.findNumber(" ") : Cgroup.readFile("cpu.cfs_period_us").findNumber())
          .value_or(0);
  return Period == 0 ? Unlimited : (Quota - 1) / Period + 1;
}

uint64_t readCgroupProcessorLimit(const char *Root) {
  return readCgroupLimit(Root, "cpu", readProcessorLimit);
}

static int countAllowedProcessors() {
  cpu_set_t Allowed;
  if (sched_getaffinity(0, sizeof(Allowed), &Allowed) == 0)
    return CPU_COUNT(&Allowed);
  return static_cast<int>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

/// The quota takes several files to read, so only the first call does that.
int getProcessorCount() {
  static std::atomic<uint64_t> CgroupLimit;
  if (CgroupLimit == 0)
    CgroupLimit = readCgroupProcessorLimit();
  return static_cast<int>(std::min<uint64_t>(countAllowedProcessors(), CgroupLimit));
}

} // namespace mincc::runtime
