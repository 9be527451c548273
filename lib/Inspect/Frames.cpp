// Runs the code generator's passes up to code emission, and reads the frame offsets.
#include "Frames.h"

#include "Lowering.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Target/TargetMachine.h"

namespace mincc::inspect {
namespace {

using SlotOffsets = llvm::DenseMap<const llvm::DILocalVariable *, int64_t>;

class FrameReader : public llvm::MachineFunctionPass {
public:
  explicit FrameReader(SlotOffsets &Offsets) : MachineFunctionPass(ID), Offsets(Offsets) {}

  bool runOnMachineFunction(llvm::MachineFunction &F) override {
    for (const auto &Variable : F.getInStackSlotVariableDbgInfo()) {
      llvm::Register Base;
      Offsets[Variable.Var] = F.getSubtarget()
                                  .getFrameLowering()
                                  ->getFrameIndexReference(F, Variable.getStackSlot(), Base)
                                  .getFixed();
    }
    return false;
  }

private:
  static inline char ID = 0;
  SlotOffsets &Offsets;
};

} // namespace

static SlotOffsets generateFrames(llvm::Module &IR, llvm::TargetMachine &Machine) {
  SlotOffsets Offsets;
  llvm::legacy::PassManager Passes;
  llvm::TargetPassConfig *Config = Machine.createPassConfig(Passes);
  Passes.add(new llvm::TargetLibraryInfoWrapperPass(IR.getTargetTriple()));
  Passes.add(Config);
  Passes.add(new llvm::MachineModuleInfoWrapperPass(&Machine));
  if (Config->addISelPasses())
    llvm::reportFatalInternalError("the target cannot select instructions");
  Config->addMachinePasses();
  Config->setInitialized();
  Passes.add(new FrameReader(Offsets));
  Passes.run(IR);
  return Offsets;
}

Frames computeFrameLayouts(const CheckedProgram &Program, backend::Architecture Arch) {
  backend::Target Target = Program.Target;
  Target.Level = backend::OptLevel::O0;
  if (std::exchange(Target.Arch, Arch) != Arch)
    Target.CPU.clear(); // The other target may not have this CPU.
  Lowering Lowered(Program, Target);
  (void)Lowered.Back.emitIR(Lowered.IR); // Write barriers affect the saved registers.
  for (llvm::Function &F : Lowered.IR)
    if (!F.isDeclaration() && (!F.getSubprogram() || F.getSubprogram()->getLine() == 0))
      F.deleteBody();
  SlotOffsets Offsets = generateFrames(Lowered.IR, *Target.createMachine());

  Frames Result;
  for (const auto &[Description, Local] : Lowered.Locals) {
    FrameSlot &Slot = Result[Local.Function].emplace_back(Local.Variable);
    Slot.HoldsAddress = Local.HoldsAddress;
    if (auto It = Offsets.find(Description); It != Offsets.end())
      Slot.Offset = It->second + static_cast<int64_t>(Local.OffsetInSlot);
  }
  auto GetKey = [](const FrameSlot &Slot) {
    return std::pair(-Slot.Offset.value_or(-INT64_MAX),
                     Slot.Variable ? Slot.Variable->Range.Begin : SourceLoc());
  };
  for (auto &[Function, Slots] : Result)
    llvm::sort(Slots,
               [&](const FrameSlot &A, const FrameSlot &B) { return GetKey(A) < GetKey(B); });
  return Result;
}

} // namespace mincc::inspect
