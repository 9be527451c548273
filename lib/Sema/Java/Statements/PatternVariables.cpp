// Flow scoping: a pattern variable is in scope where its pattern has definitely matched (JLS 6.3).
#include "PatternVariables.h"

#include "../../Core/Declaration.h"
#include "../../Core/Indexing.h"
#include "../../Core/Notes.h"
#include "../../Core/Reachability.h"
#include "../Java.h"
#include "Jump.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

static void checkDistinct(Checker &C, ArrayRef<VarDecl *> Earlier, ArrayRef<VarDecl *> Later) {
  for (const VarDecl *Variable : Later)
    for (const VarDecl *Other : Earlier)
      if (Variable->Name && Variable->Name == Other->Name)
        reportRedeclared(C, {Variable->Name, Variable->Range}, Other);
}

void recordPatternVariables(Checker &C, const Expr *Match, ArrayRef<VarDecl *> Variables) {
  for (auto [Index, Variable] : llvm::enumerate(Variables))
    if (const Decl *Earlier = findLocal(C, Variable->Name, NameSpace::Variable))
      reportRedeclared(C, {Variable->Name, Variable->Range}, Earlier);
    else
      checkDistinct(C, Variables.take_front(Index), Variable);
  if (C.Index)
    for (const VarDecl *Variable : Variables)
      indexDeclaration(C, Variable);
  C.PatternVariables[Match] = {{{}, C.AST.copy(Variables)}};
}

/// Returns the variables that \p Condition introduces when it has the value \p When.
static ArrayRef<VarDecl *> getPatternVariables(Checker &C, const Expr *Condition, bool When) {
  if (!Condition || C.PatternVariables.empty())
    return {};
  if (const auto *Not = dyn_cast<UnaryExpr>(Condition))
    return getPatternVariables(C, Not->Operand, !When);
  return C.PatternVariables.lookup(Condition)[When];
}

/// A condition with too many variables becomes an ErrorExpr that has an empty entry, so that the
/// remaining operands do not count towards a second diagnostic.
static bool exceedsLimit(const Checker &C, const Expr *Condition) {
  return isa<ErrorExpr>(Condition) && C.PatternVariables.contains(Condition);
}

const Expr *combinePatternVariables(Checker &C, const LogicalExpr *E) {
  bool Both = E->Op == LogicalOp::And; // The result that implies both operands ran.
  checkDistinct(C, getPatternVariables(C, E->Left, !Both), getPatternVariables(C, E->Right, !Both));
  ArrayRef<VarDecl *> Left = getPatternVariables(C, E->Left, Both),
                      Right = getPatternVariables(C, E->Right, Both);
  if (exceedsLimit(C, E->Left))
    return E->Left;
  if (Left.size() + Right.size() > MaxPatternVariables) {
    const Expr *Error =
        C.error(E->Right->Range, diag::TooManyPatternVariables, MaxPatternVariables);
    C.PatternVariables.try_emplace(Error);
    return Error;
  }
  if (!Right.empty())
    Left = C.AST.copy(llvm::to_vector<4>(llvm::concat<VarDecl *const>(Left, Right)));
  if (!Left.empty())
    C.PatternVariables[E][Both] = Left;
  return E;
}

void checkConditionalPatternVariables(Checker &C, const Expr *Condition, const Expr *Then,
                                      const Expr *Else) {
  for (bool When : {true, false}) {
    ArrayRef<VarDecl *> First = getPatternVariables(C, Then, When),
                        Second = getPatternVariables(C, Else, When);
    checkDistinct(C, getPatternVariables(C, Condition, false), First);
    checkDistinct(C, getPatternVariables(C, Condition, true), Second);
    checkDistinct(C, First, Second);
  }
}

/// Declares \p Variables without a check: redeclarations were diagnosed at the pattern.
static void introduceVariables(Checker &C, ArrayRef<VarDecl *> Variables) {
  for (VarDecl *Variable : Variables)
    if (Variable->Name)
      C.Scopes.declare(Variable, NameSpace::Variable, C.Current);
}

void PatternScope::open(Checker &C, const Expr *Condition, bool When) {
  ArrayRef<VarDecl *> Variables = getPatternVariables(C, Condition, When);
  if (Variables.empty())
    return;
  VariableScope.emplace(C.Scopes);
  introduceVariables(C, Variables);
}

void declarePatternVariablesAfter(Checker &C, const IfStmt *If) {
  for (bool When : {true, false}) {
    ArrayRef<VarDecl *> Variables = getPatternVariables(C, If->Condition, When);
    const Stmt *Taken = When ? If->Then : If->Else, *Other = When ? If->Else : If->Then;
    if (!Variables.empty() && Other && canCompleteNormally(Taken) && !canCompleteNormally(Other))
      introduceVariables(C, Variables);
  }
}

void declarePatternVariablesAfter(Checker &C, const LoopStmt *Loop) {
  ArrayRef<VarDecl *> Variables = getPatternVariables(C, Loop->Condition, false);
  if (!Variables.empty() && !isExitedByBreak(Loop))
    introduceVariables(C, Variables);
}

} // namespace mincc::sema::java
