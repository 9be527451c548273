// A program is one module with internal linkage, but may be compiled to several object files.
#pragma once

#include "llvm/ADT/StringRef.h"

namespace llvm {
class GlobalValue;
} // namespace llvm

namespace mincc::backend {

/// Returns the symbol by which other object files refer to \p Global. If \p Global has local
/// linkage, renames it and makes it external.
llvm::StringRef externalizeSymbol(llvm::GlobalValue &Global);

} // namespace mincc::backend
