// Resolution (JLS 18.4): instantiates each inference variable from its bounds, the most constrained
// first.
#include "../Java.h"
#include "../State.h"
#include "Inference.h"
#include "Solver.h"
#include "Types.h"

namespace mincc::sema::java {

void addDependencies(SmallVectorImpl<InferenceVariable *> &Variables) {
  for (size_t Next = 0; Next != Variables.size(); ++Next)
    for (BoundKind Kind : BoundKinds)
      for (const Type *Bound : Variables[Next]->bounds(Kind))
        listUnresolved(Bound, Variables);
}

static SmallVector<const Type *, 4> getProperBounds(Checker &C, InferenceVariable *Variable,
                                                    BoundKind Kind) {
  SmallVector<const Type *, 4> Proper;
  for (const Type *Bound : Variable->bounds(Kind))
    if (isProper(Bound))
      Proper.push_back(substituteInferred(C, Bound));
  return Proper;
}

/// Returns true if \p Variable has an equality or lower bound, such as `List<B>`, that mentions an
/// unresolved variable.
static bool dependsOnUnresolved(InferenceVariable *Variable) {
  auto MentionsUnresolved = [](const Type *Bound) {
    return !isProper(Bound) && !asInferenceVariable(Bound);
  };
  return llvm::any_of(Variable->bounds(BoundKind::Equal), MentionsUnresolved) ||
         llvm::any_of(Variable->bounds(BoundKind::Lower), MentionsUnresolved);
}

/// Returns the order of resolution. The most constrained variables have the lowest rank, and their
/// instantiations constrain the rest.
static unsigned getResolutionRank(InferenceVariable *Variable) {
  if (llvm::any_of(Variable->bounds(BoundKind::Equal), isProper))
    return 0;
  bool HasLower = llvm::any_of(Variable->bounds(BoundKind::Lower), isProper);
  if (dependsOnUnresolved(Variable))
    return HasLower ? 5 : 6;
  if (HasLower)
    return 1;
  ArrayRef<const Type *> Uppers = Variable->bounds(BoundKind::Upper);
  if (llvm::any_of(Uppers, [](const Type *Bound) {
        return asInferenceVariable(Bound) && dependsOnUnresolved(asInferenceVariable(Bound));
      }))
    return 4;
  auto IsNontrivial = [&](const Type *Bound) {
    return isProper(Bound) && Bound != Variable->ObjectType;
  };
  return llvm::any_of(Uppers, IsNontrivial) ? 2 : 3;
}

static const Type *chooseInstantiation(Checker &C, InferenceVariable *Variable) {
  if (auto Equal = getProperBounds(C, Variable, BoundKind::Equal); !Equal.empty())
    return Equal.front();
  if (auto Lower = getProperBounds(C, Variable, BoundKind::Lower); !Lower.empty())
    return findLeastUpperBound(C, Lower);
  auto Upper = getProperBounds(C, Variable, BoundKind::Upper);
  Upper.push_back(Variable->ObjectType);
  if (Variable->IsThrown) {
    const Type *Unchecked = getKnownType(C, KnownClass::RuntimeException);
    if (llvm::all_of(Upper, [&](const Type *Bound) { return isSubtype(C, Unchecked, Bound); }))
      return Unchecked;
  }
  return findGreatestLowerBound(C, Upper);
}

static void resolveVariable(Checker &C, InferenceVariable *Variable) {
  const Type *Value = chooseInstantiation(C, Variable);
  if (hasConflictingBounds(Value))
    return C.JavaState.Solver.recordValue(Variable, C.AST.ErrorType);
  if (C.JavaState.Solver.attempt([&] { return isSameType(C, Variable, Value); })) {
    if (!Variable->Value) // It had the bound already, but not as a proper type.
      C.JavaState.Solver.recordValue(Variable, Value);
    return;
  }
  if (llvm::any_of(Variable->bounds(BoundKind::Lower), isProper) ||
      llvm::any_of(Variable->bounds(BoundKind::Equal), isProper)) {
    C.JavaState.Solver.recordValue(Variable, C.AST.ErrorType);
    return;
  }
  // No named type satisfies `T extends Comparable<T>` alone, so the answer is a fresh one.
  VariableType *Fresh = C.AST.makeVariableType(Variable->Name, {}, VariableRole::Capture);
  Fresh->Upper = Variable->ObjectType;
  C.JavaState.Solver.recordValue(Variable, Fresh);
  SmallVector<const Type *, 4> Upper{Variable->ObjectType};
  for (const Type *Bound : Variable->bounds(BoundKind::Upper))
    if (!asInferenceVariable(Bound))
      Upper.push_back(substituteInferred(C, Bound));
  Fresh->Upper = findGreatestLowerBound(C, Upper);
  for (const Type *Same :
       SmallVector<const Type *, 2>(ArrayRef(Variable->bounds(BoundKind::Equal))))
    C.JavaState.Solver.attempt([&] { return isSameType(C, Same, Fresh); });
}

const Type *resolve(Checker &C, const Type *T) {
  while (!isProper(T)) {
    SmallVector<InferenceVariable *, 8> Unresolved;
    listUnresolved(T, Unresolved);
    Unresolved.truncate(1);
    if (getResolutionRank(Unresolved.front()) > 1)
      addDependencies(Unresolved);
    resolveVariable(C, *std::ranges::min_element(Unresolved, {}, getResolutionRank));
  }
  return substituteInferred(C, T);
}

} // namespace mincc::sema::java
