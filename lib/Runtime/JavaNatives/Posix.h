// The conventions of the natives that make system calls on files.
#pragma once

#include "DeferredWrite.h"

#include "mincc/Runtime/IO.h"

#include <algorithm>
#include <cerrno>
#include <string_view>

namespace mincc::java {

/// Precedes a system call that may block, or access a file for which the runtime buffers bytes.
inline void flushRuntimeBuffers() {
  runtime::flushOutput();
  flushDeferredWrites();
}

/// Returns the result of \p SystemCall or the negated errno, and restarts it after EINTR.
template <typename Function>
auto callSystem(Function SystemCall) {
  flushRuntimeBuffers();
  for (;;) {
    auto Result = SystemCall();
    if (Result >= 0)
      return Result;
    if (errno != EINTR)
      return static_cast<decltype(Result)>(-errno);
  }
}

/// Copies at most \p Capacity bytes, and returns the full length.
inline int32_t copyOut(std::string_view Bytes, char *Destination, int32_t Capacity) {
  std::copy_n(Bytes.begin(), std::min<size_t>(Bytes.size(), Capacity), Destination);
  return static_cast<int32_t>(Bytes.size());
}

} // namespace mincc::java
