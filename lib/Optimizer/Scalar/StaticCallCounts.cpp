// static-call-counts: finds the functions that run only a few times, such as set-up code. Those
// without loops go to the baseline compiler, which is much faster than LLVM's code generator.
//
// The pass propagates call counts from the entry point in topological order. A function has a count
// once all its uses do, so one that is recursive, address-taken, externally visible or called in a
// loop has none. One with a count of at most MaxCallCount gets LowCallCountAttribute.
//
// A call from code that mark-optnone found cold counts as zero. Many small functions are inlined
// into every other caller, and remain only for such calls.
#include "../Passes.h"
#include "mincc/IRSupport/RuntimeSymbols.h"
#include "mincc/Optimizer/Optimizer.h"
#include "mincc/Optimizer/SizeLimits.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace mincc::optimizer {

static constexpr StringLiteral LowCallCountAttribute = "mincc-low-call-count";
static constexpr uint64_t MaxCallCount = 8;

static bool isColdCode(const Function &F) { return F.hasOptNone() && !isHuge(F); }

/// Returns the callee of each call in \p F that is outside loops, or of all calls if \p F is cold.
static SmallVector<Function *> findCountedCallees(Function &F) {
  SmallVector<Function *> Callees;
  auto AddCallees = [&](BasicBlock &Block) {
    for (Instruction &I : Block)
      if (auto *Call = dyn_cast<CallBase>(&I))
        if (Function *Callee = Call->getCalledFunction();
            Callee && !Callee->isDeclaration() && !isColdCode(*Callee))
          Callees.push_back(Callee);
  };
  if (isColdCode(F))
    for_each(F, AddCallees);
  else
    for (auto SCC = scc_begin(&F); !SCC.isAtEnd(); ++SCC)
      if (!SCC.hasCycle())
        AddCallees(*SCC->front());
  return Callees;
}

PreservedAnalyses StaticCallCountsPass::run(Module &M, ModuleAnalysisManager &) {
  struct PartialCount {
    unsigned UncountedUses;
    uint64_t CallCount = 0;
  };
  DenseMap<const Function *, PartialCount> PartialCounts;
  SmallVector<std::pair<Function *, uint64_t>> Worklist;
  Function *EntryPoint = findEntryPoint(M);
  for (Function &F : M) {
    // The C `main` of a program with an entry point only starts the runtime.
    bool IsStartup =
        &F == EntryPoint ? F.hasOneUse() : EntryPoint && F.getName() == "main" && F.use_empty();
    if (isColdCode(F))
      Worklist.emplace_back(&F, 0);
    else if (IsStartup)
      Worklist.emplace_back(&F, 1);
  }
  while (!Worklist.empty()) {
    auto [Caller, CallCount] = Worklist.pop_back_val();
    Caller->addFnAttr(LowCallCountAttribute);
    for (Function *Callee : findCountedCallees(*Caller)) {
      auto [Entry, IsNew] = PartialCounts.try_emplace(Callee);
      PartialCount &Partial = Entry->second;
      if (IsNew)
        Partial.UncountedUses = Callee->getNumUses();
      Partial.CallCount += CallCount;
      if (--Partial.UncountedUses == 0 && Partial.CallCount <= MaxCallCount &&
          Callee->hasLocalLinkage())
        Worklist.emplace_back(Callee, Partial.CallCount);
    }
  }
  return PreservedAnalyses::all(); // No analysis depends on the attribute.
}

bool isColdAndLoopFree(const Function &F) {
  if (!F.hasFnAttribute(LowCallCountAttribute))
    return false;
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  return BackEdges.empty();
}

} // namespace mincc::optimizer
