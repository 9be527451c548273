// Implicit supertypes, superinterfaces, the supertypes of arrays, and the subclasses of sealed
// classes.
#include "Supertypes.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Hierarchy.h"
#include "../Core/ResolveType.h"
#include "Java.h"
#include "Packages.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

static const ClassType *getImplicitSuperclass(Checker &C, ClassInfo *Class) {
  if (isKnownClass(C, Class->Type, KnownClass::Object))
    return nullptr;
  const ClassType *Super = getObjectType(C);
  if (Class->TagKind == ClassKind::Enum)
    Super = C.AST.getClassType(getKnownClass(C, KnownClass::Enum), {Class->Type});
  else if (Class->TagKind == ClassKind::Record)
    Super = getKnownType(C, KnownClass::Record);
  completeHeader(C, Super->Class);
  return Super;
}

void addImplicitSupertypes(Checker &C, ClassInfo *Class) {
  if (!Class->Super)
    Class->Super = getImplicitSuperclass(C, Class);
  if (Class->TagKind == ClassKind::Annotation) {
    Class->Interfaces = C.AST.list({getKnownType(C, KnownClass::Annotation)});
    completeHeader(C, Class->Interfaces.front()->Class);
  }
}

void resolveSuperinterfaces(Checker &C, ClassInfo *Class) {
  const syntax::ClassDecl *D = Class->Syntax;
  // The list grows in place, since resolving one name may look at the interfaces before it.
  SmallVector<const ClassType *, 4> Implicit(Class->Interfaces);
  Implicit.append(D->Interfaces.size(), nullptr);
  MutableArrayRef<const ClassType *> Storage = C.AST.copy(Implicit);
  for (const syntax::Type *Syntax : D->Interfaces) {
    const ClassType *Interface = resolveSupertype(C, Class, Syntax, true);
    if (!Interface)
      continue;
    if (llvm::any_of(Class->Interfaces,
                     [&](const ClassType *T) { return T->Class == Interface->Class; })) {
      C.report(Syntax->Range, diag::RepeatedInterface, Interface);
      continue;
    }
    Storage[Class->Interfaces.size()] = Interface;
    Class->Interfaces = Storage.take_front(Class->Interfaces.size() + 1);
  }
}

static constexpr std::array ArraySupertypes = {KnownClass::Object, KnownClass::Cloneable,
                                               KnownClass::Serializable};

SmallVector<ClassDecl *, 3> getArraySupertypes(Checker &C) {
  SmallVector<ClassDecl *, 3> Classes;
  if (C.Rules.ArraysAreObjects)
    for (KnownClass Which : ArraySupertypes)
      Classes.push_back(getKnownClass(C, Which));
  return Classes;
}

bool isArraySupertype(Checker &C, ClassDecl *Class) {
  return llvm::any_of(ArraySupertypes,
                      [&](KnownClass Which) { return isKnownClass(C, Class->Type, Which); });
}

static SmallVector<ClassDecl *, 4> listPermittedSubclasses(Checker &C, ClassInfo *Sealed) {
  SmallVector<ClassDecl *, 4> Permitted;
  auto InHeader = C.enter(Sealed->Header);
  for (const syntax::Type *Syntax : Sealed->Syntax->Permits) {
    SpeculativeCheckScope Speculative(
        C,
        Syntax->Range); // checkClass reports what is wrong with the list.
    if (const auto *T = dyn_cast<ClassType>(resolveType(C, Syntax)))
      Permitted.push_back(T->Class);
  }
  if (!Sealed->Syntax->Permits.empty())
    return Permitted;
  // Without a list, they are the subclasses in its file.
  SmallVector<ClassInfo *> InFile(ArrayRef(Sealed->Header->File->Classes));
  for (size_t Next = 0; Next != InFile.size(); ++Next) {
    ClassInfo *Class = InFile[Next];
    llvm::append_range(InFile, Class->MemberClasses);
    completeHeader(C, Class);
    auto IsSealed = [&](const ClassType *T) { return T && T->Class == Sealed; };
    if (IsSealed(Class->Super) || llvm::any_of(Class->Interfaces, IsSealed))
      Permitted.push_back(Class);
  }
  return Permitted;
}

ArrayRef<ClassDecl *> getPermittedSubclasses(Checker &C, ClassDecl *Sealed) {
  std::optional<ArrayRef<ClassDecl *>> &Cache = getInfo(Sealed)->Permitted;
  if (!Cache)
    Cache = C.AST.copy(listPermittedSubclasses(C, getInfo(Sealed)));
  return *Cache;
}

/// JLS 15.12.1: `I.super` is illegal if another direct supertype is a subtype of I.
static void checkInterfaceNotRedundant(Checker &C, ClassInfo *Class, const ClassType *Interface,
                                       SourceRange Range) {
  for (const ClassType *Other :
       llvm::concat<const ClassType *const>(ArrayRef(Class->Super), Class->Interfaces))
    if (Other != Interface && isSubclass(C, Other->Class, Interface->Class))
      C.report(Range, diag::RedundantInterface, Interface, Other);
}

std::pair<ClassInfo *, const ClassType *> resolveSuperQualifier(Checker &C,
                                                                const syntax::NamedType *Name) {
  ClassInfo *Class = C.Current->Class;
  const auto *Named = dyn_cast<ClassType>(resolveType(C, Name));
  for (const ClassType *Interface : Class->Interfaces)
    if (Named && Interface->Class == Named->Class) {
      checkInterfaceNotRedundant(C, Class, Interface, Name->Range);
      return {Class, Interface};
    }
  Class = Named ? findEnclosingClass(C, Name) : nullptr;
  return {Class, Class ? Class->Super : nullptr};
}

} // namespace mincc::sema::java
