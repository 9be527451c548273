// Queries the process's resource limits and executable path.
#include "mincc/Basic/Process.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <sys/resource.h>

namespace mincc {

/// Only the pages that are touched take memory, but all count toward `ulimit -v` and `ulimit -d`.
uint64_t getAvailableStackBytes() {
  rlimit AddressSpace{}, Data{};
  getrlimit(RLIMIT_AS, &AddressSpace);
  getrlimit(RLIMIT_DATA, &Data);
  return std::min(AddressSpace.rlim_cur, Data.rlim_cur) / 4;
}

unsigned chooseStackSize() { return std::min<uint64_t>(1U << 30, getAvailableStackBytes()); }

std::string findInstallation(const char *ProgramName) {
  std::string Executable = llvm::sys::fs::getMainExecutable(ProgramName, /*MainExecAddr=*/nullptr);
  return llvm::sys::path::parent_path(llvm::sys::path::parent_path(Executable)).str();
}

} // namespace mincc
