// Selects the `main` method (JLS 12.1.4).
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Returns the method of \p Class at which a program can start, or null.
FunctionDecl *findMainMethod(Checker &C, ClassInfo *Class);

} // namespace mincc::sema::java
