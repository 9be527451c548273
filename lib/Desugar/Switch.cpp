// Switch statements and expressions (JLS 14.11, 15.28). An integer or an ordinal selects directly:
//
//   switch (e) { case A, B -> s }   =>   switch (e.ordinal()) { case 0, 1: s; break; }
//
// With strings, patterns or `null`, the labels are tested in order to compute a case index:
//
//   switch (e) {                    =>   { var subject = nonNull(e);
//   case "a": s                            switch ("a".equals(subject)     ? 0
//   case P when g: t                               : match(subject, P) && g ? 1 : -1)
//   }                                      { case 0: s  case 1: t } }
//
// An exhaustive switch without `default` gets one that throws a MatchException. A switch expression
// stores its value in a temporary:
//
//   switch (e) { ... yield v; }     =>   ({ exit: switch (e) { ... result = v; break exit; }
//                                           result })
#include "Desugarer.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::desugar {

const Expr *Desugarer::lowerConstantTest(const SourceSwitchStmt *S, const Expr *Label,
                                         const Expr *Subject) {
  if (isa<StringExpr>(Label)) {
    const Expr *Argument = Builder.createNoOpCast(Subject, S->StringEquals->Parameters[0]->Type);
    return Builder.createCall(S->StringEquals, Label, Argument, Label->Range);
  }
  return Builder.createComparison(BinaryOp::Equal,
                                  isa<ConstantExpr>(Label) ? S->UnboxedSubject : Subject, Label);
}

/// Returns the expression that yields the index of the first matching case of \p S, or -1.
const Expr *Desugarer::lowerToCaseIndex(const SourceSwitchStmt *S) {
  const Expr *Subject = Builder.createLoad(S->Subject, S->Selector->Range);
  SmallVector<std::pair<const Expr *, size_t>> Tests;
  for (auto [Index, Case] : llvm::enumerate(S->Cases)) {
    for (const CaseConstant &Constant : Case.Constants)
      if (isa<NullExpr>(Constant.Value)) // It is tested first: the other tests may dereference.
        Tests.insert(Tests.begin(), {Builder.createIsNull(Subject), Index});
      else
        Tests.emplace_back(lowerConstantTest(S, Constant.Value, Subject), Index);
    const Expr *Guard = rewrite(Case.Guard);
    for (const Pattern *P : Case.Patterns)
      Tests.emplace_back(Builder.createAnd(lowerPattern(P, Subject), Guard), Index);
  }
  const Expr *CaseIndex = Builder.createInteger(-1, S->Range);
  for (auto [Test, Index] : llvm::reverse(Tests))
    CaseIndex = AST.makeExpr<ConditionalExpr>(S->Range, Types.Integer, Test,
                                              Builder.createInteger(Index, S->Range), CaseIndex);
  return CaseIndex;
}

/// Returns the values of the core selector that select case \p Index of \p S.
static SmallVector<int32_t> getCaseValues(const SourceSwitchStmt *S, size_t Index) {
  const SourceCase &Case = S->Cases[Index];
  if (!S->Subject)
    return llvm::map_to_vector(Case.Constants, [](const CaseConstant &C) { return C.Key; });
  if (Case.Constants.empty() && Case.Patterns.empty())
    return {};
  return {static_cast<int32_t>(Index)};
}

const Stmt *Desugarer::lower(const SourceSwitchStmt *S) {
  auto *Switch = AST.makeStmt<SwitchStmt>(S->Range);
  JumpTargets[S] = Switch;
  SmallVector<const Stmt *, 2> Block;
  if (S->Subject)
    Block.push_back(Builder.createStmt<DeclareStmt>(S->Subject, rewrite(S->ConvertedSelector)));
  Switch->Selector = S->Subject ? lowerToCaseIndex(S) : rewrite(S->ConvertedSelector);

  SmallVector<SwitchCase> Cases;
  if (S->CreateMatchException) {
    // The implicit default is the first case, so that no other falls through to it.
    const Expr *Exception = Builder.createCall(S->CreateMatchException, nullptr, {}, S->Range);
    Cases.push_back({{}, /*IsDefault=*/true, Builder.createStmt<ThrowStmt>(Exception)});
  }
  for (auto [Index, Case] : llvm::enumerate(S->Cases)) {
    const Stmt *Body = rewrite(Case.Body);
    if (Case.IsArrow)
      Body = Builder.createBlock({Body, Builder.createStmt<BreakStmt>(Switch)});
    Cases.push_back({AST.copy(getCaseValues(S, Index)), Case.IsDefault, Body});
  }
  Switch->Cases = AST.copy(Cases);
  Block.push_back(Switch);
  return Builder.createBlock(Block, S->Range);
}

const Expr *Desugarer::lower(const SwitchExpr *E) {
  const LoadExpr *Result = Builder.createLoad(Builder.createTemporary(E->Type), E->Range);
  auto *Block = Builder.createStmt<BlockStmt>(StmtList(), /*IsBreakTarget=*/true);
  YieldDestinations[E->Switch] = {Result->Place, Block};
  Block->Body = AST.list({rewrite(E->Switch)});
  return Builder.createSequence(Block, Result);
}

const Stmt *Desugarer::lower(const YieldStmt *S) {
  auto [Result, Block] = YieldDestinations.at(S->Target);
  const Expr *Store = AST.makeExpr<AssignExpr>(S->Range, AST.VoidType, Result, rewrite(S->Value));
  const Stmt *Break = Builder.createStmt<BreakStmt>(Block);
  NodeMap.insert(S, Break);
  return Builder.createBlock({Builder.createStmt<ExprStmt>(Store), Break}, S->Range);
}

} // namespace mincc::desugar
