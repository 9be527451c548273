// The running program: its tables and its arguments.
#pragma once

#include "mincc/Runtime/ABI.h"

namespace mincc::runtime {

struct ProcessState {
  const abi::Program *Program;
  int ArgumentCount;
  char **Arguments;
  uint64_t CgroupLimit; ///< The cgroup's memory limit, in bytes.
  size_t MainStackSize; ///< Including its reserve.
  /// The last OutOfMemoryError, which is thrown again when there is no memory for another.
  abi::Object *OutOfMemoryError;
};
extern ProcessState Process;

/// Runs the program on the calling thread.
extern "C" [[noreturn]] void mincc_start(const abi::Program *Program, int ArgumentCount,
                                         char **Arguments);

} // namespace mincc::runtime
