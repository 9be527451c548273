// Checks the parameters, prototypes and bodies of functions.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Creates the parameters of the current function and declares them in the innermost scope.
ArrayRef<VarDecl *> checkParameters(Checker &C, syntax::List<syntax::VarDecl> Parameters);
VarDecl *makeParameter(Checker &C, const syntax::VarDecl *D, const Type *T);
/// Checks the body of the current function, whose parameters must be in scope.
const Stmt *checkFunctionBody(Checker &C, const syntax::FunctionDecl *D);
/// Checks the control flow of \p Function, which must have no errors. Without
/// LanguageRules::ChecksFlow, only warns if control can reach the end of a non-void function.
void checkFlow(Checker &C, FunctionDecl *Function);
/// Returns true if the two signatures are equal. Otherwise reports the mismatch.
bool matchesPrototype(Checker &C, const FunctionDecl *Function, const FunctionDecl *Prototype);
void checkFunction(Checker &C, const syntax::FunctionDecl *D);
/// Checks a file's top-level command as the body of Checker::MainProgram.
void checkMainProgram(Checker &C, const syntax::Stmt *Command);

} // namespace mincc::sema
