// Checks the `extends`, `implements` and `permits` clauses of a user's class, after they are
// resolved.
#include "ClassHeader.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/OverrideRules.h"
#include "../Core/Notes.h"
#include "../Core/ResolveType.h"
#include "Annotations/Annotations.h"
#include "Generics/Types.h"
#include "Java.h"
#include "Packages.h"
#include "State.h"
#include "Supertypes.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::sema::java {

static SmallVector<const ClassType *, 4> getDirectSupertypes(const ClassDecl *Class) {
  SmallVector<const ClassType *, 4> Direct(Class->Interfaces);
  if (Class->Super)
    Direct.insert(Direct.begin(), Class->Super);
  return Direct;
}

static void checkExtension(Checker &C, ClassInfo *Class, const ClassType *Super) {
  ClassDecl *Parent = Super->Class;
  bool IsEnumConstant = Parent->TagKind == ClassKind::Enum && !Class->Name;
  bool IsReserved =
      Class->TagKind == ClassKind::Class &&
      (isKnownClass(C, Super, KnownClass::Enum) || isKnownClass(C, Super, KnownClass::Record));
  SourceRange Range = Class->Syntax->Extends ? Class->Syntax->Extends->Range : Class->Range;
  if (Parent->isFinal() || IsReserved || (Parent->TagKind == ClassKind::Enum && !IsEnumConstant))
    noteDeclaration(C.report(Range, diag::ExtendsFinal, Parent), Parent);
  else if (!Parent->Modifiers.has(Modifier::Sealed))
    return;
  else if (!llvm::is_contained(getPermittedSubclasses(C, Parent), Class))
    C.report(Range, diag::NotPermitted, Class, Parent);
  else if (!Class->Modifiers.hasAny({Modifier::Final, Modifier::Sealed, Modifier::NonSealed}) &&
           Class->TagKind != ClassKind::Enum)
    C.report(Class->Range, diag::SealedSubclass, Class);
}

static bool hasTypeArguments(const syntax::NamedType *Syntax) {
  return Syntax && (!Syntax->Arguments.empty() || hasTypeArguments(Syntax->Qualifier));
}

static void checkPermits(Checker &C, ClassInfo *Class) {
  bool IsSealed = Class->Modifiers.has(Modifier::Sealed);
  llvm::SmallPtrSet<const Type *, 8> Seen;
  for (const syntax::Type *Syntax : Class->Syntax->Permits) {
    const Type *T = resolveType(C, Syntax);
    const auto *Sub = dyn_cast<ClassType>(T);
    if (Sub)
      completeHeader(C, Sub->Class);
    if (T->isError() || (Sub && getInfo(Sub->Class)->IsInvalid))
      continue;
    if (!Sub || !IsSealed ||
        llvm::none_of(getDirectSupertypes(Sub->Class),
                      [&](const ClassType *Super) { return Super->Class == Class; }))
      C.report(Syntax->Range, diag::PermittedNotSubclass, T, Class);
    else if (hasTypeArguments(cast<syntax::NamedType>(Syntax)))
      C.report(Syntax->Range, diag::MisplacedTypeArguments);
    else if (!Seen.insert(C.AST.erase(T)).second)
      C.report(Syntax->Range, diag::RepeatedInterface, T);
  }
  if (IsSealed && Class->Syntax->Permits.empty() && getPermittedSubclasses(C, Class).empty())
    C.report(Class->Range, diag::SealedWithoutSubclass, Class);
}

/// JLS 8.1.5: a type must not inherit two different parameterizations of one generic class.
static bool checkSupertypeConsistency(Checker &C, TypeList Supertypes, SourceRange Range) {
  for (auto [Index, First] : llvm::enumerate(Supertypes.drop_back()))
    for (ClassDecl *Shared : getSupertypes(C, cast<ClassType>(First)->Class)) {
      if (Shared->TypeParameters.empty())
        continue;
      const ClassType *Inherited = asSuper(C, First, Shared);
      for (const Type *Second : Supertypes.drop_front(Index + 1))
        if (const ClassType *Other = asSuper(C, Second, Shared);
            Other && !isSameType(C, Inherited, Other)) {
          C.report(Range, diag::ConflictingSupertypes, Inherited, Other);
          return false;
        }
    }
  return true;
}

/// JLS 4.9: an intersection has the members of an abstract class with its parts as supertypes.
static ClassInfo *makeNotionalClass(Checker &C, const VariableType *Parameter, TypeList Parts) {
  auto *Class = C.AST.makeDecl<ClassInfo>(Parameter->Name, Parameter->Range);
  Class->Modifiers = {Modifier::Abstract};
  Class->Package = C.Current->File->Package;
  Class->Type = C.AST.getClassType(Class);
  Class->HeaderState = CompletionState::Done;
  Class->Super = getObjectType(C);
  SmallVector<const ClassType *, 2> Interfaces;
  for (const Type *Part : Parts) {
    const auto *Captured = cast<ClassType>(captureWildcards(C, Part));
    completeHeader(C, Captured->Class);
    if (Captured->Class->isInterface())
      Interfaces.push_back(Captured);
    else
      Class->Super = Captured;
  }
  Class->Interfaces = C.AST.copy(Interfaces);
  return Class;
}

void checkTypeParameters(Checker &C, ArrayRef<const VariableType *> Parameters) {
  for (const VariableType *Parameter : Parameters)
    if (const auto *Bounds = dyn_cast<IntersectionType>(Parameter->Upper))
      if (checkSupertypeConsistency(C, Bounds->Parts, Parameter->Range))
        checkOverrides(C, makeNotionalClass(C, Parameter, Bounds->Parts));
}

/// Returns null if \p Name is that of a package. Its errors were reported with the name that it
/// qualifies.
static ClassDecl *findQualifyingClass(Checker &C, const syntax::NamedType *Name) {
  SpeculativeCheckScope Speculative(C, Name->Range);
  const auto *T = dyn_cast<ClassType>(resolveType(C, Name));
  return T ? T->Class : nullptr;
}

/// Returns the classes that qualify the names of the supertypes of \p Class, such as `A` in
/// `extends A.B`.
static SmallVector<ClassDecl *, 2> listSupertypeQualifiers(Checker &C, ClassInfo *Class) {
  SmallVector<ClassDecl *, 2> Qualifiers;
  auto AddQualifiers = [&](const syntax::Type *Syntax) {
    const auto *Name = dyn_cast_if_present<syntax::NamedType>(Syntax);
    while (Name && (Name = Name->Qualifier))
      if (ClassDecl *Qualifier = findQualifyingClass(C, Name))
        Qualifiers.push_back(Qualifier);
  };
  auto InHeader = C.enter(Class->Header);
  AddQualifiers(Class->Syntax->Extends);
  llvm::for_each(Class->Syntax->Interfaces, AddQualifiers);
  return Qualifiers;
}

/// JLS 8.1.4: a class depends on its supertypes, on the classes that they are members of, and on
/// those that qualify their names.
static bool dependsOnItself(Checker &C, ClassInfo *Class) {
  llvm::SmallSetVector<ClassDecl *, 16> Dependencies;
  auto AddSupertypes = [&](ClassDecl *Sub) {
    completeHeader(C, Sub);
    for (const ClassType *Super : getDirectSupertypes(Sub))
      if (!Super->Class->IsLibrary)
        Dependencies.insert(Super->Class);
    if (!Sub->IsLibrary)
      Dependencies.insert_range(listSupertypeQualifiers(C, getInfo(Sub)));
  };
  AddSupertypes(Class);
  for (size_t Next = 0; Next != Dependencies.size(); ++Next) {
    AddSupertypes(Dependencies[Next]);
    if (ClassDecl *Outer = Dependencies[Next]->Class)
      Dependencies.insert(Outer);
  }
  return Dependencies.contains(Class);
}

static void checkSupertypes(Checker &C, ClassInfo *Class) {
  SmallVector<const ClassType *, 4> Direct = getDirectSupertypes(Class);
  for (const ClassType *Super : Direct)
    checkExtension(C, Class, Super);
  if (Direct.size() > 1)
    checkSupertypeConsistency(C, SmallVector<const Type *, 4>(ArrayRef(Direct)), Class->Range);
  if (Class->IsInvalid)
    return;
  if ((!Class->MemberClasses.empty() || !listSupertypeQualifiers(C, Class).empty()) &&
      dependsOnItself(C, Class))
    C.report(Class->Range, diag::CyclicInheritance, Class);
  if (Class->Modifiers.has(Modifier::NonSealed) &&
      llvm::none_of(Direct, [](const ClassType *Super) {
        return Super->Class->Modifiers.has(Modifier::Sealed);
      }))
    C.report(Class->Range, diag::NonSealedWithoutSealed, Class);
}

/// Returns true if it has type parameters, or is an inner or local class of one that does.
static bool isGeneric(const ClassInfo *Class) {
  for (const Context *Ctx = Class->Header; Ctx; Ctx = Ctx->Parent) {
    if (Ctx->Kind == ContextKind::Signature && !Ctx->TypeParameters.empty())
      return true;
    if (Ctx->IsStatic)
      break;
  }
  return false;
}

/// JLS 13.1: `A$B` and a member `B` of `A` cannot both exist. Equal names are redeclarations.
static void checkBinaryName(Checker &C, const ClassInfo *Class) {
  if (!Class->Name)
    return;
  const ClassInfo *First =
      C.JavaState.ByBinaryName.try_emplace(Class->BinaryName, Class).first->second;
  if (First->Name != Class->Name)
    noteDeclaration(C.report(Class->Range, diag::SameBinaryName, Class, First), First);
}

void checkClassHeader(Checker &C, ClassInfo *Class) {
  auto InHeader = C.enter(Class->Header);
  checkSupertypes(C, Class);
  checkPermits(C, Class);
  checkBinaryName(C, Class);
  checkTypeParameters(C, Class->TypeParameters.drop_front(Class->OuterTypeParameterCount));
  enqueueClassAnnotations(C, Class);
  if (isGeneric(Class) && asSuper(C, Class->Type, getKnownClass(C, KnownClass::Throwable)))
    C.report(Class->Range, diag::GenericThrowable);
  for (const Context *Ctx = Class->Header->Parent; Ctx; Ctx = Ctx->Parent)
    if (Ctx->Kind == ContextKind::Class && Class->Name && Ctx->Class->Name == Class->Name &&
        !Ctx->Class->Syntax->IsImplicit)
      reportRedeclared(C, {Class->Name, Class->Range}, Ctx->Class);
}

} // namespace mincc::sema::java
