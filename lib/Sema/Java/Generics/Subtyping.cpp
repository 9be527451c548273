// Subtyping of reference types (JLS 4.10), and containment of type arguments (JLS 4.5.1).
#include "../../Classes/Hierarchy.h"
#include "../Java.h"
#include "../State.h"
#include "Solver.h"
#include "Types.h"

#include "llvm/ADT/Sequence.h"

namespace mincc::sema::java {

/// Returns the upper bound of the type argument \p Argument. Unless a wildcard has its own, that is
/// the declared bound of \p Parameter.
static const Type *getArgumentBound(const Type *Argument, const VariableType *Parameter) {
  const auto *Wildcard = dyn_cast<WildcardType>(Argument);
  if (!Wildcard)
    return Argument;
  return Wildcard->Direction == WildcardKind::Extends ? Wildcard->Bound : Parameter->Upper;
}

/// As above, for the argument of \p T at \p Index, with T's arguments substituted in a
/// declared bound.
static const Type *getArgumentBound(Checker &C, const ClassType *T, size_t Index) {
  ArrayRef<const VariableType *> Parameters = T->Class->TypeParameters;
  const auto *Wildcard = dyn_cast<WildcardType>(T->Arguments[Index]);
  if (!Wildcard || Wildcard->Direction == WildcardKind::Extends)
    return dropWildcard(C, T->Arguments[Index]);
  return dropWildcard(C, substitute(C, Parameters[Index]->Upper, Parameters, T->Arguments));
}

/// Compares the upper bounds of two wildcards, at least one of which has only its declared bound.
static bool isSameBound(Checker &C, const Type *A, const Type *B) {
  // A declared bound that mentions its own parameter can be expanded without limit.
  unsigned &Steps = C.JavaState.Solver.Steps;
  llvm::SaveAndRestore Nested(Steps, Steps + 1);
  return Steps <= MaxNesting && isProper(A) && isProper(B) && isSameType(C, A, B);
}

/// Returns true for `C<?>` and `C<? extends B>`, where B is the same type as the declared bound.
static bool differInImplicitBounds(Checker &C, const ClassType *A, const ClassType *B) {
  if (!hasWildcards(A) || !hasWildcards(B))
    return false;
  completeHeader(C, A->Class);
  auto IsCovariant = [](const Type *T) {
    return isa<WildcardType>(T) && cast<WildcardType>(T)->Direction != WildcardKind::Super;
  };
  return llvm::all_of(llvm::seq(A->Arguments.size()), [&](size_t Index) {
    const Type *X = A->Arguments[Index], *Y = B->Arguments[Index];
    if (X == Y || !IsCovariant(X) || !IsCovariant(Y))
      return X == Y;
    const Type *BoundX = getArgumentBound(C, A, Index), *BoundY = getArgumentBound(C, B, Index);
    bool AreExplicit = cast<WildcardType>(X)->Bound && cast<WildcardType>(Y)->Bound;
    return BoundX == BoundY || (!AreExplicit && isSameBound(C, BoundX, BoundY));
  });
}

namespace {

/// Any difference ends the comparison, so a pair that comes up again has already been found equal.
struct TypeComparison {
  Checker &C;
  llvm::SmallDenseSet<std::pair<const void *, const void *>> Seen{};

  bool compareAll(TypeList A, TypeList B) {
    return (A.size() > 1 && !Seen.insert({A.data(), B.data()}).second) ||
           std::ranges::equal(A, B, [&](const Type *X, const Type *Y) { return compare(X, Y); });
  }

  bool compare(const Type *A, const Type *B) {
    A = getInstantiation(A);
    B = getInstantiation(B);
    if (A == B || A->isError() || B->isError())
      return true;
    if (InferenceVariable *Variable = asInferenceVariable(A))
      return addBound(C, Variable, BoundKind::Equal, B);
    if (InferenceVariable *Variable = asInferenceVariable(B))
      return addBound(C, Variable, BoundKind::Equal, A);
    if (A->Kind != B->Kind)
      return false;
    if (const auto *Array = dyn_cast<ArrayType>(A))
      return compare(Array->Element, cast<ArrayType>(B)->Element);
    if (const auto *Class = dyn_cast<ClassType>(A))
      return Class->Class == cast<ClassType>(B)->Class &&
             (compareAll(Class->Arguments, cast<ClassType>(B)->Arguments) ||
              differInImplicitBounds(C, Class, cast<ClassType>(B)));
    if (const auto *Intersection = dyn_cast<IntersectionType>(A))
      return compareAll(Intersection->Parts, cast<IntersectionType>(B)->Parts);
    const auto *X = dyn_cast<WildcardType>(A), *Y = dyn_cast<WildcardType>(B);
    if (!X || (X->Direction == WildcardKind::Super) != (Y->Direction == WildcardKind::Super))
      return false;
    return X->Direction == WildcardKind::Super ? compare(X->Bound, Y->Bound)
                                               : compare(dropWildcard(C, X), dropWildcard(C, Y));
  }
};

} // namespace

bool isSameType(Checker &C, const Type *A, const Type *B) {
  return A == B || TypeComparison{C}.compare(A, B);
}

bool containsTypeArgument(Checker &C, const Type *Outer, const Type *Inner,
                          const VariableType *Parameter) {
  const auto *Range = dyn_cast<WildcardType>(Outer);
  if (!Range)
    return isSameType(C, Inner, Outer);
  const auto *Part = dyn_cast<WildcardType>(Inner);
  if (Range->Direction == WildcardKind::Super)
    return (!Part || Part->Direction == WildcardKind::Super) &&
           isSubtypeWithoutCapture(C, Range->Bound, Part ? Part->Bound : Inner);
  return !Range->Bound ||
         isSubtypeWithoutCapture(C, getArgumentBound(Inner, Parameter), Range->Bound);
}

static bool isSubtypeOfClass(Checker &C, const Type *Sub, const ClassType *Super) {
  const ClassType *Inherited = asSuper(C, Sub, Super->Class);
  if (!Inherited || Super->Arguments.empty())
    return Inherited != nullptr;
  completeHeader(C, Super->Class);
  return !isRaw(Inherited) && llvm::all_of(llvm::seq(Super->Arguments.size()), [&](size_t Index) {
    const auto *Outer = dyn_cast<WildcardType>(Super->Arguments[Index]);
    if (Outer && Outer->Direction == WildcardKind::Extends)
      return isSubtypeWithoutCapture(C, getArgumentBound(C, Inherited, Index), Outer->Bound);
    return containsTypeArgument(C, Super->Arguments[Index], Inherited->Arguments[Index],
                                Super->Class->TypeParameters[Index]);
  });
}

static bool isSubtypeOfClassCached(Checker &C, const Type *Sub, const ClassType *Super) {
  // Subtyping with wildcards is undecidable, so a test that exceeds the depth limit fails.
  llvm::SaveAndRestore Nested(C.JavaState.Solver.Depth, C.JavaState.Solver.Depth + 1);
  if (C.JavaState.Solver.Depth > 2 * MaxTypeDepth)
    return false;
  constexpr unsigned ShallowDepth = 8;
  auto MayGainBounds = [](const VariableType *T) { return T->Role != VariableRole::Parameter; };
  auto &SubtypeCache = C.JavaState.Solver.SubtypeCache;
  if (C.JavaState.Solver.Depth == 1)
    SubtypeCache.clear();
  if (C.JavaState.Solver.Depth <= ShallowDepth)
    return isSubtypeOfClass(C, Sub, Super);
  if (auto Known = SubtypeCache.find({Sub, Super}); Known != SubtypeCache.end())
    return Known->second;
  bool Result = isSubtypeOfClass(C, Sub, Super);
  // A successful test may have added bounds, which must be added again after backtracking.
  if (!Result || !(anyVariable(Sub, MayGainBounds) || anyVariable(Super, MayGainBounds)))
    SubtypeCache[{Sub, Super}] = Result;
  return Result;
}

static bool isSubtypeOfArray(Checker &C, const Type *Sub, const ArrayType *Super) {
  const auto *Array = dyn_cast<ArrayType>(getUpperBound(Sub));
  if (!Array)
    return false;
  if (C.Rules.ArraysAreObjects && Array->Element->isReference())
    return isSubtypeWithoutCapture(C, Array->Element, Super->Element);
  return Array->Element == Super->Element;
}

static bool isSubtypeOfVariable(Checker &C, const Type *Sub, const VariableType *Super) {
  if (Super->Lower &&
      C.JavaState.Solver.attempt([&] { return isSubtypeWithoutCapture(C, Sub, Super->Lower); }))
    return true;
  if (const auto *Intersection = dyn_cast<IntersectionType>(Sub))
    return llvm::any_of(Intersection->Parts,
                        [&](const Type *Part) { return isSubtypeWithoutCapture(C, Part, Super); });
  return isa<VariableType>(Sub) &&
         isSubtypeWithoutCapture(C, cast<VariableType>(Sub)->Upper, Super);
}

bool isSubtype(Checker &C, const Type *Sub, const Type *Super) {
  Sub = getInstantiation(Sub);
  Super = getInstantiation(Super);
  if (Sub == Super || !Super->IsGeneric || !hasWildcards(Sub) || asInferenceVariable(Super))
    return isSubtypeWithoutCapture(C, Sub, Super);
  if (const auto *Intersection = dyn_cast<IntersectionType>(Super))
    return llvm::all_of(Intersection->Parts,
                        [&](const Type *Part) { return isSubtype(C, Sub, Part); });
  // Try without capture conversion first, which keeps captured types out of the bounds.
  if (isa<ClassType>(Super) && cast<ClassType>(Sub)->Class == cast<ClassType>(Super)->Class &&
      C.JavaState.Solver.attempt([&] { return isSubtypeWithoutCapture(C, Sub, Super); }))
    return true;
  return isSubtypeWithoutCapture(C, captureWildcards(C, Sub), Super);
}

bool isSubtypeWithoutCapture(Checker &C, const Type *Sub, const Type *Super) {
  Sub = getInstantiation(Sub);
  Super = getInstantiation(Super);
  if (Sub == Super || Sub->isError() || Super->isError())
    return true;
  if (!Sub->isReference() || !Super->isReference())
    return false;
  if (Sub->Kind == TypeKind::Null)
    return true;

  // The bounds of captured and inferred variables can lead back to one another.
  llvm::SaveAndRestore Nested(C.JavaState.Solver.Steps, C.JavaState.Solver.Steps + 1);
  if (C.JavaState.Solver.Steps > 4 * MaxNesting)
    return false;

  if (const auto *Intersection = dyn_cast<IntersectionType>(Super))
    return llvm::all_of(Intersection->Parts,
                        [&](const Type *Part) { return isSubtypeWithoutCapture(C, Sub, Part); });
  if (InferenceVariable *Variable = asInferenceVariable(Sub))
    return addBound(C, Variable, BoundKind::Upper, Super);
  if (InferenceVariable *Variable = asInferenceVariable(Super))
    return addBound(C, Variable, BoundKind::Lower, Sub);
  if (const auto *Variable = dyn_cast<VariableType>(Super))
    return isSubtypeOfVariable(C, Sub, Variable);
  if (const auto *Variable = dyn_cast<VariableType>(Sub))
    return isSubtypeWithoutCapture(C, Variable->Upper, Super);
  if (const auto *Class = dyn_cast<ClassType>(Super))
    return isSubtypeOfClassCached(C, Sub, Class);
  return isa<ArrayType>(Super) && isSubtypeOfArray(C, Sub, cast<ArrayType>(Super));
}

bool needsUncheckedConversion(Checker &C, const Type *From, const Type *To) {
  From = getInstantiation(From);
  To = getInstantiation(To);
  if (!To->IsGeneric || asInferenceVariable(From))
    return false;
  From = getUpperBound(From);
  if (isa<ArrayType>(From) && isa<ArrayType>(To))
    return needsUncheckedConversion(C, cast<ArrayType>(From)->Element,
                                    cast<ArrayType>(To)->Element);
  const ClassType *Inherited =
      isa<ClassType>(To) ? asSuper(C, From, cast<ClassType>(To)->Class) : nullptr;
  return Inherited && isRaw(Inherited);
}

bool needsUncheckedWarning(Checker &C, const Type *From, const Type *To) {
  return needsUncheckedConversion(C, From, To) && !isReifiable(getInstantiation(To));
}

bool isUncheckedSubtype(Checker &C, const Type *Sub, const Type *Super) {
  return needsUncheckedConversion(C, Sub, Super) || isSubtype(C, Sub, Super);
}

} // namespace mincc::sema::java
