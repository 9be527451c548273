// inline-allocations: adds a bump-pointer fast path in front of each call of the allocator.
//
// The memory from `mincc_heap_cursor` to `mincc_heap_end` is zeroed, so the fast path only advances
// the cursor and writes the header. The call remains as the slow path, for when the object does not
// fit. To keep cold code small, an allocation stays a plain call in a `cold` function and in a
// block that ends in `unreachable`.
//
// CodeGen stores the vtable pointer and the length again after each allocation, so that LLVM can
// forward them to loads. This pass also erases those redundant stores.
#include "../Passes.h"
#include "PrepareLowering.h"
#include "mincc/IRSupport/Allocation.h"
#include "mincc/IRSupport/RuntimeSymbols.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;

namespace mincc::optimizer {

/// Returns true if \p Store repeats a part of the header that the allocator writes.
static bool isHeaderStore(const StoreInst &Store) {
  const DataLayout &Layout = Store.getDataLayout();
  int64_t Offset = 0;
  const CallBase *Allocation =
      getAsAllocation(GetPointerBaseWithConstantOffset(Store.getPointerOperand(), Offset, Layout));
  if (!Allocation || (Offset != 0 && Offset != Layout.getPointerSize()))
    return false;
  unsigned Argument = Offset == 0 ? VTableArgument : LengthArgument;
  return Argument < Allocation->arg_size() &&
         Allocation->getArgOperand(Argument) == Store.getValueOperand();
}

/// Inserts the fast path before \p Call, which becomes the slow path.
static void expandAllocation(CallBase &Call) {
  Module &M = *Call.getModule();
  BasicBlock *Head = Call.getParent();
  BasicBlock *SlowPath = Head->splitBasicBlock(&Call, "allocate.slow");
  BasicBlock *Tail = nullptr;
  if (auto *Invoke = dyn_cast<InvokeInst>(&Call)) {
    BasicBlock *NormalDest = Invoke->getNormalDest();
    Tail = BasicBlock::Create(M.getContext(), "allocated", Head->getParent(), NormalDest);
    BranchInst::Create(NormalDest, Tail);
    NormalDest->replacePhiUsesWith(SlowPath, Tail);
    Invoke->setNormalDest(Tail);
  } else {
    Tail = SlowPath->splitBasicBlock(Call.getNextNode(), "allocated");
  }
  Head->getTerminator()->eraseFromParent();
  BasicBlock *FastPath =
      BasicBlock::Create(M.getContext(), "allocate", Head->getParent(), SlowPath);

  IRBuilder<> B(Head);
  Value *CursorAddress = getThreadVariable(M, "mincc_heap_cursor", B.getPtrTy());
  Value *Object = B.CreateLoad(B.getPtrTy(), CursorAddress, "cursor");
  Value *Limit = B.CreateLoad(B.getPtrTy(), getThreadVariable(M, "mincc_heap_end", B.getPtrTy()));
  Value *Size = Call.getArgOperand(SizeArgument);
  Value *End = B.CreatePtrAdd(Object, Size);
  // Adding a large size could wrap around, so it is compared with the available bytes.
  constexpr uint64_t MaxSmallSize = 4096;
  const auto *ConstantSize = dyn_cast<ConstantInt>(Size);
  Value *IsFull = nullptr;
  if (ConstantSize && ConstantSize->getZExtValue() <= MaxSmallSize) {
    IsFull = B.CreateICmpUGT(End, Limit);
  } else {
    Value *LimitAddress = B.CreatePtrToInt(Limit, Size->getType());
    IsFull =
        B.CreateICmpUGT(Size, B.CreateSub(LimitAddress, B.CreatePtrToInt(Object, Size->getType())));
  }
  B.CreateCondBr(IsFull, SlowPath, FastPath,
                 MDBuilder(M.getContext()).createUnlikelyBranchWeights());

  B.SetInsertPoint(FastPath);
  B.CreateStore(End, CursorAddress);
  emitHeaderStores(B, Call, Object);
  B.CreateBr(Tail);

  B.SetInsertPoint(Tail, Tail->begin());
  PHINode *Result = B.CreatePHI(B.getPtrTy(), 2);
  Result->takeName(&Call);
  Call.replaceAllUsesWith(Result);
  Result->addIncoming(Object, FastPath);
  Result->addIncoming(&Call, SlowPath);
}

PreservedAnalyses InlineAllocationPass::run(Function &F, FunctionAnalysisManager &) {
  if (!mayHoldReferences(F))
    return PreservedAnalyses::all();
  bool Changed = false;
  SmallVector<CallBase *> Allocations;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (getAsAllocation(&I)) {
      Allocations.push_back(cast<CallBase>(&I));
    } else if (auto *Store = dyn_cast<StoreInst>(&I); Store && isHeaderStore(*Store)) {
      Store->eraseFromParent();
      Changed = true;
    }
  }
  if (F.hasFnAttribute(Attribute::Cold))
    return preserveAllUnless(Changed);
  // In reverse order, each split moves only the instructions up to the next allocation.
  for (CallBase *Allocation : reverse(Allocations))
    if (!isa<UnreachableInst>(Allocation->getParent()->getTerminator())) {
      expandAllocation(*Allocation);
      Changed = true;
    }
  return preserveAllUnless(Changed);
}

} // namespace mincc::optimizer
