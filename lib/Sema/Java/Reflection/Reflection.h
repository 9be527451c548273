// Binds the native methods of the library's `mincc.Metadata`, whose bodies the compiler generates.
#pragma once

#include "../../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Records that \p Method is reachable, and returns an empty body for generateReflection to
/// replace.
const Stmt *declareGeneratedMethod(Checker &C, MethodInfo *Method);

} // namespace mincc::sema::java
