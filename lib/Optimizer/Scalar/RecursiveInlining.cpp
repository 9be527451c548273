// inline-recursive-calls: inlines a function into itself once, which LLVM's inliner never does. In
// a tree-shaped recursion most calls reach the base case, and those then cost no call.
//
// Legality: the function has no alloca. Inlining would duplicate it, but CodeGen has already sized
// the stack overflow checks for the current frame.
//
// Profitability: it has at least two self-recursive calls, inlining them adds at most
// MaxAddedInstructions, and this pass has not changed it before.
#include "../Passes.h"

#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace mincc::optimizer {

PreservedAnalyses RecursiveInliningPass::run(Function &F, FunctionAnalysisManager &) {
  constexpr size_t MaxAddedInstructions = 160;
  constexpr StringRef SelfInlinedAttribute = "mincc-self-inlined";
  SmallVector<CallInst *, 2> Calls = findSelfRecursiveCalls(F);
  if (Calls.size() < 2 || Calls.size() * F.getInstructionCount() > MaxAddedInstructions ||
      F.hasFnAttribute(SelfInlinedAttribute) || any_of(F.getEntryBlock(), IsaPred<AllocaInst>))
    return PreservedAnalyses::all();
  F.addFnAttr(SelfInlinedAttribute);
  ValueToValueMapTy Map;
  Function *Clone = CloneFunction(&F, Map);
  for (CallInst *Call : Calls) {
    Call->setCalledFunction(Clone);
    InlineFunctionInfo Info;
    if (!InlineFunction(*Call, Info).isSuccess())
      Call->setCalledFunction(&F);
  }
  Clone->eraseFromParent();
  return PreservedAnalyses::none();
}

} // namespace mincc::optimizer
