// A function may collect if it is an external function without "gc-leaf-function", makes an
// indirect call, or calls a function that may collect. A worklist propagates that from callees to
// callers.
#include "Safepoints.h"

#include "mincc/IRSupport/Attributes.h"
#include "mincc/IRSupport/RuntimeSymbols.h"

#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace mincc::optimizer {

AnalysisKey SafepointAnalysis::Key;
AnalysisKey SafepointRegionsAnalysis::Key;

SafepointInfo::SafepointInfo(const Module &M) : IsConservative(false) {
  SmallVector<const Function *> Worklist;
  auto MarkCollecting = [&](const Function &F) {
    if (CollectingFunctions.insert(&F).second)
      Worklist.push_back(&F);
  };
  auto IsSafepoint = [&](const Instruction &I) { return isSafepoint(I); };
  for (const Function &F : M)
    if (F.isDeclaration() ? !F.isIntrinsic() && !neverCollects(F)
                          : any_of(instructions(F), IsSafepoint))
      MarkCollecting(F);
  while (!Worklist.empty())
    for (const User *U : Worklist.pop_back_val()->users())
      if (const auto *Call = dyn_cast<CallBase>(U); Call && isSafepoint(*Call))
        MarkCollecting(*Call->getFunction());
}

bool SafepointInfo::isSafepoint(const Instruction &I) const {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (IsConservative)
    return Call != nullptr;
  if (!Call || Call->isInlineAsm() || (Call->doesNotReturn() && Call->doesNotThrow()))
    return false;
  const Function *Callee = Call->getCalledFunction();
  return !Callee || CollectingFunctions.contains(Callee);
}

bool SafepointInfo::invalidate(Module &, const PreservedAnalyses &Preserved,
                               ModuleAnalysisManager::Invalidator &) {
  return !Preserved.getChecker<SafepointAnalysis>().preservedWhenStateless();
}

const SafepointInfo &getSafepointInfo(Function &F, FunctionAnalysisManager &Analyses) {
  static const SafepointInfo Conservative;
  const SafepointInfo *Cached =
      Analyses.getResult<ModuleAnalysisManagerFunctionProxy>(F).getCachedResult<SafepointAnalysis>(
          *F.getParent());
  return Cached ? *Cached : Conservative;
}

/// Returns false if \p Call can only unwind past its caller, whose values are then dead.
static bool mayResumeCaller(const CallBase &Call) {
  return isa<InvokeInst>(Call) || !Call.doesNotReturn();
}

SafepointRegions::SafepointRegions(Function &F, const SafepointInfo &Safepoints,
                                   const DominatorTree &Dominators, const LoopInfo &Loops)
    : Dominators(Dominators), Loops(Loops) {
  for (Instruction &I : instructions(F))
    if (Safepoints.isSafepoint(I) && mayResumeCaller(cast<CallBase>(I))) {
      CollectingBlocks.insert(I.getParent());
      const Loop *L = Loops.getLoopFor(I.getParent());
      if (L && isCallOf(&I, SafepointSymbol))
        Polls.try_emplace(L, I.getParent());
      while (L && CollectingLoops.insert(L).second)
        L = L->getParentLoop();
    }
}

/// Walks back along single predecessors. Beyond those, any safepoint of the function may intervene.
bool SafepointRegions::mayCollectBetween(const Value *Definition, const Instruction &Point) const {
  constexpr unsigned MaxBlocks = 32;
  const auto *DefiningInstruction = dyn_cast<Instruction>(Definition);
  const BasicBlock *Block = Point.getParent();
  for (unsigned Count = 0; Block && Count != MaxBlocks; ++Count) {
    if (CollectingBlocks.contains(Block))
      return true;
    if (DefiningInstruction ? DefiningInstruction->getParent() == Block : Block->isEntryBlock())
      return false;
    Block = Block->getSinglePredecessor();
  }
  return !CollectingBlocks.empty();
}

SafepointRegions SafepointRegionsAnalysis::run(Function &F, FunctionAnalysisManager &Analyses) {
  return {F, getSafepointInfo(F, Analyses), Analyses.getResult<DominatorTreeAnalysis>(F),
          Analyses.getResult<LoopAnalysis>(F)};
}

PreservedAnalyses preserveCFGAndSafepoints(bool Changed) {
  if (!Changed)
    return PreservedAnalyses::all();
  PreservedAnalyses Preserved = PreservedAnalyses::allInSet<CFGAnalyses>();
  Preserved.preserve<SafepointRegionsAnalysis>();
  return Preserved;
}

} // namespace mincc::optimizer
