// Completes each call's stack map with the final offsets and the live registers, and prints the
// table.
#include "MachineStackMaps.h"

#include "StackMapTable.h"

#include "llvm/CodeGen/AsmPrinter.h"
#include "llvm/CodeGen/AsmPrinterHandler.h"
#include "llvm/CodeGen/LivePhysRegs.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Target/TargetMachine.h"

#include <bit>

using namespace llvm;

namespace mincc::backend {
namespace {

/// Only a callee-saved register can hold a value during a call.
uint32_t getLiveRegisters(const MachineFunction &F, const LivePhysRegs &Live) {
  const TargetRegisterInfo &Registers = *F.getSubtarget().getRegisterInfo();
  uint32_t Mask = 0;
  for (const MCPhysReg *Saved = F.getRegInfo().getCalleeSavedRegs(); *Saved; ++Saved)
    if (Live.contains(*Saved))
      Mask |= 1U << Registers.getDwarfRegNum(*Saved, /*isEH=*/true);
  return Mask;
}

class StackMapPrinter : public AsmPrinterHandler {
public:
  StackMapPrinter(AsmPrinter &Printer, FrameLiveness &Frame)
      : Printer(Printer), Frame(Frame), WordSize(Printer.TM.getPointerSize(0)),
        Table(*Printer.OutStreamer, WordSize) {}

  void beginFunction(const MachineFunction *F) override {
    if (Frame.LiveSlots.empty() || F->getFrameInfo().hasVarSizedObjects() ||
        F->getSubtarget().getRegisterInfo()->hasStackRealignment(*F))
      return;
    LivePhysRegs Live;
    for (const MachineBasicBlock &Block : *F)
      if (any_of(Block, [&](const MachineInstr &I) { return hasStackMap(I); }))
        addCalls(Block, Live);
    Table.endFunction();
  }

  void endFunction(const MachineFunction *) override {}
  void endModule() override { Table.write(); }

private:
  bool hasStackMap(const MachineInstr &I) const {
    return I.isCall() && Frame.LiveSlots.contains(I.getPostInstrSymbol());
  }

  void addCalls(const MachineBasicBlock &Block, LivePhysRegs &Live) {
    const MachineFunction &F = *Block.getParent();
    SmallVector<std::pair<const MCSymbol *, uint32_t>> Calls;
    Live.init(*F.getSubtarget().getRegisterInfo());
    Live.addLiveOutsNoPristines(Block);
    for (const MachineInstr &I : reverse(Block)) {
      if (hasStackMap(I))
        Calls.emplace_back(I.getPostInstrSymbol(), getLiveRegisters(F, Live));
      if (!I.isDebugInstr())
        Live.stepBackward(I);
    }
    for (auto [Label, Registers] : reverse(Calls))
      Table.addCall(MCSymbolRefExpr::create(Label, Printer.OutContext),
                    {Registers, getLiveRanges(F.getFrameInfo(), Frame.LiveSlots.at(Label))});
  }

  /// On x86, the offset of a frame object is from the CFA.
  SmallVector<abi::SlotRange, 4> getLiveRanges(const MachineFrameInfo &Objects,
                                               const SlotLiveness::SlotList &Slots) const {
    SmallVector<abi::SlotRange, 4> Ranges;
    for (int Index : Frame.AddressTaken)
      if (uint32_t WordCount = Objects.getObjectSize(Index) / WordSize)
        Ranges.push_back({static_cast<int32_t>(Objects.getObjectOffset(Index)), WordCount});
    for (SlotLiveness::SlotKey Key : Slots) {
      auto [Index, Offset] = std::bit_cast<FrameWord>(Key);
      Ranges.push_back({static_cast<int32_t>(Objects.getObjectOffset(Index) + Offset), 1});
    }
    return Ranges;
  }

  AsmPrinter &Printer;
  FrameLiveness &Frame;
  const unsigned WordSize;
  StackMapTable Table;
};

} // namespace

std::unique_ptr<AsmPrinterHandler> createStackMapPrinter(AsmPrinter &Printer,
                                                         FrameLiveness &Frame) {
  return std::make_unique<StackMapPrinter>(Printer, Frame);
}

} // namespace mincc::backend
