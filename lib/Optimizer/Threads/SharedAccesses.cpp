// lower-shared-accesses: replaces the constraints that CodeGen put on the optimiser by the fewer
// that the code generator needs. It is legal only after the last optimisation of the IR.
//
//  - A store that may publish an object gets `release` ordering, so that it is not scheduled before
//    the stores to the object's header and final fields. On x86 it is still a plain `mov`.
//  - Any other `unordered` access becomes an ordinary one. The code generator neither repeats nor
//    splits an aligned access, and it folds an ordinary one into more instructions.
//  - The calls of `mincc.freeze` and the fences that are limited to one thread are erased.
#include "../GC/PrepareLowering.h"
#include "../Passes.h"
#include "Lowering.h"
#include "mincc/IRSupport/RuntimeSymbols.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace mincc::optimizer {

static bool mayPublishObject(const StoreInst &Store) {
  const Value *Stored = Store.getValueOperand();
  return Stored->getType()->isPointerTy() && !isa<Constant>(Stored);
}

/// Returns true if it changed or erased \p I.
static bool lowerInstruction(Instruction &I) {
  auto *Load = dyn_cast<LoadInst>(&I);
  auto *Store = dyn_cast<StoreInst>(&I);
  const auto *Fence = dyn_cast<FenceInst>(&I);
  if (Load && Load->getOrdering() == AtomicOrdering::Unordered)
    Load->setAtomic(AtomicOrdering::NotAtomic);
  else if (Store && Store->getOrdering() == AtomicOrdering::Unordered)
    Store->setAtomic(mayPublishObject(*Store) ? AtomicOrdering::Release
                                              : AtomicOrdering::NotAtomic);
  else if ((Fence && Fence->getSyncScopeID() == SyncScope::SingleThread) ||
           isCallOf(&I, FreezeSymbol))
    I.eraseFromParent();
  else
    return false;
  return true;
}

bool lowerSharedAccesses(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    Changed |= lowerInstruction(I);
  return Changed;
}

PreservedAnalyses LowerSharedAccessesPass::run(Function &F, FunctionAnalysisManager &) {
  return mayHoldReferences(F) && lowerSharedAccesses(F) ? PreservedAnalyses::allInSet<CFGAnalyses>()
                                                        : PreservedAnalyses::all();
}

} // namespace mincc::optimizer
