// Synthesises calls of library methods by name, through ordinary overload resolution.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

const Expr *invoke(Checker &C, const Expr *Receiver, StringRef Name, ExprList Arguments = {});
const Expr *invokeStatic(Checker &C, ClassDecl *Class, StringRef Name, ExprList Arguments,
                         SourceRange Range);
/// Calls a static method of KnownClass::Support.
const Expr *invokeSupport(Checker &C, StringRef Name, ExprList Arguments, SourceRange Range);

} // namespace mincc::sema::java
