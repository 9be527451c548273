// An instruction consists of an optional prefix, REX (the operand size and the high bit of each
// register), the opcode, ModRM (a register and an addressing mode), and any displacement and
// immediate.
#include "Assembler.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace mincc::backend::baseline {

static constexpr uint8_t REX = 0x40, Escape = 0x0F, SegmentFS = 0x64;

void Assembler::emitInt32(uint32_t Immediate) {
  char Bytes[sizeof(Immediate)];
  support::endian::write32le(Bytes, Immediate);
  getCode().append(std::begin(Bytes), std::end(Bytes));
}

void Assembler::emitOperand(uint8_t RegisterField, const Operand &RegOrMem) {
  enum Mode : uint8_t { NoDisplacement, Displacement8, Displacement32, RegisterDirect };
  auto EmitModRM = [&](Mode AddressingMode, Register Base) {
    emitByte(AddressingMode << 6 | RegisterField << 3 | (Base & 7));
  };
  // In a memory operand, RSP's encoding means that a SIB byte follows.
  constexpr uint8_t SIBNoBase = 0x25, SIBBaseRSP = 0x24;
  if (!RegOrMem.IsMemory)
    return EmitModRM(RegisterDirect, RegOrMem.Base);
  if (!RegOrMem.Symbol.empty()) {
    EmitModRM(NoDisplacement, RSP);
    emitByte(SIBNoBase);
    Relocations.push_back({getPosition(),
                           RegOrMem.IsThreadLocal ? ELF::R_X86_64_TPOFF32 : ELF::R_X86_64_32S,
                           RegOrMem.Offset, RegOrMem.Symbol});
    return emitInt32(0);
  }
  bool FitsInt8 = isInt<8>(RegOrMem.Offset);
  EmitModRM(FitsInt8 ? Displacement8 : Displacement32, RegOrMem.Base);
  if (RegOrMem.Base == RSP)
    emitByte(SIBBaseRSP);
  if (FitsInt8)
    emitByte(RegOrMem.Offset);
  else
    emitInt32(RegOrMem.Offset);
}

void Assembler::emit(uint32_t Code, Width Size, Register Reg, const Operand &RegOrMem) {
  if (Liveness && Size == Width::Bits64 && RegOrMem.isInFrame()) {
    if (Code == Store)
      Liveness->addStore(RegOrMem.Offset);
    else if (Code == Move)
      Liveness->addLoad(RegOrMem.Offset);
  }
  if (RegOrMem.IsThreadLocal)
    emitByte(SegmentFS);
  if (uint8_t Prefix = Code >> 16)
    emitByte(Prefix);
  if (uint8_t Bits = (Size == Width::Bits64 ? 8 : 0) | Reg >> 3 << 2 | RegOrMem.Base >> 3)
    emitByte(REX | Bits);
  if (static_cast<uint8_t>(Code >> 8) == Escape)
    emitByte(Escape);
  emitByte(Code);
  emitOperand(Reg & 7, RegOrMem);
}

void Assembler::emit(UnaryOpcode Code, Width Size, const Operand &RegOrMem) {
  emit(Code.Code, Size, static_cast<Register>(Code.Extension), RegOrMem);
}

void Assembler::emitWithImmediate(Opcode Code, Width Size, const Operand &Target,
                                  int32_t Immediate) {
  bool FitsInt8 = isInt<8>(Immediate);
  emit(FitsInt8 ? 0x83 : 0x81, Size, static_cast<Register>(Code >> 3), Target);
  if (FitsInt8)
    emitByte(Immediate);
  else
    emitInt32(Immediate);
}

void Assembler::emitMoveImmediate(Register Target, uint64_t Immediate) {
  bool IsWide = !isUInt<32>(Immediate);
  if (uint8_t Bits = (IsWide ? 8 : 0) | Target >> 3)
    emitByte(REX | Bits);
  emitByte(0xB8 | (Target & 7));
  emitInt32(Lo_32(Immediate));
  if (IsWide)
    emitInt32(Hi_32(Immediate));
}

void Assembler::emitSetCC(Condition CC) {
  emit(0x0F90 | CC, Width::Bits32, RAX, RAX);
  emit(ZeroExtend8, Width::Bits32, RAX, RAX);
}

void Assembler::emitCqo() { getCode().append({'\x48', '\x99'}); }

void Assembler::emitTrap() { getCode().append({'\x0F', '\x0B'}); }

void Assembler::emitCall(StringRef Symbol) {
  emitByte(0xE8);
  // The displacement is relative to the end of the field.
  Relocations.push_back({getPosition(), ELF::R_X86_64_PLT32, -4, Symbol});
  emitInt32(0);
}

void Assembler::emitJumpDisplacement(Label Target) {
  emitInt32(0);
  Jumps.emplace_back(getPosition(), Target);
}

void Assembler::emitJump(Label Target) {
  emitByte(0xE9);
  emitJumpDisplacement(Target);
}

void Assembler::emitJumpIf(Condition CC, Label Target) {
  emitByte(Escape);
  emitByte(0x80 | CC);
  emitJumpDisplacement(Target);
}

void Assembler::emitPrologue() {
  emitByte(0x50 | RBP);
  emit(Move, Width::Bits64, RBP, RSP);
  emitWithImmediate(Subtract, Width::Bits64, RSP, INT32_MAX);
  FrameSizeField = MainCode.size() - 4;
}

void Assembler::emitEpilogue() { getCode().append({'\xC9', '\xC3'}); }

Label Assembler::createLabel() {
  Labels.emplace_back();
  return Labels.size() - 1;
}

void Assembler::finish(uint32_t FrameSize) {
  ColdStart = MainCode.size();
  MainCode += ColdCode;
  support::endian::write32le(&MainCode[FrameSizeField], FrameSize);
  for (auto [End, Target] : Jumps)
    support::endian::write32le(&MainCode[getOffset(End) - 4], getOffset(Target) - getOffset(End));
  std::stable_partition(Relocations.begin(), Relocations.end(),
                        [](const Relocation &R) { return R.Field.Section == CodeSection::Main; });
}

} // namespace mincc::backend::baseline
