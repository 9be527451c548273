// Checks a lambda or method reference against its target type, and desugars it to an instance of a
// synthetic class.
#include "FunctionalExpr.h"

#include "../../Classes/ClassInfo.h"
#include "../../Classes/MemberLookup.h"
#include "../../Core/Conversion.h"
#include "../../Core/Expression.h"
#include "../../Core/Function.h"
#include "../../Core/Operand.h"
#include "../Capture.h"
#include "../Flow/Flow.h"
#include "../Generics/Inference.h"
#include "../Generics/Solver.h"
#include "../Generics/Types.h"
#include "../Inheritance.h"
#include "../Java.h"
#include "../LocalClass.h"
#include "../PolyExpr.h"
#include "../State.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

bool FunctionalExpr::isCompatible(const Type *Target, ConversionContext /*Site*/) {
  if (asInferenceVariable(getInstantiation(Target)) || getInstantiation(Target)->isError())
    return true;
  auto InContext = C.enter(Enclosing);
  std::optional<FunctionType> Function = getFunctionType(C, Target, ExplicitParameters);
  return Function && isPotentiallyCompatible(*Function) &&
         (ExplicitParameters.empty() || isa<IntersectionType>(Target) ||
          isSubtype(C, Function->Interface, Target));
}

void FunctionalExpr::schedule(const Type *Target, InferenceWorklist &Work) {
  if (Target)
    Work.add(this, Target);
  else
    C.report(Range, diag::MissingFunctionalTarget);
}

void FunctionalExpr::listInputs(const Type *Target,
                                SmallVectorImpl<InferenceVariable *> &Variables) {
  std::optional<FunctionType> Function = getFunctionType(C, Target, ExplicitParameters);
  if (!Function)
    return listUnresolved(Target, Variables);
  for (const ParameterType &Parameter : Function->Parameters)
    listUnresolved(Parameter.Type, Variables);
}

void FunctionalExpr::listOutputs(const Type *Target,
                                 SmallVectorImpl<InferenceVariable *> &Variables) {
  if (std::optional<FunctionType> Function = getFunctionType(C, Target, ExplicitParameters))
    listUnresolved(Function->Result, Variables);
}

MethodInfo *FunctionalExpr::makeFunction(Identifier Name, TypeList ParameterTypes,
                                         const Type *Result,
                                         SmallVectorImpl<ResultExpr> &Unconverted) {
  auto InContext = C.enter(Enclosing);
  MethodInfo *Function = makeLambdaMethod(C, Name, Range);
  Function->Result = Result;
  Function->Scope->Results = &Unconverted;

  Scope Restored(C.Scopes);
  C.Scopes.restore(ScopeTop);
  auto InFunction = C.enter(Function->Scope);
  Scope Parameters(C.Scopes);
  C.recordFunction(Function, Range);
  checkBody(Function, ParameterTypes);
  return Function;
}

const Stmt *FunctionalExpr::makeBody(const Operand &Value) {
  if (C.Current->Function->Result->isVoid())
    return C.AST.makeStmt<ExprStmt>(Value.Range, removeErasureCast(completeOperand(C, Value)));
  auto *Return = C.AST.makeStmt<ReturnStmt>(Value.Range);
  C.Current->Results->push_back({Value, &Return->Value});
  return Return;
}

/// An invalid result might have determined any unresolved variable of the result type \p T.
static void invalidateUnresolved(Checker &C, const Type *T) {
  SmallVector<InferenceVariable *, 4> Variables;
  listUnresolved(T, Variables);
  for (InferenceVariable *Variable : Variables)
    C.JavaState.Solver.recordValue(Variable, C.AST.ErrorType);
}

void FunctionalExpr::check(const Type *Target, InferenceWorklist &Work) {
  if (asInferenceVariable(getInstantiation(Target)))
    Target = resolve(C, Target);
  if (getInstantiation(Target)->isError())
    return;
  auto InContext = C.enter(Enclosing);
  std::optional<FunctionType> Function = getFunctionType(C, Target, ExplicitParameters);
  if (!Function) {
    if (llvm::none_of(getClassesOf(C, Target),
                      [](ClassDecl *Class) { return getInfo(Class)->IsInvalid; }))
      C.report(Range, diag::NotFunctional, substituteInferred(C, Target));
    return;
  }
  if (!C.JavaState.Solver.attempt(
          [&] { return isCompatible(Target, ConversionContext::Assignment); }))
    return reportIncompatible(*Function);

  unsigned ErrorsBefore = C.countErrors();
  Implemented = std::move(*Function);
  SmallVector<const Type *, 4> Parameters;
  for (const ParameterType &Parameter : Implemented.Parameters)
    Parameters.push_back(resolve(C, Parameter.Type));
  const Type *Result = substituteInferred(C, Implemented.Result);
  Method = makeFunction(Implemented.Function->Name, Parameters, Result, Results);
  // Results are finished at once if the result type is proper, or if their thrown types are needed.
  bool IsEager = isProper(Result) ||
                 (!llvm::all_of(Implemented.Throws, isProper) &&
                  llvm::any_of(Results, [](const ResultExpr &R) { return R.Result.Poly; }));
  InferenceWorklist LocalWork(C);
  for (const auto &[Value, Slot] : Results) {
    IsResultCompatible.push_back(C.JavaState.Solver.attempt(
        [&] { return java::isCompatible(C, Value, Result, ConversionContext::Assignment); }));
    if (Value.isError())
      invalidateUnresolved(C, Result);
    if (Value.Poly)
      Value.Poly->schedule(Result, IsEager ? LocalWork : Work);
    *Slot = Value.Value; // Until it is converted, so that what it throws can be seen.
  }
  LocalWork.run();
  if (IsEager)
    finishResults();
  IsInvalid = C.countErrors() != ErrorsBefore;
  if (!IsInvalid)
    boundThrownTypes(C, Method->Body, Implemented.Throws);
}

void FunctionalExpr::finishResults() {
  auto InFunction = C.enter(Method->Scope);
  const Type *Result = Method->Result = Implemented.Result = resolve(C, Implemented.Result);
  for (auto [Unconverted, IsCompatible] : llvm::zip(Results, IsResultCompatible)) {
    const Expr *Value = finishSubexpr(C, Unconverted.Result, Result);
    // An incompatible poly expression was finished without its target, or has reported the error
    // itself.
    if (IsCompatible ||
        (Unconverted.Result.Poly && isConvertible(C, Value, Result, ConversionContext::Loose))) {
      *Unconverted.Slot = convertResult(Value, Implemented);
    } else {
      reportMismatch(C, Value, Result, diag::ReturnType);
      *Unconverted.Slot = C.error(Value->Range);
    }
  }
  AreResultsFinished = true;
}

const Expr *FunctionalExpr::finish(const Type *Target) {
  if (!Method)
    return C.error(Range);
  unsigned ErrorsBefore = C.countErrors();
  if (!AreResultsFinished)
    finishResults();
  Implemented.Interface = cast<ClassType>(resolve(C, Implemented.Interface));
  {
    auto InFunction = C.enter(Method->Scope);
    Method->Throws = C.AST.copy(
        llvm::map_to_vector<1>(Implemented.Throws, [&](const Type *T) { return resolve(C, T); }));
    if (IsInvalid || C.countErrors() != ErrorsBefore)
      return C.error(Range);
    checkFlow(C, Method);
  }

  auto InContext = C.enter(Enclosing);
  if (!checkImplementable(C, Implemented, Range))
    return C.error(Range);
  SmallVector<const ClassType *, 2> Interfaces{Implemented.Interface};
  if (const auto *Intersection = dyn_cast<IntersectionType>(Target))
    for (const Type *Part : Intersection->Parts)
      if (const auto *Extra = dyn_cast<ClassType>(Part); Extra && Extra->Class->isInterface())
        Interfaces.push_back(Extra);
  ClassInfo *Class = getInfo(Method->Class);
  Class->Interfaces = C.AST.copy(Interfaces);
  if (!C.isInLibrary()) {
    checkLambdaOverrides(C, Class);
    if (hasSyntheticMethod(Method))
      nameLambdaClass(C, Class);
  }
  return addPrologue(
      C.AST.makeExpr<NewExpr>(Range, Target, Class, readCaptures(C, Class, Range), nullptr));
}

} // namespace mincc::sema::java
