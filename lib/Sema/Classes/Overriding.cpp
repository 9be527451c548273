// The overriding relation between methods, and the target of a virtual call (JLS 8.4.8, 15.12.4.4).
#include "Overriding.h"

#include "../Java/Java.h"
#include "ClassInfo.h"
#include "Hierarchy.h"
#include "MemberLookup.h"
#include "Members.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

/// Returns true if \p Base has the name of \p Method and is visible to the class of \p Method.
static bool hasSameNameAndIsVisible(const FunctionDecl *Method, const FunctionDecl *Base) {
  return Method->Name == Base->Name && !Base->isPrivate() &&
         (Base->Modifiers.hasAny({Modifier::Public, Modifier::Protected}) ||
          Base->Class->Package == Method->Class->Package);
}

bool haveSameErasure(Checker &C, const FunctionDecl *A, const FunctionDecl *B) {
  return std::ranges::equal(A->Parameters, B->Parameters, [&](VarDecl *X, VarDecl *Y) {
    return !X->Type->isError() && C.AST.erase(X->Type) == C.AST.erase(Y->Type);
  });
}

/// Returns true if two methods have the same parameter types as members of \p Class.
static bool haveMatchingParameters(Checker &C, const FunctionDecl *Method, const FunctionDecl *Base,
                                   ClassDecl *Class) {
  if (C.Rules.HasGenerics)
    return java::haveSameMemberErasure(C, Method, Base, Class);
  return std::ranges::equal(Method->Parameters, Base->Parameters, [](VarDecl *A, VarDecl *B) {
    return A->Type == B->Type || A->Type->isError() || B->Type->isError();
  });
}

bool overrides(Checker &C, FunctionDecl *Method, FunctionDecl *Base, ClassDecl *Class) {
  if (!hasSameNameAndIsVisible(Method, Base))
    return false;
  // A method that the library uses internally may have the signature of a missing one by accident.
  if (Base->IsMissing && Method->Class->IsLibrary && !java::isExported(C, Method))
    return false;
  completeSignature(C, Method);
  completeSignature(C, Base);
  if (Method->Class == Base->Class || !isSubclass(C, Method->Class, Base->Class))
    return haveMatchingParameters(C, Method, Base, Class);
  // An inherited method implements an abstract one whose signature it has only in Class.
  return haveMatchingParameters(C, Method, Base, Method->Class) ||
         (Method->Class != Class && !Method->isAbstract() && Base->isAbstract() &&
          haveMatchingParameters(C, Method, Base, Class));
}

SmallVector<FunctionDecl *, 2> getDeclaredMethods(const ClassDecl *Class, Identifier Name) {
  SmallVector<FunctionDecl *, 2> Methods;
  for (Decl *Member : Class->Members.lookup(Name))
    if (auto *Method = dyn_cast<FunctionDecl>(Member))
      Methods.push_back(Method);
  return Methods;
}

SmallVector<FunctionDecl *, 2> findOverridden(Checker &C, FunctionDecl *Method) {
  SmallVector<FunctionDecl *, 2> Overridden;
  for (ClassDecl *Super : getSupertypes(C, Method->Class).drop_front()) {
    java::declareMissingMembers(C, Super, Method->Name, NameSpace::Function);
    for (FunctionDecl *Base : getDeclaredMethods(Super, Method->Name))
      if (hasSameNameAndIsVisible(Method, Base) && !(Base->isStatic() && Super->isInterface()) &&
          !(Method->Class->isInterface() && !Base->Modifiers.has(Modifier::Public)) &&
          (overrides(C, Method, Base, Method->Class) || haveSameErasure(C, Method, Base)))
        Overridden.push_back(Base);
  }
  return Overridden;
}

bool overridesAny(Checker &C, FunctionDecl *Method) {
  return !Method->isStatic() && !findOverridden(C, Method).empty();
}

FunctionDecl *findSlotOwner(Checker &C, FunctionDecl *Method) {
  if (Method->Class->isInterface())
    return Method;
  for (ClassDecl *Super = Method->Class->getSuperclass(); Super; Super = Super->getSuperclass())
    for (FunctionDecl *Base : getDeclaredMethods(Super, Method->Name))
      if (overrides(C, Method, Base, Method->Class))
        return findSlotOwner(C, Base);
  return Method;
}

FunctionDecl *findInSuperclasses(Checker &C, ClassDecl *Class, FunctionDecl *Method) {
  FunctionDecl *Found = nullptr;
  for (ClassDecl *Super : llvm::reverse(getSupertypes(C, Class))) {
    if (Super->isInterface() ||
        (!Method->Class->isInterface() && !isSubclass(C, Super, Method->Class)))
      continue;
    FunctionDecl *Inherited = Found;
    for (FunctionDecl *Next : getDeclaredMethods(Super, Method->Name))
      if (Next == Method || (Next->isVirtual() && Super != Method->Class &&
                             (overrides(C, Next, Method, Class) ||
                              (Inherited && overrides(C, Next, Inherited, Class)))))
        Found = Next;
  }
  if (!Found || !Found->isAbstract())
    return Found;
  // JLS 8.4.8.1: type arguments can give another method of its class the same signature.
  for (FunctionDecl *Next : getDeclaredMethods(Found->Class, Method->Name))
    if (Next->isVirtual() && !Next->isAbstract() && overrides(C, Next, Found, Class))
      return findInSuperclasses(C, Class, Next);
  return Found;
}

SmallVector<FunctionDecl *, 2> findInInterfaces(Checker &C, ClassDecl *Class,
                                                FunctionDecl *Method) {
  return llvm::filter_to_vector<2>(findMethods(C, Class, Method->Name), [&](FunctionDecl *Next) {
    return Next->Class->isInterface() && (Next == Method || overrides(C, Next, Method, Class));
  });
}

FunctionDecl *findImplementation(Checker &C, ClassDecl *Class, FunctionDecl *Method) {
  FunctionDecl *Found = findInSuperclasses(C, Class, Method);
  if (Found)
    return Found->isAbstract() ? nullptr : Found;
  for (FunctionDecl *Default : findInInterfaces(C, Class, Method))
    if (!Default->isAbstract())
      return Default;
  // A lambda's only method implements its interface, even if the parameter types differ.
  bool IsLambdaMethod = !getInfo(Class)->Syntax && !Class->Methods.empty() &&
                        Class->Methods.front()->Name == Method->Name;
  return IsLambdaMethod ? Class->Methods.front() : nullptr;
}

} // namespace mincc::sema
