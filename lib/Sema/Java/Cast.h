// Cast expressions and run-time type tests (JLS 5.5).
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

/// Converts \p E to \p To by a casting conversion, which must exist.
const Expr *applyCast(Checker &C, const Expr *E, const Type *To);
const Expr *checkCast(Checker &C, const syntax::CastExpr *E);
/// Reports and returns false unless a value of type \p From can be tested for \p To at run time.
bool checkTestable(Checker &C, const Type *From, const Type *To, SourceRange Range);

} // namespace mincc::sema::java
