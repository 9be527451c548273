// The conditions under which a pipeline skips passes, to save compile time.
#include "Passes.h"
#include "mincc/IRSupport/Attributes.h"
#include "mincc/Optimizer/SizeLimits.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace mincc::optimizer {

SmallVector<CallInst *, 2> findSelfRecursiveCalls(Function &F) {
  SmallVector<CallInst *, 2> Calls;
  for (User *U : F.users())
    if (auto *Call = dyn_cast<CallInst>(U))
      if (Call->getFunction() == &F && Call->getCalledFunction() == &F)
        Calls.push_back(Call);
  return Calls;
}

bool isSelfRecursive(Function &F, FunctionAnalysisManager &) {
  return !findSelfRecursiveCalls(F).empty();
}

bool canOptimizeLoops(Function &F, FunctionAnalysisManager &Analyses) {
  return !Analyses.getResult<LoopAnalysis>(F).empty() &&
         countInstructions(F, LoopPassLimit) != LoopPassLimit;
}

bool canDuplicateLoops(Function &F, FunctionAnalysisManager &Analyses) {
  return !F.hasOptSize() && canOptimizeLoops(F, Analyses) && !hasLargeSwitch(F);
}

bool hasNoHugeFunction(Module &M, ModuleAnalysisManager &) { return none_of(M, isHuge); }

bool needsCollector(Module &M, ModuleAnalysisManager &) { return usesHeap(M); }

bool hasThreads(Module &M, ModuleAnalysisManager &) { return usesThreads(M); }

} // namespace mincc::optimizer
