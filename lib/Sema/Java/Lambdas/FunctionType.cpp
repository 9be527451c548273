// Functional interfaces and their function types (JLS 9.8, 9.9, 18.5.3).
#include "../../Classes/Access.h"
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Hierarchy.h"
#include "../../Classes/MemberLookup.h"
#include "../../Classes/Overriding.h"
#include "../../Core/Overload.h"
#include "../Generics/Erasure.h"
#include "../Generics/Inference.h"
#include "../Generics/Solver.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "../Packages.h"
#include "FunctionalExpr.h"
#include "Lambdas.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

static bool isPublicMethodOfObject(Checker &C, FunctionDecl *Method) {
  return llvm::any_of(
      findMethods(C, getObjectType(C)->Class, Method->Name), [&](FunctionDecl *Base) {
        return Base->Modifiers.has(Modifier::Public) && overrides(C, Method, Base, Method->Class);
      });
}

/// Returns the methods that a lambda would have to implement.
static SmallVector<FunctionDecl *, 2> listAbstractMethods(Checker &C, ClassDecl *Interface) {
  SmallVector<FunctionDecl *, 2> Methods;
  for (ClassDecl *Super : getSupertypes(C, Interface))
    for (FunctionDecl *Method : Super->Methods)
      if (Method->isAbstract() &&
          llvm::is_contained(findMethods(C, Interface, Method->Name), Method) &&
          !isPublicMethodOfObject(C, Method))
        Methods.push_back(Method);
  return Methods;
}

/// Returns the signature of \p Methods as members of \p Owner, if they are override-equivalent.
static std::optional<Signature> mergeMethods(Checker &C, ArrayRef<FunctionDecl *> Methods,
                                             const Type *Owner) {
  SmallVector<Signature, 1> Signatures;
  for (FunctionDecl *Method : Methods) {
    Signatures.push_back(
        *instantiateSignature(C, Method, {.Owner = Owner}, TypeParameterMode::Keep));
    if (Method->Name != Methods.front()->Name ||
        !(haveSameErasedParameters(C, Signatures.front(), Signatures.back()) ||
          overrides(C, Methods.front(), Method, getClassesOf(C, Owner).front())))
      return std::nullopt;
  }
  return Methods.empty() ? std::nullopt : std::optional(mergeSignatures(C, Signatures));
}

static bool mayBeFunctional(const ClassDecl *Class) {
  return Class->TagKind == ClassKind::Interface && !Class->Modifiers.has(Modifier::Sealed);
}

FunctionDecl *findFunctionalMethod(Checker &C, ClassDecl *Class) {
  std::optional<FunctionDecl *> &Cache = getInfo(Class)->FunctionalMethod;
  if (!Cache) {
    std::optional<Signature> Merged =
        mayBeFunctional(Class) ? mergeMethods(C, listAbstractMethods(C, Class), Class->Type)
                               : std::nullopt;
    Cache = Merged ? Merged->Function : nullptr;
  }
  return *Cache;
}

/// Returns the type that the wildcard argument of \p Class for \p Parameter stands for.
static const Type *groundWildcard(Checker &C, const WildcardType *Wildcard,
                                  const VariableType *Parameter, const ClassDecl *Class) {
  bool IsDependent = anyVariable(Parameter->Upper, [&](const VariableType *Variable) {
    return llvm::is_contained(Class->TypeParameters, Variable);
  });
  const Type *Declared = IsDependent ? getObjectType(C) : Parameter->Upper;
  if (!Wildcard->Bound)
    return Declared;
  if (Wildcard->Direction == WildcardKind::Super || !isProper(Wildcard->Bound))
    return Wildcard->Bound;
  return findGreatestLowerBound(C, {Wildcard->Bound, Declared});
}

/// JLS 18.5.3: returns the type arguments of \p Interface for which its function type has
/// \p ExplicitParameters. An entry is null if they do not determine it.
static SmallVector<const Type *, 4> inferFromParameters(Checker &C, ClassDecl *Interface,
                                                        TypeList ExplicitParameters) {
  SmallVector<const Type *, 4> Arguments(Interface->TypeParameters.size());
  FunctionDecl *Method = ExplicitParameters.empty() ? nullptr : findFunctionalMethod(C, Interface);
  if (!Method)
    return Arguments;
  for (auto [Argument, Parameter] : llvm::zip(Arguments, Interface->TypeParameters))
    Argument = makeInferenceVariable(C, Parameter);
  const ClassType *WithVariables = C.AST.getClassType(Interface, Arguments);
  for (auto [Declared, Explicit] : llvm::zip(Method->Parameters, ExplicitParameters))
    isSameType(C, getMemberType(C, WithVariables, Method->Class, Declared->Type), Explicit);
  for (const Type *&Argument : Arguments)
    Argument = isProper(Argument) ? getInstantiation(Argument) : nullptr;
  return Arguments;
}

static const ClassType *groundInterface(Checker &C, const ClassType *T,
                                        TypeList ExplicitParameters) {
  if (!hasWildcards(T))
    return T;
  completeHeader(C, T->Class);
  SmallVector<const Type *, 4> Arguments = inferFromParameters(C, T->Class, ExplicitParameters);
  for (auto [Argument, Actual, Parameter] :
       llvm::zip(Arguments, T->Arguments, T->Class->TypeParameters))
    if (!isa<WildcardType>(Actual))
      Argument = Actual;
    else if (!Argument)
      Argument = groundWildcard(C, cast<WildcardType>(Actual), Parameter, T->Class);
  return C.AST.getClassType(T->Class, Arguments);
}

/// JLS 9.8: the parts of an intersection must leave only one method to implement between them.
static std::optional<FunctionType> getIntersectionFunctionType(Checker &C, TypeList Parts,
                                                               TypeList ExplicitParameters) {
  SmallVector<const Type *, 4> Interfaces;
  for (const Type *Part : Parts) {
    const auto *Interface = dyn_cast<ClassType>(Part);
    if (Interface && mayBeFunctional(Interface->Class))
      Interfaces.push_back(groundInterface(C, Interface, ExplicitParameters));
    else if (Part != getObjectType(C))
      return std::nullopt;
  }
  const Type *Owner = C.AST.getIntersectionType(Interfaces);
  SmallVector<ClassDecl *, 2> Classes = getClassesOf(C, Owner);
  SmallVector<FunctionDecl *, 2> Methods;
  for (ClassDecl *Class : Classes)
    for (FunctionDecl *Method : listAbstractMethods(C, Class))
      if (llvm::none_of(Classes, [&](ClassDecl *Other) {
            return isSubclass(C, Other, Method->Class) &&
                   !llvm::is_contained(findMethods(C, Other, Method->Name), Method);
          }))
        Methods.push_back(Method);
  std::optional<Signature> Merged = mergeMethods(C, Methods, Owner);
  if (!Merged)
    return std::nullopt;
  const Type *Declaring = *llvm::find_if(
      Interfaces, [&](const Type *T) { return asSuper(C, T, Merged->Function->Class); });
  return FunctionType{std::move(*Merged), cast<ClassType>(Declaring)};
}

std::optional<FunctionType> getFunctionType(Checker &C, const Type *Target,
                                            TypeList ExplicitParameters) {
  Target = substituteInferred(C, Target);
  if (const auto *Intersection = dyn_cast<IntersectionType>(Target))
    return getIntersectionFunctionType(C, Intersection->Parts, ExplicitParameters);
  const auto *Interface = dyn_cast<ClassType>(Target);
  FunctionDecl *Method = Interface ? findFunctionalMethod(C, Interface->Class) : nullptr;
  if (!Method)
    return std::nullopt;
  Interface = groundInterface(C, Interface, ExplicitParameters);
  auto GetSignature = [&](FunctionDecl *Member) {
    return *instantiateSignature(C, Member, {.Owner = Interface}, TypeParameterMode::Keep);
  };
  FunctionType Function{GetSignature(Method), Interface};
  if (!Function.Throws.empty())
    for (FunctionDecl *Other : listAbstractMethods(C, Interface->Class))
      if (Other != Method)
        intersectThrownTypes(C, Function, GetSignature(Other));
  return Function;
}

/// Returns true if a default method of \p Interface leaves a method abstract in its raw type.
static bool losesOverrideWhenRaw(Checker &C, ClassDecl *Interface) {
  return llvm::any_of(Interface->Methods, [&](FunctionDecl *Method) {
    return Method->Modifiers.has(Modifier::Default) &&
           llvm::any_of(findOverriddenWithOtherErasure(C, Method), std::mem_fn(&Decl::isAbstract));
  });
}

bool checkImplementable(Checker &C, const FunctionType &Function, SourceRange Range) {
  const ClassType *Interface = Function.Interface;
  if (C.isInLibrary())
    return true;
  for (auto [Index, Argument] : llvm::enumerate(Interface->Arguments))
    if (const Type *Bound = findViolatedBound(C, Interface, Index)) {
      C.report(Range, diag::TypeArgumentBound, Argument, Bound);
      return false;
    }
  if (isRaw(Interface) && losesOverrideWhenRaw(C, Interface->Class)) {
    C.report(Range, diag::NotFunctional, Interface);
    return false;
  }
  SmallVector<const Type *, 4> Types{Interface, Function.Result};
  for (const ParameterType &Parameter : Function.Parameters)
    Types.push_back(Parameter.Type);
  auto IsInaccessible = [&](const Type *T) {
    return isa<ClassType>(T) && !checkTypeAccess(C, T, Range);
  };
  return llvm::none_of(Types, [&](const Type *T) { return anyComponent(T, IsInaccessible); });
}

} // namespace mincc::sema::java
