// Checks the `synchronized` statement.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

const Stmt *checkSynchronized(Checker &C, const syntax::SynchronizedStmt *S);

} // namespace mincc::sema::java
