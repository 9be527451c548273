// hoist-loop-checks: removes the run-time checks of an innermost loop by loop versioning, so that
// the loop can be vectorised.
//
//   for (i = 0; i < n; i++)        if (0 < length && n - 1 < length)    // The guard.
//     { check(i < length); ... }     for (i = 0; i < n; i++) { ... }
//                                  else
//                                    for (i = 0; i < n; i++) { check(i < length); ... }
//
// The guard proves that the checks pass on every iteration. Otherwise the unmodified clone runs, so
// a failure keeps its iteration and its operands. A branch inside the loop that has branch weights,
// such as a class-initialisation test, is treated as a check that takes its likely direction.
//
// Legality: the loop is in LoopSimplify and LCSSA form, and safe to clone. A check is removed if
//  - its condition is loop-invariant, once invariant instructions are hoisted to the guard: those
//    that are speculatable, divisions by a divisor tested to be positive, and the loads that
//    InvariantLoads.h describes;
//  - it compares an affine induction variable of 32 or 64 bits with an invariant, other than for
//    equality, and the guard can compute the backedge-taken count (LoopGuard); or
//  - it tests a signed 64-bit operation for overflow, the count is computable, and both operands
//    are affine or invariant.
// Alias queries ignore the stores on unlikely paths, so the guard must rule out all those paths.
//
// Profitability: the loop has at most MaxLoopSize instructions, no call on every iteration and no
// `llvm.loop.disable_nonforced`, and more than half of its checks are removed.
//
// Some of these conditions are known only after cloning. If one fails, the pass makes the branch to
// the guard `br i1 false`, and SimplifyCFG then deletes the guard and the transformed loop.
#include "../AccessTableAnalysis.h"
#include "../Passes.h"
#include "InvariantLoads.h"
#include "mincc/IRSupport/Checks.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ProfDataUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;

namespace mincc::optimizer {
namespace {

constexpr size_t MaxLoopSize = 400;

/// If \p Block ends in a check, or in a non-exiting branch with weights, returns the likely value
/// of the branch condition.
std::optional<bool> getLikelyValue(const BasicBlock &Block, const Loop &L) {
  const auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
  if (!Branch || !Branch->isConditional() || isa<Constant>(Branch->getCondition()))
    return std::nullopt;
  for (unsigned Index : {0, 1})
    if (!L.contains(Branch->getSuccessor(Index)) && leadsToFailure(Branch->getSuccessor(Index)))
      return Index == 1;
  uint64_t TrueWeight = 0, FalseWeight = 0;
  if (!L.isLoopExiting(&Block) && extractBranchWeights(*Branch, TrueWeight, FalseWeight))
    return TrueWeight > FalseWeight;
  return std::nullopt;
}

/// Returns the only successor that \p Block can branch to, or null.
BasicBlock *getKnownSuccessor(BasicBlock &Block) {
  const auto *Branch = dyn_cast<BranchInst>(Block.getTerminator());
  const auto *Condition =
      Branch && Branch->isConditional() ? dyn_cast<ConstantInt>(Branch->getCondition()) : nullptr;
  return Condition ? Branch->getSuccessor(Condition->isZero()) : Block.getSingleSuccessor();
}

bool shouldVersion(const Loop &L, const DominatorTree &Dominators) {
  if (!L.isInnermost() || !L.isLoopSimplifyForm() || !L.isSafeToClone())
    return false;
  size_t Size = 0;
  for (const BasicBlock *Block : L.blocks()) {
    Size += Block->size();
    // The checks cost little compared with a call on every iteration.
    auto IsCall = [](const Instruction &I) { return isa<CallBase>(I) && !isa<IntrinsicInst>(I); };
    if (any_of(*Block, IsCall) && Dominators.dominates(Block, L.getLoopLatch()))
      return false;
  }
  return Size <= MaxLoopSize && L.isLCSSAForm(Dominators) &&
         any_of(L.blocks(), [&](const BasicBlock *Block) { return getLikelyValue(*Block, L); });
}

/// A loop and its clone.
struct VersionedLoop {
  BasicBlock *Header, *CloneHeader;
  BranchInst *VersionBranch; ///< Its true successor is the guard, and its false one the clone.
};

/// Clones \p L and its preheader, behind a branch on `true`. Does not update any analysis.
VersionedLoop versionLoop(const Loop &L) {
  Function *F = L.getHeader()->getParent();
  BasicBlock *OldPreheader = L.getLoopPreheader();
  BasicBlock *Preheader = OldPreheader->splitBasicBlock(OldPreheader->getTerminator(), "guard");
  SmallVector<BasicBlock *> Originals = {Preheader}, Clones;
  append_range(Originals, L.blocks());
  ValueToValueMapTy Map;
  for (BasicBlock *Block : Originals)
    Map[Block] = Clones.emplace_back(CloneBasicBlock(Block, Map, ".checked", F));
  remapInstructionsInBlocks(Clones, Map);
  for (auto [Block, Clone] : zip_equal(Originals, Clones))
    for (BasicBlock *Successor : successors(Block))
      if (!L.contains(Successor))
        for (PHINode &Phi : Successor->phis()) {
          Value *Incoming = Phi.getIncomingValueForBlock(Block);
          Value *ClonedValue = Map.lookup(Incoming);
          Phi.addIncoming(ClonedValue ? ClonedValue : Incoming, Clone);
        }
  OldPreheader->getTerminator()->eraseFromParent();
  IRBuilder<> B(OldPreheader);
  return {L.getHeader(), Clones[1], B.CreateCondBr(B.getTrue(), Preheader, Clones[0])};
}

/// Splits \p Condition into \p Tests, such that it equals \p Expected if all of them do: the
/// operands of an `and` if Expected is true, or of an `or` if it is false. An invariant condition
/// is not split, since the loop does not use its operands.
void splitCondition(const Loop &L, Value *Condition, bool Expected,
                    SmallVectorImpl<Value *> &Tests) {
  using namespace PatternMatch;
  Value *Left = nullptr, *Right = nullptr;
  if (!L.isLoopInvariant(Condition) &&
      (Expected ? match(Condition, m_LogicalAnd(m_Value(Left), m_Value(Right)))
                : match(Condition, m_LogicalOr(m_Value(Left), m_Value(Right))))) {
    splitCondition(L, Left, Expected, Tests);
    splitCondition(L, Right, Expected, Tests);
  } else if (!isa<Constant>(Condition)) {
    Tests.push_back(Condition);
  }
}

/// Applies splitCondition to the condition of the branch that ends \p Block.
SmallVector<Value *, 2> getTests(const Loop &L, const BasicBlock &Block, bool Expected) {
  SmallVector<Value *, 2> Tests;
  if (const auto *Branch = dyn_cast<BranchInst>(Block.getTerminator()))
    if (Branch->isConditional())
      splitCondition(L, Branch->getCondition(), Expected, Tests);
  return Tests;
}

/// Builds the guard of one versioned loop, and removes the checks that it proves.
class CheckHoister {
public:
  CheckHoister(Loop &L, BasicBlock *Fallback, Function &F, FunctionAnalysisManager &Analyses)
      : L(L), Dominators(Analyses.getResult<DominatorTreeAnalysis>(F)),
        Loops(Analyses.getResult<LoopAnalysis>(F)),
        SE(Analyses.getResult<ScalarEvolutionAnalysis>(F)),
        Aliases(Analyses.getResult<AAManager>(F)), Accesses(getAccessTable(F, Analyses)),
        Guard(L, Fallback, SE, Dominators, Loops) {
    findLikelyBlocks();
  }

  /// Returns false if the transformed loop is illegal or unprofitable. Only its clone may then run.
  bool run() {
    SmallVector<Instruction *> Writers;
    for (BasicBlock *Block : Blocks)
      for (Instruction &I : *Block)
        if (I.mayWriteToMemory())
          Writers.push_back(&I);
    InvariantLoads Loads(L, Guard, Aliases, Dominators, Accesses, std::move(Writers));
    const SmallPtrSet<BasicBlock *, 16> AnalyzedBlocks(from_range, Blocks);
    // Iterates to a fixed point: removing a check may let the loads after it be hoisted, which may
    // make the next check invariant. Type tests are allowed last, since a load that has become
    // guaranteed to execute needs none.
    for (bool MayAddTypeTests : {false, true}) {
      Loads.MayAddTypeTests = MayAddTypeTests;
      for (unsigned PreviousCount = UINT_MAX;
           std::exchange(PreviousCount, ChangeCount) != ChangeCount;) {
        hoistInvariants(Loads);
        hoistInductionChecks();
        findLikelyBlocks();
        if (!all_of(Blocks, [&](BasicBlock *Block) { return AnalyzedBlocks.contains(Block); }))
          return false; // The guard has selected an unlikely path, whose writes were ignored.
      }
    }
    Guard.rewriteExitCondition();
    for (WithOverflowInst *Operation : NonOverflowing)
      removeOverflowCheck(*Operation);
    size_t RemainingTestCount = 0;
    for (const BasicBlock *Block : Blocks) {
      std::optional<bool> Likely = getLikelyValue(*Block, L);
      size_t TestCount = Likely ? getTests(L, *Block, *Likely).size() : 0;
      if (TestCount != 0 && !L.isLoopExiting(Block))
        return false; // An unlikely path can still run, and its writes were ignored.
      RemainingTestCount += TestCount;
    }
    // A loop that keeps most of its checks gains too little to be compiled twice.
    return RemovedTestCount > RemainingTestCount;
  }

private:
  /// Sets Blocks to the blocks on the loop's likely paths, in reverse post-order. It omits the
  /// unlikely successors, and those that a constant condition makes unreachable.
  void findLikelyBlocks() {
    Blocks.clear();
    LoopBlocksRPO Order(&L);
    Order.perform(&Loops);
    SmallPtrSet<BasicBlock *, 16> Reachable = {L.getHeader()};
    for (BasicBlock *Block : Order) {
      if (!Reachable.contains(Block))
        continue;
      Blocks.push_back(Block);
      if (BasicBlock *Successor = getKnownSuccessor(*Block))
        Reachable.insert(Successor);
      else if (std::optional<bool> Likely = getLikelyValue(*Block, L))
        Reachable.insert(Block->getTerminator()->getSuccessor(*Likely ? 0 : 1));
      else
        Reachable.insert_range(successors(Block));
    }
  }

  /// Replaces the uses of \p Test inside the loop by the constant \p TestValue.
  void replaceInLoop(Value *Test, bool TestValue) {
    Test->replaceUsesWithIf(ConstantInt::getBool(Test->getContext(), TestValue),
                            [&](Use &U) { return L.contains(cast<Instruction>(U.getUser())); });
    ++RemovedTestCount;
    ++ChangeCount;
  }

  /// Adds the tests after which \p I can run in the guard. Returns false if it cannot be hoisted.
  bool makeSafeToHoist(Instruction &I, InvariantLoads &Loads, Execution Executed) {
    if (auto *Load = dyn_cast<LoadInst>(&I))
      return Loads.makeSafeToHoist(*Load, Executed);
    if (isSafeToSpeculativelyExecute(&I))
      return !I.mayReadOrWriteMemory();
    if (!I.isIntDivRem())
      return false;
    IRBuilder<> B(Guard.getInsertionPoint());
    I.setOperand(1, B.CreateFreeze(I.getOperand(1)));
    Guard.require(B.CreateICmpSGT(I.getOperand(1), Constant::getNullValue(I.getType())), true);
    return true;
  }

  void tryHoist(Instruction &I, InvariantLoads &Loads, Execution Executed) {
    if (!L.hasLoopInvariantOperands(&I) || !makeSafeToHoist(I, Loads, Executed))
      return;
    I.moveBefore(Guard.getInsertionPoint()->getIterator());
    I.setMetadata(LLVMContext::MD_nonnull, nullptr); // It may have depended on control flow.
    SE.forgetBlockAndLoopDispositions(&I);
    SE.forgetValue(&I);
    ++ChangeCount;
  }

  /// Moves loop-invariant instructions and checks to the guard.
  void hoistInvariants(InvariantLoads &Loads) {
    using enum Execution;
    // The next block that the first iteration is guaranteed to execute, or null.
    BasicBlock *GuaranteedBlock = L.getHeader();
    for (BasicBlock *Block : Blocks) {
      Execution Executed = Block == GuaranteedBlock ? Guaranteed : Conditional;
      for (Instruction &I : make_early_inc_range(*Block)) {
        tryHoist(I, Loads, Executed);
        if (Executed == Guaranteed && !isGuaranteedToTransferExecutionToSuccessor(&I))
          Executed = Conditional;
      }
      if (std::optional<bool> Likely = getLikelyValue(*Block, L))
        for (Value *Test : getTests(L, *Block, *Likely))
          if (L.isLoopInvariant(Test)) {
            Guard.require(Test, *Likely);
            replaceInLoop(Test, *Likely);
          }
      if (Executed == Guaranteed)
        GuaranteedBlock = getKnownSuccessor(*Block);
    }
  }

  /// Lets the guard compute the backedge-taken count from an exit that is not a check.
  void analyzeExits() {
    for (BasicBlock *Block : Blocks) {
      if (!L.isLoopExiting(Block) || getLikelyValue(*Block, L) ||
          !Dominators.dominates(Block, L.getLoopLatch()))
        continue;
      bool ContinueValue = L.contains(Block->getTerminator()->getSuccessor(0));
      for (Value *Test : getTests(L, *Block, ContinueValue))
        if (auto *Comparison = dyn_cast<ICmpInst>(Test))
          Guard.computeBackedgeTakenCount(*Comparison, ContinueValue, Block);
    }
  }

  /// Hoists \p Test if it compares an induction variable, or tests affine arithmetic for overflow.
  void hoistInductionCheck(Value *Test, bool Likely) {
    auto *Comparison = dyn_cast<ICmpInst>(Test);
    auto *OverflowBit = dyn_cast<ExtractValueInst>(Test);
    auto *Operation =
        OverflowBit ? dyn_cast<WithOverflowInst>(OverflowBit->getAggregateOperand()) : nullptr;
    if (Comparison ? !Guard.comparesInductionVariable(*Comparison) : !Operation || Likely)
      return;
    if (!Guard.hasBackedgeTakenCount())
      analyzeExits();
    if (Comparison ? !Guard.requireOnAllIterations(*Comparison, Likely)
                   : !Guard.requireNoOverflow(*Operation))
      return;
    replaceInLoop(Test, Likely);
    if (Operation)
      NonOverflowing.insert(Operation);
  }

  /// Returns the comparisons of induction variables whose value is known in \p Block.
  SmallVector<LoopGuard::DominatingCondition> findDominatingConditions(BasicBlock *Block) const {
    SmallVector<LoopGuard::DominatingCondition> Conditions;
    for (BasicBlock *BranchBlock : Blocks)
      for (bool TestValue : {false, true})
        for (Value *Test : getTests(L, *BranchBlock, TestValue))
          if (auto *Comparison = dyn_cast<ICmpInst>(Test);
              Comparison && !L.isLoopExiting(BranchBlock) &&
              Guard.comparesInductionVariable(*Comparison) &&
              Dominators.dominates(
                  {BranchBlock, BranchBlock->getTerminator()->getSuccessor(!TestValue)}, Block))
            Conditions.emplace_back(Comparison, TestValue);
    return Conditions;
  }

  /// Hoists a check that runs on only some iterations, as in `if (j > 0) a[j - 1]`. Only this
  /// branch is folded, since other blocks may use the same comparison on the other iterations.
  void hoistConditionalCheck(BranchInst &Check, bool Likely) {
    auto *Test = dyn_cast<ICmpInst>(Check.getCondition());
    if (!Test || !Guard.comparesInductionVariable(*Test))
      return;
    SmallVector<LoopGuard::DominatingCondition> Conditions =
        findDominatingConditions(Check.getParent());
    if (!Guard.hasBackedgeTakenCount())
      analyzeExits();
    if (Conditions.empty() || !Guard.requireOnAllIterations(*Test, Likely, Conditions))
      return;
    Check.setCondition(ConstantInt::getBool(Check.getContext(), Likely));
    ++RemovedTestCount;
    ++ChangeCount;
  }

  void hoistInductionChecks() {
    // A branch on an induction variable usually excludes the iterations on which an index is out of
    // bounds. For a check below it, a guard that covered all iterations would always fail.
    bool FollowsInductionBranch = false;
    for (BasicBlock *Block : Blocks) {
      if (std::optional<bool> Likely = getLikelyValue(*Block, L)) {
        if (FollowsInductionBranch && !Dominators.dominates(Block, L.getLoopLatch()))
          hoistConditionalCheck(*cast<BranchInst>(Block->getTerminator()), *Likely);
        else
          for (Value *Test : getTests(L, *Block, *Likely))
            hoistInductionCheck(Test, *Likely);
      } else if (!L.isLoopExiting(Block)) {
        for (bool TestValue : {false, true})
          FollowsInductionBranch |= any_of(getTests(L, *Block, TestValue), [&](Value *Test) {
            return isa<ICmpInst>(Test) && Guard.comparesInductionVariable(*cast<ICmpInst>(Test));
          });
      }
    }
  }

  /// Replaces \p Operation, which cannot overflow, by `nsw` arithmetic.
  static void removeOverflowCheck(WithOverflowInst &Operation) {
    IRBuilder<> B(&Operation);
    Value *Result = B.CreateBinOp(Operation.getBinaryOp(), Operation.getLHS(), Operation.getRHS());
    if (auto *Arithmetic = dyn_cast<Instruction>(Result))
      Arithmetic->setHasNoSignedWrap();
    Value *Pair = B.CreateInsertValue(Constant::getNullValue(Operation.getType()), Result, 0);
    Operation.replaceAllUsesWith(Pair);
    Operation.eraseFromParent();
  }

  Loop &L;
  DominatorTree &Dominators;
  LoopInfo &Loops;
  ScalarEvolution &SE;
  AAResults &Aliases;
  const AccessTable &Accesses;
  LoopGuard Guard;
  SmallVector<BasicBlock *> Blocks;
  SmallSetVector<WithOverflowInst *, 4> NonOverflowing;
  unsigned ChangeCount = 0, RemovedTestCount = 0;
};

} // namespace

PreservedAnalyses LoopCheckHoistingPass::run(Function &F, FunctionAnalysisManager &Analyses) {
  // All loops are cloned first, so that the analyses are recomputed only once.
  SmallVector<Loop *> Candidates = filter_to_vector(
      Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder(), [&](const Loop *L) {
        return !hasDisableAllTransformsHint(L) &&
               shouldVersion(*L, Analyses.getResult<DominatorTreeAnalysis>(F));
      });
  if (Candidates.empty())
    return PreservedAnalyses::all();
  auto Versioned = map_to_vector(Candidates, [](const Loop *L) { return versionLoop(*L); });
  Analyses.invalidate(F, PreservedAnalyses::none());

  LoopInfo &Loops = Analyses.getResult<LoopAnalysis>(F);
  for (auto [Header, CloneHeader, VersionBranch] : Versioned) {
    if (CheckHoister(*Loops.getLoopFor(Header), VersionBranch->getSuccessor(1), F, Analyses).run())
      addStringMetadataToLoop(Loops.getLoopFor(CloneHeader), "llvm.loop.disable_nonforced", 1);
    else
      VersionBranch->setCondition(ConstantInt::getFalse(F.getContext()));
  }
  return PreservedAnalyses::none();
}

} // namespace mincc::optimizer
