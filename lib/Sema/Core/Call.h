// Checks call expressions: finds the callee, which is a function, a routine parameter or a method.
#pragma once

#include "Operand.h"

namespace mincc::sema {

Operand checkCall(Checker &C, const syntax::CallExpr *E);
/// Checks an argument that has a passing mode: `var`, `proc` or `func`.
Operand checkArgumentWithMode(Checker &C, const syntax::ArgumentExpr *E);
/// Checks the expression of an expression statement, whose value is discarded.
const Expr *checkDiscardedExpr(Checker &C, const syntax::Expr *E);

} // namespace mincc::sema
