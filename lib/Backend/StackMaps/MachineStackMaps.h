// Stack maps for the functions that LLVM compiles. Slots are analysed while instructions still
// refer to them by frame index, and registers as the code is printed, since passes in between
// rename registers.
#pragma once

#include "SlotLiveness.h"

#include <memory>

namespace llvm {
class AsmPrinter;
class AsmPrinterHandler;
class MCSymbol;
class Module;
class Pass;
} // namespace llvm

namespace mincc::backend {

/// A word of a frame object, before frame layout assigns the object an offset.
struct FrameWord {
  int32_t FrameIndex, Offset;
};

/// The result of the liveness pass for one function, which the stack map printer reads.
struct FrameLiveness {
  /// Indexed by the label after each call. Each SlotKey encodes a FrameWord.
  llvm::DenseMap<const llvm::MCSymbol *, SlotLiveness::SlotList> LiveSlots;
  /// The frame indices of the objects whose address is taken. They count as live throughout.
  llvm::SmallVector<int, 4> AddressTaken;
};

/// Disables stack realignment in \p M, since a stack map needs fixed offsets from the CFA.
void preventStackRealignment(llvm::Module &M);

/// Runs after register allocation, before the prologue is inserted. It labels each call.
llvm::Pass *createFrameLivenessPass(FrameLiveness &Result);

std::unique_ptr<llvm::AsmPrinterHandler> createStackMapPrinter(llvm::AsmPrinter &Printer,
                                                               FrameLiveness &Frame);

} // namespace mincc::backend
