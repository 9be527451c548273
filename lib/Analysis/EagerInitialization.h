// Finds the class initialisers that can run eagerly at start-up, instead of at the first use of
// their class, with no observable difference.
#pragma once

#include "mincc/AST/Decl.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace mincc::analysis {

/// Returns true if \p Initializer and its callees have no loops and no operations that may throw,
/// and access only their own class's static fields and the objects that they allocate. That holds
/// for constant tables and most enums. \p IsLazy returns true for a class that may still be
/// uninitialised when \p Initializer runs.
bool canInitializeEagerly(const FunctionDecl *Initializer,
                          llvm::function_ref<bool(const ClassDecl *)> IsLazy);

} // namespace mincc::analysis
