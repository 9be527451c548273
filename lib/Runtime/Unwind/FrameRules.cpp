// Compacts and caches the call frame information and the landing pad of each call.
#include "FrameRules.h"

#include "AddressCache.h"

namespace mincc::runtime {
namespace {

uintptr_t findLandingPad(ByteReader In, uintptr_t Function, uintptr_t ReturnAddress) {
  constexpr uint8_t Omitted = 0xFF;
  ++In.Next; // Landing pads are relative to the function.
  if (In.read<uint8_t>() != Omitted)
    In.readULEB128(); // The type table's offset. Every landing pad is a catch-all.
  ++In.Next;          // The table is in LEB128.
  uint32_t Size = In.readULEB128();
  for (const uint8_t *End = In.Next + Size; In.Next < End;) {
    uint32_t Start = In.readULEB128(), Length = In.readULEB128(), Pad = In.readULEB128();
    In.readULEB128(); // The action.
    if (ReturnAddress - 1 - (Function + Start) < Length)
      return Pad ? Function + Pad : 0;
  }
  return 0;
}

/// Returns the register's offset below the CFA in words, or zero if a FrameRule cannot express it.
uint8_t getSaveSlot(const RegisterRule &Rule) {
  constexpr int32_t WordSize = sizeof(uintptr_t);
  int32_t Slot = -Rule.Offset / WordSize;
  bool IsSlot = Rule.Kind == RegisterRule::Memory && Rule.Base == RegisterRule::CFA &&
                Rule.Offset % WordSize == 0 && Slot > 0 && Slot <= UINT8_MAX;
  return IsSlot ? Slot : 0;
}

/// Classifies \p Row, and fills in \p Rule if the frame is simple.
FrameKind compactRow(const UnwindRow &Row, FrameRule &Rule) {
  const RegisterRule &ReturnAddress = Row.Registers[RegisterCount];
  if (ReturnAddress.Kind == RegisterRule::Undefined)
    return FrameKind::Outermost;
  if (Row.CFA.Kind != RegisterRule::Sum || getSaveSlot(ReturnAddress) != 1)
    return FrameKind::General;
  Rule.CFARegister = Row.CFA.Base;
  Rule.CFAOffset = Row.CFA.Offset;
  for (unsigned Register = 0; Register != RegisterCount; ++Register) {
    if (Row.Registers[Register].Kind <= RegisterRule::Undefined)
      continue;
    Rule.SavedAt[Register] = getSaveSlot(Row.Registers[Register]);
    if (Rule.SavedAt[Register] == 0 || Register == StackPointer)
      return FrameKind::General;
    Rule.SavedRegisters |= 1U << Register;
  }
  return FrameKind::Simple;
}

[[gnu::noinline]] FrameRule readRule(uintptr_t ReturnAddress) {
  FrameRule Rule{.Kind = FrameKind::Unknown};
  std::optional<CallFrameInfo> Info = readCallFrameInfo(ReturnAddress);
  if (!Info)
    return Rule;
  if (Info->CallSiteTable)
    Rule.LandingPad = findLandingPad({Info->CallSiteTable}, Info->Function, ReturnAddress);
  Rule.ArgumentsSize = Info->ArgumentsSize;
  Rule.Kind = compactRow(Info->Row, Rule);
  return Rule;
}

} // namespace

const FrameRule &getFrameRule(uintptr_t ReturnAddress) {
  static constinit AddressCache<FrameRule> Cache;
  return Cache.lookUp(ReturnAddress, [&] { return readRule(ReturnAddress); });
}

} // namespace mincc::runtime
