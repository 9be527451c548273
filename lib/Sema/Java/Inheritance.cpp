// Checks generic overrides, and the abstract and default methods that a class inherits (JLS 8.4.8,
// 9.4.1).
#include "Inheritance.h"

#include "../Classes/Access.h"
#include "../Classes/ClassInfo.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/OverrideRules.h"
#include "../Classes/Overriding.h"
#include "../Core/Notes.h"
#include "../Core/Overload.h"
#include "Flow/Flow.h"
#include "Generics/Signatures.h"
#include "Generics/Types.h"
#include "Java.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

namespace {

/// Compares the signatures of \p Method and \p Base as members of \p Class.
class OverrideChecker {
public:
  OverrideChecker(Checker &C, ClassDecl *Class, FunctionDecl *Method, FunctionDecl *Base)
      : C(C), Class(Class), Method(Method), Base(Base) {
    C.recordRelatedDecls(Method, Base);
  }

  /// Returns true if a method with this one's signature and result could override both abstract
  /// methods.
  bool canOverride() { return hasSameSignature() && isResultCovariant(); }

  /// Checks that one method could implement both inherited abstract methods.
  bool checkCompatible() {
    OverrideChecker Reverse(C, Class, Base, Method);
    if (!hasSameSignature() && !Reverse.hasSameSignature())
      return report(diag::OverrideClash);
    return isResultCovariant() || Reverse.isResultCovariant() || report(diag::OverrideResult);
  }

  /// Returns the error in the parameter, result or thrown types of Method, or null.
  const OverrideErrorKind *findError() {
    if (!hasSameSignature())
      return &diag::OverrideClash;
    if (!isResultCovariant())
      return &diag::OverrideResult;
    // As in javac, exceeding a type variable only up to its bound is no error.
    auto Allowed = llvm::map_to_vector<2>(
        Base->Throws, [&](const Type *T) { return C.AST.erase(adaptBaseType(T)); });
    if (!llvm::all_of(Method->Throws,
                      [&](const Type *T) { return isCovered(C, asMemberOfSubclass(T), Allowed); }))
      return &diag::OverrideThrows;
    return nullptr;
  }

private:
  /// Reports \p Kind and returns false.
  bool report(const OverrideErrorKind &Kind) {
    reportOverrideError(C, Kind, Class, Method, Base);
    return false;
  }

  const Type *asMemberOfSubclass(const Type *T) {
    return getMemberType(C, Class->Type, Method->Class, T);
  }

  /// Adapts a type in the signature of Base to Class and to the type parameters of Method.
  const Type *adaptBaseType(const Type *T) {
    T = getMemberType(C, Class->Type, Base->Class, T);
    if (Base->TypeParameters.size() != Method->TypeParameters.size())
      return C.AST.erase(T);
    return substitute(C, T, Base->TypeParameters,
                      SmallVector<const Type *, 2>(Method->TypeParameters));
  }

  /// A generic method of a raw supertype is erased too.
  bool isGenericInClass() {
    return !Method->TypeParameters.empty() && !isRaw(asSuper(C, Class->Type, Method->Class));
  }

  /// JLS 8.4.2: the same signature as the base's, or its erasure.
  bool hasSameSignature() {
    if (!overrides(C, Method, Base, Class) ||
        (isGenericInClass() && !haveSameTypeParameters(C, Method, Base, Class)))
      return false;
    auto Pairs = llvm::zip(Method->Parameters, Base->Parameters);
    return llvm::none_of(Method->Parameters, [](const VarDecl *P) { return P->Type->IsGeneric; }) ||
           llvm::all_of(Pairs, [&](const auto &Pair) {
             return isSameType(C, asMemberOfSubclass(std::get<0>(Pair)->Type),
                               adaptBaseType(std::get<1>(Pair)->Type));
           });
  }

  bool isResultCovariant() {
    const Type *Actual = asMemberOfSubclass(Method->Result),
               *Expected = adaptBaseType(Base->Result);
    return isUncheckedSubtype(C, Actual, Expected) || Actual == C.AST.erase(Expected);
  }

  Checker &C;
  ClassDecl *Class;
  FunctionDecl *Method, *Base;
};

} // namespace

const OverrideErrorKind *findGenericOverrideError(Checker &C, ClassDecl *Class,
                                                  FunctionDecl *Method, FunctionDecl *Base) {
  return OverrideChecker(C, Class, Method, Base).findError();
}

static bool mustImplementAll(const ClassInfo *Class) {
  if (Class->TagKind != ClassKind::Enum)
    return !Class->isAbstract();
  ArrayRef<syntax::EnumConstant> Constants = Class->Syntax->Constants;
  return Constants.empty() || llvm::any_of(Constants, [](const auto &E) { return !E.Body; });
}

/// JLS 8.4.8.4: of the abstract methods with \p Base's signature that \p Class inherits, each two
/// must be compatible, unless a third could override both.
static bool checkAbstractMethods(Checker &C, ClassInfo *Class, FunctionDecl *Base) {
  ArrayRef<FunctionDecl *> Members = findMethods(C, Class, Base->Name);
  if (Base->Class == Class || !llvm::is_contained(Members, Base))
    return true;
  auto Equivalent = llvm::filter_to_vector<2>(Members, [&](FunctionDecl *Other) {
    return Other != Base && Other->isAbstract() && Other->Class != Class &&
           (overrides(C, Other, Base, Class) ||
            (Other->Class != Base->Class && haveSameErasure(C, Other, Base)));
  });
  return llvm::all_of(Equivalent, [&](FunctionDecl *Other) {
    auto OverridesBoth = [&](FunctionDecl *Third) {
      return Third != Other && OverrideChecker(C, Class, Third, Base).canOverride() &&
             OverrideChecker(C, Class, Third, Other).canOverride();
    };
    return llvm::any_of(Equivalent, OverridesBoth) ||
           OverrideChecker(C, Class, Other, Base).checkCompatible();
  });
}

/// Returns the static or missing method of a superclass that has the signature of \p Base in
/// \p Class, or null.
static FunctionDecl *findStaticOrMissingInSuperclasses(Checker &C, ClassInfo *Class,
                                                       FunctionDecl *Base) {
  for (FunctionDecl *Method : findMethods(C, Class, Base->Name))
    if ((Method->isStatic() ? !isSubclass(C, Method->Class, Base->Class)
                            : Method->IsMissing && !Method->Class->isInterface()) &&
        overrides(C, Method, Base, Class))
      return Method;
  return nullptr;
}

/// Checks how \p Class implements or inherits \p Base. Returns false after an error.
static bool checkInherited(Checker &C, ClassInfo *Class, FunctionDecl *Base) {
  FunctionDecl *Found = nullptr;
  if (!Class->isInterface() && !(Found = findInSuperclasses(C, Class, Base)))
    Found = findStaticOrMissingInSuperclasses(C, Class, Base);
  // An override was checked in its own class, if that has both methods.
  if (Found && !Found->isAbstract())
    return (isSubclass(C, Found->Class, Base->Class) &&
            (overrides(C, Found, Base, Found->Class) || !overrides(C, Found, Base, Class))) ||
           checkOverride(C, Class, Found, Base);
  if (!Found) {
    SmallVector<FunctionDecl *, 2> Candidates = findInInterfaces(C, Class, Base);
    if (!llvm::all_of(Candidates, std::mem_fn(&Decl::isAbstract))) {
      if (Candidates.size() > 1 && llvm::none_of(Candidates, hasInvalidParameter))
        C.report(Class->Range, diag::ConflictingDefaults, Class, Base, Candidates[0]->Class,
                 Candidates[1]->Class);
      return Candidates.size() == 1;
    }
  }
  if (!mustImplementAll(Class))
    return checkAbstractMethods(C, Class, Base);
  noteDeclaration(C.report(Class->Range, diag::MissingImplementation, Class, Base, Base->Class),
                  Base);
  return false;
}

bool checkErasureClash(Checker &C, FunctionDecl *Method, FunctionDecl *Base) {
  if (haveSameErasure(C, Method, Base))
    return true;
  for (ClassDecl *Super : getSupertypes(C, Method->Class).drop_front())
    for (FunctionDecl *Other : getDeclaredMethods(Super, Method->Name)) {
      if (Super == Base->Class || !Other->isVirtual() || !isAccessible(C, Other) ||
          overrides(C, Method, Other, Method->Class) || !haveSameErasure(C, Base, Other))
        continue;
      noteDeclaration(
          C.report(Method->Range, diag::InheritedErasureClash, Method, Base->Class, Other, Super),
          Other);
      return false;
    }
  return true;
}

/// JLS 8.4.8.4: type arguments must not give two inherited concrete methods the same signature.
static void checkConcreteMethods(Checker &C, ClassInfo *Class) {
  auto IsInheritedConcrete = [&](FunctionDecl *Method) {
    return Method->isVirtual() && !Method->isAbstract() && Method->Class != Class &&
           !Method->Class->isInterface() &&
           llvm::is_contained(findMethods(C, Class, Method->Name), Method);
  };
  if (!Class->Super || Class->Super->Arguments.empty())
    return;
  for (ClassDecl *Super = Class->getSuperclass(); !Super->IsLibrary; Super = Super->getSuperclass())
    for (FunctionDecl *Method : llvm::make_filter_range(Super->Methods, IsInheritedConcrete))
      for (FunctionDecl *Other : findMethods(C, Class, Method->Name))
        if (IsInheritedConcrete(Other) && !haveSameErasure(C, Method, Other) &&
            haveSameSignature(C, Method, Other, Class)) {
          C.report(Class->Range, diag::InheritedSameSignature, Class, Method, Other);
          return;
        }
}

void checkLambdaOverrides(Checker &C, ClassInfo *Lambda) {
  for (FunctionDecl *Method : Lambda->getSuperclass()->Methods)
    if (Method->Modifiers.has(Modifier::Protected))
      for (const ClassType *Interface : Lambda->Interfaces)
        for (FunctionDecl *Base : findMethods(C, Interface->Class, Method->Name))
          if (Base->Modifiers.has(Modifier::Default) && Base->Parameters.empty())
            noteDeclaration(C.report(Lambda->Range, diag::OverrideAccess, Method, Base->Class),
                            Base);
}

/// Returns true if one of \p Supertypes implements the library type \p Super in the JDK, although
/// mincc has the methods of only one of the two.
static bool isImplementedByJdk(Checker &C, ClassDecl *Super, ArrayRef<ClassDecl *> Supertypes) {
  return Super->IsLibrary && llvm::any_of(Supertypes, [&](ClassDecl *Sub) {
           return Sub->IsLibrary && Sub->IsMissing != Super->IsMissing && !Sub->isInterface() &&
                  (Super->IsMissing || !Sub->isAbstract()) && isSubclass(C, Sub, Super);
         });
}

void checkInheritedMethods(Checker &C, ClassInfo *Class) {
  ArrayRef<ClassDecl *> Supertypes = getSupertypes(C, Class);
  if (llvm::any_of(Supertypes, [](ClassDecl *Super) { return getInfo(Super)->IsInvalid; }))
    return;
  checkConcreteMethods(C, Class);
  for (ClassDecl *Super : Supertypes) {
    if (!Super->isAbstract() && Super->TagKind != ClassKind::Enum && Super != Class)
      continue;
    if (isImplementedByJdk(C, Super, Supertypes))
      continue;
    // Library interfaces agree with each other, so their many default methods go unread.
    for (FunctionDecl *Base : Super->Methods)
      if ((Base->isAbstract() || (Base->Modifiers.has(Modifier::Default) && !Super->IsLibrary)) &&
          !checkInherited(C, Class, Base))
        return;
  }
}

} // namespace mincc::sema::java
