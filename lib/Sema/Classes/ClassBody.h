// Checks a class of the user's program.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

/// Checks the header, signatures and bodies of \p Class and of its member classes.
void checkClass(Checker &C, ClassInfo *Class);

} // namespace mincc::sema
