// mark-optnone: excludes from optimisation the functions that would not repay the compile time.
//
// A function becomes `optnone`, unless it is `alwaysinline`, if
//  - it is cold: every path of references to it from an external symbol passes through a `cold`
//    function or call. The paths include initialisers, so a method in a vtable is cold unless
//    non-cold code can instantiate its class;
//  - it is huge (HugeFunctionSize); or
//  - its loops nest more than MaxLoopDepth deep, since the loop passes are cubic in the depth.
#include "../Passes.h"
#include "mincc/Optimizer/SizeLimits.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace mincc::optimizer {

static constexpr unsigned MaxLoopDepth = 100;

static bool hasTooDeepLoopNest(Function &F) {
  if (F.getMaxBlockNumber() <= MaxLoopDepth)
    return false;
  LoopInfo Loops{DominatorTree(F)};
  return any_of(Loops.getLoopsInPreorder(),
                [](const Loop *L) { return L->getLoopDepth() > MaxLoopDepth; });
}

/// CodeGen marks `cold` the calls in the operand of a `throw`, so the rest of the block is cold.
static bool isColdCall(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->getAttributes().hasFnAttr(Attribute::Cold);
}

/// Returns the functions, variables and constant expressions that non-cold code can reach.
static SetVector<const Constant *> findNonColdConstants(const Module &M) {
  SetVector<const Constant *> NonCold;
  auto MarkNonCold = [&](const Value *V) {
    const auto *F = dyn_cast<Function>(V);
    if (isa<Constant>(V) && !isa<ConstantData>(V) && !(F && F->hasFnAttribute(Attribute::Cold)))
      NonCold.insert(cast<Constant>(V));
  };
  for (const GlobalValue &Global : M.global_values())
    if (!Global.hasLocalLinkage())
      MarkNonCold(&Global);

  for (size_t Index = 0; Index < NonCold.size(); ++Index) {
    const Constant *C = NonCold[Index];
    for_each(C->operand_values(), MarkNonCold);
    if (const auto *F = dyn_cast<Function>(C))
      for (const BasicBlock &Block : *F)
        for (const Instruction &I : make_range(Block.begin(), find_if(Block, isColdCall)))
          for_each(I.operand_values(), MarkNonCold);
  }
  return NonCold;
}

PreservedAnalyses MarkOptNonePass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  SetVector<const Constant *> NonCold = findNonColdConstants(M);
  for (Function &F : M) {
    bool ShouldOptimize = NonCold.contains(&F) && !isHuge(F) && !hasTooDeepLoopNest(F);
    if (F.isDeclaration() || ShouldOptimize || F.hasFnAttribute(Attribute::AlwaysInline))
      continue;
    // The verifier allows `optnone` only with `noinline` and without `optsize` or `minsize`.
    F.removeFnAttr(Attribute::OptimizeForSize);
    F.removeFnAttr(Attribute::MinSize);
    F.addFnAttr(Attribute::NoInline);
    F.addFnAttr(Attribute::OptimizeNone);
    Changed = true;
  }
  return preserveAllUnless(Changed);
}

} // namespace mincc::optimizer
