// Resolves the direct supertypes of each class. A supertype that would close a cycle is dropped, so
// other code can assume that the hierarchy is acyclic.
#include "Hierarchy.h"

#include "../Core/ResolveType.h"
#include "../Java/Java.h"
#include "ClassInfo.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::sema {

/// Checks the limit on inheritance depth. Only the first class of a chain to exceed it is reported.
static bool checkDepth(Checker &C, ClassInfo *Class, ClassDecl *Super, SourceRange Range) {
  unsigned SuperDepth = getInfo(Super)->InheritanceDepth;
  if (SuperDepth == MaxInheritanceDepth && Class->InheritanceDepth <= SuperDepth)
    C.report(Range, diag::InheritanceTooDeep, MaxInheritanceDepth);
  Class->InheritanceDepth = std::max(Class->InheritanceDepth, SuperDepth + 1);
  return SuperDepth < MaxInheritanceDepth;
}

static bool checkSupertype(Checker &C, ClassInfo *Class, const ClassType *T, bool ExpectsInterface,
                           SourceRange Range) {
  ClassDecl *Super = T->Class;
  if (Super->isInterface() != ExpectsInterface)
    C.report(Range, ExpectsInterface ? diag::NotAnInterface : diag::NotAClass, T);
  else if (llvm::any_of(T->Arguments, llvm::IsaPred<WildcardType>))
    C.report(Range, diag::MisplacedWildcard);
  else if (Super->derivesFrom(Class))
    C.report(Class->Range, diag::CyclicInheritance, Class);
  else
    return checkDepth(C, Class, Super, Range);
  return false;
}

const ClassType *resolveSupertype(Checker &C, ClassInfo *Class, const syntax::Type *Syntax,
                                  bool ExpectsInterface) {
  const Type *T = resolveType(C, Syntax);
  const auto *Super = dyn_cast<ClassType>(T);
  if (Super)
    completeHeader(C, Super->Class);
  else if (!T->isError())
    C.report(Syntax->Range, ExpectsInterface ? diag::NotAnInterface : diag::NotAClass, T);
  if (Super && checkSupertype(C, Class, Super, ExpectsInterface, Syntax->Range))
    return Super;
  Class->IsInvalid = true;
  Class->HasUnresolvedSupertype |= T->isError();
  return nullptr;
}

void completeHeader(Checker &C, ClassDecl *Declaration) {
  ClassInfo *Class = getInfo(Declaration);
  if (Class->HeaderState != CompletionState::NotStarted)
    return;
  Class->HeaderState = CompletionState::InProgress;
  if (Class->OuterField)
    completeHeader(C, Class->Class);
  auto InHeader = C.enter(Class->Header);
  const syntax::ClassDecl *D = Class->Syntax;
  if (D->Extends)
    Class->Super = resolveSupertype(C, Class, D->Extends, false);
  if (C.Rules.HasImplicitSuperclass)
    java::addImplicitSupertypes(C, Class);
  java::resolveSuperinterfaces(C, Class);
  java::addMissingInterfaces(C, Class);
  java::resolveBounds(C, D->TypeParameters);
  Class->HeaderState = CompletionState::Done;
}

ArrayRef<ClassDecl *> getSupertypes(Checker &C, ClassDecl *Declaration) {
  ClassInfo *Class = getInfo(Declaration);
  if (!Class->Supertypes.empty())
    return Class->Supertypes;
  completeHeader(C, Class);
  llvm::SmallSetVector<ClassDecl *, 16> All;
  for (ClassDecl *Next = Class; Next; Next = Next->isInterface() ? nullptr : Next->getSuperclass())
    All.insert(Next);
  for (size_t Next = 0; Next != All.size(); ++Next)
    for (const ClassType *Interface : All[Next]->Interfaces)
      All.insert(Interface->Class);
  if (Class->Super)
    All.insert(Class->getSuperclass()); // For an interface, the root comes last.

  // A header that is still being resolved may yet add to the list.
  if (llvm::any_of(All,
                   [](ClassDecl *D) { return getInfo(D)->HeaderState != CompletionState::Done; }))
    return C.AST.copy(All);
  Class->Supertypes.assign(All.begin(), All.end());
  return Class->Supertypes;
}

bool isSubclass(Checker &C, ClassDecl *Sub, ClassDecl *Super) {
  if (Sub == Super)
    return true;
  // Fast path: under single inheritance, the supertype list of Sub ends with that of Super.
  ArrayRef<ClassDecl *> All = getSupertypes(C, Sub);
  return All.take_back(std::max<size_t>(getInfo(Super)->Supertypes.size(), 1)).front() == Super ||
         llvm::is_contained(All, Super);
}

} // namespace mincc::sema
