// The space of small objects, as in Immix: one address range, divided into blocks of lines. Marking
// an object marks the lines that it overlaps; each run of unmarked lines is a *hole*, which is used
// for bump allocation. Mark bits are sticky: they persist across minor collections, and identify
// the old objects.
#pragma once

#include "../Core/Objects.h"
#include "../Core/Pages.h"
#include "Cards.h"

#include <atomic>
#include <bit>
#include <cstring>

namespace mincc::runtime {

struct Region {
  char *Begin = nullptr, *End = nullptr;

  size_t size() const { return End - Begin; }
};

class BlockSpace {
public:
  static constexpr size_t BlockSize = 32 << 10;
  static constexpr size_t LineSize = 64;
  static constexpr size_t MaxObjectSize = 8 << 10;

  /// A position in a block that one thread has claimed.
  struct HoleCursor {
    size_t Block = 0;
    size_t RemainingLines = 0;
  };

  /// Reserves address space for \p Size bytes of blocks, or less if that fails.
  void reserve(size_t Size);
  /// Sets \p Cursor to the first unclaimed block from \p NextBlock on that has a hole of at least
  /// \p Size bytes, and advances \p NextBlock. Returns the block's free bytes, or zero if the space
  /// is full.
  size_t claimBlock(size_t &NextBlock, size_t Size, HoleCursor &Cursor);
  /// The same for one \p Block, which has been claimed before some collection.
  size_t tryClaimBlock(size_t Block, size_t Size, HoleCursor &Cursor);
  /// Returns the block's next hole of at least \p Size bytes, zeroed, or an empty region. It may
  /// run concurrently with any call but a collection's.
  Region takeHole(HoleCursor &Cursor, size_t Size);
  /// If the space is full, makes some reserve blocks available for creating the error. Returns
  /// false if none are left.
  bool addReserveBlocks();
  /// Frees the address space of the empty blocks. Call it just after a collection.
  void unmapEmptyBlocks();

  size_t getMaxSize() const { return MaxCount * BlockSize; }
  bool contains(uintptr_t Address) const { return Address - Base < BlockCount * BlockSize; }
  bool overlaps(uintptr_t Begin, size_t Size) const {
    return Begin < Base + MappedCount * BlockSize && Begin + Size > Base;
  }
  /// Returns the object that contains \p Address, or null. Requires contains(Address).
  Object *findObject(uintptr_t Address);
  /// Computes the block's start bits now, so that findObject still works after clearMarks.
  void ensureStartBits(uintptr_t Address) {
    if (size_t Block = (Address - Base) / BlockSize; !Blocks[Block].HasStartBits)
      computeStartBits(Block);
  }

  /// The fields that marking needs, as a value that can be kept in registers.
  struct Marks {
    uintptr_t Base, Size;
    uint64_t *Bits;
    uint8_t *Lines;

    bool contains(const Object *O) const { return getOffset(O) < Size; }
    bool isMarked(const Object *O) const { return (getWord(O) & getBit(O)) != 0; }
    void mark(const Object *O) const { getWord(O) |= getBit(O); }
    /// Marks \p O, which was not marked. Returns false if another thread has done so since.
    template <bool IsConcurrent>
    bool tryMark(const Object *O) const {
      if constexpr (IsConcurrent) {
        size_t Index = getOffset(O) / abi::ObjectAlignment;
        std::atomic_ref HalfWord(reinterpret_cast<uint32_t *>(Bits)[Index / 32]);
        uint32_t Bit = uint32_t{1} << Index % 32;
        return (HalfWord.fetch_or(Bit, std::memory_order_relaxed) & Bit) == 0;
      }
      mark(O);
      return true;
    }
    void markLines(const Object *O, size_t ObjectSize) const {
      size_t First = getOffset(O) / LineSize, Last = (getOffset(O) + ObjectSize - 1) / LineSize;
      Lines[First] = Lines[Last] = 1;
      if (Last - First > 1)
        memset(Lines + First, 1, Last - First);
    }
    uintptr_t getOffset(const Object *O) const { return reinterpret_cast<uintptr_t>(O) - Base; }

  private:
    uint64_t &getWord(const Object *O) const { return Bits[getOffset(O) / BytesPerWord]; }
    static uint64_t getBit(const Object *O) {
      return uint64_t{1} << reinterpret_cast<uintptr_t>(O) / abi::ObjectAlignment % 64;
    }
  };
  Marks getMarks() const { return {Base, BlockCount * BlockSize, MarkBits, LineMarks}; }
  void clearMarks();

  /// Visits each marked object that may overlap a dirty card, with that card's address.
  template <typename VisitFn>
  void forEachDirtyObject(VisitFn Visit) const;
  template <typename VisitFn>
  void forEachMarkedObject(VisitFn Visit) const {
    for (size_t Word = 0; Word != BlockCount * WordsPerBlock; ++Word)
      forEachStart(Word, Visit);
  }

  /// Ends a collection: every unmarked line is free again, and every card is clean.
  void sweep();
  /// Overwrites the free lines, so that a use of a freed object fails immediately.
  void poisonHoles();
  /// Returns the memory of empty blocks to the system, except for the first \p KeptSize bytes.
  void releaseEmptyBlocks(size_t KeptSize);

  /// The size of the marked lines, as of the last sweep.
  size_t getOccupiedSize() const { return OccupiedLines * LineSize; }

private:
  static constexpr size_t LinesPerBlock = BlockSize / LineSize;
  static constexpr size_t BytesPerWord = 64 * abi::ObjectAlignment; ///< Of a bitmap.
  static constexpr size_t WordsPerBlock = BlockSize / BytesPerWord;
  static constexpr size_t ReserveBlockCount = 32;
  static_assert(BytesPerWord == CardSize);

  struct BlockState {
    uint16_t MarkedLines;
    /// The holes below this line have been allocated from since the last collection.
    uint16_t ClaimedLines;
    bool IsClaimed;    ///< Since the last collection.
    bool IsUsed;       ///< Otherwise it is all zeros.
    bool HasStartBits; ///< True if its part of StartBits is valid.
    bool HasClearedMarks;
    bool IsUnmapped;
  };

  char *getLine(size_t Block, size_t Line) const {
    return reinterpret_cast<char *>(Base + Block * BlockSize + Line * LineSize);
  }
  bool grow();
  bool ensureMapped(size_t Block);
  Region findHole(size_t Block, size_t &Line) const;
  bool isRecyclable(size_t Block, size_t Size) const;
  void computeStartBits(size_t Block);
  Object *findLastStart(const uint64_t *Bitmap, size_t Offset) const;
  bool hasDirtyCard(size_t Block) const;
  template <typename VisitFn>
  void forEachStart(size_t Word, VisitFn Visit) const {
    for (uint64_t Bits = MarkBits[Word]; Bits != 0; Bits &= Bits - 1)
      Visit(reinterpret_cast<Object *>(Base + Word * BytesPerWord +
                                       std::countr_zero(Bits) * size_t{abi::ObjectAlignment}));
  }

  uintptr_t Base = 0;
  AddressRange Memory;
  size_t BlockCount = 0;  ///< The blocks from here on are all zeros.
  size_t Capacity = 0;    ///< The blocks that allocation may use without growing the space.
  size_t MappedCount = 0; ///< Capacity plus the reserve blocks.
  size_t MaxCount = 0;    ///< The blocks that the tables describe.
  size_t OccupiedLines = 0;
  BlockState *Blocks = nullptr;
  uint8_t *LineMarks = nullptr;
  uint64_t *MarkBits = nullptr;  ///< A bit for the first 8 bytes of each marked object.
  uint64_t *StartBits = nullptr; ///< Also young objects, in blocks with stack roots.
};

template <typename VisitFn>
void BlockSpace::forEachDirtyObject(VisitFn Visit) const {
  for (size_t Block = 0; Block != BlockCount; ++Block) {
    if (Blocks[Block].MarkedLines == 0 || !hasDirtyCard(Block))
      continue;
    forEachCard(getLine(Block, 0), BlockSize, [&](uintptr_t Card) {
      if (!getCard(Card))
        return;
      size_t Offset = Card - Base;
      if (Offset % BlockSize != 0 && LineMarks[Offset / LineSize])
        if (Object *Straddling = findLastStart(MarkBits, Offset - 1))
          Visit(Straddling, Card);
      forEachStart(Offset / BytesPerWord, [&](Object *O) { Visit(O, Card); });
    });
  }
}

} // namespace mincc::runtime
