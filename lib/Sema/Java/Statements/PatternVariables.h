// Tracks the pattern variables that conditions introduce. PatternScope is in Java.h.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

/// Records that \p Match introduces \p Variables when true, and diagnoses redeclarations.
void recordPatternVariables(Checker &C, const Expr *Match, ArrayRef<VarDecl *> Variables);
/// Diagnoses the pattern variables that conflict in a `?:` (JLS 6.3.1.4). \p Then or \p Else is
/// null if it is a poly expression that is not yet complete.
void checkConditionalPatternVariables(Checker &C, const Expr *Condition, const Expr *Then,
                                      const Expr *Else);

} // namespace mincc::sema::java
