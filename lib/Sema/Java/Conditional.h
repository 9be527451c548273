// Types switch expressions by the rules that they share with conditional expressions.
#pragma once

#include "../Core/Operand.h"

#include <functional>

namespace mincc::sema::java {

/// Returns the poly expression for a switch expression with the results \p Arms. \p Build receives
/// the type after each arm has been converted and stored in its slot.
Operand makePolySwitchExpr(Checker &C, SourceRange Range, ArrayRef<ResultExpr> Arms,
                           std::function<const Expr *(const Type *)> Build);

} // namespace mincc::sema::java
