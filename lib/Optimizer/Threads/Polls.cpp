// insert-polls: lets the collector stop a running thread within a bounded time. A poll is
//
//   if (mincc_stop_requested) mincc_safepoint();
//
// Every cycle of control flow gets one at its header, and every cycle of calls at its stack check.
// The exception is an innermost loop of at most MaxTripCount iterations that calls no function,
// which could contain another such loop. The pass runs after vectorisation and unrolling, so a poll
// prevents neither and is shared by several iterations.
#include "../GC/PrepareLowering.h"
#include "../Passes.h"
#include "Lowering.h"
#include "mincc/IRSupport/Allocation.h"
#include "mincc/IRSupport/RuntimeSymbols.h"

#include "llvm/ADT/BreadthFirstIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace mincc::optimizer {

constexpr unsigned MaxTripCount = 1 << 16;

/// Returns the location that a stack trace shows for a poll before \p Start.
static DebugLoc findNextLocation(BasicBlock *Start) {
  DISubprogram *Scope = Start->getParent()->getSubprogram();
  if (!Scope)
    return {};
  for (BasicBlock *Block : breadth_first(Start))
    for (const Instruction &I : *Block)
      if (I.getDebugLoc())
        return I.getDebugLoc();
  return DILocation::get(Scope->getContext(), Scope->getLine(), 0, Scope);
}

static void insertPollBefore(Instruction &Point) {
  Module &M = *Point.getModule();
  BasicBlock *Head = Point.getParent();
  BasicBlock *Tail = Head->splitBasicBlock(&Point, "polled");
  BasicBlock *Stop = BasicBlock::Create(M.getContext(), "safepoint", Head->getParent());
  Head->getTerminator()->eraseFromParent();
  IRBuilder<> B(Head);
  Value *Flag = getRuntimeVariable(M, "mincc_stop_requested", B.getInt32Ty());
  B.CreateCondBr(B.CreateIsNotNull(B.CreateLoad(B.getInt32Ty(), Flag, /*isVolatile=*/true)), Stop,
                 Tail, MDBuilder(M.getContext()).createUnlikelyBranchWeights());

  B.SetInsertPoint(Stop);
  auto *Safepoint =
      cast<Function>(M.getOrInsertFunction(SafepointSymbol, B.getVoidTy()).getCallee());
  Safepoint->setDSOLocal(true);
  Safepoint->setDoesNotThrow();
  B.CreateCall(Safepoint)->setDebugLoc(findNextLocation(Tail));
  B.CreateBr(Tail);
}

bool insertPolls(Function &F, function_ref<bool(const BasicBlock &)> IsShortLoop) {
  if (F.hasFnAttribute(BlockingAttribute))
    return false;
  SmallSetVector<Instruction *, 8> Points;
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> BackEdges;
  FindFunctionBackedges(F, BackEdges);
  for (const BasicBlock *Header : make_second_range(BackEdges))
    if (!IsShortLoop(*Header))
      Points.insert(const_cast<Instruction *>(&*Header->getFirstInsertionPt()));
  if (const GlobalVariable *Limit = F.getParent()->getNamedGlobal(StackLimitSymbol))
    for (Instruction &I : instructions(F))
      if (isa<LoadInst>(I) && I.getOperand(0) == Limit)
        Points.insert(&I);
  for (Instruction *Point : Points)
    insertPollBefore(*Point);
  return !Points.empty();
}

/// Intrinsics and allocations are expanded inline, so they do not count.
static bool callsFunction(const BasicBlock *Block) {
  return any_of(*Block, [](const Instruction &I) {
    return isa<CallBase>(I) && !isa<IntrinsicInst>(I) && !getAsAllocation(&I);
  });
}

PreservedAnalyses InsertPollsPass::run(Function &F, FunctionAnalysisManager &Analyses) {
  auto IsShortLoop = [&](const BasicBlock &Header) {
    const Loop *L = Analyses.getResult<LoopAnalysis>(F).getLoopFor(&Header);
    if (!L || L->getHeader() != &Header || !L->isInnermost() ||
        any_of(L->blocks(), callsFunction) || !canOptimizeLoops(F, Analyses))
      return false;
    unsigned Count = Analyses.getResult<ScalarEvolutionAnalysis>(F).getSmallConstantMaxTripCount(L);
    return Count != 0 && Count <= MaxTripCount;
  };
  return preserveAllUnless(mayHoldReferences(F) && insertPolls(F, IsShortLoop));
}

} // namespace mincc::optimizer
