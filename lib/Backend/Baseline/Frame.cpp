// Slots lie below the frame pointer, and outgoing arguments above the stack pointer.
#include "Frame.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace mincc::backend::baseline {

Frame::Frame(Function &F) : Roots(F.getMaxBlockNumber()) {
  for (BasicBlock &BB : F) {
    if (getRoot(&BB))
      continue;
    appendBlock(BB, CodeSection::Main);
    // Translating a check's failure block immediately frees the slots of the values it reports.
    for (BasicBlock *Successor : successors(&BB))
      if (!getRoot(Successor) && isa<UnreachableInst>(Successor->getTerminator()) &&
          Successor->getSinglePredecessor())
        appendBlock(*Successor, CodeSection::Cold);
  }
}

void Frame::appendBlock(BasicBlock &BB, CodeSection Section) {
  const BasicBlock *Parent = BB.getSinglePredecessor();
  Roots[BB.getNumber()] = Parent && getRoot(Parent) ? getRoot(Parent) : &BB;
  Order.push_back({&BB, Section});
}

int32_t Frame::allocate(uint64_t Bytes, Align Alignment) {
  Size = alignTo(Size + Bytes, Alignment);
  return -static_cast<int32_t>(Size);
}

bool Frame::addVariable(const AllocaInst &Variable) {
  constexpr uint64_t MaxSize = 1 << 30;
  uint64_t Bytes = *Variable.getAllocationSize(Variable.getDataLayout());
  Slots[&Variable] = {allocate(Bytes, Variable.getAlign()), 0};
  return Size < MaxSize;
}

Frame::Slot Frame::createSlot(const Value *V) {
  if (isa<PHINode>(V))
    return {allocate(uint64_t{2} * SlotSize), 0};
  const auto *Definition = dyn_cast<Instruction>(V);
  unsigned Uses = 0;
  for (const User *U : V->users()) {
    if (!Definition || isa<PHINode>(U) ||
        getRoot(cast<Instruction>(U)->getParent()) != getRoot(Definition->getParent()))
      return {allocate(SlotSize), 0};
    ++Uses;
  }
  return {FreeOffsets.empty() ? allocate(SlotSize) : FreeOffsets.pop_back_val(), Uses};
}

Operand Frame::getSlot(const Value *V) {
  auto [Entry, IsNew] = Slots.try_emplace(V);
  if (IsNew)
    Entry->second = createSlot(V);
  return {RBP, Entry->second.Offset};
}

Operand Frame::getIncomingSlot(const PHINode &Phi) {
  return {RBP, getSlot(&Phi).Offset + static_cast<int32_t>(SlotSize)};
}

void Frame::releaseOperands(const Instruction &Translated) {
  for (const Value *Used : Translated.operand_values()) {
    if (!isa<Instruction>(Used) || isa<AllocaInst>(Used))
      continue;
    auto Entry = Slots.find(Used);
    if (Entry == Slots.end() || Entry->second.RemainingUses == 0)
      continue;
    if (--Entry->second.RemainingUses == 0) {
      FreeOffsets.push_back(Entry->second.Offset);
      Slots.erase(Entry);
    }
  }
}

Operand Frame::getOutgoingSlot(unsigned Index) {
  OutgoingSize = std::max(OutgoingSize, (uint64_t{Index} + 1) * SlotSize);
  return {RSP, static_cast<int32_t>(Index * SlotSize)};
}

} // namespace mincc::backend::baseline
