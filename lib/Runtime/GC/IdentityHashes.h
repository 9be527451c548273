// The identity hashes of heap objects. An address is unsuitable: it depends on address space layout
// randomisation and on when collections ran. So an object gets the next number of a fixed sequence
// when its hash is first requested, and keeps it in a side table until it dies.
#pragma once

#include "BlockSpace.h"

namespace mincc::runtime {

/// A sparse array with an entry for each address of the BlockSpace.
class IdentityHashTable {
public:
  /// Returns the entry of the object at \p Offset in the space, or zero. It may run concurrently
  /// with tryInsert.
  uint32_t lookUp(size_t Offset) const {
    size_t Index = Offset / ChunkSize;
    const Chunk *Owner = Index < EndIndex.load(std::memory_order_acquire) ? Chunks[Index] : nullptr;
    return Owner ? Owner->Entries[getEntryIndex(Offset)] : 0;
  }
  /// Returns false if there is no memory for the entry, and then always does for that \p Offset.
  bool tryInsert(const BlockSpace &Space, size_t Offset, uint32_t Entry);
  size_t getOccupiedSize() const { return ChunkCount * sizeof(Chunk); }
  /// Removes the entries of the objects that are not marked.
  void sweep(const BlockSpace::Marks &Marks);

private:
  static constexpr size_t ChunkSize = 4 << 10; ///< In bytes of the space.
  static constexpr size_t EntriesPerChunk = ChunkSize / abi::ObjectAlignment;
  static constexpr size_t WordsPerChunk = EntriesPerChunk / 64;

  struct Chunk {
    uint64_t UsedBits[WordsPerChunk]; ///< Laid out as the mark bits are.
    uint32_t Entries[EntriesPerChunk];
  };

  static size_t getEntryIndex(size_t Offset) { return Offset % ChunkSize / abi::ObjectAlignment; }

  Chunk **Chunks = nullptr;     ///< Never moves. An element is null where no object has a hash.
  std::atomic<size_t> EndIndex; ///< The elements from here on are null.
  bool IsReserved = false;
  size_t ChunkCount = 0;
  static Chunk Unavailable; ///< The empty sentinel for each chunk that could not be allocated.
};

} // namespace mincc::runtime
