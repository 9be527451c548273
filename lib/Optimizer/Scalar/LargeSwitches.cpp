// split-large-switches: replaces a switch with more than MaxSwitchSuccessors distinct successors by
// a binary search on the signed case values, with small switches as its leaves. Machine block
// placement, like the vectoriser, takes superlinear time in the successors of one block.
//
// It is always legal, but must follow the last SimplifyCFG, which could merge the switches again.
#include "../Passes.h"
#include "mincc/Optimizer/SizeLimits.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace mincc::optimizer {
namespace {

bool endsInLargeSwitch(const BasicBlock &Block) {
  return isa<SwitchInst>(Block.getTerminator()) && succ_size(&Block) > MaxSwitchSuccessors &&
         SmallPtrSet<const BasicBlock *, 16>(from_range, successors(&Block)).size() >
             MaxSwitchSuccessors;
}

class SwitchSplitter {
public:
  explicit SwitchSplitter(SwitchInst &Switch)
      : Switch(Switch), SwitchBlock(Switch.getParent()), B(&Switch) {}

  void run() {
    SmallVector<Case> Cases;
    for (const auto &Original : Switch.cases())
      Cases.push_back({Original.getCaseValue(), Original.getCaseSuccessor()});
    sort(Cases, [](Case L, Case R) { return L.Label->getValue().slt(R.Label->getValue()); });
    B.CreateBr(emitBinarySearch(Cases));
    for (BasicBlock *Successor : SmallSetVector<BasicBlock *, 16>(from_range, successors(&Switch)))
      for (PHINode &Phi : Successor->phis())
        updatePhi(Phi);
    Switch.eraseFromParent();
  }

private:
  struct Case {
    ConstantInt *Label;
    BasicBlock *Successor;
  };

  BasicBlock *emitBinarySearch(ArrayRef<Case> Cases) {
    IRBuilder<>::InsertPointGuard KeepInsertPoint(B);
    auto *Block = BasicBlock::Create(B.getContext(), "switch.part", SwitchBlock->getParent(),
                                     SwitchBlock->getNextNode());
    B.SetInsertPoint(Block);
    if (Cases.size() >= MaxSwitchSuccessors) {
      size_t Middle = Cases.size() / 2;
      BasicBlock *Upper = emitBinarySearch(Cases.drop_front(Middle));
      BasicBlock *Lower = emitBinarySearch(Cases.take_front(Middle));
      B.CreateCondBr(B.CreateICmpSLT(Switch.getCondition(), Cases[Middle].Label), Lower, Upper);
      return Block;
    }
    SwitchInst *Leaf = B.CreateSwitch(Switch.getCondition(), Switch.getDefaultDest(), Cases.size());
    for (auto [Label, Successor] : Cases)
      Leaf->addCase(Label, Successor);
    for (BasicBlock *Successor : successors(Leaf))
      NewPredecessors[Successor].push_back(Block);
    return Block;
  }

  void updatePhi(PHINode &Phi) {
    Value *Incoming = Phi.getIncomingValueForBlock(SwitchBlock);
    for (BasicBlock *Predecessor : NewPredecessors[Phi.getParent()])
      Phi.addIncoming(Incoming, Predecessor);
    Phi.removeIncomingValueIf(
        [&](unsigned Index) { return Phi.getIncomingBlock(Index) == SwitchBlock; });
  }

  SwitchInst &Switch;
  BasicBlock *const SwitchBlock;
  IRBuilder<> B;
  DenseMap<BasicBlock *, SmallVector<BasicBlock *, 1>> NewPredecessors; ///< One for each edge.
};

} // namespace

bool hasLargeSwitch(const Function &F) { return any_of(F, endsInLargeSwitch); }

PreservedAnalyses SplitLargeSwitchesPass::run(Function &F, FunctionAnalysisManager &) {
  bool Changed = false;
  for (BasicBlock &Block : F)
    if (endsInLargeSwitch(Block)) {
      SwitchSplitter(*cast<SwitchInst>(Block.getTerminator())).run();
      Changed = true;
    }
  return preserveAllUnless(Changed);
}

} // namespace mincc::optimizer
