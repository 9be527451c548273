// Remembers the blocks that one thread claimed between the last two collections. They are still in
// its processor's cache, so it claims them again before any others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace mincc::runtime {

class BlockAffinity {
public:
  /// Returns each block of the previous cycle once, in order.
  std::optional<uint32_t> takeNext() {
    return ReadIndex < PreviousCount ? std::optional(Blocks[ReadIndex++]) : std::nullopt;
  }

  /// Call it after takeNext, whose element it may overwrite.
  void record(size_t Block) {
    if (WriteIndex != Capacity)
      Blocks[WriteIndex++] = Block;
  }

  /// Call it at each collection.
  void startCycle() {
    PreviousCount = WriteIndex;
    ReadIndex = WriteIndex = 0;
  }

private:
  static constexpr unsigned Capacity = 256;

  uint32_t Blocks[Capacity]{};
  unsigned PreviousCount = 0, ReadIndex = 0, WriteIndex = 0;
};

} // namespace mincc::runtime
