// String conversion of constants (JLS 5.1.11).
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

/// Returns the string that concatenation produces for \p E, or nothing unless \p E is a constant.
std::optional<std::u16string> getConstantText(const Expr *E);

} // namespace mincc::sema::java
