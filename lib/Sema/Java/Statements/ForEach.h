// Checks the enhanced `for` statement.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

const Stmt *checkForEach(Checker &C, const syntax::ForEachStmt *S);

} // namespace mincc::sema::java
