// Forwards the linker's diagnostics.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace mincc::driver {

/// Adds notes for common errors, and omits the paths of in-memory files.
void printLinkerMessages(llvm::StringRef Messages);

} // namespace mincc::driver
