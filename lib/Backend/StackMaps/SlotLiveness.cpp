// Propagates each slot backward from its loads, in time linear in the size of the live ranges.
#include "SlotLiveness.h"

#include "llvm/ADT/SparseSet.h"

using namespace llvm;

namespace mincc::backend {

void SlotLiveness::startBlock(unsigned Number) {
  CurrentBlock = Number;
  Blocks[Number].FirstEvent = Events.size();
}

unsigned SlotLiveness::getSlotIndex(SlotKey Key) {
  auto [Entry, IsNew] = SlotIndices.try_emplace(Key, Slots.size());
  if (IsNew)
    Slots.push_back({Key});
  return Entry->second;
}

void SlotLiveness::addEvent(EventKind Kind, unsigned Index) {
  Events.push_back({Kind, Index});
  ++Blocks[CurrentBlock].EventCount;
  if (Kind == EventKind::Call)
    return;
  Slot &Accessed = Slots[Index];
  bool IsFirstInBlock = std::exchange(Accessed.LastAccessBlock, CurrentBlock) != CurrentBlock;
  if (Kind == EventKind::Store)
    Accessed.StoringBlocks.push_back(CurrentBlock);
  else if (IsFirstInBlock)
    Accessed.LiveInBlocks.push_back(CurrentBlock);
}

size_t SlotLiveness::propagateSlot(unsigned SlotIndex) {
  for (unsigned Number : Slots[SlotIndex].StoringBlocks)
    Blocks[Number].LastStoredSlot = SlotIndex;
  size_t Count = 0;
  for (auto &Worklist = Slots[SlotIndex].LiveInBlocks; !Worklist.empty();)
    for (unsigned Number : Blocks[Worklist.pop_back_val()].Predecessors) {
      Block &Predecessor = Blocks[Number];
      if (!Predecessor.LiveOut.empty() && Predecessor.LiveOut.back() == SlotIndex)
        continue;
      Predecessor.LiveOut.push_back(SlotIndex);
      ++Count;
      if (Predecessor.LastStoredSlot != SlotIndex)
        Worklist.push_back(Number);
    }
  return Count;
}

std::optional<std::vector<SlotLiveness::SlotList>> SlotLiveness::computeLiveSlots() {
  std::vector<SlotList> Result(CallCount);
  if (CallCount == 0)
    return Result;
  const size_t MaxTotal = (size_t{4} << 20) + 32 * Events.size();
  size_t Total = 0;
  for (unsigned Index = 0; Index != Slots.size(); ++Index)
    if ((Total += propagateSlot(Index)) > MaxTotal)
      return std::nullopt;

  SparseSet<unsigned, unsigned, identity, unsigned> Live;
  Live.setUniverse(Slots.size());
  for (const Block &B : Blocks) {
    Live.clear();
    for (unsigned Index : B.LiveOut)
      Live.insert(Index);
    for (Event E : reverse(ArrayRef(Events).slice(B.FirstEvent, B.EventCount))) {
      if (E.Kind == EventKind::Load)
        Live.insert(E.Index);
      else if (E.Kind == EventKind::Store)
        Live.erase(E.Index);
      else if ((Total += Live.size()) > MaxTotal)
        return std::nullopt;
      else
        for (unsigned Index : Live)
          Result[E.Index].push_back(Slots[Index].Key);
    }
  }
  return Result;
}

} // namespace mincc::backend
