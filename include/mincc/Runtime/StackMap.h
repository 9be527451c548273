// Stack maps: the tables of the words of a frame that are live across each call. The collector
// ignores the rest: dead variables and temporaries, and stale values in uninitialised slots.
#pragma once

#include <compare>
#include <cstdint>
#include <span>

namespace mincc::abi {

/// The section that holds the StackMapEntry values, in any order.
inline constexpr const char *StackMapSection = "mincc_stack_maps";

/// Covers the return addresses from its own up to that of the next higher entry.
struct StackMapEntry {
  uint32_t ReturnAddress;
  uint32_t Map; ///< The address of a StackMap, or zero if every word of the frame may be live.
};

/// Adjacent live words. Each may or may not be a reference.
struct SlotRange {
  int32_t Offset; ///< In bytes from the CFA, the caller's stack pointer before the call.
  uint32_t WordCount;

  auto operator<=>(const SlotRange &) const = default;
};

struct StackMap {
  uint32_t Registers;  ///< A bit for the DWARF number of each live callee-saved register.
  uint32_t RangeCount; ///< The number of SlotRange values that follow.

  std::span<const SlotRange> getRanges() const {
    return {reinterpret_cast<const SlotRange *>(this + 1), RangeCount};
  }
};

} // namespace mincc::abi
