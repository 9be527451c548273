// Reads a frame's unwind rules from the tables that LLVM writes for every function: .eh_frame for
// its size and saved registers, and the call-site table for its landing pads. The system's unwinder
// reads them twice for each frame of each throw; this reads them once for each call site and caches
// the result.
#pragma once

#include "CallFrameInfo.h"

namespace mincc::runtime {

enum class FrameKind : uint8_t {
  Simple,    ///< The CFA is a register plus an offset, and saved registers lie just below it.
  General,   ///< Needs the whole UnwindRow.
  Outermost, ///< Has no return address.
  Unknown    ///< Has no call frame information.
};

/// The compact form of the call frame information of a frame that is stopped at a call.
struct FrameRule {
  uintptr_t LandingPad;   ///< Zero if an exception from the call leaves the function.
  uint32_t ArgumentsSize; ///< Pushed for the call, and popped before entering the landing pad.
  // For a simple frame:
  int32_t CFAOffset;
  uint16_t SavedRegisters; ///< A bit for each register that has an entry in SavedAt.
  uint8_t CFARegister;
  FrameKind Kind;
  uint8_t SavedAt[RegisterCount]; ///< Offsets below the CFA, in words.

  bool hasCaller() const { return Kind < FrameKind::Outermost; }
};

/// The reference is valid until the next call.
const FrameRule &getFrameRule(uintptr_t ReturnAddress);

} // namespace mincc::runtime
