// Checks the `synchronized` statement (JLS 14.19).
#include "Synchronized.h"

#include "../../Core/Build.h"
#include "../../Core/Expression.h"
#include "../../Core/Statement.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

const Stmt *checkSynchronized(Checker &C, const syntax::SynchronizedStmt *S) {
  const Expr *Lock = checkValue(C, S->Lock);
  if (!Lock->isError() && (!Lock->Type->isReference() || Lock->Type == C.AST.NullType))
    C.report(Lock->Range, diag::NotAReference, Lock->Type);
  const Expr *NullCheck = makeConversion(C, Conversion::NonNull, Lock, Lock->Type);
  return C.AST.makeStmt<SynchronizedStmt>(S->Range, NullCheck, checkStmt(C, S->Body));
}

} // namespace mincc::sema::java
