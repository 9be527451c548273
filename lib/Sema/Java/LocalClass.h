// Local classes and the classes of lambdas.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

const Stmt *checkLocalClass(Checker &C, const syntax::ClassDecl *D);
/// Checks a local or anonymous class in the current scope, which determines its captures.
void checkLocalClassBody(Checker &C, ClassInfo *Class);
/// Creates the class of a lambda in the current context, and returns its only method.
MethodInfo *makeLambdaMethod(Checker &C, Identifier Name, SourceRange Range);
/// Renames the class of a lambda in the current context after the method that javac generates for
/// it: `Outer$$Lambda$main$0` for `lambda$main$0`. Stack traces omit a lambda that is not renamed.
void nameLambdaClass(Checker &C, ClassInfo *Class);

} // namespace mincc::sema::java
