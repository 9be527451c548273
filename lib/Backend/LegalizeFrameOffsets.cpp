// Instruction selection folds any constant displacement into a frame-index address, since IA-32
// addresses wrap. Frame-index elimination later adds the object's offset, and requires that the sum
// not overflow. So if a displacement does not fit in 31 bits, this pass loads the object's address
// into a register and uses that as the base.
#include "MachinePasses.h"

#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace llvm;

namespace mincc::backend {
namespace {

bool hasIllegalFrameOffset(const MachineInstr &I, unsigned FirstOperand) {
  return !isInt<31>(getFrameObjectOffset(I, FirstOperand).value_or(0));
}

/// LLVM does not install the header with the x86 opcodes.
const MCInstrDesc &findInstruction(const TargetInstrInfo &Instructions, StringRef Name) {
  for (unsigned Opcode : seq(Instructions.getNumOpcodes()))
    if (Instructions.getName(Opcode) == Name)
      return Instructions.get(Opcode);
  reportFatalInternalError("the target has no instruction " + Name);
}

void materializeFrameAddress(MachineInstr &User, MachineOperand &Slot) {
  MachineFunction &F = *User.getMF();
  const TargetSubtargetInfo &Target = F.getSubtarget();
  Register Address =
      F.getRegInfo().createVirtualRegister(Target.getRegisterInfo()->getPointerRegClass());
  BuildMI(*User.getParent(), User, User.getDebugLoc(),
          findInstruction(*Target.getInstrInfo(), "LEA32r"), Address)
      .addFrameIndex(Slot.getIndex())
      .addImm(1)
      .addReg(0)
      .addImm(0)
      .addReg(0);
  Slot.ChangeToRegister(Address, /*isDef=*/false);
}

struct LegalizeFrameOffsets : MachineFunctionPass {
  static inline char ID = 0;
  LegalizeFrameOffsets() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override { return "Legalize frame offsets"; }

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }

  bool runOnMachineFunction(MachineFunction &F) override {
    bool Changed = false;
    for (MachineBasicBlock &Block : F)
      for (MachineInstr &I : Block)
        for (unsigned FirstOperand : seq(I.getNumOperands()))
          if (!I.isDebugInstr() && hasIllegalFrameOffset(I, FirstOperand)) {
            materializeFrameAddress(I, I.getOperand(FirstOperand));
            Changed = true;
          }
    return Changed;
  }
};

} // namespace

Pass *createLegalizeFrameOffsetsPass() { return new LegalizeFrameOffsets; }

} // namespace mincc::backend
