// String concatenation (JLS 15.18.1). A left-associative chain shares one builder:
//
//   a + b + c   =>   new Concat().add(a).add(b).add(c).finish()
#include "Desugarer.h"

namespace mincc::desugar {

/// Returns the builder to which all operands of \p E have been appended.
const Expr *Desugarer::lowerToBuilder(const ConcatExpr *E) {
  auto Append = [&](const Expr *Receiver, FunctionDecl *Method, const Expr *Operand) {
    return Method ? Builder.createCall(Method, Receiver, rewrite(Operand), Receiver->Range)
                  : Receiver;
  };
  if (const auto *Chain = dyn_cast<ConcatExpr>(E->Left))
    return Append(lowerToBuilder(Chain), E->AppendRight, E->Right);
  ClassDecl *Class = E->BuilderConstructor->Class;
  const Expr *New = AST.makeExpr<NewExpr>(E->Range, Class->Type, Class, ArrayRef<FieldValue>(),
                                          E->BuilderConstructor);
  return Append(Append(New, E->AppendLeft, E->Left), E->AppendRight, E->Right);
}

const Expr *Desugarer::lower(const ConcatExpr *E) {
  const Expr *Receiver = lowerToBuilder(E);
  CallExpr *Finish = Builder.createCall(E->Finish, Receiver, {}, Receiver->Range);
  Finish->Range = E->Range;
  return Finish;
}

} // namespace mincc::desugar
