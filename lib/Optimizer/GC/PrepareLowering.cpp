// The first two passes of GC lowering, which remove what only the optimiser needed. Until then an
// allocation is a plain call and a reference store is a plain store, so that LLVM can move and
// delete them.
//
// strip-memory-attributes removes the `memory` attribute of every function but the intrinsics.
// Lowering adds writes to the card table and the allocation pointer, which the attribute may deny.
// In addition, FastISel drops a call that writes no memory, even one that never returns.
//
// prepare-gc-lowering erases the `llvm.fake.use` of each new object, and requests an unwind table,
// since the collector unwinds the stack to find each frame's stack map. It skips imported C.
#include "PrepareLowering.h"

#include "../Passes.h"
#include "Safepoints.h"
#include "mincc/IRSupport/Allocation.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace mincc::optimizer {

PreservedAnalyses StripMemoryAttributesPass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &F : M)
    if (!F.isIntrinsic() && F.hasFnAttribute(Attribute::Memory)) {
      F.removeFnAttr(Attribute::Memory);
      Changed = true;
    }
  return preserveAllUnless(Changed);
}

bool removeCollectorUses(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (isCollectorUse(&I)) {
      I.eraseFromParent();
      Changed = true;
    }
  return Changed;
}

PreservedAnalyses PrepareGCLoweringPass::run(Function &F, FunctionAnalysisManager &) {
  if (!mayHoldReferences(F))
    return PreservedAnalyses::all();
  F.setUWTableKind(UWTableKind::Sync);
  return preserveCFGAndSafepoints(removeCollectorUses(F));
}

} // namespace mincc::optimizer
