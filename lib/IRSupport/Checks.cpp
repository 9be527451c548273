// A bounded depth-first search for the end of each path.
#include "mincc/IRSupport/Checks.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace mincc {

bool leadsToFailure(const BasicBlock *Block) {
  constexpr unsigned MaxBlocks = 16;
  SmallVector<const BasicBlock *> Worklist = {Block};
  for (unsigned Count = 0; Count != MaxBlocks && !Worklist.empty(); ++Count) {
    const Instruction *Terminator = Worklist.pop_back_val()->getTerminator();
    if (const auto *Invoke = dyn_cast<InvokeInst>(Terminator))
      Worklist.push_back(Invoke->getNormalDest());
    else if (isa<BranchInst>(Terminator))
      append_range(Worklist, successors(Terminator));
    else if (!isa<UnreachableInst>(Terminator))
      return false;
  }
  return Worklist.empty();
}

} // namespace mincc
