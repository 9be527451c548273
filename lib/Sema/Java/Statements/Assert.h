// Checks the `assert` statement.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

const Stmt *checkAssert(Checker &C, const syntax::AssertStmt *S);

} // namespace mincc::sema::java
