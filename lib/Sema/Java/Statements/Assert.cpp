// Checks the `assert` statement (JLS 14.10).
#include "Assert.h"

#include "../../Core/Expression.h"
#include "../MethodCall.h"
#include "../State.h"

#include "mincc/AST/Sugar.h"

namespace mincc::sema::java {

const Stmt *checkAssert(Checker &C, const syntax::AssertStmt *S) {
  C.Current->Class->HasAssert = true;
  const Expr *Condition = checkExprAs(C, S->Condition, C.Boolean, diag::ConditionType);
  const Expr *Message = S->Message ? checkValue(C, S->Message) : nullptr;
  const Expr *Exception = nullptr;
  if (C.JavaState.Options.EnablesAssertions && !C.isInLibrary())
    Exception = invokeSupport(C, "createAssertionError", Message ? ExprList(Message) : ExprList(),
                              S->Range);
  return C.AST.makeStmt<AssertStmt>(S->Range, Condition, Message, Exception);
}

} // namespace mincc::sema::java
