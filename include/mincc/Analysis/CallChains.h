// Finds a shortest chain of calls from the entry point to each function that a program may execute.
//
// The result of reachability analysis holds everything that CodeGen refers to. This search leaves
// out code that cannot execute, such as that under a constant-false condition, and code that only
// reflection calls.
#pragma once

#include "mincc/AST/Context.h"
#include "mincc/AST/Program.h"

namespace mincc {

/// The last step of a chain: a call, or the use of a class that runs its initialiser.
struct CallEdge {
  const FunctionDecl *Caller = nullptr; ///< Null for a root.
  SourceRange Range;
};

/// The functions are in breadth-first order.
using CallChains = llvm::MapVector<const FunctionDecl *, CallEdge>;

CallChains findCallChains(const Program &P, ASTContext &AST);

} // namespace mincc
