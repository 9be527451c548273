// Checks labelled statements, and resolves the target of each `break`, `continue` and `yield`.
#include "Jump.h"

#include "../../Core/Build.h"
#include "../../Core/Expression.h"
#include "../../Core/Operand.h"
#include "../../Core/Statement.h"
#include "../Java.h"

#include "mincc/AST/Sugar.h"
#include "mincc/AST/Walk.h"
#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

/// Returns the innermost enclosing target that satisfies \p Matches, or null.
static JumpTarget *findTarget(Checker &C, llvm::function_ref<bool(const JumpTarget &)> Matches) {
  JumpTarget *Target = C.Current->Jumps;
  while (Target && !Matches(*Target))
    Target = Target->Outer;
  return Target;
}

static JumpTarget *findLabel(Checker &C, Identifier Label) {
  return findTarget(C, [&](const JumpTarget &Target) {
    return Target.Kind == JumpKind::Labeled &&
           cast<syntax::LabeledStmt>(Target.Syntax)->Label.Id == Label;
  });
}

bool checkStaysInExpression(Checker &C, const JumpTarget *Destination, SourceRange Range) {
  if (findTarget(C, [&](const JumpTarget &Target) {
        return &Target == Destination || Target.Kind == JumpKind::SwitchExpression;
      }) == Destination)
    return true;
  C.report(Range, diag::JumpOutOfSwitchExpression);
  return false;
}

bool isExitedByBreak(const Stmt *S) {
  bool HasBreak = false;
  forEachNode(S, {[](const Expr *) {},
                  [&](const Stmt *Inner) {
                    HasBreak |= isa<BreakStmt>(Inner) && cast<BreakStmt>(Inner)->Target == S;
                  }});
  return HasBreak;
}

const Stmt *checkLabeled(Checker &C, const syntax::LabeledStmt *S) {
  if (const JumpTarget *Earlier = findLabel(C, S->Label.Id))
    C.report(S->Label.Range, diag::Redeclared, S->Label.Id)
        .note(cast<syntax::LabeledStmt>(Earlier->Syntax)->Label.Range, diag::EarlierDeclaration,
              S->Label.Id);
  auto *Block = C.AST.makeStmt<BlockStmt>(S->Range, StmtList(), true);
  JumpScope Jumps(C, {JumpKind::Labeled, S, Block});
  const Binding *InnerTop = nullptr;
  {
    Scope BodyScope(C.Scopes);
    Block->Body = C.AST.list({checkStmt(C, S->Body)});
    InnerTop = C.Scopes.getTop();
  }
  // JLS 6.3.2.7: a pattern variable outlives the statement, unless a `break` can skip its match.
  if (InnerTop != C.Scopes.getTop() && !isExitedByBreak(Block))
    C.Scopes.restore(InnerTop);
  return Block;
}

static const Stmt *makeErrorStmt(Checker &C, SourceRange Range) {
  return makeSyntheticStmt<ExprStmt>(C, C.error(Range));
}

static const JumpTarget *resolveLabel(Checker &C, const syntax::Name &Label) {
  const JumpTarget *Target = findLabel(C, Label.Id);
  if (!Target)
    C.report(Label.Range, diag::UndeclaredLabel, Label.Id);
  return Target;
}

const Stmt *checkBreak(Checker &C, const syntax::BreakStmt *S) {
  const JumpTarget *Target =
      S->Label.Id ? resolveLabel(C, S->Label) : findTarget(C, [](const JumpTarget &Enclosing) {
        return Enclosing.Kind == JumpKind::Loop || Enclosing.Kind == JumpKind::Switch;
      });
  if (!Target && !S->Label.Id)
    C.report(S->Range, diag::MisplacedBreak);
  if (!Target || !checkStaysInExpression(C, Target, S->Range))
    return makeErrorStmt(C, S->Range);
  return C.AST.makeStmt<BreakStmt>(S->Range, Target->Target);
}

const Stmt *checkContinue(Checker &C, const syntax::ContinueStmt *S) {
  const syntax::Stmt *Labeled = nullptr;
  if (S->Label.Id) {
    const JumpTarget *Label = resolveLabel(C, S->Label);
    if (!Label)
      return makeErrorStmt(C, S->Range);
    for (Labeled = Label->Syntax; isa<syntax::LabeledStmt>(Labeled);)
      Labeled = cast<syntax::LabeledStmt>(Labeled)->Body;
  }
  const JumpTarget *Target = findTarget(C, [&](const JumpTarget &Enclosing) {
    return Enclosing.Kind == JumpKind::Loop && (!Labeled || Enclosing.Syntax == Labeled);
  });
  if (!Target)
    C.report(S->Range, diag::MisplacedContinue);
  if (!Target || !checkStaysInExpression(C, Target, S->Range))
    return makeErrorStmt(C, S->Range);
  return C.AST.makeStmt<ContinueStmt>(S->Range, Target->Target);
}

const Stmt *checkYield(Checker &C, const syntax::YieldStmt *S) {
  const JumpTarget *Target = findTarget(
      C, [](const JumpTarget &Enclosing) { return Enclosing.Kind == JumpKind::SwitchExpression; });
  if (!Target) {
    C.report(S->Range, diag::MisplacedYield);
    return makeErrorStmt(C, S->Range);
  }
  auto *Yield = C.AST.makeStmt<YieldStmt>(S->Range, cast<SourceSwitchStmt>(Target->Target));
  Operand Value = checkOperand(C, S->Value);
  Target->YieldedValues->push_back({Value, &Yield->Value});
  return Yield;
}

} // namespace mincc::sema::java
