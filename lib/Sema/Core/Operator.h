// Checks unary and binary operators against the signatures in the language's Environment.
#pragma once

#include "Checker.h"

namespace mincc::sema {

const Expr *checkUnary(Checker &C, const syntax::UnaryExpr *E);
const Expr *checkBinary(Checker &C, const syntax::BinaryExpr *E);
/// Applies \p Operator to an operand that is already checked.
const Expr *applyUnary(Checker &C, const syntax::Name &Operator, Fixity Position,
                       const Expr *Operand, SourceRange Range);
/// Applies \p Operator to operands that are already checked.
const Expr *applyBinary(Checker &C, const syntax::Name &Operator, const Expr *Left,
                        const Expr *Right, SourceRange Range);

} // namespace mincc::sema
