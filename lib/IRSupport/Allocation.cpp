// Identifies an allocation by the symbol that it calls.
#include "mincc/IRSupport/Allocation.h"

#include "mincc/IRSupport/RuntimeSymbols.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace mincc {

const CallBase *getAsAllocation(const Value *V) {
  return isCallOf(V, NewObjectSymbol) || isCallOf(V, NewArraySymbol) ? cast<CallBase>(V) : nullptr;
}

bool isCollectorUse(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && Call->getIntrinsicID() == Intrinsic::fake_use;
}

void emitHeaderStores(IRBuilderBase &B, const CallBase &Allocation, Value *Object) {
  B.CreateStore(Allocation.getArgOperand(VTableArgument), Object);
  if (Allocation.arg_size() > LengthArgument)
    B.CreateStore(Allocation.getArgOperand(LengthArgument),
                  B.CreateConstInBoundsGEP1_32(B.getPtrTy(), Object, 1));
}

} // namespace mincc
