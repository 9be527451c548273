// Default constructors, and the invocation of one constructor by another.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema {

/// Returns the declared constructors, or the implicit one.
ArrayRef<FunctionDecl *> getConstructors(Checker &C, ClassDecl *Declaration);
/// Checks the body of the current constructor, and adds the implicit calls of the superclass's
/// constructor and of the instance initialiser.
const Stmt *checkConstructorBody(Checker &C, syntax::List<syntax::Stmt> Body, SourceRange Range);

} // namespace mincc::sema
