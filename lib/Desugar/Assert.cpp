// If assertions are disabled, neither operand is evaluated (JLS 14.10):
//
//   assert condition : message;   =>   {}
//
// If they are enabled:
//
//   assert condition : message;   =>   if (condition) {} else throw new AssertionError(message);
#include "Desugarer.h"

namespace mincc::desugar {

const Stmt *Desugarer::lower(const AssertStmt *S) {
  if (!S->Exception)
    return Builder.createBlock({}, S->Range);
  const Expr *Condition = rewrite(S->Condition);
  const Stmt *Throw = AST.makeStmt<ThrowStmt>(S->Range, rewrite(S->Exception));
  return AST.makeStmt<IfStmt>(S->Range, Condition, Builder.createBlock({}), Throw);
}

} // namespace mincc::desugar
