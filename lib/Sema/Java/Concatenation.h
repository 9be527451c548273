// String concatenation and string constants.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

const Expr *makeStringConstant(Checker &C, std::u16string_view Text, SourceRange Range);
/// \p Text is UTF-8.
const Expr *makeString(Checker &C, StringRef Text, SourceRange Range);

} // namespace mincc::sema::java
