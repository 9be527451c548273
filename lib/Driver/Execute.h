// Runs the program for `--run`.
#pragma once

#include "mincc/Driver/Options.h"

namespace mincc::driver {

/// The program replaces mincc, so its streams, signals and exit status need no forwarding.
/// Returns only if it cannot be started.
llvm::Error execute(StringRef Executable, const Options &Opts);

} // namespace mincc::driver
