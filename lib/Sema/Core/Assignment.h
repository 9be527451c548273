// Checks assignment, compound assignment, and increment and decrement.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Checks that \p E is a modifiable place. Reports \p IfConstant if it names a constant.
const Expr *checkAssignmentTarget(Checker &C, const syntax::Expr *E,
                                  const TypedDiagnosticKind<const Decl *> &IfConstant);
const Expr *checkAssign(Checker &C, const syntax::AssignExpr *E);
const Expr *checkCompoundAssign(Checker &C, const syntax::CompoundAssignExpr *E);
/// Checks `++`, `--` and the other operators of Fixity::Update.
const Expr *checkUpdate(Checker &C, const syntax::UpdateExpr *E);

} // namespace mincc::sema
