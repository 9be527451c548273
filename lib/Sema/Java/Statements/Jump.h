// Checks labelled statements and jumps. JumpScope, which registers their targets, is in Java.h.
#pragma once

#include "../Java.h"

namespace mincc::sema::java {

/// Returns true if \p S is the target of a `break`, reachable or not.
bool isExitedByBreak(const Stmt *S);
const Stmt *checkLabeled(Checker &C, const syntax::LabeledStmt *S);
const Stmt *checkBreak(Checker &C, const syntax::BreakStmt *S);
const Stmt *checkContinue(Checker &C, const syntax::ContinueStmt *S);
const Stmt *checkYield(Checker &C, const syntax::YieldStmt *S);
/// Reports and returns false if a jump to \p Destination would exit a switch expression. A null
/// \p Destination stands for a `return`.
bool checkStaysInExpression(Checker &C, const JumpTarget *Destination, SourceRange Range);

} // namespace mincc::sema::java
