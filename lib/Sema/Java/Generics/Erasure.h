// Generic code is compiled once, on erased types. These functions insert the casts that erasure
// requires, so that heap pollution causes a ClassCastException and never an invalid memory access.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

/// Turns an erasure cast into an ordinary one, so that no later conversion removes it.
const Expr *keepErasureCast(Checker &C, const Expr *E);
/// Returns the methods that \p Method overrides in its generic class, but not in the raw type
/// (JLS 4.8).
SmallVector<FunctionDecl *, 2> findOverriddenWithOtherErasure(Checker &C, FunctionDecl *Method);

} // namespace mincc::sema::java
