// heap-to-stack: replaces an allocation that does not escape by an alloca (stack promotion). SROA
// then turns most such objects into registers. No other thread can reach such an object, so the
// calls that lock or freeze it are erased (lock elision).
//
// Legality:
//  - The size is a constant of at most MaxObjectSize bytes.
//  - The address, and any GEP of it, is only loaded from, stored to, compared, or passed to a
//    parameter that does not capture it. A phi or select counts as an escape, since it could hold
//    the object of one loop iteration while the next reuses the alloca.
//  - An object that SROA cannot remove, because it is passed to a call or indexed by a variable,
//    holds no references: no stack map knows when it dies, so they would retain garbage. Such
//    objects add at most MaxTotalSize bytes to the frame, so that deep recursion still fits.
#include "../Passes.h"
#include "mincc/IRSupport/Allocation.h"
#include "mincc/IRSupport/RuntimeSymbols.h"
#include "mincc/Runtime/ABI.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace mincc::optimizer {
namespace {

constexpr uint64_t MaxObjectSize = 128, MaxTotalSize = 64;

/// How a function uses an object.
struct ObjectUses {
  SmallVector<CallBase *> NonCapturingCalls;
  SmallVector<Instruction *, 1> CollectorUses, SynchronizationCalls;
  bool HasVariableIndex = false;

  /// Returns true if SROA cannot replace the object by registers.
  bool needsMemory() const { return HasVariableIndex || !NonCapturingCalls.empty(); }
};

/// Returns true if \p Address, or an address derived from it, may escape. Fills in \p Uses.
bool mayEscape(Value &Address, ObjectUses &Uses) {
  return any_of(Address.uses(), [&](Use &U) {
    User *TheUser = U.getUser();
    if (auto *GEP = dyn_cast<GetElementPtrInst>(TheUser)) {
      Uses.HasVariableIndex |= !GEP->hasAllConstantIndices();
      return mayEscape(*TheUser, Uses);
    }
    if (isa<StoreInst>(TheUser))
      return U.getOperandNo() != StoreInst::getPointerOperandIndex();
    auto *Call = dyn_cast<CallBase>(TheUser);
    if (!Call)
      return !isa<LoadInst, ICmpInst>(TheUser);
    if (isCollectorUse(Call)) {
      Uses.CollectorUses.push_back(Call);
      return false;
    }
    if (isCallOf(Call, EnterMonitorSymbol) || isCallOf(Call, ExitMonitorSymbol) ||
        isCallOf(Call, FreezeSymbol)) {
      Uses.SynchronizationCalls.push_back(Call);
      return false;
    }
    Uses.NonCapturingCalls.push_back(Call);
    return !Call->isArgOperand(&U) ||
           capturesAnyProvenance(Call->getCaptureInfo(Call->getArgOperandNo(&U)));
  });
}

void replaceWithAlloca(CallBase &Allocation, uint64_t Size) {
  BasicBlock &Entry = Allocation.getFunction()->getEntryBlock();
  IRBuilder<> B(&Entry, Entry.begin());
  AllocaInst *Slot = B.CreateAlloca(ArrayType::get(B.getInt8Ty(), Size));
  Slot->setAlignment(Align(abi::ObjectAlignment));
  Slot->takeName(&Allocation);
  auto *Invoke = dyn_cast<InvokeInst>(&Allocation);
  CallBase *Call = Invoke ? changeToCall(Invoke) : &Allocation;
  B.SetInsertPoint(Call);
  B.CreateMemSet(Slot, B.getInt8(0), Size, Slot->getAlign());
  emitHeaderStores(B, *Call, Slot);
  Call->replaceAllUsesWith(Slot);
  Call->eraseFromParent();
}

} // namespace

PreservedAnalyses HeapToStackPass::run(Function &F, FunctionAnalysisManager &) {
  SmallVector<std::pair<CallBase *, uint64_t>> Promotable;
  SmallVector<Instruction *> DeadUses;
  uint64_t TotalSize = 0;
  for (Instruction &I : instructions(F)) {
    const auto *Size =
        getAsAllocation(&I) ? dyn_cast<ConstantInt>(I.getOperand(SizeArgument)) : nullptr;
    ObjectUses Uses;
    if (!Size || Size->getZExtValue() > MaxObjectSize || mayEscape(I, Uses))
      continue;
    if (Uses.needsMemory()) {
      if (!Uses.CollectorUses.empty() || TotalSize + Size->getZExtValue() > MaxTotalSize)
        continue;
      TotalSize += Size->getZExtValue();
    }
    Promotable.emplace_back(cast<CallBase>(&I), Size->getZExtValue());
    DeadUses.append(Uses.CollectorUses);
    DeadUses.append(Uses.SynchronizationCalls);
    // A call that is marked `tail` may not access its caller's frame.
    for (CallBase *User : Uses.NonCapturingCalls)
      if (auto *Call = dyn_cast<CallInst>(User))
        Call->setTailCall(false);
  }
  for (Instruction *Use : DeadUses)
    Use->eraseFromParent();
  for (auto [Allocation, Size] : Promotable)
    replaceWithAlloca(*Allocation, Size);
  return preserveAllUnless(!Promotable.empty());
}

} // namespace mincc::optimizer
