// Checks method references (JLS 15.13), each as a function that forwards its parameters.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Constructors.h"
#include "../../Classes/Members.h"
#include "../../Classes/MethodCall.h"
#include "../../Classes/New.h"
#include "../../Classes/Qualifier.h"
#include "../../Classes/This.h"
#include "../../Classes/Unresolved.h"
#include "../../Core/Build.h"
#include "../../Core/Conversion.h"
#include "../../Core/Operand.h"
#include "../../Core/Overload.h"
#include "../../Core/Place.h"
#include "../../Core/ResolveType.h"
#include "../Boxing.h"
#include "../Cast.h"
#include "../Generics/Inference.h"
#include "../Generics/Solver.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "../MethodCall.h"
#include "../Packages.h"
#include "../State.h"
#include "FunctionalExpr.h"
#include "Lambdas.h"

#include "mincc/AST/Walk.h"
#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {
namespace {

class MethodReference final : public FunctionalExpr {
public:
  MethodReference(Checker &C, const syntax::MethodReferenceExpr *E, const Qualifier &Base,
                  ArrayRef<FunctionDecl *> Candidates)
      : FunctionalExpr(C, E->Range), Name(E->Method), Base(Base), Candidates(Candidates),
        TypeArguments(resolveTypeArguments(C, E->TypeArguments)),
        IsConstructor(Name.Id.str() == "new"),
        HasParameterizedQualifier(isa<syntax::TypeExpr>(E->Base) && isa<ClassType>(Base.Type) &&
                                  Base.Type->IsGeneric) {
    if (Base.Value && !Base.IsSuper)
      Receiver = makeTemporary(C, Base.Value->Type);
  }

  std::string describe() const override { return "a method reference"; }

  std::optional<ArrayRef<Operand>> getResultExprs() override {
    if (!createsArray() && !getExact())
      return std::nullopt;
    const Type *Result = IsConstructor ? Base.Type : getExact()->Result;
    return C.AST.list<Operand>({makeNull(C, Result, Range)}); // Only its type is used.
  }

  /// The result of an exact reference is compared by `isCompatible`.
  bool areResultsCompatible(const Type * /*Target*/) override { return true; }

private:
  bool createsArray() const { return IsConstructor && isa<ArrayType>(Base.Type); }

  /// Returns the method of an exact method reference (JLS 15.13.1), or null. After a raw type the
  /// reference is inexact, since the type arguments are still to be inferred.
  FunctionDecl *getExact() const {
    // An array's `clone` returns the array's type, not the declared one.
    if (isa<ArrayType>(Base.Type) || Candidates.size() != 1 || Candidates.front()->IsVariadic ||
        !Candidates.front()->TypeParameters.empty() || (!Base.Value && isRaw(Base.Type)))
      return nullptr;
    return Candidates.front();
  }

  /// Returns true if the function's first parameter would be the receiver of \p Method.
  bool takesReceiver(const FunctionDecl *Method) const {
    return !Base.Value && !IsConstructor && !Method->isStatic();
  }

  bool isPotentiallyCompatible(const FunctionType &Function) override {
    size_t Count = Function.Parameters.size();
    if (createsArray())
      return Count == 1 && acceptsParameter(Function.Parameters.front().Type, C.Integer) &&
             isCompatibleResult(Base.Type, Function);
    auto HasArity = [&](const FunctionDecl *Method) {
      size_t Expected = Method->Parameters.size() + takesReceiver(Method);
      return Method->IsVariadic ? Count + 1 >= Expected : Count == Expected;
    };
    return llvm::any_of(Candidates, HasArity) && (!getExact() || isExactCompatible(Function));
  }

  /// Returns true if the function's parameter type \p From can be passed as \p To.
  bool acceptsParameter(const Type *From, const Type *To) {
    From = getInstantiation(From);
    return asInferenceVariable(From) ? isSubtype(C, From, getBoxedType(C, To))
                                     : isConvertible(C, From, To, ConversionContext::Loose);
  }

  bool isCompatibleResult(const Type *Result, const FunctionType &Function) {
    auto IsCompatible = [&] {
      return Function.Result->isVoid() ||
             isConvertible(C, captureWildcards(C, Result), getInstantiation(Function.Result),
                           ConversionContext::Loose);
    };
    // Checking the body captures the result again, and only that capture may become a bound.
    return hasWildcards(Result) || anyVariable(Result, asCapture)
               ? C.JavaState.Solver.probe(IsCompatible)
               : IsCompatible();
  }

  /// JLS 18.2.1: an exact reference bounds the function's parameter and result types at once.
  bool isExactCompatible(const FunctionType &Function) {
    ArrayRef<ParameterType> Parameters = Function.Parameters;
    if (takesReceiver(getExact()) &&
        !isUncheckedSubtype(C, Parameters.consume_front().Type, Base.Type))
      return false;
    Signature Exact =
        *instantiateSignature(C, getExact(), {.Owner = Base.Type}, TypeParameterMode::Keep);
    for (auto [From, To] : llvm::zip(Parameters, Exact.Parameters)) {
      if (!acceptsParameter(From.Type, To.Type))
        return false;
      if (needsUncheckedWarning(C, From.Type, To.Type))
        eraseSignature(C, Exact, false);
    }
    // The type of `getClass()` is not the declared one.
    return (Exact.Result->IsGeneric && getExact()->Class == getObjectType(C)->Class) ||
           isCompatibleResult(Exact.Result, Function);
  }

  /// As on the JVM, an erased result is cast only as far as the erased interface method needs.
  const Expr *convertResult(const Expr *Value, const FunctionType &Function) override {
    const Expr *Erased = removeErasureCast(Value);
    if (Erased == Value)
      return convert(C, Value, Function.Result);
    const Type *Result = C.Current->Function->Result = C.AST.erase(Function.Function->Result);
    if (Result->isReference())
      return convert(C, Value, Result);
    // Every numeric box converts through their common superclass.
    const ClassType *Number = cast<ClassType>(getBoxedType(C, Result))->Class->Super;
    if (!Number || Number == getObjectType(C) || !isSubtype(C, Value->Type, Number))
      return convert(C, Value, Result);
    return invoke(C, applyCast(C, Erased, Number), toString(Result) + "Value");
  }

  void reportIncompatible(const FunctionType &Function) override {
    if (!Candidates.empty() && diagnoseUnresolvedMember(C, Base.Type, Name, NameSpace::Function))
      return;
    C.report(Range, diag::IncompatibleMethodReference, Name.Id, Function.Function,
             substituteInferred(C, Function.Interface));
  }

  void checkBody(MethodInfo *Method, TypeList ParameterTypes) override {
    setSignature(C, Method, ParameterTypes, Method->Result);
    CallSite Site{.Range = Range, .Name = Name, .Owner = Base.Type, .TypeArguments = TypeArguments};
    for (VarDecl *Parameter : Method->Parameters)
      Site.Arguments.push_back(load(C, makePlace(C, Parameter, Range)));
    Method->Body = makeBody(IsConstructor ? construct(Site) : call(Site));
  }

  Operand construct(CallSite &Site) {
    if (!isa<ArrayType>(Base.Type)) {
      Site.IsDiamond = isRaw(Base.Type);
      return createObject(C, Site, cast<ClassType>(Base.Type), nullptr, nullptr);
    }
    const Expr *Length = coerce(C, Site.Arguments.front().Value, C.Integer, diag::LengthType);
    return C.AST.makeExpr<NewArrayExpr>(Range, Base.Type, C.AST.list({Length}));
  }

  Operand call(CallSite &Site) {
    if (Base.IsSuper)
      return callMethod(C, Site, Candidates, readEnclosingThis(C, Base.Enclosing, Range),
                        ReceiverKind::Super);
    if (Receiver) {
      if (const FunctionDecl *Method = selectMethod(Site); Method && Method->isStatic())
        return C.error(Name.Range, diag::StaticMethodThroughInstance, Method);
      return callMethod(C, Site, Candidates, load(C, useVariable(C, Receiver, Range)),
                        ReceiverKind::Value);
    }
    const FunctionDecl *Static = selectMethod(Site);
    auto CallStatic = [&]() -> Operand {
      if (Static && Static->isStatic() && HasParameterizedQualifier)
        return C.error(Range, diag::MisplacedTypeArguments);
      return callMethod(C, Site, Candidates, nullptr, ReceiverKind::Type);
    };
    if (Site.Arguments.empty() ||
        !isUncheckedSubtype(C, Site.Arguments.front().Value->Type, Base.Type))
      return CallStatic();

    const Expr *First = Site.Arguments.front().Value;
    CallSite Unbound = Site;
    Unbound.Arguments.erase(Unbound.Arguments.begin());
    if (isRaw(Base.Type))
      Unbound.Owner = First->Type;
    const FunctionDecl *Instance = selectMethod(Unbound);
    bool HasInstance = Instance && !Instance->isStatic();
    if (Static && Static->isStatic() && HasInstance)
      return C.error(Name.Range, diag::AmbiguousCall, Static, Instance);
    if (Static && Static->isStatic())
      return CallStatic();
    return callMethod(C, Unbound, Candidates, First, ReceiverKind::Value);
  }

  const FunctionDecl *selectMethod(const CallSite &Site) {
    std::optional<Signature> Best = resolveOverload(C, Site, Candidates).Best;
    return Best ? Best->Function : nullptr;
  }

  /// javac converts a reference to a lambda if a method handle cannot express it.
  bool hasSyntheticMethod(const MethodInfo *Method) const override {
    bool IsConverted =
        Base.IsSuper || (isa<ArrayType>(Base.Type) && (IsConstructor || Name.Id.str() == "clone"));
    auto Inspect = [&](const Expr *E) {
      if (const auto *New = dyn_cast<NewExpr>(E))
        IsConverted |=
            getInfo(New->Class)->OuterField || getInfo(New->Class)->NestingKind == Nesting::Local;
      else if (const auto *Call = dyn_cast<CallExpr>(E))
        IsConverted |= Call->Callee->Modifiers.has(Modifier::Protected) &&
                       Call->Callee->Class->Package != Method->Class->Package;
      else // The array of a variable arity invocation.
        IsConverted |= isa<ArrayLiteralExpr>(E);
    };
    forEachNode(Method->Body, {Inspect, [](const Stmt *) {}});
    return IsConverted;
  }

  const Expr *addPrologue(const Expr *Object) override {
    if (!Receiver)
      return Object;
    const Expr *Checked = makeConversion(C, Conversion::NonNull, Base.Value, Base.Value->Type);
    return makeSequence(C, makeSyntheticStmt<DeclareStmt>(C, Receiver, Checked), Object);
  }

  syntax::Name Name;
  Qualifier Base;
  SmallVector<FunctionDecl *, 4> Candidates;
  TypeList TypeArguments;
  bool IsConstructor;
  bool HasParameterizedQualifier;
  VarDecl *Receiver = nullptr; ///< Holds the value before `::`, which is evaluated only once.
};

} // namespace

/// Returns \p E as a type name, or null if it is not a simple or qualified name.
static const syntax::NamedType *convertToTypeName(Checker &C, const syntax::Expr *E) {
  syntax::NamedType Named{{{syntax::TypeKind::Named, E->Range}}};
  if (const auto *Name = dyn_cast<syntax::NameExpr>(E)) {
    Named.Name = {Name->Id, Name->Range};
  } else if (const auto *Member = dyn_cast<syntax::MemberExpr>(E)) {
    Named.Name = Member->Member;
    Named.Qualifier = convertToTypeName(C, Member->Base);
  }
  bool IsName = isa<syntax::NameExpr>(E) || Named.Qualifier;
  return IsName ? C.AST.make<syntax::NamedType>(Named) : nullptr;
}

Operand makeMethodReferenceOperand(Checker &C, const syntax::MethodReferenceExpr *E) {
  // JLS 6.5.1: a name before `::new` is a type name, so no variable obscures it.
  const syntax::NamedType *Created =
      E->Method.Id.str() == "new" ? convertToTypeName(C, E->Base) : nullptr;
  Qualifier Base = Created ? Qualifier{.Type = resolveType(C, Created)} : checkReceiver(C, E->Base);
  if (Base.Type->isError() || !E->Method.Id)
    return C.error(E->Range);
  SmallVector<FunctionDecl *, 4> Candidates;
  if (E->Method.Id.str() != "new") {
    Candidates = findCallableMethods(C, Base, E->Method, /*IsMethodReference=*/true);
    if (Candidates.empty())
      return C.error(E->Range);
  } else if (Base.Value || !isa<ClassType, ArrayType>(Base.Type)) {
    return C.error(E->Base->Range, diag::NotInstantiable, Base.Type);
  } else if (hasWildcards(Base.Type)) {
    return C.error(E->Base->Range, diag::MisplacedWildcard);
  } else if (isa<ArrayType>(Base.Type) && !isReifiable(Base.Type)) {
    return C.error(E->Base->Range, diag::GenericArray, Base.Type);
  } else if (const auto *Class = dyn_cast<ClassType>(Base.Type)) {
    if (!checkInstantiable(C, Class, E->Range))
      return C.error(E->Range);
    llvm::append_range(Candidates, getConstructors(C, Class->Class));
  }
  return {C.AST.make<MethodReference>(C, E, Base, Candidates), E->Range};
}

} // namespace mincc::sema::java
