// Reads the facts that CodeGen states: TBAA tags on accesses, and `noundef` on parameters. LLVM
// drops both from what it speculates.
#include "Speculation.h"

#include "mincc/IRSupport/ObjectHeader.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace mincc::optimizer {

/// Bounds the time that one query takes.
static constexpr size_t MaxVisitedValues = 64;

/// The base case of isObjectOrNull, for a value other than a phi.
static bool isKnownReference(const Value *Pointer, const AccessTable &Accesses) {
  if (const auto *Parameter = dyn_cast<Argument>(Pointer))
    return Parameter->hasAttribute(Attribute::NoUndef);
  if (const auto *Load = dyn_cast<LoadInst>(Pointer))
    return Accesses.getKind(*Load) != AccessKind::Unknown ||
           isa<GlobalVariable>(Load->getPointerOperand());
  return isa<CallBase, ConstantPointerNull>(Pointer);
}

bool isObjectOrNull(const Value *Pointer, const AccessTable &Accesses) {
  SmallSetVector<const Value *, 8> Sources;
  Sources.insert(Pointer);
  for (size_t Index = 0; Index != Sources.size(); ++Index) {
    if (const auto *Phi = dyn_cast<PHINode>(Sources[Index]); Phi && Index < MaxVisitedValues)
      Sources.insert_range(Phi->incoming_values());
    else if (!isKnownReference(Sources[Index], Accesses))
      return false;
  }
  return true;
}

bool isProvenInstance(const Value *Object, const ConstantRange &Types, const Instruction &Point,
                      const DominatorTree &Dominators, const AccessTable &Accesses) {
  if (!isa<Instruction, Argument>(Object))
    return false;
  SmallVector<const Value *> Worklist = {Object};
  for (size_t VisitedCount = 0; !Worklist.empty();) {
    const Value *Address = Worklist.pop_back_val();
    for (const User *U : Address->users()) {
      if (++VisitedCount > MaxVisitedValues)
        return false;
      if (isa<GetElementPtrInst>(U)) {
        Worklist.push_back(U);
      } else if (getLoadStorePointerOperand(U) == Address) {
        std::optional<ConstantRange> OwnerTypes = Accesses.getOwnerTypes(*cast<Instruction>(U));
        if (OwnerTypes && Types.contains(*OwnerTypes) && Dominators.dominates(U, &Point))
          return true;
      }
    }
  }
  return false;
}

Value *emitTypeNumberTest(IRBuilderBase &B, Value *Object, const ConstantRange &Types) {
  Value *Number = loadTypeNumber(B, getTypeInfoLayout(B.getContext()),
                                 B.CreateLoad(B.getPtrTy(), Object, "vtable"));
  return B.CreateICmpULT(B.CreateSub(Number, B.getInt(Types.getLower())),
                         B.getInt(Types.getUpper() - Types.getLower()));
}

} // namespace mincc::optimizer
