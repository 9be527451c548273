// The driver's entry point: from a command line to an exit status.
#pragma once

#include "mincc/Basic/LLVM.h"

#include <cstdint>

namespace mincc::driver {

enum class ExitStatus : uint8_t { Success = 0, CompileError = 1, UsageError = 2 };

/// \p Arguments starts with the name of mincc itself. With `--run`, the user's program replaces the
/// process and this does not return.
ExitStatus runCompiler(ArrayRef<const char *> Arguments);

} // namespace mincc::driver
