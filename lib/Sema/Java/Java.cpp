// Dispatches the expressions and statements that only Java has, and runs its per-file checks.
#include "Java.h"

#include "../Classes/ClassInfo.h"
#include "../Core/Operand.h"
#include "Annotations/Annotations.h"
#include "Cast.h"
#include "ClassLiteral.h"
#include "Lambdas/Lambdas.h"
#include "LocalClass.h"
#include "MainMethod.h"
#include "State.h"
#include "Statements/Assert.h"
#include "Statements/ForEach.h"
#include "Statements/Jump.h"
#include "Statements/Pattern.h"
#include "Statements/Switch.h"
#include "Statements/Synchronized.h"
#include "Statements/Try.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

CheckerState &createState(Arena &Memory, const AnalysisOptions &Options) {
  return *Memory.make<CheckerState>(Options);
}

Operand checkJavaExpr(Checker &C, const syntax::Expr *E) {
  switch (E->Kind) {
  case syntax::ExprKind::ArrayInitializer:
    return checkArrayInitializer(C, cast<syntax::ArrayInitializerExpr>(E), nullptr);
  case syntax::ExprKind::Cast:
    return checkCast(C, cast<syntax::CastExpr>(E));
  case syntax::ExprKind::InstanceOf:
    return checkInstanceOf(C, cast<syntax::InstanceOfExpr>(E));
  case syntax::ExprKind::ClassLiteral:
    return checkClassLiteral(C, cast<syntax::ClassLiteralExpr>(E));
  case syntax::ExprKind::Lambda:
    return makeLambdaOperand(C, cast<syntax::LambdaExpr>(E));
  case syntax::ExprKind::MethodReference:
    return makeMethodReferenceOperand(C, cast<syntax::MethodReferenceExpr>(E));
  case syntax::ExprKind::Switch:
    return checkSwitchExpr(C, cast<syntax::SwitchExpr>(E));
  default:
    llvm_unreachable("checkOperand handles this kind of expression");
  }
}

const Stmt *checkJavaStmt(Checker &C, const syntax::Stmt *S) {
  switch (S->Kind) {
  case syntax::StmtKind::Class:
    return checkLocalClass(C, cast<syntax::ClassDecl>(S));
  case syntax::StmtKind::ForEach:
    return checkForEach(C, cast<syntax::ForEachStmt>(S));
  case syntax::StmtKind::Switch:
    return checkSwitch(C, cast<syntax::SwitchStmt>(S));
  case syntax::StmtKind::Labeled:
    return checkLabeled(C, cast<syntax::LabeledStmt>(S));
  case syntax::StmtKind::Break:
    return checkBreak(C, cast<syntax::BreakStmt>(S));
  case syntax::StmtKind::Continue:
    return checkContinue(C, cast<syntax::ContinueStmt>(S));
  case syntax::StmtKind::Yield:
    return checkYield(C, cast<syntax::YieldStmt>(S));
  case syntax::StmtKind::Throw:
    return checkThrow(C, cast<syntax::ThrowStmt>(S));
  case syntax::StmtKind::Try:
    return checkTry(C, cast<syntax::TryStmt>(S));
  case syntax::StmtKind::Synchronized:
    return checkSynchronized(C, cast<syntax::SynchronizedStmt>(S));
  case syntax::StmtKind::Assert:
    return checkAssert(C, cast<syntax::AssertStmt>(S));
  default:
    llvm_unreachable("checkStmt handles this kind of statement");
  }
}

void finishFile(Checker &C, FileInfo &File) {
  enqueuePackageAnnotations(C, File);
  checkEnqueuedAnnotations(C);
  for (ClassInfo *Class : File.Classes)
    if (Class->Syntax->IsImplicit && !Class->IsInvalid && !findMainMethod(C, Class))
      C.report(Class->Range, diag::MembersWithoutMain);
}

} // namespace mincc::sema::java
