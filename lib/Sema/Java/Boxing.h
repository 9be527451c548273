// Boxing and unboxing conversions (JLS 5.1.7, 5.1.8).
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

/// Returns the wrapper class of a primitive type, and any other type unchanged.
const Type *getBoxedType(Checker &C, const Type *T);
const Expr *box(Checker &C, const Expr *E);
const Expr *unbox(Checker &C, const Expr *E);

} // namespace mincc::sema::java
