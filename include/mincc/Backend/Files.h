// Output to file descriptors, with failures returned as error codes.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/ErrorOr.h"

namespace mincc::backend {

std::error_code writeAll(int Descriptor, llvm::StringRef Contents);

/// Creates an anonymous in-memory file (memfd) with \p Contents, and returns its descriptor.
llvm::ErrorOr<int> createMemoryFile(llvm::StringRef Contents);

} // namespace mincc::backend
