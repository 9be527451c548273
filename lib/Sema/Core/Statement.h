// Checks statements.
#pragma once

#include "Checker.h"

namespace mincc::sema {

const Stmt *checkStmt(Checker &C, const syntax::Stmt *S);
/// Checks \p S in a new scope, as for the body of an `if` or a loop.
const Stmt *checkNestedStmt(Checker &C, const syntax::Stmt *S);
/// Checks a sequence of statements and declarations in the innermost scope.
const BlockStmt *checkStatements(Checker &C, syntax::List<syntax::Stmt> Body, SourceRange Range);

} // namespace mincc::sema
