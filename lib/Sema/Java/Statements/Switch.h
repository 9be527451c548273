// Checks switch statements and expressions.
#pragma once

#include "../../Core/Operand.h"

namespace mincc::sema::java {

const Stmt *checkSwitch(Checker &C, const syntax::SwitchStmt *S);
Operand checkSwitchExpr(Checker &C, const syntax::SwitchExpr *E);

} // namespace mincc::sema::java
