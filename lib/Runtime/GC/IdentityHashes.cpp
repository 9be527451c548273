// Allocates and frees the chunks of the table.
#include "IdentityHashes.h"

#include <cstdlib>
#include <utility>

namespace mincc::runtime {

IdentityHashTable::Chunk IdentityHashTable::Unavailable;

bool IdentityHashTable::tryInsert(const BlockSpace &Space, size_t Offset, uint32_t Entry) {
  if (!std::exchange(IsReserved, true))
    Chunks =
        reinterpret_cast<Chunk **>(reserveMemory(Space.getMaxSize() / ChunkSize * sizeof(void *)));
  if (!Chunks)
    return false;
  size_t ChunkIndex = Offset / ChunkSize;
  if (EndIndex <= ChunkIndex)
    EndIndex = ChunkIndex + 1;
  Chunk *&Owner = Chunks[ChunkIndex];
  if (!Owner) {
    Owner = static_cast<Chunk *>(calloc(1, sizeof(Chunk)));
    if (Owner)
      ++ChunkCount;
    else
      Owner = &Unavailable;
  }
  if (Owner == &Unavailable)
    return false;
  size_t Index = getEntryIndex(Offset);
  Owner->UsedBits[Index / 64] |= uint64_t{1} << Index % 64;
  Owner->Entries[Index] = Entry;
  return true;
}

void IdentityHashTable::sweep(const BlockSpace::Marks &Marks) {
  for (size_t ChunkIndex = 0, End = EndIndex; ChunkIndex != End; ++ChunkIndex) {
    Chunk *&Swept = Chunks[ChunkIndex];
    if (!Swept || Swept == &Unavailable)
      continue;
    const uint64_t *MarkBits = Marks.Bits + ChunkIndex * WordsPerChunk;
    bool IsEmpty = true;
    for (size_t Word = 0; Word != WordsPerChunk; ++Word)
      IsEmpty &= (Swept->UsedBits[Word] & MarkBits[Word]) == 0;
    if (IsEmpty) {
      free(std::exchange(Swept, nullptr));
      --ChunkCount;
      continue;
    }
    for (size_t Word = 0; Word != WordsPerChunk; ++Word) {
      for (uint64_t Dead = Swept->UsedBits[Word] & ~MarkBits[Word]; Dead != 0; Dead &= Dead - 1)
        Swept->Entries[Word * 64 + std::countr_zero(Dead)] = 0;
      Swept->UsedBits[Word] &= MarkBits[Word];
    }
  }
}

} // namespace mincc::runtime
