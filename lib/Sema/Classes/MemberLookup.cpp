// Finds the members that a class declares or inherits (JLS 8.2).
#include "MemberLookup.h"

#include "../Java/Java.h"
#include "Access.h"
#include "ClassInfo.h"
#include "Hierarchy.h"
#include "Members.h"
#include "Overriding.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

static ArrayRef<Decl *> getDeclaredMembers(const ClassDecl *Class, Identifier Name) {
  auto Found = Class->Members.find(Name);
  return Found == Class->Members.end() ? ArrayRef<Decl *>() : Found->second;
}

static bool isInherited(const Checker &C, const Decl *Member, const ClassDecl *Subclass) {
  if (Member->Class == Subclass)
    return true;
  // JLS 9.2: an interface has only the public members of the root class.
  if (Subclass->isInterface() && !Member->Modifiers.has(Modifier::Public))
    return false;
  if (Member->isPrivate() ||
      (isa<FunctionDecl>(Member) && Member->isStatic() && Member->Class->isInterface()) ||
      (!Subclass->IsLibrary && Member->Class->IsLibrary &&
       C.Classes.LibraryInternal.contains(Member)))
    return false;
  return Member->Modifiers.hasAny({Modifier::Public, Modifier::Protected}) ||
         Member->Class->Package == Subclass->Package;
}

static Decl *findDeclaredMember(Checker &C, ClassDecl *Class, Identifier Name, NameSpace Space) {
  auto Find = [&](bool IsMissing) -> Decl * {
    for (Decl *Member : getDeclaredMembers(Class, Name))
      if (Member->IsMissing == IsMissing &&
          (Space == NameSpace::Type ? isa<ClassDecl>(Member) : isa<ValueDecl>(Member)))
        return Member;
    return nullptr;
  };
  Decl *Found = Find(/*IsMissing=*/false);
  if (!Class->IsLibrary || !java::seesMissingDecls(C) || (Found && java::isExported(C, Found)))
    return Found;
  java::declareMissingMembers(C, Class, Name, Space);
  Decl *Missing = Find(/*IsMissing=*/true);
  return Missing ? Missing : Found;
}

Decl *findMember(Checker &C, ClassDecl *Class, const syntax::Name &Name, NameSpace Space) {
  if (Space == NameSpace::Function) {
    ArrayRef<FunctionDecl *> Methods = findMethods(C, Class, Name.Id);
    return Methods.empty() ? nullptr : Methods.front();
  }
  // Declared members are found without completing the header, so the header can refer to them.
  if (Decl *Declared = findDeclaredMember(C, Class, Name.Id, Space))
    return Declared;
  Decl *Found = nullptr;
  SmallVector<ClassDecl *, 2> HidingClasses;
  for (ClassDecl *Super : getSupertypes(C, Class).drop_front()) {
    Decl *Member = findDeclaredMember(C, Super, Name.Id, Space);
    if (!Member ||
        llvm::any_of(HidingClasses, [&](ClassDecl *Sub) { return isSubclass(C, Sub, Super); }))
      continue;
    HidingClasses.push_back(Super);
    if (!isInherited(C, Member, Class))
      continue;
    if (Found && !isSubclass(C, Super, Found->Class))
      C.report(Name.Range, diag::AmbiguousName, Name.Id);
    Found = Member;
  }
  return Found;
}

/// Returns true if \p Class, which could inherit both, inherits \p Method instead of \p Base.
static bool isInheritedInsteadOf(Checker &C, FunctionDecl *Method, FunctionDecl *Base,
                                 ClassDecl *Class) {
  if (Method->Class == Base->Class)
    return false;
  bool IsConcreteOverInterface = !Method->Class->isInterface() && Base->Class->isInterface() &&
                                 !Class->isInterface() && !Method->isAbstract();
  return (IsConcreteOverInterface || isSubclass(C, Method->Class, Base->Class)) &&
         overrides(C, Method, Base, Class);
}

ArrayRef<FunctionDecl *> findMethods(Checker &C, ClassDecl *Class, Identifier Name) {
  bool SeesMissing = java::seesMissingDecls(C);
  auto &Cache = getInfo(Class)->MethodsByName;
  if (auto Found = Cache.find({Name, SeesMissing}); Found != Cache.end())
    return Found->second;
  SmallVector<FunctionDecl *, 8> Methods;
  for (ClassDecl *Super : getSupertypes(C, Class)) {
    java::declareMissingMembers(C, Super, Name, NameSpace::Function);
    for (FunctionDecl *Next : getDeclaredMethods(Super, Name)) {
      if ((Next->IsMissing && !SeesMissing) || !isInherited(C, Next, Class))
        continue;
      completeSignature(C, Next);
      if (llvm::any_of(Methods, [&](FunctionDecl *Kept) {
            return isInheritedInsteadOf(C, Kept, Next, Class);
          }))
        continue;
      llvm::erase_if(
          Methods, [&](FunctionDecl *Kept) { return isInheritedInsteadOf(C, Next, Kept, Class); });
      Methods.push_back(Next);
    }
  }
  return Cache[{Name, SeesMissing}] = C.AST.copy(Methods);
}

SmallVector<ClassDecl *, 2> getClassesOf(Checker &C, const Type *T) {
  T = java::getUpperBound(T);
  if (const auto *Class = dyn_cast<ClassType>(T))
    return {Class->Class};
  SmallVector<ClassDecl *, 2> Classes;
  if (const auto *Intersection = dyn_cast<IntersectionType>(T))
    for (const Type *Part : Intersection->Parts)
      Classes.append(getClassesOf(C, Part));
  else if (isa<ArrayType>(T) && C.Rules.ArraysAreObjects)
    Classes.push_back(java::getKnownType(C, KnownClass::Object)->Class);
  return Classes;
}

void listMembers(Checker &C, ClassDecl *Class, SmallVectorImpl<const Decl *> &Members) {
  for (const ClassDecl *Super : getSupertypes(C, Class))
    for (const auto &[Name, Named] : Super->Members)
      for (const Decl *Member : Named)
        if (isAccessible(C, Member))
          Members.push_back(Member);
}

} // namespace mincc::sema
