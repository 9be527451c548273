// Resolves the syntax of class types: qualified names, type arguments, wildcards and intersections.
#include "../Classes/Access.h"
#include "../Classes/FieldAccess.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Qualifier.h"
#include "../Core/Completion.h"
#include "../Core/Lookup.h"
#include "../Core/ResolveType.h"
#include "Generics/Types.h"
#include "Java.h"
#include "State.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

static const Type *resolveReference(Checker &C, const syntax::Type *Syntax) {
  const Type *T = resolveType(C, Syntax);
  if (T->isReference() || T->isError())
    return T;
  C.report(Syntax->Range, diag::PrimitiveTypeArgument, T);
  return C.AST.ErrorType;
}

static const Type *resolveTypeArgument(Checker &C, const syntax::Type *Syntax) {
  const auto *Wildcard = dyn_cast<syntax::WildcardType>(Syntax);
  if (!Wildcard)
    return resolveReference(C, Syntax);
  enqueueTypeAnnotations(C, Wildcard);
  const Type *Bound = Wildcard->Bound ? resolveReference(C, Wildcard->Bound) : nullptr;
  return Bound && Bound->isError() ? Bound : C.AST.getWildcardType(Wildcard->Direction, Bound);
}

ArrayRef<const Type *> resolveTypeArguments(Checker &C, syntax::List<syntax::Type> Arguments) {
  return C.AST.copy(
      llvm::map_to_vector<2>(Arguments, [&](const auto *T) { return resolveReference(C, T); }));
}

const Type *applyTypeArguments(Checker &C, ClassDecl *Class, const Type *Outer,
                               const syntax::NamedType *T) {
  C.recordUse(T->Name.Range, Class);
  if (!isAccessible(C, Class))
    reportInaccessible(C, Class, T->Name.Range);
  auto Declared = Class->TypeParameters.drop_front(Class->OuterTypeParameterCount);
  if ((!T->Arguments.empty() && T->Arguments.size() != Declared.size()) ||
      (T->IsDiamond && Declared.empty())) {
    C.report(T->Range, diag::TypeArgumentCount, Class, Declared.size(), T->Arguments.size());
    return C.AST.ErrorType;
  }
  // javac does not validate the qualifier of an annotated name.
  if (T->Qualifier && !T->Qualifier->Arguments.empty() && Class->isStatic() && !T->Annotations)
    C.report(T->Qualifier->Range, diag::MisplacedTypeArguments);
  else if (Class->OuterTypeParameterCount && !Declared.empty() &&
           (T->IsDiamond ? Outer && isRaw(Outer)
                         : T->Qualifier && isRaw(Outer) != T->Arguments.empty()))
    C.report(T->Range, diag::PartlyRawType);
  if (Class->TypeParameters.empty())
    return Class->Type;

  SmallVector<const Type *, 4> Arguments;
  if (const ClassType *OuterType =
          Outer && Class->OuterTypeParameterCount ? asSuper(C, Outer, Class->Class) : nullptr)
    llvm::append_range(Arguments, OuterType->Arguments);
  if (T->IsDiamond)
    llvm::append_range(Arguments, Declared);
  for (const syntax::Type *Argument : T->Arguments)
    Arguments.push_back(resolveTypeArgument(C, Argument));
  if (llvm::any_of(Arguments, std::mem_fn(&Type::isError)))
    return C.AST.ErrorType;
  if (Arguments.size() != Class->TypeParameters.size())
    return C.AST.getClassType(Class);
  const ClassType *Applied = C.AST.getClassType(Class, Arguments);
  if (!C.isInLibrary() && !T->Arguments.empty())
    C.JavaState.ParameterizedTypes[T] = Applied;
  return Applied;
}

const Type *resolveClassName(Checker &C, const syntax::NamedType *T, const LookupResult &Found) {
  auto *Class = cast<ClassDecl>(Found.Declaration);
  // The simple name of an inner class implies the type parameters of the class that declares it.
  if (Found.CrossesStatic && Class->Class == Found.EnclosingClass &&
      Class->OuterTypeParameterCount) {
    C.report(T->Name.Range, diag::NonStaticInStaticContext, Class);
    return C.AST.ErrorType;
  }
  return applyTypeArguments(C, Class, Found.EnclosingClass ? Found.EnclosingClass->Type : nullptr,
                            T);
}

/// A member class of a class type, or of the bounds of a type variable.
static ClassDecl *findMemberClass(Checker &C, const Type *Owner, const syntax::Name &Name) {
  Decl *Found = nullptr;
  for (ClassDecl *Class : getClassesOf(C, Owner)) {
    Decl *Member = findMember(C, Class, Name, NameSpace::Type);
    if (Found && Member && Member != Found)
      C.report(Name.Range, diag::AmbiguousName, Name.Id);
    Found = Found ? Found : Member;
  }
  return llvm::cast_if_present<ClassDecl>(Found);
}

static Qualifier resolvePackageOrType(Checker &C, const syntax::NamedType *T) {
  if (!T->Qualifier) {
    if (!lookup(C, T->Name, NameSpace::Type) && hasPackage(C, T->Name.Id))
      return {.Package = T->Name.Id};
    return {.Type = resolveType(C, T)};
  }
  Qualifier Outer = resolvePackageOrType(C, T->Qualifier);
  if (Outer.Package)
    return selectInPackage(C, Outer.Package, T);
  if (isa<ClassType>(Outer.Type) && isCompletionPoint(C, T->Name))
    completeMemberAccess(C, Outer, T->Name.Range);
  else if (ClassDecl *Member = findMemberClass(C, Outer.Type, T->Name))
    return {.Type = applyTypeArguments(C, Member, Outer.Type, T)};
  if (!Outer.Type->isError())
    reportUnresolvedMember(C, Outer.Type, T->Name, diag::NoSuchMember, NameSpace::Type);
  return {.Type = C.AST.ErrorType};
}

const Type *resolveQualifiedType(Checker &C, const syntax::NamedType *T) {
  Qualifier Found = resolvePackageOrType(C, T);
  if (!Found.Package)
    return Found.Type;
  C.report(T->Range, diag::NotAType, Found.Package);
  return C.AST.ErrorType;
}

const Type *resolveIntersection(Checker &C, syntax::List<syntax::Type> Syntax) {
  SmallVector<const Type *, 2> Parts;
  for (const syntax::Type *Part : Syntax) {
    const Type *T = resolveType(C, Part);
    const auto *Class = dyn_cast<ClassType>(T);
    bool IsValid = Syntax.size() == 1 || (Class && (Parts.empty() || Class->Class->isInterface()));
    if (!T->isError() && !IsValid)
      C.report(Part->Range, diag::NotAnInterface, T);
    else if (Class && llvm::any_of(Parts, [&](const Type *Earlier) {
               return cast<ClassType>(Earlier)->Class == Class->Class;
             }))
      C.report(Part->Range, diag::RepeatedInterface, T);
    if (T->isError() || !IsValid)
      return C.AST.ErrorType;
    Parts.push_back(T);
  }
  return Parts.size() == 1 ? Parts.front() : C.AST.getIntersectionType(Parts);
}

void checkTypeArgumentBounds(Checker &C) {
  for (auto [Syntax, T] : C.JavaState.ParameterizedTypes.takeVector()) {
    for (auto [Index, Argument] : llvm::enumerate(Syntax->Arguments)) {
      size_t Position = T->Class->OuterTypeParameterCount + Index;
      if (const Type *Bound = findViolatedBound(C, T, Position))
        C.report(Argument->Range, diag::TypeArgumentBound, T->Arguments[Position], Bound);
    }
  }
}

const Type *resolveInnerClass(Checker &C, const Expr *Outer, const syntax::NamedType *T) {
  enqueueTypeAnnotations(C, T);
  for (ClassDecl *Class : getClassesOf(C, Outer->Type))
    if (Decl *Inner = findMember(C, Class, T->Name, NameSpace::Type))
      return applyTypeArguments(C, cast<ClassDecl>(Inner), Outer->Type, T);
  if (!Outer->isError())
    reportUnresolvedMember(C, Outer->Type, T->Name, diag::NoSuchMember, NameSpace::Type);
  return C.AST.ErrorType;
}

} // namespace mincc::sema::java
