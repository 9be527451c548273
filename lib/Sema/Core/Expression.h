// Checks expressions. A `check` function never returns null: after an error it returns a node of
// the error type, which converts to every type and so causes no further diagnostics.
#pragma once

#include "Conversion.h"
#include "Operand.h"

namespace mincc::sema {

/// Checks \p E as an rvalue. \p Expected is the target type for inference, and is not enforced.
const Expr *checkExpr(Checker &C, const syntax::Expr *E, const Type *Expected = nullptr);
/// Checks \p E and applies assignment conversion to \p Target, or reports \p Mismatch.
const Expr *checkExprAs(Checker &C, const syntax::Expr *E, const Type *Target,
                        const MismatchKind &Mismatch);
/// Like checkExpr, but rejects an expression of type void.
const Expr *checkValue(Checker &C, const syntax::Expr *E);
/// Like checkExpr, but leaves a poly expression incomplete until its target type is known.
Operand checkOperand(Checker &C, const syntax::Expr *E);
/// Returns the typed expression of \p Op. A poly expression is inferred for \p Target, if any.
const Expr *completeOperand(Checker &C, const Operand &Op, const Type *Target = nullptr);
const syntax::Expr *skipParentheses(const syntax::Expr *E);
/// Returns true if \p E is `this`, possibly in parentheses.
bool isUnqualifiedThis(const syntax::Expr *E);

} // namespace mincc::sema
