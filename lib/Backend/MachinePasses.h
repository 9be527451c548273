// The passes that mincc adds to LLVM's code generator.
#pragma once

#include "llvm/CodeGen/MachineInstr.h"

namespace llvm {
class Pass;
} // namespace llvm

namespace mincc::backend {

/// The machine operands of an x86 memory reference, in order.
enum AddressOperand : uint8_t {
  AddressBase,
  AddressScale,
  AddressIndex,
  AddressOffset,
  AddressSegment,
  AddressOperandCount
};

/// Returns the displacement of the memory reference that starts at operand \p First, if its base is
/// a frame index.
inline std::optional<int64_t> getFrameObjectOffset(const llvm::MachineInstr &I, unsigned First) {
  auto Get = [&](AddressOperand Operand) { return I.getOperand(First + Operand); };
  bool IsAddress = I.getOperand(First).isFI() &&
                   First + AddressOperandCount <= I.getNumOperands() && Get(AddressScale).isImm() &&
                   Get(AddressIndex).isReg() && Get(AddressOffset).isImm();
  return IsAddress ? std::optional(Get(AddressOffset).getImm()) : std::nullopt;
}

/// Prevents the frame offset of an address such as that of `local[i + 2147483640]` from
/// overflowing. Runs on IA-32 code, between instruction selection and register allocation.
llvm::Pass *createLegalizeFrameOffsetsPass();

} // namespace mincc::backend
