// Scans every reachable function for array allocations, and answers queries by static type.
#include "mincc/Analysis/ArrayAllocations.h"

#include "mincc/AST/Walk.h"

#include "llvm/Support/MathExtras.h"

namespace mincc {

static LengthRange getExactLength(int32_t Length) { return {Length, Length}; }

/// Returns the smallest range that contains both \p A and \p B.
static LengthRange joinRanges(LengthRange A, LengthRange B) {
  return {std::min(A.Min, B.Min), std::max(A.Max, B.Max)};
}

void ArrayAllocationAnalysis::addAllocation(const Type *Array, LengthRange Lengths) {
  LengthRange &Entry = Allocations.try_emplace(Array, Lengths).first->second;
  Entry = joinRanges(Entry, Lengths);
}

void ArrayAllocationAnalysis::scanExpr(const Expr *E) {
  if (const auto *Literal = dyn_cast<ArrayLiteralExpr>(E)) {
    addAllocation(AST.erase(E->Type), getExactLength(Literal->Elements.size()));
  } else if (const auto *New = dyn_cast<NewArrayExpr>(E)) {
    const Type *Array = AST.erase(E->Type);
    for (const Expr *Length : New->Lengths) {
      const auto *Constant = dyn_cast<ConstantExpr>(Length);
      bool IsValidConstant = Constant && llvm::isUInt<31>(Constant->Bits);
      addAllocation(Array, IsValidConstant ? getExactLength(Constant->Bits) : LengthRange());
      Array = cast<ArrayType>(Array)->Element;
    }
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    scanCallee(Call->Callee);
  }
}

void ArrayAllocationAnalysis::scanCallee(const FunctionDecl *Callee) {
  if (Callee->Symbol.empty() || Callee->IsForeign)
    return; // Only the runtime's native functions allocate outside the AST.
  NativeAllocation Kind = ClassifyNative(Callee->Symbol);
  MayAllocateAnyArray |= Kind == NativeAllocation::Any;
  if (Kind == NativeAllocation::SameType)
    ResizedTypes.insert(AST.erase(Callee->Parameters.front()->Type));
}

void ArrayAllocationAnalysis::collectAllocations() {
  if (std::exchange(HasRun, true))
    return;
  if (P.StringClass) // Each string literal has an array of characters.
    addAllocation(P.StringClass->Fields.front()->Type, LengthRange());
  for (const FunctionDecl *Function : P.Functions)
    forEachNode(Function->Body, {[&](const Expr *E) { scanExpr(E); }, [](const Stmt *) {}});
  for (auto &[Allocated, Lengths] : Allocations)
    for (const Type *Resized : ResizedTypes)
      if (isErasedSubtype(Allocated, Resized))
        Lengths = LengthRange();
}

/// JLS 4.10.3, for types that are already erased.
bool ArrayAllocationAnalysis::isErasedSubtype(const Type *Sub, const Type *Super) const {
  if (Sub == Super || !Sub->isReference() || !Super->isReference())
    return Sub == Super;
  const auto *SubArray = dyn_cast<ArrayType>(Sub);
  if (const auto *SuperArray = dyn_cast<ArrayType>(Super))
    return SubArray && isErasedSubtype(SubArray->Element, SuperArray->Element);
  const ClassDecl *SuperClass = cast<ClassType>(Super)->Class;
  if (SubArray)
    return SuperClass == P.RootClass || llvm::is_contained(P.ArrayInterfaces, SuperClass);
  return cast<ClassType>(Sub)->Class->derivesFrom(SuperClass);
}

bool ArrayAllocationAnalysis::mayAllocateSubtype(const ArrayType *Array) {
  if (!P.HasCovariantArrays || !Array->Element->isReference())
    return false;
  collectAllocations();
  if (MayAllocateAnyArray)
    return true;
  const Type *Erased = AST.erase(Array);
  auto [Entry, IsNew] = SubtypeCache.try_emplace(Erased);
  if (IsNew)
    Entry->second = llvm::any_of(Allocations.keys(), [&](const Type *Allocated) {
      return Allocated != Erased && isErasedSubtype(Allocated, Erased);
    });
  return Entry->second;
}

LengthRange ArrayAllocationAnalysis::getLengthRange(const ArrayType *Array) {
  collectAllocations();
  if (MayAllocateAnyArray)
    return LengthRange();
  const Type *Erased = AST.erase(Array);
  auto [Entry, IsNew] = LengthCache.try_emplace(Erased);
  std::optional<LengthRange> &Joined = Entry->second;
  if (IsNew)
    for (const auto &[Allocated, Lengths] : Allocations)
      if (isErasedSubtype(Allocated, Erased))
        Joined = joinRanges(Joined.value_or(Lengths), Lengths);
  return Joined.value_or(LengthRange());
}

} // namespace mincc
