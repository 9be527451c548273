// Class and instance initialisers (JLS 12.4, 12.5).
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Creates the class initialiser and the instance initialiser of \p Class, if it needs them.
void declareInitializers(Checker &C, ClassInfo *Class);

} // namespace mincc::sema::java
