// The enhanced `for` statement (JLS 14.14.2):
//
//   for (T x : array) body      =>   { var source = array; int length = source.length, index = 0;
//                                      for (; index < length; index = index + 1)
//                                        { T x = source[index]; body } }
//
//   for (T x : iterable) body   =>   { var source = iterable.iterator();
//                                      while (source.hasNext()) { T x = source.next(); body } }
#include "Desugarer.h"

namespace mincc::desugar {

const Stmt *Desugarer::lower(const ForEachStmt *S) {
  auto *Loop = AST.makeStmt<LoopStmt>(S->Range);
  JumpTargets[S] = Loop;
  SmallVector<const Stmt *, 4> Body{
      Builder.createStmt<DeclareStmt>(S->Source, rewrite(S->SourceValue))};
  if (S->Index) {
    SourceRange Range = S->Sequence->Range;
    const Expr *Length = Builder.materializeTemporary(S->Length, Body);
    Body.push_back(Builder.createStmt<DeclareStmt>(S->Index, Builder.createInteger(0, Range)));
    const LoadExpr *Index = Builder.createLoad(S->Index, Range);
    const Expr *NextIndex =
        AST.makeExpr<BinaryExpr>(Range, Types.Integer, BinaryOp::Add, Overflow::Wrap, Index,
                                 Builder.createInteger(1, Range), Range.Begin);
    Loop->Condition = Builder.createComparison(BinaryOp::Less, Index, Length);
    Loop->Step = Builder.createStore(Index->Place, NextIndex);
  } else {
    Loop->Condition = S->HasNext;
  }
  Loop->After = Builder.createBlock(
      {Builder.createStmt<DeclareStmt>(S->Variable, S->Element), rewrite(S->Body)});
  Body.push_back(Loop);
  return Builder.createBlock(Body, S->Range);
}

} // namespace mincc::desugar
