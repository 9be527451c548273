// Reads DWARF's call frame information (DWARF 5, section 6.4) from .eh_frame.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

namespace mincc::runtime {

// DWARF's numbers for the registers. The return address has the number RegisterCount.
#ifdef __x86_64__
inline constexpr unsigned StackPointer = 7, RegisterCount = 16;
inline constexpr unsigned CalleeSavedRegisters = 0b1111'0000'0100'1000; // rbx, rbp and r12 to r15
#else
inline constexpr unsigned StackPointer = 4, RegisterCount = 8;
inline constexpr unsigned CalleeSavedRegisters = 0b1110'1000; // ebx, ebp, esi and edi
#endif

struct ByteReader {
  const uint8_t *Next;

  template <typename T>
  T read() {
    T Value;
    memcpy(&Value, Next, sizeof(T));
    Next += sizeof(T);
    return Value;
  }

  uint32_t readULEB128() { return static_cast<uint32_t>(readLEB128(/*IsSigned=*/false)); }
  int32_t readSLEB128() { return static_cast<int32_t>(readLEB128(/*IsSigned=*/true)); }

private:
  uint64_t readLEB128(bool IsSigned) {
    uint64_t Value = 0;
    for (unsigned Shift = 7;; Shift += 7) {
      uint8_t Byte = *Next++;
      Value |= static_cast<uint64_t>(Byte & 0x7F) << (Shift - 7);
      if (Byte < 0x80)
        return IsSigned && (Byte & 0x40) && Shift < 64 ? Value | ~uint64_t{0} << Shift : Value;
    }
  }
};

/// How to compute the canonical frame address (CFA), or the value of a register in the caller.
struct RegisterRule {
  enum RuleKind : uint8_t {
    SameValue,
    Undefined,
    Sum,   ///< Base + Offset.
    Memory ///< The word at Base + Offset.
  };
  static constexpr uint8_t CFA = 0xFF;

  RuleKind Kind = SameValue;
  uint8_t Base = CFA; ///< Or the number of a register.
  int32_t Offset = 0;
};

/// The rules that apply at one address.
struct UnwindRow {
  RegisterRule CFA;
  RegisterRule Registers[RegisterCount + 1];
};

struct CallFrameInfo {
  UnwindRow Row;
  uint32_t ArgumentsSize; ///< Pushed for the call, and popped before entering the landing pad.
  uintptr_t Function;
  const uint8_t *CallSiteTable; ///< The language-specific data area, or null.
};

/// Describes the frame that is stopped at the call before \p ReturnAddress, if its function has an
/// entry. Terminates the program if the entry uses an opcode that is not supported.
std::optional<CallFrameInfo> readCallFrameInfo(uintptr_t ReturnAddress);

} // namespace mincc::runtime
