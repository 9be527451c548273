// insert-write-barriers: adds a card-marking barrier to each store of a reference.
//
// A minor collection must find the old objects that refer to young ones. So a store to address `p`
// also sets `mincc_cards[uint32_t(p) >> CardShift]`. In a program with a heap, every pointer that
// compiled code stores in an object is a reference. The barrier is omitted if
//  - the stored value is a constant, which is not on the heap,
//  - the destination is an alloca or a global, which the collector scans as roots, or
//  - the destination is the most recent allocation and no safepoint has followed it, so that it is
//    still young.
//
// With threads, optimised code tests the card first. One cache line has the cards of 32 KB, so
// unconditional stores would make threads that share no object contend for it.
#include "../Passes.h"
#include "PrepareLowering.h"
#include "Safepoints.h"
#include "mincc/IRSupport/Allocation.h"
#include "mincc/IRSupport/Attributes.h"
#include "mincc/IRSupport/RuntimeSymbols.h"
#include "mincc/Runtime/ABI.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace mincc::optimizer {

namespace {

class BarrierInserter {
public:
  BarrierInserter(Module &M, const SafepointInfo &Safepoints) : M(M), Safepoints(Safepoints) {}

  /// Returns true if it inserted a barrier.
  bool run(Function &F) {
    // The most recent allocation at the end of each block, if no safepoint has followed it.
    DenseMap<const BasicBlock *, const Value *> YoungObjectAtEnd;
    for (BasicBlock &Block : F) {
      const Value *YoungObject =
          Block.isLandingPad() ? nullptr : YoungObjectAtEnd.lookup(Block.getSinglePredecessor());
      for (Instruction &I : Block) {
        if (Safepoints.isSafepoint(I))
          YoungObject = getAsAllocation(&I);
        else if (auto *Store = dyn_cast<StoreInst>(&I))
          visitStore(I, Store->getValueOperand(), Store->getPointerOperand(), YoungObject);
        else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I)) // The last operand is the new value.
          visitStore(I, I.getOperand(I.getNumOperands() - 1), I.getOperand(0), YoungObject);
        else if (isMaskedStore(I))
          visitStore(I, I.getOperand(0), I.getOperand(1), YoungObject);
      }
      if (YoungObject)
        YoungObjectAtEnd[&Block] = YoungObject;
    }
    return !CardStores.empty();
  }

  /// Executes each store that run inserted only if its card is clean.
  void makeConditional() {
    MDNode *Unlikely = MDBuilder(M.getContext()).createUnlikelyBranchWeights();
    for (StoreInst *Store : CardStores) {
      IRBuilder<> B(Store);
      Value *IsClean = B.CreateIsNull(B.CreateLoad(B.getInt8Ty(), Store->getPointerOperand()));
      Store->moveBefore(SplitBlockAndInsertIfThen(IsClean, Store, /*Unreachable=*/false, Unlikely)
                            ->getIterator());
    }
  }

private:
  static bool isMaskedStore(const Instruction &I) {
    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    return Call && (Call->getIntrinsicID() == Intrinsic::masked_store ||
                    Call->getIntrinsicID() == Intrinsic::masked_scatter);
  }

  void visitStore(Instruction &Store, Value *StoredValue, Value *Address,
                  const Value *YoungObject) {
    if (!StoredValue->getType()->isPtrOrPtrVectorTy() || isa<Constant>(StoredValue))
      return;
    const Value *Object = getUnderlyingObject(Address);
    if (Object == YoungObject || isa<AllocaInst, GlobalVariable>(Object))
      return;
    IRBuilder<> B(&Store);
    auto *Vector = dyn_cast<FixedVectorType>(StoredValue->getType());
    if (Address->getType()->isVectorTy()) {
      for (unsigned Lane = 0; Lane != Vector->getNumElements(); ++Lane)
        emitCardMark(B, B.CreateExtractElement(Address, Lane));
      return;
    }
    emitCardMark(B, Address);
    // A vector is smaller than a card, so its first and last lanes cover all of it.
    if (Vector)
      emitCardMark(B, B.CreateConstGEP1_32(B.getPtrTy(), Address, Vector->getNumElements() - 1));
  }

  void emitCardMark(IRBuilder<> &B, Value *Address) {
    Value *Cards = getRuntimeVariable(M, "mincc_cards", ArrayType::get(B.getInt8Ty(), 0));
    Value *Card = B.CreateLShr(B.CreatePtrToInt(Address, B.getInt32Ty()), abi::CardShift, "card");
    Value *Byte = B.CreatePtrAdd(Cards, B.CreateZExt(Card, B.getIntPtrTy(M.getDataLayout())));
    CardStores.push_back(B.CreateStore(B.getInt8(1), Byte));
  }

  Module &M;
  const SafepointInfo &Safepoints;
  SmallVector<StoreInst *> CardStores;
};

} // namespace

PreservedAnalyses WriteBarriersPass::run(Function &F, FunctionAnalysisManager &Analyses) {
  if (!mayHoldReferences(F))
    return PreservedAnalyses::all();
  BarrierInserter Inserter(*F.getParent(), getSafepointInfo(F, Analyses));
  bool Changed = Inserter.run(F);
  if (!Changed || !usesThreads(*F.getParent()) || F.hasOptNone())
    return preserveCFGAndSafepoints(Changed);
  Inserter.makeConditional();
  return PreservedAnalyses::none();
}

void insertWriteBarriers(Function &F) {
  const SafepointInfo Conservative;
  BarrierInserter(*F.getParent(), Conservative).run(F);
}

} // namespace mincc::optimizer
