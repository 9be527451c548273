// Instantiates the signature of a function at a call site, and treats a generic call as a poly
// expression (JLS 18.5).
#include "../../Classes/Access.h"
#include "../../Classes/Hierarchy.h"
#include "../../Classes/MemberLookup.h"
#include "../../Core/Conversion.h"
#include "../../Core/Expression.h"
#include "../../Core/Operand.h"
#include "../../Core/Overload.h"
#include "../Boxing.h"
#include "../Java.h"
#include "../Packages.h"
#include "../PolyExpr.h"
#include "../State.h"
#include "Inference.h"
#include "Solver.h"
#include "Types.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

/// Collects the variable-arity arguments of \p Callee, if any, into an array (JLS 15.12.4.2).
static ExprList packArguments(Checker &C, const Signature &Callee, ArrayRef<const Expr *> Arguments,
                              SourceRange Range) {
  if (!Callee.IsVariableArity)
    return C.AST.copy(Arguments);
  // JLS 15.12.3: the array of the variable arguments must have an accessible element type.
  checkTypeAccess(C, Callee.Parameters.back().Type, Range);
  size_t FixedCount = Callee.Parameters.size() - 1;
  SmallVector<const Expr *, 4> Packed(Arguments.take_front(FixedCount));
  Packed.push_back(C.AST.makeExpr<ArrayLiteralExpr>(Range, Callee.Parameters.back().Type,
                                                    C.AST.copy(Arguments.drop_front(FixedCount))));
  return C.AST.copy(Packed);
}

namespace {

/// The type arguments of one call: its owner's, then the function's own.
class CallSubstitution {
public:
  CallSubstitution(Checker &C, Signature &Callee) : C(C), Callee(Callee) {}

  const Type *apply(const Type *T) const {
    return IsRaw ? C.AST.erase(T) : substitute(C, T, Parameters, Arguments);
  }

  void bindOwner(const CallSite &Site) {
    ClassDecl *Class = Callee.Function->Class;
    if (!Class || Class->TypeParameters.empty() || Callee.Function->isStatic())
      return;
    const ClassType *OwnerType = asSuper(C, getCapturedBound(C, Site.Owner), Class);
    IsRaw = !OwnerType || isRaw(OwnerType);
    if (IsRaw)
      return;
    size_t Known = Site.IsDiamond ? Class->OuterTypeParameterCount : Class->TypeParameters.size();
    bind(Class->TypeParameters.take_front(Known),
         cast<ClassType>(captureWildcards(C, OwnerType))->Arguments.take_front(Known));
  }

  void bind(ArrayRef<const VariableType *> NewParameters, TypeList Values) {
    llvm::append_range(Parameters, NewParameters);
    llvm::append_range(Arguments, Values);
  }

  void bindFresh(ArrayRef<const VariableType *> NewParameters) {
    for (const VariableType *Parameter : NewParameters) {
      Callee.Variables.push_back(makeInferenceVariable(C, Parameter));
      Callee.Variables.back()->IsThrown = llvm::is_contained(Callee.Function->Throws, Parameter);
      bind(Parameter, static_cast<const Type *>(Callee.Variables.back()));
    }
  }

  /// Returns true if the type arguments for \p Bounded are within their declared bounds.
  bool checkBounds(ArrayRef<const VariableType *> Bounded) const {
    return llvm::all_of(Bounded, [&](const VariableType *Parameter) {
      return isUncheckedSubtype(C, apply(Parameter), apply(Parameter->Upper));
    });
  }

  bool IsRaw = false;

private:
  Checker &C;
  Signature &Callee;
  SmallVector<const VariableType *, 4> Parameters;
  SmallVector<const Type *, 4> Arguments;
};

class GenericCall final : public PolyExpr {
public:
  GenericCall(Checker &C, const CallSite &Site, Signature Callee, CallBuilder Build)
      : C(C), Enclosing(C.Current), Range(Site.Range), Name(Site.Name), Arguments(Site.Arguments),
        Callee(std::move(Callee)), Build(std::move(Build)), IsDiamond(Site.IsDiamond) {
    this->Callee.Result = captureWildcards(C, this->Callee.Result);
  }

  bool isCompatible(const Type *Target, ConversionContext Ctx) override {
    Target = getInstantiation(Target);
    InferenceVariable *Variable = asInferenceVariable(getInstantiation(Callee.Result));
    return (!Variable || areLambdaResultsCompatible(Variable, Target, Ctx)) &&
           isResultCompatible(Target, Ctx);
  }

  bool areResultsCompatible(const Type * /*Target*/) override {
    return llvm::all_of(llvm::enumerate(Arguments), [&](const auto &Argument) {
      return java::areResultsCompatible(Argument.value(), Callee.getArgumentType(Argument.index()));
    });
  }

  void schedule(const Type *Target, InferenceWorklist &Work) override {
    // An invalid target might have determined any variable that is still unresolved.
    if (Target && containsErrorType(Target))
      for (InferenceVariable *Variable : Callee.Variables)
        if (!Variable->Value) {
          C.JavaState.Solver.recordValue(Variable, C.AST.ErrorType);
          HasInvalidTarget = true;
        }
    Work.add(Callee.Variables);
    for (auto [Index, Argument] : llvm::enumerate(Arguments))
      if (Argument.Poly)
        Argument.Poly->schedule(Callee.getArgumentType(Index), Work);
  }

  const Expr *finish(const Type * /*Target*/) override {
    auto InContext = C.enter(Enclosing);
    for (ParameterType &Parameter : Callee.Parameters)
      Parameter.Type = substituteInferred(C, Parameter.Type);
    for (const Type *&Thrown : Callee.Throws)
      Thrown = substituteInferred(C, Thrown);
    Callee.Result = substituteInferred(C, Callee.Result);

    unsigned ErrorsBefore = C.countErrors();
    SmallVector<const Expr *, 4> Values;
    for (auto [Index, Argument] : llvm::enumerate(Arguments))
      Values.push_back(finishArgument(Argument, Callee.getArgumentType(Index)));
    bool IsUnchecked = std::exchange(HasUncheckedSubexpr, false);
    if (C.Diags.hasErrors() &&
        (HasInvalidTarget || (C.countErrors() != ErrorsBefore && !Callee.Variables.empty())))
      return C.error(Range);
    for (InferenceVariable *Variable : Callee.Variables) {
      if (!satisfiesBounds(Variable))
        return reportUnsatisfiable(Variable);
      IsUnchecked |= llvm::any_of(Variable->bounds(BoundKind::Upper), [&](const Type *Bound) {
        return needsUncheckedWarning(C, Variable->Value, Bound);
      });
    }
    if (IsUnchecked)
      eraseSignature(C, Callee, IsDiamond);
    return Build(Callee, packArguments(C, Callee, Values, Range));
  }

  std::string describe() const override { return toString(substituteInferred(C, Callee.Result)); }

private:
  bool isResultCompatible(const Type *Target, ConversionContext Ctx) {
    const Type *Result = getInstantiation(Callee.Result);
    InferenceVariable *Variable = asInferenceVariable(Result);
    if (Variable && mustResolveFirst(Variable, Target))
      Result = captureWildcards(C, resolve(C, Variable));
    else if (Variable && !Target->isReference())
      return Ctx != ConversionContext::Strict && isSubtype(C, Variable, getBoxedType(C, Target));
    return isConvertible(C, Result, Target, Ctx);
  }

  const Expr *finishArgument(const Operand &Argument, const Type *Formal) {
    const Expr *Value = finishSubexpr(C, Argument, Formal);
    // Bounds are incorporated with unchecked conversion, so they can admit a type argument for
    // which the call is not applicable.
    bool IsRecaptured =
        Argument.Poly ? anyVariable(Value->Type, asCapture) : asCapture(Value->Type) != nullptr;
    if (!Callee.Variables.empty() && !IsRecaptured &&
        !isConvertible(C, Value, Formal, ConversionContext::Loose)) {
      reportMismatch(C, Value, Formal, diag::ArgumentType);
      return C.error(Value->Range);
    }
    // A cast that erasure inserts names the class of the parameter.
    if (const Expr *Erased = removeErasureCast(Value);
        Erased != Value && isa<ClassType>(Formal) && !C.isInLibrary() &&
        !isErasedSubtype(C, Erased->Type, Formal) && !checkTypeAccess(C, Formal, Value->Range))
      return C.error(Value->Range);
    return convert(C, Value, Formal);
  }

  /// A value with wildcards can satisfy a bound only for one capture of it, which is not enough.
  bool satisfiesBounds(InferenceVariable *Variable) const {
    const Type *Value = Variable->Value;
    return !Value->isError() &&
           (!hasWildcards(Value) ||
            llvm::all_of(Variable->bounds(BoundKind::Upper),
                         [&](const Type *Bound) { return isUncheckedSubtype(C, Value, Bound); }));
  }

  const Expr *reportUnsatisfiable(InferenceVariable *Variable) const {
    for (BoundKind Kind : BoundKinds)
      for (const Type *Bound : Variable->bounds(Kind))
        if (dependsOnUnresolvedType(C, Bound))
          return C.error(Range);
    return C.error(Name.Range, diag::CannotInferArgument, Variable->Name, Name.Id);
  }

  /// JLS 15.12.2.2: the results of an explicitly typed lambda are pertinent to applicability. They
  /// are checked speculatively only where that changes the outcome: `long n = call(() -> 1)` must
  /// infer Integer, and `println(call(() -> 1))` must not select the overload for a string or an
  /// array.
  bool areLambdaResultsCompatible(InferenceVariable *Result, const Type *Target,
                                  ConversionContext Ctx) {
    if (llvm::none_of(Arguments, [](const Operand &Argument) { return Argument.Poly; }))
      return true;
    if (Target->isReference())
      return Ctx == ConversionContext::Assignment || asInferenceVariable(Target) ||
             Target == getObjectType(C) || C.JavaState.Solver.probe([&] {
               return !areResultsCompatible(Target) || isResultCompatible(Target, Ctx);
             });
    const Type *Box = nullptr;
    C.JavaState.Solver.probe(
        [&] { return areResultsCompatible(Target) && (Box = findBoxedBound(Result)); });
    return !Box || findBoxedBound(Result) || isSubtype(C, Box, Result);
  }

  static const Type *findBoxedBound(InferenceVariable *Variable) {
    for (BoundKind Kind : BoundKinds)
      for (const Type *Bound : Variable->bounds(Kind))
        if (getUnboxedType(Bound))
          return getUpperBound(Bound);
    return nullptr;
  }

  /// Returns true if two proper types are different parameterizations of some generic supertype.
  bool haveDifferentArguments(const Type *A, const Type *B) const {
    if (A == B || !isProper(A) || !isProper(B))
      return false;
    return llvm::any_of(getClassesOf(C, A), [&](ClassDecl *Class) {
      return llvm::any_of(getSupertypes(C, Class), [&](ClassDecl *Super) {
        const ClassType *Other = Super->TypeParameters.empty() ? nullptr : asSuper(C, B, Super);
        return Other && !isSameType(C, asSuper(C, A, Super), Other);
      });
    });
  }

  /// JLS 18.5.2.1: a result that has yet to be unboxed, captured or converted from a raw type is
  /// inferred from the arguments alone.
  bool mustResolveFirst(InferenceVariable *Variable, const Type *Target) const {
    if (!Target->isReference())
      return findBoxedBound(Variable) != nullptr;
    bool NeedsCapture = Target->IsGeneric && !hasWildcards(Target);
    auto NeedsConversion = [&](const Type *Bound) {
      return (NeedsCapture && hasWildcards(Bound) && isa<ClassType>(Target)) ||
             needsUncheckedConversion(C, Bound, Target);
    };
    ArrayRef<const Type *> Lower = Variable->bounds(BoundKind::Lower);
    return llvm::any_of(Variable->bounds(BoundKind::Equal), NeedsConversion) ||
           llvm::any_of(Lower, NeedsConversion) ||
           (NeedsCapture && llvm::any_of(Lower, [&](const Type *A) {
              return llvm::any_of(Lower,
                                  [&](const Type *B) { return haveDifferentArguments(A, B); });
            }));
  }

  Checker &C;
  Context *Enclosing;
  SourceRange Range;
  syntax::Name Name;
  SmallVector<Operand, 4> Arguments;
  Signature Callee;
  CallBuilder Build;
  bool IsDiamond;
  bool HasInvalidTarget = false;
};

} // namespace

static bool bindTypeParameters(CallSubstitution &Types, FunctionDecl *Function,
                               const CallSite &Site) {
  ArrayRef<const VariableType *> OfFunction = Function->TypeParameters, OfClass;
  if (Site.IsDiamond)
    OfClass = Function->Class->TypeParameters.drop_front(Function->Class->OuterTypeParameterCount);
  Types.bindFresh(OfClass);
  if (Site.TypeArguments.empty())
    Types.bindFresh(OfFunction);
  else if (OfFunction.size() == Site.TypeArguments.size())
    Types.bind(OfFunction, Site.TypeArguments);
  else if (!OfFunction.empty())
    return false;
  return Types.checkBounds(OfClass) && Types.checkBounds(OfFunction);
}

std::optional<Signature> instantiateSignature(Checker &C, FunctionDecl *Function,
                                              const CallSite &Site, TypeParameterMode Use) {
  Signature Callee{Function};
  CallSubstitution Types(C, Callee);
  if (Site.IsDiamond)
    completeHeader(C, Function->Class);
  Types.bindOwner(Site);
  if (Use == TypeParameterMode::Infer && !Types.IsRaw && !bindTypeParameters(Types, Function, Site))
    return std::nullopt;
  for (const VarDecl *Parameter : Function->Parameters)
    Callee.Parameters.push_back({Types.apply(Parameter->Type), Parameter->Mode});
  for (const Type *Thrown : Function->Throws)
    Callee.Throws.push_back(Types.apply(Thrown));
  if (Function->Role != FunctionRole::Constructor)
    Callee.Result = Types.apply(Function->Result);
  else
    Callee.Result = Site.IsDiamond ? Types.apply(Function->Class->Type) : Site.Owner;
  return Callee;
}

bool isCompatibleArgument(Checker &C, const Operand &Argument, const Type *Formal,
                          ConversionContext Ctx) {
  if (!Argument.Value || !asCapture(Argument.Value->Type) || isProper(Formal))
    return isCompatible(C, Argument, Formal, Ctx);
  // As in javac, a captured wildcard takes part in inference through its upper bound.
  return isConvertible(C, dropCapture(Argument.Value->Type), Formal, Ctx);
}

void eraseSignature(Checker &C, Signature &Callee, bool IsDiamond) {
  if (IsDiamond || Callee.Function->Role != FunctionRole::Constructor)
    Callee.Result =
        C.AST.erase(isa<ClassType>(Callee.Result) ? Callee.Result : resolve(C, Callee.Result));
  if (!Callee.Throws.empty())
    Callee.Throws = llvm::map_to_vector<1>(Callee.Function->Throws,
                                           [&](const Type *T) { return C.AST.erase(T); });
}

Operand inferInvocation(Checker &C, const CallSite &Site, Signature Callee,
                        const CallBuilder &Build) {
  if (!isProper(Callee.Result))
    return {C.AST.make<GenericCall>(C, Site, std::move(Callee), Build), Site.Range};
  GenericCall Call(C, Site, std::move(Callee), Build);
  return completeOperand(C, {&Call, Site.Range});
}

Signature getMemberSignature(Checker &C, FunctionDecl *Function, const CallSite &Site) {
  return *instantiateSignature(C, Function, Site, TypeParameterMode::Keep);
}

} // namespace mincc::sema::java
