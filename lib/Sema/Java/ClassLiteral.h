// Checks class literals (JLS 15.8.2).
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

const Expr *checkClassLiteral(Checker &C, const syntax::ClassLiteralExpr *E);

} // namespace mincc::sema::java
