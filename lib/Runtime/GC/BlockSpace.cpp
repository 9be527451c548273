// Finds holes, finds the object that contains an address, and sweeps.
#include "BlockSpace.h"

#include "../Core/Failure.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <sys/mman.h>

namespace mincc::runtime {

/// A short program stays in the first few blocks, which lie just before the first huge page.
constexpr size_t SmallPageBlocks = 8;
constexpr size_t HugePageSize = 2 << 20;

void BlockSpace::reserve(size_t Size) {
  constexpr size_t TablesPerBlock =
      2 * WordsPerBlock * sizeof(uint64_t) + LinesPerBlock + sizeof(BlockState);
  MaxCount = Size / BlockSize + 2 * ReserveBlockCount;
  while (!Memory.reserve(MaxCount * BlockSize, HugePageSize,
                         HugePageSize - SmallPageBlocks * BlockSize) &&
         MaxCount >= 4 * ReserveBlockCount)
    MaxCount /= 2;
  Base = reinterpret_cast<uintptr_t>(Memory.getBase());
  MarkBits = reinterpret_cast<uint64_t *>(reserveMemory(MaxCount * TablesPerBlock));
  if (!Base || !MarkBits || !grow())
    fail(NoLine, "cannot allocate the heap");
  StartBits = MarkBits + MaxCount * WordsPerBlock;
  LineMarks = reinterpret_cast<uint8_t *>(StartBits + MaxCount * WordsPerBlock);
  Blocks = reinterpret_cast<BlockState *>(LineMarks + MaxCount * LinesPerBlock);
}

/// Raises Capacity, or returns false. The mapping ends with a whole huge page.
bool BlockSpace::grow() {
  constexpr size_t Step = HugePageSize / BlockSize;
  size_t Count = std::min((MappedCount / Step + 1) * Step + SmallPageBlocks, MaxCount);
  if (Count <= Capacity + ReserveBlockCount ||
      !Memory.map(getLine(MappedCount, 0), getLine(Count, 0)))
    return false;
  preferHugePages(getLine(std::max(MappedCount, SmallPageBlocks), 0), getLine(Count, 0));
  MappedCount = Count;
  Capacity = Count - ReserveBlockCount;
  return true;
}

bool BlockSpace::addReserveBlocks() {
  constexpr size_t BlocksNeeded = 4;
  while (BlockCount + BlocksNeeded > Capacity && grow()) {
  }
  if (BlockCount + BlocksNeeded > MappedCount)
    return false;
  Capacity = std::max(Capacity, BlockCount + BlocksNeeded);
  return true;
}

void BlockSpace::unmapEmptyBlocks() {
  constexpr size_t MinRunLength = 8; // The system limits the number of mappings.
  auto IsEmptyBlock = [&](size_t Block) {
    return !Blocks[Block].IsUnmapped && !Blocks[Block].MarkedLines;
  };
  for (size_t Block = 0; Block < BlockCount; ++Block) {
    size_t First = Block;
    while (Block != BlockCount && IsEmptyBlock(Block))
      ++Block;
    if (Block - First >= MinRunLength && Memory.unmap(getLine(First, 0), getLine(Block, 0)))
      std::fill(Blocks + First, Blocks + Block, BlockState{.IsUnmapped = true});
  }
}

bool BlockSpace::ensureMapped(size_t Block) {
  if (Blocks[Block].IsUnmapped && !Memory.map(getLine(Block, 0), getLine(Block + 1, 0)))
    return false;
  Blocks[Block].IsUnmapped = false;
  return true;
}

/// Returns the first hole at or after \p Line, or an empty region. Advances \p Line to its end.
Region BlockSpace::findHole(size_t Block, size_t &Line) const {
  const uint8_t *Lines = LineMarks + Block * LinesPerBlock;
  auto Find = [&](size_t From, uint8_t Mark) {
    const auto *Match =
        static_cast<const uint8_t *>(memchr(Lines + From, Mark, LinesPerBlock - From));
    return Match ? static_cast<size_t>(Match - Lines) : LinesPerBlock;
  };
  bool IsEmpty = Blocks[Block].MarkedLines == 0;
  size_t First = IsEmpty ? Line : Find(Line, 0);
  Line = IsEmpty ? LinesPerBlock : Find(First, 1);
  return {getLine(Block, First), getLine(Block, Line)};
}

bool BlockSpace::isRecyclable(size_t Block, size_t Size) const {
  constexpr size_t MinFreeLines = LinesPerBlock / 16;
  if (Blocks[Block].IsClaimed || LinesPerBlock - Blocks[Block].MarkedLines < MinFreeLines)
    return false;
  for (size_t Line = 0; Line != LinesPerBlock;)
    if (findHole(Block, Line).size() >= Size)
      return true;
  return false;
}

size_t BlockSpace::tryClaimBlock(size_t Block, size_t Size, HoleCursor &Cursor) {
  if (!isRecyclable(Block, Size) || !ensureMapped(Block))
    return 0;
  Cursor = {Block, LinesPerBlock};
  Blocks[Block].IsClaimed = true;
  return (LinesPerBlock - Blocks[Block].MarkedLines) * LineSize;
}

size_t BlockSpace::claimBlock(size_t &NextBlock, size_t Size, HoleCursor &Cursor) {
  size_t FreeSize = 0;
  for (; FreeSize == 0 && (NextBlock != Capacity || grow()); ++NextBlock) {
    if (NextBlock == BlockCount)
      ++BlockCount;
    FreeSize = tryClaimBlock(NextBlock, Size, Cursor);
  }
  return FreeSize;
}

Region BlockSpace::takeHole(HoleCursor &Cursor, size_t Size) {
  while (Cursor.RemainingLines != 0) {
    BlockState &State = Blocks[Cursor.Block];
    size_t Line = LinesPerBlock - Cursor.RemainingLines;
    Region Hole = findHole(Cursor.Block, Line);
    Cursor.RemainingLines = LinesPerBlock - Line;
    State.ClaimedLines = Line;
    if (Hole.size() >= Size) {
      if (State.IsUsed)
        memset(Hole.Begin, 0, Hole.size());
      State.IsUsed = true;
      return Hole;
    }
    if (Hole.size() != 0)
      reinterpret_cast<Object *>(Hole.Begin)->Type = nullptr; // For computeStartBits.
  }
  return {};
}

/// Allocation does not record where objects start. But young objects are contiguous from the start
/// of each claimed hole, up to its end or to a null header.
void BlockSpace::computeStartBits(size_t Block) {
  memcpy(StartBits + Block * WordsPerBlock, MarkBits + Block * WordsPerBlock,
         WordsPerBlock * sizeof(uint64_t));
  Marks Starts = getMarks();
  Starts.Bits = StartBits;
  for (size_t Line = 0; Line < Blocks[Block].ClaimedLines;) {
    Region Hole = findHole(Block, Line);
    for (char *Next = Hole.Begin; Next != Hole.End;) {
      const auto *O = reinterpret_cast<const Object *>(Next);
      if (!O->Type)
        break;
      Starts.mark(O);
      Next += getSize(O);
    }
  }
  Blocks[Block].HasStartBits = true;
}

/// Returns the last object of \p Bitmap that starts at or before \p Offset in the same block, or
/// null.
Object *BlockSpace::findLastStart(const uint64_t *Bitmap, size_t Offset) const {
  size_t Word = Offset / BytesPerWord;
  uint64_t Bits = Bitmap[Word] & ~uint64_t{0} >> (63 - Offset / abi::ObjectAlignment % 64);
  while (Bits == 0) {
    if (Word % WordsPerBlock == 0)
      return nullptr;
    Bits = Bitmap[--Word];
  }
  size_t Bit = 63 - std::countl_zero(Bits);
  return reinterpret_cast<Object *>(Base + Word * BytesPerWord + Bit * abi::ObjectAlignment);
}

Object *BlockSpace::findObject(uintptr_t Address) {
  ensureStartBits(Address);
  Object *O = findLastStart(StartBits, Address - Base);
  return O && Address - reinterpret_cast<uintptr_t>(O) < getSize(O) ? O : nullptr;
}

bool BlockSpace::hasDirtyCard(size_t Block) const {
  const uint8_t *Cards = &getCard(Base + Block * BlockSize);
  return std::accumulate(Cards, Cards + BlockSize / CardSize, uint8_t{0}, std::bit_or<>()) != 0;
}

void BlockSpace::clearMarks() {
  for (size_t Block = 0; Block != BlockCount; ++Block) {
    if (Blocks[Block].MarkedLines == 0)
      continue;
    memset(MarkBits + Block * WordsPerBlock, 0, WordsPerBlock * sizeof(uint64_t));
    memset(LineMarks + Block * LinesPerBlock, 0, LinesPerBlock);
    Blocks[Block].HasClearedMarks = true;
  }
}

void BlockSpace::sweep() {
  OccupiedLines = 0;
  for (size_t Block = 0; Block != BlockCount; ++Block) {
    BlockState &State = Blocks[Block];
    if (State.ClaimedLines != 0 || State.HasClearedMarks) {
      const uint8_t *Lines = LineMarks + Block * LinesPerBlock;
      State.MarkedLines = std::accumulate(Lines, Lines + LinesPerBlock, 0U);
    }
    if (State.IsUsed)
      memset(&getCard(Base + Block * BlockSize), 0, BlockSize / CardSize);
    State = {
        .MarkedLines = State.MarkedLines, .IsUsed = State.IsUsed, .IsUnmapped = State.IsUnmapped};
    OccupiedLines += State.MarkedLines;
  }
}

void BlockSpace::poisonHoles() {
  for (size_t Block = 0; Block != BlockCount; ++Block)
    for (size_t Line = 0; Blocks[Block].IsUsed && Line != LinesPerBlock;) {
      Region Hole = findHole(Block, Line);
      memset(Hole.Begin, 0xDB, Hole.size());
    }
}

void BlockSpace::releaseEmptyBlocks(size_t KeptSize) {
  auto IsEmptyBlock = [&](size_t Block) {
    return Blocks[Block].IsUsed && !Blocks[Block].MarkedLines;
  };
  size_t Block = 0;
  for (size_t Kept = 0; Block != BlockCount && Kept < KeptSize; ++Block)
    Kept += Blocks[Block].MarkedLines == 0 ? BlockSize : 0;
  for (; Block < BlockCount; ++Block) {
    size_t First = Block;
    for (; Block != BlockCount && IsEmptyBlock(Block); ++Block)
      Blocks[Block].IsUsed = false;
    if (Block != First)
      madvise(getLine(First, 0), (Block - First) * BlockSize, MADV_DONTNEED);
  }
}

} // namespace mincc::runtime
