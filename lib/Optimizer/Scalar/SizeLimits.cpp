// The passes that enforce SizeLimits.h. They add only attributes, so they are always legal.
//
// mark-optsize: if the functions to be optimised total more than LargeModuleSize, marks `optsize`
// each one without nested loops. The pipeline does not duplicate the loops of such a function.
//
// limit-inlining: LLVM's inliner evaluates each call separately, so a long sequence of calls would
// become one huge function. This marks `noinline` the calls that would grow the caller beyond
// InliningLimit, or in a loop InliningLimitInLoops. The calls in the deepest loops have priority.
#include "mincc/Optimizer/SizeLimits.h"

#include "../Passes.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace mincc::optimizer {

unsigned countInstructions(const Function &F, unsigned Limit) {
  unsigned Count = 0;
  for (auto Next = inst_begin(F), End = inst_end(F); Next != End && Count != Limit; ++Next)
    ++Count;
  return Count;
}

PreservedAnalyses MarkOptSizePass::run(Module &M, ModuleAnalysisManager &) {
  auto OptimizedFunctions =
      make_filter_range(M, [](const Function &F) { return !F.isDeclaration() && !F.hasOptNone(); });
  uint64_t Size = 0;
  for (const Function &F : OptimizedFunctions)
    Size += countInstructions(F);
  if (Size <= LargeModuleSize)
    return PreservedAnalyses::all();
  for (Function &F : OptimizedFunctions)
    if (all_of(LoopInfo(DominatorTree(F)), std::mem_fn(&Loop::isInnermost)))
      F.addFnAttr(Attribute::OptimizeForSize);
  return PreservedAnalyses::none();
}

/// Returns the size that inlining \p Call would add, or 0 if it adds none or will not happen.
static unsigned estimateGrowth(const CallBase &Call) {
  // A callee of up to CallSize is no larger than the call sequence. One with several callers
  // and at least MaxSharedCalleeSize instructions is assumed to exceed LLVM's inlining threshold.
  constexpr unsigned CallSize = 8, MaxSharedCalleeSize = 150;
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || Call.isNoInline() || Call.hasFnAttr(Attribute::AlwaysInline))
    return 0;
  bool IsOnlyCall = Callee->hasOneUse();
  unsigned Size =
      countInstructions(*Callee, IsOnlyCall ? InliningLimitInLoops : MaxSharedCalleeSize);
  return Size <= CallSize || (!IsOnlyCall && Size == MaxSharedCalleeSize) ? 0 : Size;
}

PreservedAnalyses LimitInliningPass::run(Function &F, FunctionAnalysisManager &Analyses) {
  SmallVector<std::pair<CallBase *, unsigned>> Candidates;
  uint64_t Size = 0, Growth = 0;
  for (Instruction &I : instructions(F)) {
    ++Size;
    if (auto *Call = dyn_cast<CallBase>(&I))
      if (unsigned AddedSize = estimateGrowth(*Call)) {
        Candidates.emplace_back(Call, AddedSize);
        Growth += AddedSize;
      }
  }
  if (Size + Growth <= InliningLimit)
    return PreservedAnalyses::all();

  const LoopInfo &Loops = Analyses.getResult<LoopAnalysis>(F);
  auto GetDepth = [&](const CallBase *Call) { return Loops.getLoopDepth(Call->getParent()); };
  stable_sort(Candidates, [&](auto A, auto B) { return GetDepth(A.first) > GetDepth(B.first); });
  for (auto [Call, AddedSize] : Candidates) {
    if (Size + AddedSize <= (GetDepth(Call) == 0 ? InliningLimit : InliningLimitInLoops))
      Size += AddedSize;
    else
      Call->setIsNoInline();
  }
  return PreservedAnalyses::all(); // No analysis depends on `noinline`.
}

} // namespace mincc::optimizer
