// Orders a function's blocks, and assigns a frame slot to each variable and value.
#pragma once

#include "Assembler.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Instructions.h"

namespace mincc::backend::baseline {

/// Blocks with a single predecessor form trees (extended basic blocks), and each is translated
/// after its parent. If a value is used only in the tree that defines it, no loop can reach a use
/// again without passing the definition, so its slot is free once the last use is translated. Any
/// other value keeps its slot.
class Frame {
public:
  struct Block {
    llvm::BasicBlock *IR;
    CodeSection Section;
  };

  explicit Frame(llvm::Function &F);

  llvm::ArrayRef<Block> getBlocks() const { return Order; }

  /// Allocates \p Variable. Returns false if the frame becomes too large for 32-bit offsets.
  bool addVariable(const llvm::AllocaInst &Variable);
  /// Returns the slot of \p V. For an alloca, that is the allocated memory.
  Operand getSlot(const llvm::Value *V);
  /// Returns the slot to which predecessors copy the incoming value of \p Phi. It is separate from
  /// the phi's own slot, whose old value may still be live.
  Operand getIncomingSlot(const llvm::PHINode &Phi);
  void releaseOperands(const llvm::Instruction &Translated);
  /// Returns the slot of the outgoing stack argument \p Index.
  Operand getOutgoingSlot(unsigned Index);

  uint32_t getSize() const { return llvm::alignTo<StackAlignment>(Size + OutgoingSize); }

  static constexpr uint32_t SlotSize = 8, StackAlignment = 16;
  /// The caller's frame pointer and the return address, which lie between RBP and the CFA.
  static constexpr int32_t LinkageAreaSize = 2 * SlotSize;

private:
  struct Slot {
    int32_t Offset;
    unsigned RemainingUses; ///< 0 if it is never freed.
  };

  void appendBlock(llvm::BasicBlock &BB, CodeSection Section);
  Slot createSlot(const llvm::Value *V);
  int32_t allocate(uint64_t Bytes, llvm::Align Alignment = llvm::Align(SlotSize));
  const llvm::BasicBlock *getRoot(const llvm::BasicBlock *B) const { return Roots[B->getNumber()]; }

  llvm::SmallVector<Block, 64> Order;
  llvm::SmallVector<const llvm::BasicBlock *, 64> Roots;
  llvm::SmallDenseMap<const llvm::Value *, Slot, 64> Slots;
  llvm::SmallVector<int32_t> FreeOffsets;
  uint64_t Size = 0, OutgoingSize = 0;
};

} // namespace mincc::backend::baseline
