// Checks the header of a class, and type parameter lists.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

/// Checks that the intersection of the bounds of each parameter is well-formed (JLS 4.9).
void checkTypeParameters(Checker &C, ArrayRef<const VariableType *> Parameters);

} // namespace mincc::sema::java
