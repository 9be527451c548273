// Compares the signatures of generic methods.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

/// Returns true if the type parameters of \p A and \p B have the same bounds in \p Class
/// (JLS 8.4.4).
bool haveSameTypeParameters(Checker &C, const FunctionDecl *A, const FunctionDecl *B,
                            ClassDecl *Class);

} // namespace mincc::sema::java
