// Declares the JDK's classes and members that mincc's class library lacks.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Returns the JDK's top-level class \p Name of \p Package as a missing class, or null.
ClassInfo *findMissingClass(Checker &C, Identifier Package, Identifier Name);

} // namespace mincc::sema::java
