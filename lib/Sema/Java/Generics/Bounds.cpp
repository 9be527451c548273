// The least upper bound (JLS 4.10.4) and greatest lower bound (JLS 5.1.10) of reference types.
#include "../../Classes/Hierarchy.h"
#include "../Java.h"
#include "../Packages.h"
#include "Solver.h"
#include "Types.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

static bool isClassLike(const Type *T) {
  const auto *Class = dyn_cast<ClassType>(T);
  return !Class || !Class->Class->isInterface();
}

static const Type *intersect(Checker &C, SmallVectorImpl<const Type *> &Parts) {
  if (Parts.size() == 1)
    return Parts.front();
  if (auto *Class = llvm::find_if(Parts, isClassLike); Class != Parts.end())
    std::rotate(Parts.begin(), Class, Class + 1);
  return C.AST.getIntersectionType(Parts);
}

bool hasConflictingBounds(const Type *T) {
  const auto *Intersection = dyn_cast<IntersectionType>(T);
  return Intersection && llvm::count_if(Intersection->Parts, isClassLike) > 1;
}

/// Returns the intersection of \p Types, without those that another implies.
static const Type *intersectMinimal(Checker &C, TypeList Types) {
  auto Implies = [&](const Type *A, const Type *B) {
    if (A == B || B == getObjectType(C))
      return true;
    // Two parameterizations of one class count as equal, because comparing them could add bounds.
    if (isa<ClassType, VariableType>(A) && isa<ClassType>(B))
      return asSuper(C, A, cast<ClassType>(B)->Class) && !(isRaw(A) && C.AST.erase(B) == A);
    return isProper(A) && isProper(B) && isSubtypeWithoutCapture(C, A, B);
  };
  SmallVector<const Type *, 4> Parts;
  for (const Type *T : Types) {
    const auto *Intersection = dyn_cast<IntersectionType>(T);
    for (const Type *Part : Intersection ? Intersection->Parts : TypeList(T)) {
      auto IsNarrower = [&](const Type *Kept) {
        return isProper(Part) && isProper(Kept) && isSubtypeWithoutCapture(C, Part, Kept);
      };
      llvm::erase_if(Parts, IsNarrower);
      if (llvm::any_of(Parts, [&](const Type *Kept) { return Implies(Kept, Part); }))
        continue;
      llvm::erase_if(Parts, [&](const Type *Kept) { return Implies(Part, Kept); });
      Parts.push_back(Part);
    }
  }
  return intersect(C, Parts);
}

const Type *findGreatestLowerBound(Checker &C, TypeList Types) {
  if (llvm::any_of(Types, [](const Type *T) { return getInstantiation(T)->isError(); }))
    return C.AST.ErrorType;
  const Type *Bound = intersectMinimal(C, Types);
  if (!hasConflictingBounds(Bound))
    return Bound;
  // The lower bound of a captured `? super L` is below it, and may be related to the other parts.
  SmallVector<const Type *, 4> Parts(cast<IntersectionType>(Bound)->Parts);
  bool HasChanged = false;
  for (const Type *&Part : Parts)
    if (const VariableType *Capture = asCapture(Part); Capture && Capture->Lower) {
      Part = getInstantiation(Capture->Lower);
      HasChanged = true;
    }
  return HasChanged ? findGreatestLowerBound(C, Parts) : Bound;
}

static void listSuperclasses(Checker &C, const Type *T, llvm::SmallSetVector<ClassDecl *, 8> &All) {
  T = getUpperBound(T);
  if (const auto *Class = dyn_cast<ClassType>(T))
    All.insert_range(getSupertypes(C, Class->Class));
  else if (const auto *Intersection = dyn_cast<IntersectionType>(T))
    for (const Type *Part : Intersection->Parts)
      listSuperclasses(C, Part, All);
  else
    All.insert_range(getArraySupertypes(C));
}

/// Returns the nearest type variable that is \p T or one of its bounds, and a supertype of all
/// \p Types.
static const Type *findCommonVariable(Checker &C, const Type *T, TypeList Types) {
  T = getInstantiation(T);
  if (const auto *Intersection = dyn_cast<IntersectionType>(T))
    return findCommonVariable(C, Intersection->Parts.front(), Types);
  const auto *Variable = dyn_cast<VariableType>(T);
  if (!Variable || llvm::all_of(Types, [&](const Type *Sub) { return isSubtype(C, Sub, T); }))
    return Variable;
  return findCommonVariable(C, Variable->Upper, Types);
}

namespace {

class UpperBoundFinder {
public:
  explicit UpperBoundFinder(Checker &C) : C(C) {}

  const Type *findUpperBound(TypeList AllTypes) {
    for (const Type *Candidate : AllTypes)
      if (llvm::all_of(AllTypes, [&](const Type *T) { return isSubtype(C, T, Candidate); }))
        return Candidate;
    auto Types =
        llvm::filter_to_vector<4>(AllTypes, [&](const Type *T) { return T != C.AST.NullType; });
    if (const Type *Variable = findCommonVariable(C, Types.front(), Types))
      return Variable;

    SmallVector<const Type *, 4> Elements;
    for (const Type *T : Types)
      if (const auto *Array = dyn_cast<ArrayType>(getUpperBound(T)))
        Elements.push_back(Array->Element);
    if (Elements.size() != Types.size())
      return intersectSuperclasses(Types);
    if (llvm::all_equal(Elements))
      return C.AST.getArrayType(Elements.front());
    return llvm::all_of(Elements, std::mem_fn(&Type::isReference))
               ? C.AST.getArrayType(findUpperBound(Elements))
               : intersectSuperclasses(Types);
  }

private:
  using Parameterizations = SmallVector<const ClassType *, 4>;

  const Type *intersectSuperclasses(TypeList Types) {
    llvm::SmallSetVector<ClassDecl *, 8> Shared;
    listSuperclasses(C, Types.front(), Shared);
    Shared.remove_if([&](ClassDecl *Class) {
      return llvm::any_of(Types, [&](const Type *T) { return !asSuper(C, T, Class); });
    });
    SmallVector<const Type *, 4> Parts;
    for (ClassDecl *Class : Shared)
      if (llvm::none_of(Shared,
                        [&](ClassDecl *Sub) { return Sub != Class && isSubclass(C, Sub, Class); }))
        Parts.push_back(mergeAs(Types, Class));
    return Parts.empty() ? getObjectType(C) : intersect(C, Parts);
  }

  /// Returns the least parameterization of \p Class that is a supertype of all \p Types.
  const Type *mergeAs(TypeList Types, ClassDecl *Class) {
    Parameterizations Supertypes =
        llvm::map_to_vector<4>(Types, [&](const Type *T) { return asSuper(C, T, Class); });
    if (llvm::any_of(Supertypes, isRaw))
      return C.AST.getClassType(Class);
    // The bound of Integer and String is infinite: Comparable<? extends Comparable<...>>. It is
    // truncated where a merge repeats, or at MaxDepth if the arguments keep growing.
    constexpr size_t MaxDepth = 6;
    bool IsTruncated = Merging.size() >= MaxDepth || llvm::is_contained(Merging, Supertypes);
    Merging.push_back(Supertypes);
    SmallVector<const Type *, 4> Merged;
    for (auto [Index, Parameter] : llvm::enumerate(Class->TypeParameters)) {
      auto Arguments = llvm::map_to_vector<4>(
          Supertypes, [&](const ClassType *V) { return V->Arguments[Index]; });
      const Type *Argument = findContainingArgument(Arguments, Parameter);
      if (!Argument)
        Argument = IsTruncated ? C.AST.getWildcardType(WildcardKind::Unbounded, nullptr)
                               : makeContainingWildcard(Arguments);
      Merged.push_back(Argument);
    }
    Merging.pop_back();
    return C.AST.getClassType(Class, Merged);
  }

  /// Returns the one of \p Arguments that contains all the others, or null.
  const Type *findContainingArgument(TypeList Arguments, const VariableType *Parameter) {
    for (const Type *Outer : Arguments)
      if (llvm::all_of(Arguments, [&](const Type *Inner) {
            return containsTypeArgument(C, Outer, Inner, Parameter);
          }))
        return Outer;
    return nullptr;
  }

  const Type *makeContainingWildcard(TypeList Arguments) {
    const Type *Bound = findUpperBound(
        llvm::map_to_vector<4>(Arguments, [&](const Type *T) { return dropWildcard(C, T); }));
    return Bound == getObjectType(C) ? C.AST.getWildcardType(WildcardKind::Unbounded, nullptr)
                                     : C.AST.getWildcardType(WildcardKind::Extends, Bound);
  }

  Checker &C;
  SmallVector<Parameterizations, 4> Merging; ///< The merges in progress, outermost first.
};

} // namespace

const Type *findLeastUpperBound(Checker &C, TypeList Types) {
  return UpperBoundFinder(C).findUpperBound(Types);
}

} // namespace mincc::sema::java
