// Decides whether one reference type can be cast to another (JLS 5.5.1): the classes must not be
// disjoint, nor the type arguments provably distinct. Where JLS 4.5 is looser than javac about type
// arguments that contain type variables, this follows javac.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Hierarchy.h"
#include "../Java.h"
#include "../Supertypes.h"
#include "Solver.h"
#include "Types.h"

namespace mincc::sema::java {

/// Sealed interfaces can be reached along exponentially many paths, so each pair is tried once.
using ClassPairs = llvm::SmallDenseSet<std::pair<ClassDecl *, ClassDecl *>>;

static bool mayHaveCommonSubclass(Checker &C, ClassDecl *A, ClassDecl *B, ClassPairs &Visited) {
  if (isSubclass(C, A, B) || isSubclass(C, B, A))
    return true;
  // The subclasses of an enum add no interfaces.
  auto IsClosed = [](const ClassDecl *D) { return D->isFinal() || D->TagKind == ClassKind::Enum; };
  if ((!A->isInterface() && !B->isInterface()) || IsClosed(A) || IsClosed(B))
    return false;
  if (!A->Modifiers.has(Modifier::Sealed))
    std::swap(A, B);
  return !A->Modifiers.has(Modifier::Sealed) ||
         llvm::any_of(getPermittedSubclasses(C, A), [&](ClassDecl *Sub) {
           return Sub != A && isSubclass(C, Sub, A) && Visited.insert({Sub, B}).second &&
                  mayHaveCommonSubclass(C, Sub, B, Visited);
         });
}

/// Replaces each captured wildcard in \p T by that wildcard, or by `?` if its direction is
/// \p Dropped.
static const Type *restoreWildcards(Checker &C, const Type *T,
                                    WildcardKind Dropped = WildcardKind::Unbounded) {
  return mapVariables(C, T, [&](const VariableType *Variable) -> const Type * {
    if (!Variable->Captured)
      return Variable;
    if (cast<WildcardType>(Variable->Captured)->Direction == Dropped)
      return C.AST.getWildcardType(WildcardKind::Unbounded, nullptr);
    return restoreWildcards(C, substituteInferred(C, Variable->Captured), Dropped);
  });
}

/// Replaces each type variable in \p T by a wildcard with the erasure of its bound.
static const Type *replaceVariablesByWildcards(Checker &C, const Type *T) {
  return mapVariables(C, T, [&](const VariableType *Variable) {
    return makeWildcard(C, WildcardKind::Extends, C.AST.erase(Variable));
  });
}

namespace {

/// Finds the parameterization of a class that is a subtype of a given parameterized type.
class SubtypeMatcher {
public:
  SubtypeMatcher(Checker &C, ClassDecl *Class)
      : C(C), Class(Class), Arguments(Class->TypeParameters.size()) {}

  /// Returns null if there is none. A type parameter that \p Super does not determine gets `?`.
  const ClassType *findSubtypeOf(const ClassType *Super) {
    match(asSuper(C, Class->Type, Super->Class), Super);
    SmallVector<const Type *, 4> Matched;
    for (auto [Argument, Parameter] : llvm::zip(Arguments, Class->TypeParameters)) {
      Matched.push_back(Argument ? Argument : Parameter);
      if (!Argument)
        Argument = C.AST.getWildcardType(WildcardKind::Unbounded, nullptr);
    }
    const ClassType *Subtype = C.AST.getClassType(Class, Matched);
    return isSubtypeWithoutCapture(C, Subtype, Super) || isSubtype(C, Subtype, Super)
               ? C.AST.getClassType(Class, Arguments)
               : nullptr;
  }

private:
  void match(const Type *Pattern, const Type *T) {
    const auto *Parameter = llvm::find(Class->TypeParameters, Pattern);
    if (Parameter != Class->TypeParameters.end()) {
      // Of two arguments for one parameter, the narrower is kept.
      const Type *&Argument = Arguments[Parameter - Class->TypeParameters.begin()];
      if (!Argument || containsTypeArgument(C, Argument, T, *Parameter))
        Argument = T;
    } else if (Pattern->Kind != T->Kind) {
      return;
    } else if (const auto *Generic = dyn_cast<ClassType>(Pattern)) {
      for (auto [Part, Argument] : llvm::zip(Generic->Arguments, cast<ClassType>(T)->Arguments))
        match(Part, Argument);
    } else if (const auto *Array = dyn_cast<ArrayType>(Pattern)) {
      match(Array->Element, cast<ArrayType>(T)->Element);
    } else if (const auto *Wildcard = dyn_cast<WildcardType>(Pattern)) {
      if (Wildcard->Bound && Wildcard->Direction == cast<WildcardType>(T)->Direction)
        match(Wildcard->Bound, cast<WildcardType>(T)->Bound);
    }
  }

  Checker &C;
  ClassDecl *Class;
  SmallVector<const Type *, 4> Arguments;
};

class CastChecker {
public:
  explicit CastChecker(Checker &C) : C(C) {}

  bool areCastable(const Type *From, const Type *To) {
    From = getUpperBound(From);
    To = getUpperBound(To);
    if (From == To || From->isError() || To->isError() || From->Kind == TypeKind::Null ||
        To->Kind == TypeKind::Null)
      return true;
    // Recursive bounds lead back to a pair that is in progress, or to ever larger ones.
    constexpr size_t MaxDepth = 16;
    if (InProgress.size() == MaxDepth || llvm::is_contained(InProgress, std::pair(From, To)))
      return true;
    InProgress.emplace_back(From, To);
    bool IsCastable = areBoundsCastable(From, To);
    InProgress.pop_back();
    return IsCastable;
  }

  bool mayBeSubtype(const Type *Sub, const Type *Super) {
    if (Sub == Super)
      return true;
    if (isa<VariableType>(Sub) && isa<VariableType>(Super))
      return areCastable(Sub, Super);
    Super = dropCapture(Super);
    if (isa<VariableType>(Super))
      Super = replaceVariablesByWildcards(C, getUpperBound(Super));
    return isa<VariableType>(Sub) ? areCastable(Sub, Super) : isSubtype(C, Sub, Super);
  }

private:
  bool areBoundsCastable(const Type *From, const Type *To) {
    if (isa<IntersectionType>(To) || (isa<ArrayType>(To) && !isa<IntersectionType>(From)))
      std::swap(From, To);
    if (const auto *Intersection = dyn_cast<IntersectionType>(From))
      return llvm::all_of(Intersection->Parts,
                          [&](const Type *Part) { return areCastable(Part, To); });
    const auto *Array = dyn_cast<ArrayType>(From);
    if (!Array)
      return areClassesCastable(cast<ClassType>(From), cast<ClassType>(To));
    const auto *Other = dyn_cast<ArrayType>(To);
    if (!Other)
      return isSubtype(C, Array, To);
    return C.Rules.ArraysAreObjects && Array->Element->isReference() &&
           Other->Element->isReference() && areCastable(Array->Element, Other->Element);
  }

  bool areClassesCastable(const ClassType *From, const ClassType *To) {
    if (isSubclass(C, From->Class, To->Class))
      return isCastableToSuperclass(From, To);
    if (isSubclass(C, To->Class, From->Class))
      return isCastableToSuperclass(To, From);
    if (ClassPairs Visited; !mayHaveCommonSubclass(C, From->Class, To->Class, Visited))
      return getInfo(From->Class)->IsInvalid || getInfo(To->Class)->IsInvalid;
    return llvm::none_of(getSupertypes(C, To->Class), [&](ClassDecl *Shared) {
      const ClassType *Inherited =
          Shared->TypeParameters.empty() ? nullptr : asSuper(C, From, Shared);
      return Inherited && haveDistinctArguments(Inherited, asSuper(C, To, Shared));
    });
  }

  /// The class of \p Sub is a subclass of that of \p Super. The answer holds in both directions.
  bool isCastableToSuperclass(const ClassType *Sub, const ClassType *Super) {
    if (Super->Arguments.empty() || isUncheckedSubtype(C, Sub, Super))
      return true;
    // One type parameter can match several wildcards, so upper and lower bounds are tried apart.
    return llvm::all_of(std::array{WildcardKind::Extends, WildcardKind::Super},
                        [&](WildcardKind Dropped) {
                          return mayBeInstanceOf(cast<ClassType>(restoreWildcards(C, Sub)),
                                                 restoreWildcards(C, Super, Dropped));
                        });
  }

  bool mayBeInstanceOf(const ClassType *Sub, const Type *Required) {
    const Type *Actual = Sub;
    const ClassType *Matched =
        SubtypeMatcher(C, Sub->Class).findSubtypeOf(cast<ClassType>(Required));
    if (!Matched) {
      Actual = replaceVariablesByWildcards(C, Actual);
      Required = replaceVariablesByWildcards(C, Required);
      Matched = SubtypeMatcher(C, Sub->Class).findSubtypeOf(cast<ClassType>(Required));
    }
    return Matched && !haveDistinctArguments(cast<ClassType>(Actual), Matched);
  }

  bool haveDistinctArguments(const ClassType *A, const ClassType *B) {
    return llvm::any_of(llvm::zip(A->Arguments, B->Arguments), [&](const auto &Pair) {
      return areProvablyDistinct(std::get<0>(Pair), std::get<1>(Pair));
    });
  }

  /// Returns true if no one type could be both type arguments.
  bool areProvablyDistinct(const Type *A, const Type *B) {
    const auto *X = dyn_cast<WildcardType>(A), *Y = dyn_cast<WildcardType>(B);
    if (!X && !Y)
      return !mayBeSubtype(A, B) || !mayBeSubtype(B, A);
    if ((X && !X->Bound) || (Y && !Y->Bound))
      return false;
    if (!X || (Y && X->Direction == WildcardKind::Super && Y->Direction != X->Direction))
      return areProvablyDistinct(B, A);
    if (X->Direction == WildcardKind::Super)
      return !Y && !mayBeSubtype(X->Bound, B);
    if (Y && Y->Direction == WildcardKind::Extends)
      return !areCastable(X->Bound, Y->Bound);
    return !mayBeSubtype(Y ? Y->Bound : B, X->Bound);
  }

  Checker &C;
  SmallVector<std::pair<const Type *, const Type *>, 4> InProgress;
};

} // namespace

bool areReferencesCastable(Checker &C, const Type *From, const Type *To) {
  return CastChecker(C).areCastable(substituteInferred(C, From), substituteInferred(C, To));
}

bool mayBeSubtype(Checker &C, const Type *Sub, const Type *Super) {
  return CastChecker(C).mayBeSubtype(Sub, Super);
}

} // namespace mincc::sema::java
