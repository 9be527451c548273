// Checks the declarations of variables, constants and type names.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Resolves the declared type of a variable, field or parameter, which must not be void.
const Type *resolveVariableType(Checker &C, const syntax::VarDecl *D);
/// Creates a local variable of the current function, or a global variable outside any function.
VarDecl *makeVariable(Checker &C, const syntax::VarDecl *D, const Type *T);
/// Returns the declaration of \p Name in the current function, looking through enclosing lambdas.
const Decl *findLocal(Checker &C, Identifier Name, NameSpace Space);
/// Declares \p Variable in the innermost scope, under the language's rules for shadowing.
void declareVariable(Checker &C, VarDecl *Variable);
const Stmt *checkVariable(Checker &C, const syntax::VarDecl *D);
/// Checks the initialiser of a variable or field, and converts it to the declared type \p T.
const Expr *checkInitializer(Checker &C, const syntax::VarDecl *D, const Type *T);
void checkTypeAlias(Checker &C, const syntax::TypeAliasDecl *D);
void checkStruct(Checker &C, const syntax::StructDecl *D);
/// Warns about variables that are unused, or that are read but never assigned.
void warnAboutVariables(Checker &C);

} // namespace mincc::sema
