// Reduces a condition on every iteration to tests of the first and the last, which is valid for an
// affine value that does not wrap. The tests compute in 64 bits on values that are required to fit
// in 32, so that they cannot overflow themselves.
#include "LoopGuard.h"

#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace mincc::optimizer {

/// Freezes the non-constant operands of a comparison rather than its result. InstCombine would push
/// that freeze into a constant operand too, and then no longer fold loads from a vtable.
static Value *freezeCondition(IRBuilder<> &B, Value *Condition) {
  auto Freeze = [&](Value *V) {
    return isa<Constant>(V) || isGuaranteedNotToBeUndefOrPoison(V) ? V : B.CreateFreeze(V);
  };
  auto *Comparison = dyn_cast<ICmpInst>(Condition);
  if (!Comparison)
    return Freeze(Condition);
  Value *Left = Freeze(Comparison->getOperand(0));
  return B.CreateICmp(Comparison->getPredicate(), Left, Freeze(Comparison->getOperand(1)));
}

void LoopGuard::require(Value *Condition, bool Expected) {
  // Condition may be poison if the loop would not evaluate it. Either version is then correct.
  IRBuilder<> B(getInsertionPoint());
  Condition = freezeCondition(B, Condition);
  BasicBlock *TestBlock = L.getLoopPreheader();
  BasicBlock *NewPreheader =
      SplitBlock(TestBlock, getInsertionPoint(), &Dominators, &Loops, nullptr, "guard");
  TestBlock->getTerminator()->eraseFromParent();
  BranchInst *Branch = IRBuilder<>(TestBlock).CreateCondBr(
      Condition, NewPreheader, Fallback,
      MDBuilder(TestBlock->getContext()).createLikelyBranchWeights());
  if (!Expected)
    Branch->swapSuccessors();
}

void LoopGuard::require(CmpInst::Predicate Predicate, const SCEV *Left, const SCEV *Right) {
  if (ConstantRange Range = SE.getSignedRange(Left);
      Range.icmp(Predicate, SE.getSignedRange(Right)) ||
      !EmittedTests.insert({Predicate, Left, Right}).second)
    return;
  Value *LHS = Expander.expandCodeFor(Left, nullptr, getInsertionPoint());
  Value *RHS = Expander.expandCodeFor(Right, nullptr, getInsertionPoint());
  require(IRBuilder<>(getInsertionPoint()).CreateICmp(Predicate, LHS, RHS), true);
}

const SCEV *LoopGuard::getConstant(int64_t Number) const {
  return SE.getConstant(APInt(64, Number, /*isSigned=*/true));
}

void LoopGuard::requireFitsInt32(const SCEV *Number, bool NonNegative) {
  int64_t Lowest = NonNegative ? 0 : INT32_MIN;
  require(CmpInst::ICMP_ULE, SE.getMinusSCEV(Number, getConstant(Lowest)),
          getConstant(INT32_MAX - Lowest));
}

std::optional<LoopGuard::AffineValue> LoopGuard::getAffineValue(Value *V) const {
  if (!V->getType()->isIntegerTy())
    return std::nullopt;
  const SCEV *Expression = SE.getSCEV(V), *Start = Expression, *Step = getConstant(0);
  bool IsZeroExtended = false;
  if (!SE.isLoopInvariant(Expression, &L)) {
    IsZeroExtended = isa<SCEVZeroExtendExpr>(Expression);
    if (isa<SCEVZeroExtendExpr, SCEVSignExtendExpr>(Expression))
      Expression = cast<SCEVCastExpr>(Expression)->getOperand();
    const auto *AddRec = dyn_cast<SCEVAddRecExpr>(Expression);
    if (!AddRec || AddRec->getLoop() != &L || !AddRec->isAffine())
      return std::nullopt;
    Start = AddRec->getStart();
    Step = AddRec->getStepRecurrence(SE);
  }
  Type *Int64 = Type::getInt64Ty(V->getContext());
  if ((!Expression->getType()->isIntegerTy(32) && Expression->getType() != Int64) ||
      !Expander.isSafeToExpandAt(Start, getInsertionPoint()) ||
      !Expander.isSafeToExpandAt(Step, getInsertionPoint()))
    return std::nullopt;
  return AffineValue{SE.getNoopOrSignExtend(Start, Int64), SE.getNoopOrSignExtend(Step, Int64),
                     IsZeroExtended, Expression->getType() == Int64};
}

std::optional<LoopGuard::Comparison> LoopGuard::getComparison(ICmpInst &Test, bool Expected) const {
  std::optional<AffineValue> Left = getAffineValue(Test.getOperand(0));
  std::optional<AffineValue> Right = getAffineValue(Test.getOperand(1));
  CmpInst::Predicate Predicate = Expected ? Test.getPredicate() : Test.getInversePredicate();
  if (!Left || !Right || Left->Step->isZero() == Right->Step->isZero())
    return std::nullopt;
  if (Left->Step->isZero()) {
    std::swap(Left, Right);
    Predicate = CmpInst::getSwappedPredicate(Predicate);
  }
  // Sign-extending both sides preserves their unsigned order too.
  Left->MustBeNonNegative |= CmpInst::isUnsigned(Predicate);
  return Comparison{*Left, Predicate, Right->Start};
}

bool LoopGuard::comparesInductionVariable(ICmpInst &Test) const {
  return any_of(Test.operand_values(), [&](Value *Operand) {
    std::optional<AffineValue> Affine = getAffineValue(Operand);
    return Affine && !Affine->Step->isZero();
  });
}

void LoopGuard::computeBackedgeTakenCount(ICmpInst &Test, bool ContinueValue, BasicBlock *Exiting) {
  std::optional<Comparison> C =
      BackedgeTakenCount ? std::nullopt : getComparison(Test, ContinueValue);
  if (!C || !isa<SCEVConstant>(C->Left.Step))
    return;
  int64_t Step = cast<SCEVConstant>(C->Left.Step)->getAPInt().getSExtValue();
  // Normalised as if the induction variable were increasing.
  CmpInst::Predicate Predicate =
      Step > 0 ? C->Predicate : CmpInst::getSwappedPredicate(C->Predicate);
  bool IsUnitStepToEquality = Predicate == CmpInst::ICMP_NE && std::abs(Step) == 1;
  if (!isInt<31>(Step) ||
      (!IsUnitStepToEquality && !ICmpInst::isLT(Predicate) && !ICmpInst::isLE(Predicate)))
    return;

  // The count is ceil(distance / |Step|), where the distance includes the bound for `<=`.
  const SCEV *Distance = Step > 0 ? SE.getMinusSCEV(C->Right, C->Left.Start)
                                  : SE.getMinusSCEV(C->Left.Start, C->Right);
  Distance =
      SE.getAddExpr(Distance, getConstant(std::abs(Step) - (ICmpInst::isLE(Predicate) ? 0 : 1)));
  requireFitsInt32(Distance, /*NonNegative=*/true);
  BackedgeTakenCount = SE.getUDivExpr(Distance, getConstant(std::abs(Step)));
  CountedExitingBlock = Exiting;
  if (IsUnitStepToEquality && C->Left.Is64Bit)
    return; // With a step of 1 it reaches the bound even if it wraps first.
  requireFitsInt32(C->Right, CmpInst::isUnsigned(Predicate));
  for (const SCEV *End : computeBounds(C->Left, *Exiting->getTerminator()))
    requireFitsInt32(End, C->Left.MustBeNonNegative);
}

void LoopGuard::rewriteExitCondition() {
  if (!BackedgeTakenCount || !isa<SCEVCouldNotCompute>(SE.getExitCount(&L, CountedExitingBlock)))
    return;
  auto *Exit = cast<BranchInst>(CountedExitingBlock->getTerminator());
  if (!isa<ICmpInst>(Exit->getCondition()))
    return;
  const SCEV *CanonicalIV = SE.getAddRecExpr(getConstant(0), getConstant(1), &L, SCEV::FlagAnyWrap);
  Value *Iteration = Expander.expandCodeFor(CanonicalIV, nullptr, Exit);
  Value *Last = Expander.expandCodeFor(BackedgeTakenCount, nullptr, getInsertionPoint());
  bool ContinueValue = L.contains(Exit->getSuccessor(0));
  Exit->setCondition(IRBuilder<>(Exit).CreateICmp(
      ContinueValue ? CmpInst::ICMP_NE : CmpInst::ICMP_EQ, Iteration, Last));
  SE.forgetLoop(&L);
}

LoopGuard::IterationBounds LoopGuard::computeBounds(const AffineValue &V, const Instruction &User) {
  const SCEV *Iteration = BackedgeTakenCount;
  // The last iteration exits before it reaches the blocks that the exiting block dominates.
  if (Dominators.properlyDominates(CountedExitingBlock, User.getParent()))
    Iteration = SE.getMinusSCEV(Iteration, getConstant(1));
  requireFitsInt32(V.Step);
  return {V.Start, SE.getAddExpr(V.Start, SE.getMulExpr(V.Step, Iteration))};
}

/// Restricts \p Bounds to the iterations on which \p Condition holds. Its induction variable has
/// the same step as \p V, so the two differ by an invariant and a bound on one bounds the other.
LoopGuard::IterationBounds LoopGuard::narrowBounds(IterationBounds Bounds, const AffineValue &V,
                                                   const Comparison &Condition,
                                                   const Instruction &User) {
  auto [Other, Predicate, Bound] = Condition;
  for (const SCEV *End : computeBounds(Other, User))
    requireFitsInt32(End, Other.MustBeNonNegative);
  requireFitsInt32(Bound, CmpInst::isUnsigned(Predicate));
  Bound = SE.getAddExpr(Bound, SE.getMinusSCEV(V.Start, Other.Start));
  auto Plus = [&](const SCEV *S, int64_t N) { return SE.getAddExpr(S, getConstant(N)); };
  // `End == Bound ? 1 : 0`, as a SCEV.
  auto EqualsBound = [&](const SCEV *End) {
    return SE.getMinusSCEV(getConstant(1),
                           SE.getUMinExpr(getConstant(1), SE.getMinusSCEV(End, Bound)));
  };
  bool IsDecreasing = SE.isKnownNegative(V.Step);
  const SCEV *&Low = Bounds[IsDecreasing], *&High = Bounds[!IsDecreasing];
  int64_t StrictOffset = CmpInst::isStrictPredicate(Predicate);
  if (Predicate == CmpInst::ICMP_NE) {
    Low = SE.getAddExpr(Low, EqualsBound(Low));
    High = SE.getMinusSCEV(High, EqualsBound(High));
    return Bounds;
  }
  if (!ICmpInst::isLT(Predicate) && !ICmpInst::isLE(Predicate))
    Low = SE.getSMaxExpr(Low, Plus(Bound, StrictOffset));
  if (!ICmpInst::isGT(Predicate) && !ICmpInst::isGE(Predicate))
    High = SE.getSMinExpr(High, Plus(Bound, -StrictOffset));
  return Bounds;
}

bool LoopGuard::requireOnAllIterations(ICmpInst &Test, bool Expected,
                                       ArrayRef<DominatingCondition> Conditions) {
  std::optional<Comparison> C = BackedgeTakenCount ? getComparison(Test, Expected) : std::nullopt;
  if (!C || C->Predicate == CmpInst::ICMP_EQ)
    return false;
  SmallVector<Comparison, 2> Comparisons;
  for (auto [Condition, ConditionValue] : Conditions) {
    std::optional<Comparison> Dominating = getComparison(*Condition, ConditionValue);
    if (!Dominating || Dominating->Left.Step != C->Left.Step || !isa<SCEVConstant>(C->Left.Step))
      return false;
    Comparisons.push_back(*Dominating);
  }
  // IndVarSimplify rewrites a bounds check as `!=` with the first index that is out of bounds.
  if (C->Predicate == CmpInst::ICMP_NE)
    C->Predicate = SE.isKnownNegative(C->Left.Step) ? CmpInst::ICMP_SGT : CmpInst::ICMP_SLT;
  // `End u< Right` with Right in [0, INT32_MAX] implies that End is in that range too.
  bool IsBoundsCheck = C->Predicate == CmpInst::ICMP_ULT;
  if (IsBoundsCheck)
    requireFitsInt32(C->Right, /*NonNegative=*/true);
  IterationBounds Bounds = computeBounds(C->Left, Test);
  if (!Comparisons.empty())
    for (const SCEV *End : Bounds)
      requireFitsInt32(End);
  for (const Comparison &Dominating : Comparisons)
    Bounds = narrowBounds(Bounds, C->Left, Dominating, Test);
  for (const SCEV *End : Bounds) {
    require(C->Predicate, End, C->Right);
    if (!IsBoundsCheck)
      requireFitsInt32(End, C->Left.MustBeNonNegative);
  }
  return true;
}

bool LoopGuard::requireNoOverflow(WithOverflowInst &Operation) {
  std::optional<AffineValue> Left = getAffineValue(Operation.getLHS());
  std::optional<AffineValue> Right = getAffineValue(Operation.getRHS());
  if (!BackedgeTakenCount || !Left || !Right || !Operation.isSigned() ||
      !Operation.getLHS()->getType()->isIntegerTy(64))
    return false;
  for (const AffineValue &Operand : {*Left, *Right})
    for (const SCEV *End : computeBounds(Operand, Operation))
      requireFitsInt32(End, Operand.MustBeNonNegative);
  return true;
}

} // namespace mincc::optimizer
