// keep-arrays-alive: keeps the base pointer of an array live for as long as its elements are used.
//
// The collector retains an array if the stack or a register points anywhere into it. But for
// `a[i - k]` in a loop, strength reduction may keep only the derived pointer `a - k`, which points
// outside. So before an access this pass inserts a use of the base pointer that generates no code:
//
//   call void asm sideeffect "", "r"(ptr %a)
//
// An access needs one if
//  - its address is derived from the base by other than in-bounds constant offsets,
//  - the base may be on the heap: it is not a constant or an alloca, and
//  - a safepoint may lie between the definition of the base and the access.
// If the base is invariant in a loop without safepoints, one use before the loop is enough. If it
// is invariant in a loop with a poll, a use on the poll's slow path keeps it live in the whole
// loop, and lets it stay in a spill slot.
#include "../Passes.h"
#include "PrepareLowering.h"
#include "Safepoints.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace mincc::optimizer {

namespace {

class KeepAliveInserter {
public:
  explicit KeepAliveInserter(const SafepointRegions &Regions)
      : Regions(Regions), Dominators(Regions.Dominators) {}

  /// Keeps the base of \p Address live until \p Access. Returns true if it inserted a use.
  bool keepAliveUntil(Instruction &Access, Value *Address) {
    Value *Base = findBase(Address, Access);
    if (!Base)
      return false;
    Instruction *InsertionPoint = &Access;
    const Loop *L = Regions.Loops.getLoopFor(Access.getParent());
    for (; L && !Regions.mayCollectIn(L) && L->isLoopInvariant(Base); L = L->getParentLoop())
      InsertionPoint = Dominators[L->getHeader()]->getIDom()->getBlock()->getTerminator();
    if (BasicBlock *Poll = Regions.findPollIn(L); Poll && L->isLoopInvariant(Base))
      InsertionPoint = Poll->getTerminator();
    if (!Regions.mayCollectBetween(Base, *InsertionPoint) ||
        !Dominators.dominates(Base, InsertionPoint) ||
        !InsertedUses.insert({Base, InsertionPoint}).second)
      return false;
    IRBuilder<> B(InsertionPoint);
    auto *Type = FunctionType::get(B.getVoidTy(), {B.getPtrTy()}, /*isVarArg=*/false);
    B.CreateCall(InlineAsm::get(Type, "", "r", /*hasSideEffects=*/true), {Base});
    return true;
  }

private:
  /// Returns the base that \p Address is derived from, or null if \p Address is known to be inside
  /// its object or outside the heap.
  Value *findBase(Value *Address, const Instruction &Access) const {
    if (!Address->getType()->isPointerTy() || !Dominators.isReachableFromEntry(Access.getParent()))
      return nullptr;
    auto *Base = const_cast<Value *>(getUnderlyingObjectAggressive(Address));
    if (!Dominators.dominates(Base, &Access))
      Base = getUnderlyingObject(Address, /*MaxLookup=*/0);
    bool IsDerived = Base != Address->stripInBoundsConstantOffsets();
    return IsDerived && !isa<Constant, AllocaInst>(Base) ? Base : nullptr;
  }

  const SafepointRegions &Regions;
  const DominatorTree &Dominators;
  DenseSet<std::pair<const Value *, const Instruction *>> InsertedUses;
};

} // namespace

PreservedAnalyses KeepArraysAlivePass::run(Function &F, FunctionAnalysisManager &Analyses) {
  if (!mayHoldReferences(F) || !getSafepointInfo(F, Analyses).mayCollect(F))
    return PreservedAnalyses::all();
  const SafepointRegions &Regions = Analyses.getResult<SafepointRegionsAnalysis>(F);
  SmallVector<std::pair<Instruction *, Value *>> Accesses;
  for (Instruction &I : instructions(F)) {
    if (Value *Address = getLoadStorePointerOperand(&I))
      Accesses.emplace_back(&I, Address);
    else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
      Accesses.emplace_back(&I, I.getOperand(0));
    else if (auto *Call = dyn_cast<CallBase>(&I)) // The callee may access its pointer arguments.
      for (Value *Argument : Call->args())
        if (isa<GetElementPtrInst>(Argument) || isa<IntrinsicInst>(Call))
          Accesses.emplace_back(&I, Argument);
  }
  KeepAliveInserter Inserter(Regions);
  bool Changed = false;
  for (auto [Access, Address] : Accesses)
    Changed |= Inserter.keepAliveUntil(*Access, Address);
  return preserveCFGAndSafepoints(Changed);
}

} // namespace mincc::optimizer
