// Statement reachability: which statements can be executed, and which can complete normally.
#pragma once

#include "Checker.h"

namespace mincc::sema {

bool isConstantTrue(const Expr *E);
/// Returns true if control can reach the end of \p S, which may be null (JLS 14.22).
bool canCompleteNormally(const Stmt *S);
/// As canCompleteNormally, and diagnoses each unreachable statement.
bool checkReachability(Checker &C, const Stmt *S);

} // namespace mincc::sema
