// Runs Java's flow analyses on a function, and checks for a missing return.
#include "Flow.h"

#include "../../Core/Reachability.h"
#include "../Java.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

void runFlowAnalyses(Checker &C, FunctionDecl *Function) {
  const Stmt *Body = Function->Body;
  bool Completes = checkReachability(C, Body);
  if (Completes && !Function->Result->isVoid())
    C.report(Body->Range.getLastByte(), diag::MissingReturn, Function->Result);
  else if (!Completes && !Body->Range.isValid() && Function->Role != FunctionRole::Function)
    C.report(Function->Range, diag::InitializerCannotComplete);
  checkDefiniteAssignment(C, Function);
  checkExceptions(C, Function);
}

} // namespace mincc::sema::java
