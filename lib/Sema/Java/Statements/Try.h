// Checks `throw` and `try` statements.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

const Stmt *checkThrow(Checker &C, const syntax::ThrowStmt *S);
const Stmt *checkTry(Checker &C, const syntax::TryStmt *S);

} // namespace mincc::sema::java
