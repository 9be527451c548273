// Encodes the few x86-64 instructions that the baseline compiler uses, for one function.
#pragma once

#include "../StackMaps/SlotLiveness.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallString.h"
#include <cstdint>

namespace mincc::backend::baseline {

/// In the order of their encoding. The SSE registers use the same numbers.
enum Register : uint8_t { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11 };
constexpr Register XMM0 = RAX, XMM1 = RCX;

/// The x86 condition codes. Flipping the lowest bit inverts a condition.
enum Condition : uint8_t {
  Overflow = 0x0,
  Below = 0x2,
  AboveOrEqual,
  Equal,
  NotEqual,
  BelowOrEqual,
  Above,
  Less = 0xC,
  GreaterOrEqual,
  LessOrEqual,
  Greater,
};

/// From the high byte down: a prefix (or 0), the escape byte 0F (or 0) and the opcode.
enum Opcode : uint32_t {
  // The destination is the register.
  Add = 0x03,
  Or = 0x0B,
  And = 0x23,
  Subtract = 0x2B,
  Xor = 0x33,
  Compare = 0x3B,
  Multiply = 0x0FAF,
  MultiplyByImmediate = 0x69,
  Move = 0x8B,
  MoveIfNotEqual = 0x0F45,
  LoadAddress = 0x8D,
  ZeroExtend8 = 0x0FB6,
  ZeroExtend16 = 0x0FB7,
  SignExtend8 = 0x0FBE,
  SignExtend16 = 0x0FBF,
  SignExtend32 = 0x63,
  MoveToSSE = 0x660F6E,
  // The destination is the r/m operand.
  Store8 = 0x88,
  Store16 = 0x660089,
  Store = 0x89,
  MoveFromSSE = 0x660F7E,
  // These need ScalarSingle or ScalarDouble as a prefix.
  FloatFromInteger = 0x0F2A,
  FloatAdd = 0x0F58,
  FloatMultiply = 0x0F59,
  FloatResize = 0x0F5A,
  FloatSubtract = 0x0F5C,
  FloatDivide = 0x0F5E,
  FloatCompare = 0x0FC2,
  ScalarSingle = 0xF30000,
  ScalarDouble = 0xF20000,
};

/// An instruction with one operand: its opcode, and the opcode extension in ModRM's reg field.
struct UnaryOpcode {
  uint8_t Code, Extension;
};
constexpr UnaryOpcode Negate{0xF7, 3}, UnsignedDivide{0xF7, 6}, SignedDivide{0xF7, 7},
    CallIndirect{0xFF, 2}, ShiftLeft{0xD3, 4}, ShiftRight{0xD3, 5}, ShiftRightSigned{0xD3, 7};

enum class Width : uint8_t { Bits32, Bits64 };

/// A register, or memory at an offset from a register or a symbol.
struct Operand {
  Operand(Register Reg) : Base(Reg), IsMemory(false) {}
  Operand(Register Base, int32_t Offset) : Base(Base), Offset(Offset) {}
  Operand(llvm::StringRef Symbol, int32_t Offset) : Offset(Offset), Symbol(Symbol) {}

  bool isInFrame() const { return IsMemory && Base == RBP && Symbol.empty(); }

  Register Base = RBP;
  bool IsMemory = true;
  bool IsThreadLocal = false; ///< Symbol is at an offset from the base of the FS segment.
  int32_t Offset = 0;
  llvm::StringRef Symbol;
};

/// Cold code is placed after the function's main code, regardless of the order of emission.
enum class CodeSection : uint8_t { Main, Cold };

struct Position {
  CodeSection Section = CodeSection::Main;
  uint32_t Offset = 0;
};

using Label = unsigned;

class Assembler {
public:
  /// A 32-bit field that the linker patches.
  struct Relocation {
    Position Field;
    uint32_t Type; ///< An ELF relocation type.
    int32_t Addend;
    llvm::StringRef Symbol;
  };

  /// Creates the labels below \p LabelCount. If \p Liveness is not null, records in it each load
  /// and store of a word at an offset from RBP.
  Assembler(unsigned LabelCount, SlotLiveness *Liveness) : Liveness(Liveness), Labels(LabelCount) {}

  void emit(uint32_t Code, Width Size, Register Reg, const Operand &RegOrMem);
  void emit(UnaryOpcode Code, Width Size, const Operand &RegOrMem);
  /// \p Code is in the range Add to Compare.
  void emitWithImmediate(Opcode Code, Width Size, const Operand &Target, int32_t Immediate);
  void emitByte(uint8_t Byte) { getCode().push_back(static_cast<char>(Byte)); }
  void emitInt32(uint32_t Immediate);

  /// Preserves the flags.
  void emitMoveImmediate(Register Target, uint64_t Immediate);
  /// Sets RAX to 1 if \p CC holds, and otherwise to 0.
  void emitSetCC(Condition CC);
  /// Sign-extends RAX into RDX.
  void emitCqo();
  void emitCall(llvm::StringRef Symbol);
  void emitJump(Label Target);
  void emitJumpIf(Condition CC, Label Target);
  void emitTrap();

  /// Emits `push rbp; mov rbp, rsp`, which ends at FramePointerSetOffset, and allocates the frame.
  void emitPrologue();
  static constexpr uint32_t FramePointerSetOffset = 4;
  void emitEpilogue();

  Label createLabel();
  void bind(Label L) { Labels[L] = getPosition(); }
  void switchTo(CodeSection Section) { CurrentSection = Section; }
  Position getPosition() { return {CurrentSection, static_cast<uint32_t>(getCode().size())}; }

  /// Appends the cold code and patches the jumps. The accessors below are valid only afterwards.
  void finish(uint32_t FrameSize);
  llvm::StringRef getBytes() const { return MainCode; }
  uint32_t getOffset(Position Location) const {
    return Location.Offset + (Location.Section == CodeSection::Cold ? ColdStart : 0);
  }
  uint32_t getOffset(Label Location) const { return getOffset(Labels[Location]); }
  /// In ascending order.
  llvm::ArrayRef<Relocation> getRelocations() const { return Relocations; }

private:
  llvm::SmallVectorImpl<char> &getCode() {
    return CurrentSection == CodeSection::Main ? MainCode : ColdCode;
  }
  void emitOperand(uint8_t RegisterField, const Operand &RegOrMem);
  void emitJumpDisplacement(Label Target);

  SlotLiveness *Liveness;
  llvm::SmallString<2048> MainCode, ColdCode;
  CodeSection CurrentSection = CodeSection::Main;
  uint32_t ColdStart = 0;
  uint32_t FrameSizeField = 0;
  llvm::SmallVector<Position, 64> Labels;
  llvm::SmallVector<std::pair<Position, Label>, 64> Jumps;
  llvm::SmallVector<Relocation, 32> Relocations;
};

} // namespace mincc::backend::baseline
