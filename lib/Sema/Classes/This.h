// Checks explicit and implicit uses of `this`.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

const Expr *checkThis(Checker &C, const syntax::ThisExpr *E);
/// Returns the instance of \p Class, which is the current class or a lexically enclosing one.
/// Reports an error in a static context or an early construction context.
const Expr *readEnclosingThis(Checker &C, ClassInfo *Class, SourceRange Range);
/// Like readEnclosingThis, but also returns the context that the instance belongs to, allows early
/// construction, and returns nulls in a static context.
std::pair<const Expr *, const Context *> findEnclosingThis(Checker &C, ClassInfo *Target,
                                                           SourceRange Range);

} // namespace mincc::sema
