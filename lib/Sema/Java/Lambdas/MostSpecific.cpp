// Decides which of two parameter types is more specific for an argument. Unrelated functional
// interfaces are compared by their function types (JLS 15.12.2.5, 18.5.4).
#include "../../Core/Conversion.h"
#include "../../Core/Operand.h"
#include "../Generics/Solver.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "../PolyExpr.h"
#include "FunctionalExpr.h"
#include "Lambdas.h"

namespace mincc::sema::java {

static FunctionalExpr *asFunctionalExpr(const Operand &Argument) {
  return Argument.Poly ? Argument.Poly->asFunctionalExpr() : nullptr;
}

static ArrayRef<Operand> getArms(const Operand &Argument) {
  return Argument.Poly ? Argument.Poly->getArms() : ArrayRef<Operand>();
}

bool containsFunctionalExpr(const Operand &Argument) {
  return asFunctionalExpr(Argument) || llvm::any_of(getArms(Argument), containsFunctionalExpr);
}

bool isPertinentToApplicability(const Operand &Argument) {
  FunctionalExpr *Function = asFunctionalExpr(Argument);
  return Function ? Function->getResultExprs().has_value()
                  : llvm::all_of(getArms(Argument), isPertinentToApplicability);
}

bool hasInvalidResults(const Operand &Argument) {
  FunctionalExpr *Function = asFunctionalExpr(Argument);
  return Argument.isError() ||
         llvm::any_of(Function ? Function->getResultExprs().value_or(ArrayRef<Operand>())
                               : getArms(Argument),
                      hasInvalidResults);
}

static bool areUnrelatedInterfaces(Checker &C, const Type *A, const Type *B) {
  std::optional<FunctionType> First = getFunctionType(C, A), Second = getFunctionType(C, B);
  return First && Second && !asSuper(C, A, Second->Interface->Class) &&
         !asSuper(C, B, First->Interface->Class);
}

/// Compares the type parameters and parameters of two function types, and returns the result type
/// of \p Wide in terms of the type parameters of \p Narrow; null if they differ. \p Captured is the
/// function type of the capture of \p Narrow's interface.
static const Type *matchParameters(Checker &C, const FunctionType &Narrow,
                                   const FunctionType &Captured, const FunctionType &Wide) {
  ArrayRef<const VariableType *> Own = Narrow.Function->TypeParameters,
                                 Other = Wide.Function->TypeParameters;
  if (Own.size() != Other.size() || Narrow.Parameters.size() != Wide.Parameters.size())
    return nullptr;
  // An inference variable cannot stand for a type that mentions the function's type parameters.
  auto Adapt = [&](const Type *T, const Type *Counterpart) -> const Type * {
    if (!isProper(T) &&
        anyVariable(Counterpart, [&](const VariableType *V) { return llvm::is_contained(Own, V); }))
      return nullptr;
    return substitute(C, T, Other, SmallVector<const Type *, 2>(Own));
  };
  auto GetBound = [&](const FunctionType &Function, const VariableType *Parameter) {
    return getMemberType(C, Function.Interface, Function.Function->Class, Parameter->Upper);
  };
  for (auto [A, B] : llvm::zip(Own, Other)) {
    const Type *Bound = GetBound(Captured, A), *Adapted = Adapt(GetBound(Wide, B), Bound);
    if (!Adapted || !isSameType(C, Bound, Adapted))
      return nullptr;
  }
  for (auto [A, CapturedA, B] :
       llvm::zip(Narrow.Parameters, Captured.Parameters, Wide.Parameters)) {
    const Type *Adapted = Adapt(B.Type, A.Type);
    if (!Adapted || !isSubtype(C, Adapted, CapturedA.Type) || !isSameType(C, A.Type, Adapted))
      return nullptr;
  }
  return Adapt(Wide.Result, Captured.Result);
}

static bool isMoreSpecificResult(Checker &C, const Type *Narrow, const Type *Wide,
                                 ArrayRef<Operand> Results) {
  if (Wide->isVoid() || Narrow->isVoid())
    return Wide->isVoid();
  if (Results.empty())
    return isMoreSpecificType(C, Narrow, Wide, {});
  return llvm::all_of(Results, [&](const Operand &Result) {
    if (Narrow->isReference() == Wide->isReference())
      return isMoreSpecificType(C, Narrow, Wide, Result);
    // Between a primitive and a reference, the one that needs no boxing is more specific.
    return Narrow->isPrimitive() == (Result.Value && Result.Value->Type->isPrimitive());
  });
}

static bool isMoreSpecificInterface(Checker &C, const Type *Narrow, const Type *Wide,
                                    const Operand &Argument) {
  if (!getArms(Argument).empty())
    return llvm::all_of(getArms(Argument), [&](const Operand &Arm) {
      return isMoreSpecificInterface(C, Narrow, Wide, Arm);
    });
  FunctionalExpr *Function = asFunctionalExpr(Argument);
  std::optional<ArrayRef<Operand>> Results = Function ? Function->getResultExprs() : std::nullopt;
  if (!Results)
    return false;
  FunctionType Captured = *getFunctionType(C, captureWildcards(C, Narrow));
  const Type *WideResult =
      matchParameters(C, *getFunctionType(C, Narrow), Captured, *getFunctionType(C, Wide));
  return WideResult && isMoreSpecificResult(C, Captured.Result, WideResult, *Results);
}

bool isMoreSpecificType(Checker &C, const Type *Narrow, const Type *Wide, const Operand &Argument) {
  if (containsFunctionalExpr(Argument) && areUnrelatedInterfaces(C, Narrow, Wide))
    return isMoreSpecificInterface(C, Narrow, Wide, Argument);
  return Narrow->isReference() ? isSubtypeWithoutCapture(C, Narrow, Wide)
                               : isConvertible(C, Narrow, Wide, ConversionContext::Strict);
}

} // namespace mincc::sema::java
