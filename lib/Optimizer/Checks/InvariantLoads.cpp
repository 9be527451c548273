// Decomposes the address of a heap access, and emits the checks that CodeGen would for it.
#include "InvariantLoads.h"

#include "Speculation.h"
#include "mincc/IRSupport/ObjectHeader.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace mincc::optimizer {

/// A load or store at Object + Offset + Index * size, where Index is optional.
struct HeapAccess {
  Value *Object;
  ConstantRange OwnerTypes;
  bool IsElement;
  int64_t Offset;
  Value *Index;
};

static std::optional<HeapAccess> getHeapAccess(Instruction &Access, const AccessTable &Accesses) {
  Value *Address = getLoadStorePointerOperand(&Access);
  std::optional<ConstantRange> OwnerTypes = Accesses.getOwnerTypes(Access);
  if (!Address || !OwnerTypes)
    return std::nullopt;
  const DataLayout &Layout = Access.getDataLayout();
  unsigned Bits = Layout.getPointerSizeInBits();
  SmallMapVector<Value *, APInt, 4> Indices;
  APInt Offset(Bits, 0);
  while (auto *GEP = dyn_cast<GEPOperator>(Address)) {
    if (!GEP->collectOffset(Layout, Bits, Indices, Offset))
      return std::nullopt;
    Address = GEP->getPointerOperand();
  }
  bool IsElement = Accesses.getKind(Access) == AccessKind::ArrayElement;
  if (!isObjectOrNull(Address, Accesses) || Indices.size() > (IsElement ? 1 : 0) ||
      (!Indices.empty() &&
       Indices.front().second != Layout.getTypeAllocSize(getLoadStoreType(&Access))))
    return std::nullopt;
  return HeapAccess{Address, *OwnerTypes, IsElement, Offset.getSExtValue(),
                    Indices.empty() ? nullptr : Indices.front().first};
}

/// Adds a bounds check of \p Element to the guard. Rewrites \p Load to use the frozen index that it
/// tested, since the original index may be poison in the guard.
static void requireInBounds(LoopGuard &Guard, const HeapAccess &Element, LoadInst &Load) {
  const DataLayout &Layout = Load.getDataLayout();
  IRBuilder<> B(Guard.getInsertionPoint());
  IntegerType *SizeType = B.getIntPtrTy(Layout);
  // The layout of an array: { vtable pointer, length, elements }.
  auto *Array = StructType::get(B.getPtrTy(), B.getInt32Ty(), ArrayType::get(Load.getType(), 0));
  auto ElementsOffset = static_cast<int64_t>(Layout.getStructLayout(Array)->getElementOffset(2));
  auto Size = static_cast<int64_t>(Layout.getTypeAllocSize(Load.getType()));
  Value *Index =
      ConstantInt::getSigned(SizeType, divideFloorSigned(Element.Offset - ElementsOffset, Size));
  if (Element.Index)
    Index = B.CreateAdd(B.CreateSExtOrTrunc(B.CreateFreeze(Element.Index), SizeType), Index);
  Value *Length = B.CreateLoad(B.getInt32Ty(), B.CreateStructGEP(Array, Element.Object, 1));
  Guard.require(B.CreateICmpULT(Index, B.CreateZExt(Length, SizeType)), true);
  B.SetInsertPoint(Guard.getInsertionPoint());
  Load.setOperand(
      LoadInst::getPointerOperandIndex(),
      B.CreateInBoundsGEP(Array, Element.Object, {B.getInt32(0), B.getInt32(2), Index}));
}

void InvariantLoads::requireOwnerType(const HeapAccess &Access) {
  if (isProvenInstance(Access.Object, Access.OwnerTypes, *Guard.getInsertionPoint(), Dominators,
                       Accesses))
    return;
  if (DistinctPairs.insert({Access.Object, nullptr}).second)
    Guard.require(IRBuilder<>(Guard.getInsertionPoint()).CreateIsNotNull(Access.Object), true);
  IRBuilder<> B(Guard.getInsertionPoint());
  Guard.require(emitTypeNumberTest(B, Access.Object, Access.OwnerTypes), true);
}

/// The `!range` of a length holds for the array's static type, which the guard has not tested.
static void widenLengthRange(LoadInst &Load, const AccessTable &Accesses) {
  ConstantRange Lengths = getArrayLengthRange();
  if (Accesses.getKind(Load) == AccessKind::ArrayLength)
    Load.setMetadata(
        LLVMContext::MD_range,
        MDBuilder(Load.getContext()).createRange(Lengths.getLower(), Lengths.getUpper()));
}

bool InvariantLoads::makeSafeToHoist(LoadInst &Load, Execution Executed) {
  std::optional<HeapAccess> Access = getHeapAccess(Load, Accesses);
  bool CannotTrap = Executed == Execution::Guaranteed ||
                    (!Accesses.getOwnerTypes(Load) && isSafeToSpeculativelyExecute(&Load));
  if (!Load.isUnordered() || (!CannotTrap && (!Access || !MayAddTypeTests)))
    return false;

  // Arrays never overlap, so a store to an element aliases the load only if the arrays are equal.
  SmallSetVector<Value *, 4> OtherArrays;
  for (Instruction *Writer : Writers) {
    if (!isModSet(Aliases.getModRefInfo(Writer, MemoryLocation::get(&Load))))
      continue;
    std::optional<HeapAccess> WriterAccess = getHeapAccess(*Writer, Accesses);
    if (!Access || !Access->IsElement || !WriterAccess || !WriterAccess->IsElement ||
        WriterAccess->Object == Access->Object || !L.isLoopInvariant(WriterAccess->Object))
      return false;
    OtherArrays.insert(WriterAccess->Object);
  }

  for (Value *Other : OtherArrays)
    if (DistinctPairs.insert({Access->Object, Other}).second)
      Guard.require(IRBuilder<>(Guard.getInsertionPoint()).CreateICmpNE(Access->Object, Other),
                    true);
  if (CannotTrap)
    return true;
  requireOwnerType(*Access);
  widenLengthRange(Load, Accesses);
  if (Access->IsElement)
    requireInBounds(Guard, *Access, Load);
  return true;
}

} // namespace mincc::optimizer
