// Reads a limit from the control groups of the process, in cgroup v1 and v2.
#pragma once

#include "SystemFile.h"

namespace mincc::runtime {

struct CgroupDirectory {
  std::string_view Root, Controller, Path;
  bool IsVersion2;

  SystemFile readFile(std::string_view FileName) const;
};

/// Returns the lowest result of \p ReadLimit for the process's cgroups of \p Controller and their
/// ancestors, or Unlimited. \p Root is a prefix for the paths of /proc and /sys.
uint64_t readCgroupLimit(std::string_view Root, std::string_view Controller,
                         uint64_t (*ReadLimit)(const CgroupDirectory &));

} // namespace mincc::runtime
