// Declares and checks the top level of one source file.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Creates the file's context, and declares its classes and the names of their members.
FileInfo *declareFile(Checker &C, const syntax::Unit *Unit);
/// Checks the imports and declarations of \p File in source order.
/// Checks Checker::FilesToCheck from the index \p First on.
void checkFiles(Checker &C, size_t First);

} // namespace mincc::sema
