// Backward liveness analysis of the words of a frame, for both code generators. A slot is live
// during a call if some path from the call loads it before storing to it.
#pragma once

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <optional>
#include <vector>

namespace mincc::backend {

class SlotLiveness {
public:
  /// Identifies a word of the frame, in any way that the client chooses.
  using SlotKey = int64_t;
  using SlotList = llvm::SmallVector<SlotKey, 4>;

  explicit SlotLiveness(unsigned BlockCount) : Blocks(BlockCount) {}

  /// Starts block \p Number. Its events must follow in execution order.
  void startBlock(unsigned Number);
  void addSuccessor(unsigned Number) { Blocks[Number].Predecessors.push_back(CurrentBlock); }
  void addLoad(SlotKey Key) { addEvent(EventKind::Load, getSlotIndex(Key)); }
  void addStore(SlotKey Key) { addEvent(EventKind::Store, getSlotIndex(Key)); }
  void addCall() { addEvent(EventKind::Call, CallCount++); }

  /// Returns the live slots of each call, in the order of addCall. Returns std::nullopt if the
  /// total exceeds a linear bound, as it can in a very large function.
  std::optional<std::vector<SlotList>> computeLiveSlots();

private:
  enum class EventKind : uint8_t { Load, Store, Call };
  struct Event {
    EventKind Kind;
    unsigned Index; ///< Of the slot or the call.
  };

  static constexpr unsigned None = ~0U;

  struct Block {
    unsigned FirstEvent = 0, EventCount = 0;
    llvm::SmallVector<unsigned, 2> Predecessors;
    llvm::SmallVector<unsigned, 4> LiveOut;
    unsigned LastStoredSlot = None; ///< Set for the slot that is being propagated.
  };

  struct Slot {
    SlotKey Key;
    llvm::SmallVector<unsigned, 2> StoringBlocks{};
    llvm::SmallVector<unsigned, 2> LiveInBlocks{}; ///< The blocks with an upward-exposed load.
    unsigned LastAccessBlock = None;
  };

  unsigned getSlotIndex(SlotKey Key);
  void addEvent(EventKind Kind, unsigned Index);
  /// Adds the slot to Block::LiveOut wherever it is live, and returns the number of such blocks.
  size_t propagateSlot(unsigned SlotIndex);

  std::vector<Block> Blocks;
  std::vector<Slot> Slots;
  std::vector<Event> Events;
  llvm::DenseMap<SlotKey, unsigned> SlotIndices;
  unsigned CurrentBlock = 0, CallCount = 0;
};

} // namespace mincc::backend
