// A field that the library lacks has no storage, so an access calls a function that fails:
//
//   object.field           =>   ({ object; fail(); zero })
//   object.field = value   =>   ({ object; value; fail(); zero })
#include "Desugarer.h"

namespace mincc::desugar {

const Expr *Desugarer::lowerMissingAccess(const Expr *Access, const Expr *Place,
                                          const Expr *Value) {
  const auto *Field = dyn_cast<FieldExpr>(Place);
  const ValueDecl *Accessed = Field ? Field->Field : nullptr;
  if (const auto *Variable = dyn_cast<VariableExpr>(Place))
    Accessed = Variable->Variable;
  if (!Accessed || !Accessed->IsMissing)
    return nullptr;

  SmallVector<const Stmt *, 3> Steps;
  for (const Expr *Operand : {Field ? Field->Base : nullptr, Value})
    if (Operand)
      Steps.push_back(Builder.createStmt<ExprStmt>(rewrite(Operand)));
  const Expr *Result = Builder.createCall(GetFieldStub(Accessed), nullptr, {}, Place->Range);
  if (!Access->Type->isVoid()) {
    Steps.push_back(Builder.createStmt<ExprStmt>(Result));
    Result = Builder.createZero(Access->Type, Access->Range);
  }
  return Builder.createSequence(Builder.createBlock(Steps), Result);
}

} // namespace mincc::desugar
