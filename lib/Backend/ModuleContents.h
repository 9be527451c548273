// Queries for the contents of a module that disable the backend's fast paths.
#pragma once

#include "llvm/IR/Module.h"

namespace mincc::backend {

/// Returns true if Clang generated part of \p M, which may then use any feature of the IR.
inline bool hasImportedC(const llvm::Module &M) {
  return M.getNamedMetadata("llvm.ident") != nullptr;
}

/// Returns true under `-g`. The debug locations for stack traces have no listed compile unit.
inline bool hasDebugInfo(const llvm::Module &M) { return !M.debug_compile_units().empty(); }

} // namespace mincc::backend
