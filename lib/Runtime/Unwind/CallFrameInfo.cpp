// Finds a function's frame description entry (FDE), and interprets it after its common information
// entry (CIE). Pointers are read in the encodings that LLVM, GCC and lld use in a non-PIE program.
#include "CallFrameInfo.h"

#include "../Core/Failure.h"
#include "../Core/Vector.h"

#include <algorithm>
#include <cinttypes>
#include <link.h>
#include <utility>

extern "C" const ElfW(Ehdr) __ehdr_start; // NOLINT(*-reserved-identifier,*-naming): the linker's.

namespace mincc::runtime {
namespace {

/// DW_CFA_*
enum class Opcode : uint8_t {
  Nop = 0x00,
  SetLoc = 0x01,
  AdvanceLoc1 = 0x02,
  AdvanceLoc2 = 0x03,
  AdvanceLoc4 = 0x04,
  OffsetExtended = 0x05,
  RestoreExtended = 0x06,
  Undefined = 0x07,
  SameValue = 0x08,
  Register = 0x09,
  RememberState = 0x0A,
  RestoreState = 0x0B,
  DefCFA = 0x0C,
  DefCFARegister = 0x0D,
  DefCFAOffset = 0x0E,
  DefCFAExpression = 0x0F,
  Expression = 0x10,
  OffsetExtendedSF = 0x11,
  DefCFASF = 0x12,
  DefCFAOffsetSF = 0x13,
  ValOffset = 0x14,
  ValOffsetSF = 0x15,
  ValExpression = 0x16,
  GNUArgsSize = 0x2E,
  GNUNegativeOffsetExtended = 0x2F,
  // These hold an operand in their low six bits.
  AdvanceLoc = 0x40,
  Offset = 0x80,
  Restore = 0xC0,
};

/// Reads the length that starts a CIE or an FDE, and returns the entry's end.
const uint8_t *readEntryEnd(ByteReader &In) {
  auto Length = In.read<uint32_t>();
  return In.Next + Length;
}

uintptr_t readRelativeAddress(ByteReader &In) {
  auto Position = reinterpret_cast<uintptr_t>(In.Next);
  return Position + In.read<int32_t>();
}

/// Returns the FDE of the last function that starts before \p Address, or null.
const uint8_t *findFDE(uintptr_t Address) {
  const auto *Segments = reinterpret_cast<const ElfW(Phdr) *>(
      reinterpret_cast<const char *>(&__ehdr_start) + __ehdr_start.e_phoff);
  const auto *End = Segments + __ehdr_start.e_phnum;
  const auto *Segment = std::ranges::find(Segments, End, PT_GNU_EH_FRAME, &ElfW(Phdr)::p_type);
  if (Segment == End)
    return nullptr;

  struct Header {
    uint8_t VersionAndEncodings[4];
    int32_t Frames;
    uint32_t RowCount;
  };
  /// Both are offsets from the header.
  struct Row {
    int32_t Function, FDE;
  };
  uintptr_t Base = Segment->p_vaddr;
  const auto *Index = reinterpret_cast<const Header *>(Base);
  const auto *Rows = reinterpret_cast<const Row *>(Index + 1);
  const Row *After = std::ranges::lower_bound(Rows, Rows + Index->RowCount, Address, {},
                                              [&](Row R) { return Base + R.Function; });
  return After == Rows ? nullptr : reinterpret_cast<const uint8_t *>(Base + After[-1].FDE);
}

/// Applies the instructions that describe a function from its start up to a call.
class Interpreter {
public:
  Interpreter(CallFrameInfo &Result, uintptr_t ReturnAddress)
      : Result(Result), Row(Result.Row), Location(Result.Function), ReturnAddress(ReturnAddress) {}

  void interpretCIE(const uint8_t *CIE) {
    In = {CIE};
    const uint8_t *End = readEntryEnd(In);
    In.Next += sizeof(uint32_t) + 1;                                // Identifier and version.
    In.Next += strlen(reinterpret_cast<const char *>(In.Next)) + 1; // Augmentation string.
    CodeAlignment = In.readULEB128();
    DataAlignment = In.readSLEB128();
    ++In.Next; // The number of the return address.
    uint32_t AugmentationSize = In.readULEB128();
    interpretInstructions(In.Next + AugmentationSize, End);
    InitialRow = Row;
  }

  void interpretInstructions(const uint8_t *Begin, const uint8_t *End) {
    for (In = {Begin}; In.Next < End && Location < ReturnAddress;) {
      auto Byte = In.read<uint8_t>();
      uint8_t Operand = Byte < 0x40 ? 0 : Byte & 0x3F;
      interpretInstruction(static_cast<Opcode>(Byte - Operand), Operand);
    }
  }

private:
  void interpretInstruction(Opcode Code, unsigned Operand);
  void interpretRegisterInstruction(Opcode Code, unsigned Register);
  RegisterRule readExpression();

  uint8_t readBaseRegister() { return checkBaseRegister(In.readULEB128()); }
  uint8_t checkBaseRegister(unsigned Register) const {
    if (Register >= RegisterCount)
      failUnsupported("base register", Register);
    return Register;
  }
  int32_t readUnsignedOffset() { return static_cast<int32_t>(In.readULEB128()) * DataAlignment; }
  int32_t readSignedOffset() { return In.readSLEB128() * DataAlignment; }

  [[noreturn]] void failUnsupported(const char *Kind, unsigned Value) const {
    fail(NoLine, "cannot unwind the function at %#" PRIxPTR ": unsupported CFI %s 0x%02x",
         Result.Function, Kind, Value);
  }

  CallFrameInfo &Result;
  UnwindRow &Row;
  UnwindRow InitialRow;
  SmallVector<UnwindRow, 2> RememberedRows;
  ByteReader In{};
  uintptr_t Location;
  const uintptr_t ReturnAddress;
  uint32_t CodeAlignment = 0;
  int32_t DataAlignment = 0;
};

void Interpreter::interpretInstruction(Opcode Code, unsigned Operand) {
  switch (Code) {
  case Opcode::Nop:
    break;
  case Opcode::SetLoc:
    Location = readRelativeAddress(In);
    break;
  case Opcode::AdvanceLoc:
    Location += Operand * CodeAlignment;
    break;
  case Opcode::AdvanceLoc1:
    Location += In.read<uint8_t>() * CodeAlignment;
    break;
  case Opcode::AdvanceLoc2:
    Location += In.read<uint16_t>() * CodeAlignment;
    break;
  case Opcode::AdvanceLoc4:
    Location += In.read<uint32_t>() * CodeAlignment;
    break;
  case Opcode::RememberState:
    RememberedRows.push(Row);
    break;
  case Opcode::RestoreState:
    if (RememberedRows.empty())
      failUnsupported("opcode", std::to_underlying(Code));
    Row = RememberedRows.pop();
    break;
  case Opcode::DefCFA:
  case Opcode::DefCFASF:
    Row.CFA = {RegisterRule::Sum, readBaseRegister()};
    Row.CFA.Offset = Code == Opcode::DefCFA ? In.readULEB128() : readSignedOffset();
    break;
  case Opcode::DefCFARegister:
    Row.CFA = {RegisterRule::Sum, readBaseRegister(), Row.CFA.Offset};
    break;
  case Opcode::DefCFAOffset:
    Row.CFA.Offset = In.readULEB128();
    break;
  case Opcode::DefCFAOffsetSF:
    Row.CFA.Offset = readSignedOffset();
    break;
  case Opcode::DefCFAExpression:
    Row.CFA = readExpression();
    break;
  case Opcode::GNUArgsSize:
    Result.ArgumentsSize = In.readULEB128();
    break;
  case Opcode::Offset:
  case Opcode::Restore:
    interpretRegisterInstruction(Code, Operand);
    break;
  default:
    interpretRegisterInstruction(Code, In.readULEB128());
  }
}

void Interpreter::interpretRegisterInstruction(Opcode Code, unsigned Register) {
  bool IsTracked = Register <= RegisterCount; // The caller saves the vector registers.
  RegisterRule Rule;
  switch (Code) {
  case Opcode::SameValue:
    break;
  case Opcode::Undefined:
    Rule.Kind = RegisterRule::Undefined;
    break;
  case Opcode::Restore:
  case Opcode::RestoreExtended:
    Rule = IsTracked ? InitialRow.Registers[Register] : Rule;
    break;
  case Opcode::Offset:
  case Opcode::OffsetExtended:
    Rule = {.Kind = RegisterRule::Memory, .Offset = readUnsignedOffset()};
    break;
  case Opcode::OffsetExtendedSF:
    Rule = {.Kind = RegisterRule::Memory, .Offset = readSignedOffset()};
    break;
  case Opcode::GNUNegativeOffsetExtended:
    Rule = {.Kind = RegisterRule::Memory, .Offset = -readUnsignedOffset()};
    break;
  case Opcode::ValOffset:
    Rule = {.Kind = RegisterRule::Sum, .Offset = readUnsignedOffset()};
    break;
  case Opcode::ValOffsetSF:
    Rule = {.Kind = RegisterRule::Sum, .Offset = readSignedOffset()};
    break;
  case Opcode::Register:
    Rule = {RegisterRule::Sum, readBaseRegister()};
    break;
  case Opcode::ValExpression:
    Rule = readExpression();
    break;
  case Opcode::Expression:
    Rule = readExpression();
    if (std::exchange(Rule.Kind, RegisterRule::Memory) != RegisterRule::Sum)
      failUnsupported("double indirection for register", Register);
    break;
  default:
    failUnsupported("opcode", std::to_underlying(Code));
  }
  if (IsTracked)
    Row.Registers[Register] = Rule;
}

/// Compilers use expressions where they realign the stack: DW_OP_bregN and an optional DW_OP_deref.
RegisterRule Interpreter::readExpression() {
  constexpr uint8_t Deref = 0x06, BaseRegister0 = 0x70;
  uint32_t Size = In.readULEB128();
  const uint8_t *End = In.Next + Size;
  auto Operation = In.read<uint8_t>();
  if (Operation < BaseRegister0 || Operation >= BaseRegister0 + RegisterCount)
    failUnsupported("expression operation", Operation);
  RegisterRule Rule{RegisterRule::Sum, static_cast<uint8_t>(Operation - BaseRegister0),
                    In.readSLEB128()};
  if (In.Next != End && *In.Next == Deref) {
    ++In.Next;
    Rule.Kind = RegisterRule::Memory;
  }
  if (In.Next != End)
    failUnsupported("expression operation", *In.Next);
  return Rule;
}

} // namespace

std::optional<CallFrameInfo> readCallFrameInfo(uintptr_t ReturnAddress) {
  ByteReader In{findFDE(ReturnAddress)};
  if (!In.Next)
    return std::nullopt;
  const uint8_t *End = readEntryEnd(In);
  const uint8_t *CIE = In.Next;
  CIE -= In.read<uint32_t>();
  CallFrameInfo Result{.Function = readRelativeAddress(In)};
  if (ReturnAddress - Result.Function > In.read<uint32_t>())
    return std::nullopt;
  uint32_t AugmentationSize = In.readULEB128();
  const uint8_t *Instructions = In.Next + AugmentationSize;
  if (AugmentationSize != 0)
    Result.CallSiteTable = reinterpret_cast<const uint8_t *>(uintptr_t{In.read<uint32_t>()});

  Interpreter Frame(Result, ReturnAddress);
  Frame.interpretCIE(CIE);
  Frame.interpretInstructions(Instructions, End);
  return Result;
}

} // namespace mincc::runtime
