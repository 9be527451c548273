// compare-references-early: stops a comparison from extending the live range of a reference.
//
// LLVM sinks a comparison to its use. In `isSingle = head == tail; runQueue(); use(isSingle)` the
// old `head` then stays live during the call, and retains every node of the queue. This pass
// recomputes the comparison directly after its operands, and pins it there by passing the result
// through an empty `asm sideeffect`.
//
// It rewrites a use of an equality comparison of pointers if
//  - a safepoint may lie between the later operand and the use, and
//  - an operand is dead after the use, and may be a reference: it is not a constant, a derived
//    pointer or a vtable pointer.
#include "../AccessTableAnalysis.h"
#include "../Passes.h"
#include "PrepareLowering.h"
#include "Safepoints.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace mincc::optimizer {

namespace {

/// Returns true if \p Operand may be a reference, and has no use that \p Point dominates.
bool isReferenceDeadAfter(const Value *Operand, const Instruction &Point,
                          const DominatorTree &Dominators, const AccessTable &Accesses) {
  const auto *Load = dyn_cast<LoadInst>(Operand);
  if (isa<Constant, GetElementPtrInst>(Operand) ||
      (Load && Accesses.getKind(*Load) == AccessKind::VTablePointer))
    return false;
  constexpr unsigned MaxUses = 64; // Keeps the time linear.
  return !Operand->hasNUsesOrMore(MaxUses) && none_of(Operand->uses(), [&](const Use &U) {
    return U.getUser() == &Point || Dominators.dominates(&Point, U);
  });
}

/// Returns the operand of \p Comparison that is defined last.
Value *getLaterOperand(const ICmpInst &Comparison, const DominatorTree &Dominators) {
  auto *Right = dyn_cast<Instruction>(Comparison.getOperand(1));
  return Right && Dominators.dominates(Comparison.getOperand(0), Right) ? Right
                                                                        : Comparison.getOperand(0);
}

/// Returns true if evaluating \p Comparison at \p Point keeps a reference live across a safepoint.
bool isDelayedUse(const ICmpInst &Comparison, const Value *LaterOperand, const Instruction &Point,
                  const SafepointRegions &Regions, const AccessTable &Accesses) {
  const auto *Definition = dyn_cast<Instruction>(LaterOperand);
  const Loop *L = Definition ? Regions.Loops.getLoopFor(Definition->getParent()) : nullptr;
  bool IsInLoopWithoutSafepoint = L && L->contains(&Point) && !Regions.mayCollectIn(L);
  bool IsAdjacent = LaterOperand == Comparison.getPrevNode() && &Point == Comparison.getNextNode();
  return !IsInLoopWithoutSafepoint && !IsAdjacent &&
         Regions.mayCollectBetween(LaterOperand, Point) &&
         any_of(Comparison.operand_values(), [&](const Value *Operand) {
           return isReferenceDeadAfter(Operand, Point, Regions.Dominators, Accesses);
         });
}

Value *emitPinnedCopy(const ICmpInst &Comparison, BasicBlock::iterator Point) {
  IRBuilder<> B(Point->getParent(), Point);
  Value *Copy =
      B.CreateICmp(Comparison.getPredicate(), Comparison.getOperand(0), Comparison.getOperand(1));
  auto *Type = FunctionType::get(B.getInt32Ty(), {B.getInt32Ty()}, /*isVarArg=*/false);
  return B.CreateIsNotNull(B.CreateCall(InlineAsm::get(Type, "", "=r,0", /*hasSideEffects=*/true),
                                        {B.CreateZExt(Copy, B.getInt32Ty())}));
}

/// Returns true if it rewrote a use of \p Comparison.
bool compareEarly(ICmpInst &Comparison, const SafepointRegions &Regions,
                  const AccessTable &Accesses) {
  Value *LaterOperand = getLaterOperand(Comparison, Regions.Dominators);
  auto DelayedUses = filter_to_vector(make_pointer_range(Comparison.uses()), [&](const Use *U) {
    return isDelayedUse(Comparison, LaterOperand, *cast<Instruction>(U->getUser()), Regions,
                        Accesses);
  });
  if (DelayedUses.empty())
    return false;
  std::optional<BasicBlock::iterator> Point =
      isa<Instruction>(LaterOperand)
          ? cast<Instruction>(LaterOperand)->getInsertionPointAfterDef()
          : Comparison.getFunction()->getEntryBlock().getFirstNonPHIOrDbgOrAlloca();
  // The result of an invoke is not available in a successor that has other predecessors.
  if (!Point || !Regions.Dominators.dominates(LaterOperand, &**Point))
    return false;
  Value *Pinned = emitPinnedCopy(Comparison, *Point);
  for (Use *U : DelayedUses)
    U->set(Pinned);
  if (Comparison.use_empty())
    Comparison.eraseFromParent();
  return true;
}

} // namespace

PreservedAnalyses EarlyComparisonsPass::run(Function &F, FunctionAnalysisManager &Analyses) {
  if (!mayHoldReferences(F) || !getSafepointInfo(F, Analyses).mayCollect(F))
    return PreservedAnalyses::all();
  const SafepointRegions &Regions = Analyses.getResult<SafepointRegionsAnalysis>(F);
  SmallVector<ICmpInst *> Comparisons;
  for (Instruction &I : instructions(F))
    if (auto *Comparison = dyn_cast<ICmpInst>(&I);
        Comparison && Comparison->isEquality() && I.getOperand(0)->getType()->isPointerTy() &&
        Regions.Dominators.isReachableFromEntry(I.getParent()))
      Comparisons.push_back(Comparison);
  bool Changed = false;
  for (ICmpInst *Comparison : Comparisons)
    Changed |= compareEarly(*Comparison, Regions, getAccessTable(F, Analyses));
  return preserveCFGAndSafepoints(Changed);
}

} // namespace mincc::optimizer
