// Completes a poly expression for its target type.
#include "PolyExpr.h"

#include "../Core/Conversion.h"
#include "../Core/Operand.h"
#include "Generics/Inference.h"
#include "Generics/Types.h"
#include "Java.h"
#include "State.h"

namespace mincc::sema::java {

bool isCompatible(Checker &C, const Operand &Op, const Type *Target, ConversionContext Ctx) {
  if (Op.Value)
    return isConvertible(C, Op.Value, Target, Ctx);
  return Target->isError() || Op.Poly->isCompatible(Target, Ctx);
}

bool areResultsCompatible(const Operand &Op, const Type *Target) {
  return Op.Value || Op.Poly->areResultsCompatible(Target);
}

const Expr *PolyExpr::finishSubexpr(Checker &C, const Operand &Subexpr, const Type *Target) {
  const Expr *Value = Subexpr.Poly ? Subexpr.Poly->finish(Target) : Subexpr.Value;
  HasUncheckedSubexpr |= (Subexpr.Poly && Subexpr.Poly->HasUncheckedSubexpr) ||
                         (Target && needsUncheckedWarning(C, Value->Type, Target));
  return Value;
}

std::string describePolyExpr(const Operand &Op) { return Op.Poly->describe(); }

const Expr *completePolyExpr(Checker &C, const Operand &Op, const Type *Target) {
  // If the target is incompatible, the operand is completed without it, and the caller reports a
  // mismatch between two types that the user can recognise.
  if (Target)
    C.JavaState.Solver.attempt(
        [&] { return isCompatible(C, Op, Target, ConversionContext::Assignment); });
  InferenceWorklist Work(C);
  Op.Poly->schedule(Target, Work);
  Work.run();
  return Op.Poly->finish(Target);
}

} // namespace mincc::sema::java
