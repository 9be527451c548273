// Finds the loads and stores of frame objects in machine code, and computes the live slots.
#include "MachineStackMaps.h"

#include "../MachinePasses.h"
#include "mincc/IRSupport/Attributes.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCContext.h"

#include <bit>

using namespace llvm;

namespace mincc::backend {
namespace {

/// An external-symbol operand is a library call that LLVM generated, such as memcpy.
bool needsStackMap(const MachineInstr &I) {
  if (!I.isCall())
    return false;
  const MachineOperand &Target = I.getOperand(0);
  const auto *Callee = Target.isGlobal() ? dyn_cast<Function>(Target.getGlobal()) : nullptr;
  return !Target.isSymbol() && !Target.isMCSymbol() && !(Callee && neverCollects(*Callee));
}

/// Returns the number of bytes that \p I accesses, if it is known.
std::optional<uint64_t> getAccessSize(const MachineInstr &I) {
  uint64_t Size = 0;
  for (const MachineMemOperand *Access : I.memoperands()) {
    if (!Access->getSize().isPrecise())
      return std::nullopt;
    Size = std::max<uint64_t>(Size, Access->getSize().getValue());
  }
  return Size != 0 ? std::optional(Size) : std::nullopt;
}

class FrameAnalysis {
public:
  explicit FrameAnalysis(MachineFunction &F)
      : F(F), WordSize(F.getDataLayout().getPointerSize()), Liveness(F.getNumBlockIDs()) {
    for (const auto &Variable : F.getInStackSlotVariableDbgInfo())
      if (const AllocaInst *Slot = F.getFrameInfo().getObjectAllocation(Variable.getStackSlot());
          !Slot || Slot->getAllocatedType()->isPointerTy())
        VariablesByScope[Variable.Var->getScope()].push_back(&Variable);
  }

  FrameLiveness run() {
    for (MachineBasicBlock &Block : F) {
      Liveness.startBlock(Block.getNumber());
      for (const MachineBasicBlock *Successor : Block.successors())
        Liveness.addSuccessor(Successor->getNumber());
      for (MachineInstr &I : instructionsWithoutDebug(Block.begin(), Block.end()))
        addInstruction(I);
    }
    FrameLiveness Result;
    Result.AddressTaken = to_vector(AddressTaken);
    if (auto LiveSlots = Liveness.computeLiveSlots())
      for (auto [Call, Slots] : zip_equal(Calls, *LiveSlots)) {
        Call->setPostInstrSymbol(F, F.getContext().createTempSymbol());
        Result.LiveSlots[Call->getPostInstrSymbol()] = std::move(Slots);
      }
    return Result;
  }

private:
  static SlotLiveness::SlotKey getKey(int FrameIndex, int64_t Offset) {
    return std::bit_cast<SlotLiveness::SlotKey>(
        FrameWord{FrameIndex, static_cast<int32_t>(Offset)});
  }

  void addInstruction(MachineInstr &I) {
    for (unsigned Index : seq(I.getNumOperands()))
      if (I.getOperand(Index).isFI())
        addAccess(I, Index);
    if (!needsStackMap(I))
      return;
    Calls.push_back(&I);
    Liveness.addCall();
    if (!VariablesByScope.empty() && I.getDebugLoc())
      addDebuggerLoads(*I.getDebugLoc());
  }

  /// An access to less than a word neither reads a reference nor overwrites a whole one.
  void addAccess(const MachineInstr &I, unsigned Operand) {
    int FrameIndex = I.getOperand(Operand).getIndex();
    std::optional<int64_t> Start = getFrameObjectOffset(I, Operand);
    std::optional<uint64_t> Size = getAccessSize(I);
    if (!Start || !Size || I.getOperand(Operand + AddressIndex).getReg()) {
      AddressTaken.insert(FrameIndex);
      return;
    }
    for (uint64_t Offset = 0; Offset + WordSize <= *Size; Offset += WordSize) {
      if (I.mayLoad())
        Liveness.addLoad(getKey(FrameIndex, *Start + Offset));
      else
        Liveness.addStore(getKey(FrameIndex, *Start + Offset));
    }
  }

  /// Treats each variable in scope at \p Call as live, so that a debugger can show its object.
  void addDebuggerLoads(const DILocation &Call) {
    unsigned Budget = 256; // Keeps the time linear in a very large function.
    for (const DIScope *Scope = Call.getScope(); isa_and_present<DILocalScope>(Scope);
         Scope = Scope->getScope()) {
      auto Entry = VariablesByScope.find(Scope);
      if (Entry == VariablesByScope.end())
        continue;
      for (const auto *Variable : ArrayRef(Entry->second).take_front(Budget)) {
        --Budget;
        if (Variable->Var->isParameter() || Variable->Var->getLine() < Call.getLine())
          Liveness.addLoad(getKey(Variable->getStackSlot(), 0));
      }
    }
  }

  MachineFunction &F;
  const unsigned WordSize;
  SlotLiveness Liveness;
  SmallVector<MachineInstr *> Calls;
  SmallSetVector<int, 4> AddressTaken;
  DenseMap<const DIScope *, SmallVector<const MachineFunction::VariableDbgInfo *>> VariablesByScope;
};

struct FrameLivenessPass : MachineFunctionPass {
  static inline char ID = 0;
  FrameLiveness &Result;

  explicit FrameLivenessPass(FrameLiveness &Result) : MachineFunctionPass(ID), Result(Result) {}

  StringRef getPassName() const override { return "Frame slot liveness"; }

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }

  bool runOnMachineFunction(MachineFunction &F) override {
    Result = neverCollects(F.getFunction()) ? FrameLiveness() : FrameAnalysis(F).run();
    return !Result.LiveSlots.empty();
  }
};

} // namespace

void preventStackRealignment(Module &M) {
  // Wide vectors can be spilled unaligned, but C may rely on a variable's alignment.
  constexpr uint64_t StackAlignment = 16;
  auto IsOverAligned = [](const Instruction &I) {
    return isa<AllocaInst>(I) && cast<AllocaInst>(I).getAlign() > StackAlignment;
  };
  for (Function &F : M)
    if (!F.isDeclaration() && !neverCollects(F) && none_of(instructions(F), IsOverAligned))
      F.addFnAttr("no-realign-stack");
}

Pass *createFrameLivenessPass(FrameLiveness &Result) { return new FrameLivenessPass(Result); }

} // namespace mincc::backend
