// Chooses the insertion point of a stack check, and moves large allocas after it.
#include "FrameCheck.h"

#include "Checks.h"
#include "ModuleEmitter.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"

namespace mincc::codegen {

using llvm::AllocaInst;
using llvm::Instruction;

/// In a frame above LargeFrameSize bytes, the allocas above SmallAllocaSize bytes follow the check.
constexpr uint64_t LargeFrameSize = 64 << 10;
constexpr uint64_t SmallAllocaSize = 256;

static uint64_t getSize(const AllocaInst &Slot) {
  return *Slot.getAllocationSize(Slot.getDataLayout());
}

static uint64_t getTotalAllocaSize(const llvm::Function &F) {
  uint64_t Size = 0;
  for (const Instruction &I : F.getEntryBlock()) {
    if (!isa<AllocaInst>(I))
      break;
    Size += getSize(cast<AllocaInst>(I));
  }
  return Size;
}

bool hasLargeFrame(const llvm::Function &F) { return getTotalAllocaSize(F) > LargeFrameSize; }

uint64_t estimateFrameSize(const llvm::Function &F) {
  constexpr uint64_t SavedRegisters = 64;
  uint64_t Instructions = std::distance(llvm::inst_begin(F), llvm::inst_end(F));
  return SavedRegisters + getTotalAllocaSize(F) + sizeof(uint64_t) * Instructions;
}

/// Returns the last point outside any loop that dominates all calls of compiled code, so that the
/// base case of a recursion runs no check. Returns null if the check belongs in the entry block.
static Instruction *findPointBeforeCalls(llvm::Function &F) {
  if (F.hasPersonalityFn())
    return nullptr; // The point could be inside a try statement.
  llvm::DominatorTree Dominators(F);
  Instruction *Point = nullptr;
  for (Instruction &I : llvm::instructions(F)) {
    auto *Call = dyn_cast<llvm::CallInst>(&I);
    const llvm::Function *Target = Call ? Call->getCalledFunction() : nullptr;
    if (!Call || Call->doesNotReturn() || (Target && !Target->hasLocalLinkage()))
      continue;
    // properlyDominates takes constant time; findNearestCommonDominator is linear in the depth.
    if (!Point || !Dominators.properlyDominates(Point->getParent(), Call->getParent()))
      Point = Point ? Dominators.findNearestCommonDominator(Point, Call) : Call;
  }
  llvm::LoopInfo Loops(Dominators);
  while (const llvm::Loop *Loop = Point ? Loops.getLoopFor(Point->getParent()) : nullptr)
    Point = Dominators[Loop->getHeader()]->getIDom()->getBlock()->getTerminator();
  return Point;
}

void insertStackCheck(ModuleEmitter &M, llvm::Function &F, SourceLoc Loc) {
  llvm::BasicBlock &Entry = F.getEntryBlock();
  SmallVector<AllocaInst *> Deferred;
  uint64_t DeferredSize = 0;
  if (hasLargeFrame(F))
    for (Instruction &I : Entry)
      if (auto *Slot = dyn_cast<AllocaInst>(&I); Slot && getSize(*Slot) > SmallAllocaSize) {
        Deferred.push_back(Slot);
        DeferredSize += getSize(*Slot);
      }

  Instruction *Point = M.Options.Optimize && Deferred.empty() ? findPointBeforeCalls(F) : nullptr;
  if (!Point)
    Point = &*Entry.getFirstNonPHIOrDbgOrAlloca();
  // A debugger stops before the check, so by then the arguments must have been stored.
  auto IsDeferred = [&](const llvm::Value *V) { return llvm::is_contained(Deferred, V); };
  while (!M.Options.Optimize &&
         isa<llvm::StoreInst, llvm::GetElementPtrInst, llvm::ZExtInst>(Point) &&
         llvm::none_of(Point->operand_values(), IsDeferred))
    Point = Point->getNextNode();
  llvm::BasicBlock *Before = Point->getParent();
  llvm::BasicBlock *After = Before->splitBasicBlock(Point, "stack.ok");
  Before->getTerminator()->eraseFromParent();

  Builder B(M, Before, Loc);
  if (M.Debug)
    B.SetCurrentDebugLocation(Point->getDebugLoc() ? Point->getDebugLoc() : B.getDebugLoc(Loc));
  checkStack(B, DeferredSize, After);
  // An alloca outside the entry block moves the stack pointer only when it is reached.
  for (AllocaInst *Slot : Deferred) {
    Slot->moveBefore(Point->getIterator());
    if (M.Debug)
      M.Debug->relocateMovedSlot(Slot);
  }
}

} // namespace mincc::codegen
