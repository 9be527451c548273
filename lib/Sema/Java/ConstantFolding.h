// Constant expressions (JLS 15.29).
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

/// Returns true if \p E has only the syntactic forms that a constant expression may have.
bool mayBeConstant(const syntax::Expr *E);

} // namespace mincc::sema::java
