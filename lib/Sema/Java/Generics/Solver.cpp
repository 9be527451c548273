// Incorporation (JLS 18.3): keeps the bounds of inference variables consistent.
#include "Solver.h"

#include "../../Classes/Hierarchy.h"
#include "../Java.h"
#include "../Packages.h"
#include "../State.h"
#include "../Supertypes.h"
#include "Types.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

bool InferenceSolver::attempt(llvm::function_ref<bool()> Test) {
  size_t Size = Trail.size();
  bool Succeeded = Test();
  if (!Succeeded)
    undoTo(Size);
  return Succeeded;
}

bool InferenceSolver::probe(llvm::function_ref<bool()> Test) {
  size_t Size = Trail.size();
  bool Succeeded = Test();
  undoTo(Size);
  return Succeeded;
}

void InferenceSolver::commit(llvm::function_ref<void()> Action) {
  size_t Size = Trail.size();
  Action();
  Trail.resize(Size);
}

void InferenceSolver::recordBound(InferenceVariable *Variable, BoundKind Kind, const Type *Bound) {
  Variable->bounds(Kind).push_back(Bound);
  Trail.push_back({Variable, Kind});
}

void InferenceSolver::recordValue(InferenceVariable *Variable, const Type *Value) {
  // A captured wildcard's bound may still mention the variable, and erasure follows Upper.
  Variable->Upper = Variable->Value = Value;
  Trail.push_back({Variable, std::nullopt});
}

void InferenceSolver::undoTo(size_t Size) {
  for (; Trail.size() != Size; Trail.pop_back()) {
    auto [Variable, Kind] = Trail.back();
    if (Kind) {
      Variable->bounds(*Kind).pop_back();
    } else {
      Variable->Value = nullptr;
      Variable->Upper = Variable->ObjectType;
    }
  }
}

InferenceVariable *makeInferenceVariable(Checker &C, const VariableType *Parameter) {
  auto *Variable = C.AST.make<InferenceVariable>(*Parameter);
  Variable->Role = VariableRole::Inference;
  Variable->Upper = Variable->ObjectType = getObjectType(C);
  return Variable;
}

static InferenceVariable *asSolverType(const Type *T) {
  const auto *Variable = dyn_cast<VariableType>(T);
  if (!Variable || Variable->Role != VariableRole::Inference)
    return nullptr;
  // Only the solver, which created this type, may modify it.
  return static_cast<InferenceVariable *>(const_cast<VariableType *>(Variable));
}

InferenceVariable *asInferenceVariable(const Type *T) {
  InferenceVariable *Variable = asSolverType(T);
  return Variable && !Variable->Value ? Variable : nullptr;
}

const Type *getInstantiation(const Type *T) {
  InferenceVariable *Variable = asSolverType(T);
  return Variable && Variable->Value ? Variable->Value : T;
}

const Type *substituteInferred(Checker &C, const Type *T) {
  return mapVariables(C, T, getInstantiation);
}

bool isProper(const Type *T) {
  return !anyVariable(T, [](const Type *Variable) { return asInferenceVariable(Variable); });
}

void listUnresolved(const Type *T, SmallVectorImpl<InferenceVariable *> &Variables) {
  anyVariable(T, [&](const Type *Mentioned) {
    InferenceVariable *Variable = asInferenceVariable(Mentioned);
    if (Variable && !llvm::is_contained(Variables, Variable))
      Variables.push_back(Variable);
    return false;
  });
}

/// Returns true if \p A and \p B can have no common subtype: an array and a class that is not a
/// supertype of arrays, or two unrelated classes.
static bool areDisjoint(Checker &C, const Type *A, const Type *B) {
  if (isa<ArrayType>(A))
    std::swap(A, B);
  const auto *First = dyn_cast<ClassType>(A), *Second = dyn_cast<ClassType>(B);
  if (First && isa<ArrayType>(B))
    return !isArraySupertype(C, First->Class);
  return First && Second && !First->Class->isInterface() && !Second->Class->isInterface() &&
         !isSubclass(C, First->Class, Second->Class) && !isSubclass(C, Second->Class, First->Class);
}

/// Two upper bounds that are instances of one generic class must agree on its type arguments.
static bool unifyUpperBounds(Checker &C, const Type *A, const Type *B) {
  if (areDisjoint(C, A, B))
    return false;
  if (!isa<ClassType>(A) || !isa<ClassType>(B))
    return true;
  auto Shared =
      llvm::filter_to_vector<4>(getSupertypes(C, cast<ClassType>(A)->Class), [&](ClassDecl *Class) {
        return !Class->TypeParameters.empty() && isSubclass(C, cast<ClassType>(B)->Class, Class);
      });
  for (ClassDecl *Class : Shared) {
    // A supertype of a shared class adds no constraint, and may have wildcards substituted into it.
    if (llvm::any_of(Shared,
                     [&](ClassDecl *Sub) { return Sub != Class && isSubclass(C, Sub, Class); }))
      continue;
    for (auto [X, Y] : llvm::zip(asSuper(C, A, Class)->Arguments, asSuper(C, B, Class)->Arguments))
      if (!isa<WildcardType>(X) && !isa<WildcardType>(Y) && !isSameType(C, X, Y))
        return false;
  }
  return true;
}

/// Checks the constraint that two bounds of one variable imply.
static bool incorporate(Checker &C, BoundKind KindA, const Type *A, BoundKind KindB,
                        const Type *B) {
  if (KindA == KindB)
    return KindA == BoundKind::Lower ||
           (KindA == BoundKind::Equal ? isSameType(C, A, B) : unifyUpperBounds(C, A, B));
  bool AIsBelow = KindA == BoundKind::Lower || KindB == BoundKind::Upper;
  return AIsBelow ? isUncheckedSubtype(C, A, B) : isUncheckedSubtype(C, B, A);
}

static BoundKind mirror(BoundKind Kind) {
  if (Kind == BoundKind::Equal)
    return Kind;
  return Kind == BoundKind::Lower ? BoundKind::Upper : BoundKind::Lower;
}

bool addBound(Checker &C, InferenceVariable *Variable, BoundKind Kind, const Type *Bound) {
  Bound = substituteInferred(C, Bound);
  if (Variable->Value)
    return incorporate(C, BoundKind::Equal, Variable->Value, Kind, Bound);
  if (Bound == Variable || llvm::is_contained(Variable->bounds(Kind), Bound))
    return true;
  if (!Bound->isError() && (!Bound->isReference() || isa<WildcardType>(Bound)))
    return false;

  // Incorporation may add bounds, so it works from a copy.
  std::array Earlier = Variable->AllBounds;
  C.JavaState.Solver.recordBound(Variable, Kind, Bound);
  if (Kind == BoundKind::Equal && isProper(Bound))
    C.JavaState.Solver.recordValue(Variable, Bound);
  if (InferenceVariable *Other = asInferenceVariable(Bound))
    if (!addBound(C, Other, mirror(Kind), Variable))
      return false;
  // Linking each pair of a long chain of variables would take cubic time, and their other bounds
  // pass along the chain without that.
  constexpr size_t ShortChain = 16;
  bool IsLink = asInferenceVariable(Bound) &&
                Earlier[0].size() + Earlier[1].size() + Earlier[2].size() > ShortChain;
  for (auto [OtherKind, Others] : llvm::zip(BoundKinds, Earlier))
    for (const Type *Other : Others)
      if (!(IsLink && asInferenceVariable(Other)) && !incorporate(C, Kind, Bound, OtherKind, Other))
        return false;
  return true;
}

} // namespace mincc::sema::java
