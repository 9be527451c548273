// Checks the methods that a class inherits.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Reports a protected method of `Object` that would override a default method for \p Lambda.
void checkLambdaOverrides(Checker &C, ClassInfo *Lambda);

} // namespace mincc::sema::java
