// Checks the statements that all languages share, and dispatches the others to Java/.
#include "Statement.h"

#include "../Java/Java.h"
#include "Build.h"
#include "Call.h"
#include "Declaration.h"
#include "Expression.h"
#include "Function.h"
#include "Notes.h"

#include "mincc/Basic/CrashLocationScope.h"

namespace mincc::sema {

const Stmt *checkNestedStmt(Checker &C, const syntax::Stmt *S) {
  if (isa<syntax::BlockStmt>(S))
    return checkStmt(C, S);
  Scope NewScope(C.Scopes);
  C.recordScope(S->Range);
  return checkStmt(C, S);
}

const BlockStmt *checkStatements(Checker &C, syntax::List<syntax::Stmt> Body, SourceRange Range) {
  SmallVector<const Stmt *, 16> Checked;
  for (const syntax::Stmt *S : Body)
    Checked.push_back(checkStmt(C, S));
  return C.AST.makeStmt<BlockStmt>(Range, C.AST.copy(Checked));
}

static const Stmt *checkBlock(Checker &C, const syntax::BlockStmt *S) {
  Scope NewScope(C.Scopes);
  C.recordScope(S->Range);
  return checkStatements(C, S->Body, S->Range);
}

/// Checks a statement that runs only when \p Condition has the value \p ConditionValue.
static const Stmt *checkBranch(Checker &C, const syntax::Stmt *S, const Expr *Condition,
                               bool ConditionValue) {
  if (!S)
    return nullptr;
  java::PatternScope Matched(C, Condition, ConditionValue);
  return checkNestedStmt(C, S);
}

static const Stmt *checkIf(Checker &C, const syntax::IfStmt *S) {
  const Expr *Condition = checkExprAs(C, S->Condition, C.Boolean, diag::ConditionType);
  const Stmt *Then = checkBranch(C, S->Then, Condition, true);
  const Stmt *Else = checkBranch(C, S->Else, Condition, false);
  auto *If = C.AST.makeStmt<IfStmt>(S->Range, Condition, Then, Else);
  java::declarePatternVariablesAfter(C, If);
  return If;
}

static void checkLoopParts(Checker &C, const syntax::LoopStmt *S, LoopStmt *Loop) {
  java::JumpScope Jumps(C, {java::JumpKind::Loop, S, Loop});
  if (S->Before)
    Loop->Before = checkNestedStmt(C, S->Before);
  if (S->Condition) {
    const Expr *Test = checkExprAs(C, S->Condition, C.Boolean, diag::LoopConditionType);
    Loop->Condition =
        S->IsUntil ? C.AST.makeExpr<UnaryExpr>(Test->Range, C.Boolean, UnaryOp::Not, Test) : Test;
  }
  java::PatternScope Matched(C, Loop->Condition, true);
  if (!S->Steps.empty())
    Loop->Step = checkStatements(C, S->Steps, {});
  if (S->After)
    Loop->After = checkNestedStmt(C, S->After);
}

static const Stmt *checkLoop(Checker &C, const syntax::LoopStmt *S) {
  auto *Loop = C.AST.makeStmt<LoopStmt>(S->Range);
  const Stmt *Result = Loop;
  if (S->Init.empty()) {
    checkLoopParts(C, S, Loop);
  } else {
    Scope Header(C.Scopes);
    const Stmt *Init = checkStatements(C, S->Init, {});
    checkLoopParts(C, S, Loop);
    Result = C.AST.makeStmt<BlockStmt>(S->Range, C.AST.list<const Stmt *>({Init, Loop}));
  }
  java::declarePatternVariablesAfter(C, Loop);
  return Result;
}

static const Stmt *checkVoidReturn(Checker &C, const syntax::ReturnStmt *S) {
  auto *Return = C.AST.makeStmt<ReturnStmt>(S->Range);
  if (!S->Value)
    return Return;
  const Expr *Value = checkExpr(C, S->Value, C.AST.ErrorType);
  if (!C.Rules.MayReturnVoidCall || !(Value->Type->isVoid() || Value->isError()))
    noteOtherLine(C, C.report(S->Value->Range, diag::ReturnHasValue), S->Range);
  return makeBlock(C, {makeSyntheticStmt<ExprStmt>(C, Value), Return});
}

static const Stmt *checkReturn(Checker &C, const syntax::ReturnStmt *S) {
  if (!java::checkReturnIsAllowed(C, S->Range))
    return makeSyntheticStmt<ReturnStmt>(C);
  const Type *Result = C.Current->Function->Result;
  if (Result->isVoid())
    return checkVoidReturn(C, S);
  auto *Return = C.AST.makeStmt<ReturnStmt>(S->Range);
  if (!S->Value) {
    Return->Value =
        Result->isError() ? C.error(S->Range) : C.error(S->Range, diag::ReturnNeedsValue, Result);
  } else if (C.Current->Results) {
    C.Current->Results->push_back({checkOperand(C, S->Value), &Return->Value});
  } else {
    Return->Value = checkExprAs(C, S->Value, Result, diag::ReturnType);
  }
  return Return;
}

const Stmt *checkStmt(Checker &C, const syntax::Stmt *S) {
  CrashLocationScope InCrashReport(S->Range.Begin);
  switch (S->Kind) {
  case syntax::StmtKind::Error:
    return makeSyntheticStmt<ExprStmt>(C, C.error(S->Range));
  case syntax::StmtKind::Block:
    return checkBlock(C, cast<syntax::BlockStmt>(S));
  case syntax::StmtKind::Expr:
    return C.AST.makeStmt<ExprStmt>(
        S->Range, java::removeErasureCast(checkDiscardedExpr(C, cast<syntax::ExprStmt>(S)->Value)));
  case syntax::StmtKind::If:
    return checkIf(C, cast<syntax::IfStmt>(S));
  case syntax::StmtKind::Loop:
    return checkLoop(C, cast<syntax::LoopStmt>(S));
  case syntax::StmtKind::Return:
    return checkReturn(C, cast<syntax::ReturnStmt>(S));
  case syntax::StmtKind::Class:
  case syntax::StmtKind::ForEach:
  case syntax::StmtKind::Switch:
  case syntax::StmtKind::Labeled:
  case syntax::StmtKind::Break:
  case syntax::StmtKind::Continue:
  case syntax::StmtKind::Yield:
  case syntax::StmtKind::Throw:
  case syntax::StmtKind::Try:
  case syntax::StmtKind::Synchronized:
  case syntax::StmtKind::Assert:
    return java::checkJavaStmt(C, S);
  case syntax::StmtKind::Var:
    return checkVariable(C, cast<syntax::VarDecl>(S));
  case syntax::StmtKind::TypeAlias:
    checkTypeAlias(C, cast<syntax::TypeAliasDecl>(S));
    break;
  case syntax::StmtKind::Struct:
    checkStruct(C, cast<syntax::StructDecl>(S));
    break;
  case syntax::StmtKind::Function:
    checkFunction(C, cast<syntax::FunctionDecl>(S));
    break;
  }
  return C.AST.makeStmt<BlockStmt>(S->Range); // These declarations generate no code.
}

} // namespace mincc::sema
