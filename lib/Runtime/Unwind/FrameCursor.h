// Walks the stack from a frame to its caller, restoring the registers that the frame saved.
#pragma once

#include "FrameRules.h"

#include <bit>

namespace mincc::runtime {

struct FrameCursor {
  uintptr_t
      Registers[RegisterCount]; ///< Only the stack pointer and the callee-saved ones are valid.
  uintptr_t ReturnAddress;

  void stepOut(const FrameRule &Rule) {
    if (Rule.Kind == FrameKind::General) [[unlikely]] {
      stepOutOfGeneralFrame();
      return;
    }
    auto *CFA = reinterpret_cast<uintptr_t *>(Registers[Rule.CFARegister] + Rule.CFAOffset);
    for (unsigned Saved = Rule.SavedRegisters; Saved != 0; Saved &= Saved - 1) {
      unsigned Register = std::countr_zero(Saved);
      Registers[Register] = CFA[-Rule.SavedAt[Register]];
    }
    Registers[StackPointer] = reinterpret_cast<uintptr_t>(CFA);
    ReturnAddress = CFA[-1];
  }

private:
  void stepOutOfGeneralFrame();
};

/// Sets \p Cursor to the frame of the caller, which must stay active while it is in use.
void captureFrame(FrameCursor *Cursor) asm("mincc_capture_frame");

/// Continues at the cursor's ReturnAddress, with \p Exception where a landing pad expects it.
[[noreturn]] void resumeFrame(const FrameCursor *Cursor, void *Exception);

} // namespace mincc::runtime
