// Many of LLVM's passes take superlinear time in the size of a function. These limits keep compile
// time proportional to the size of the program. Sizes are in instructions.
#pragma once

#include <climits>

namespace llvm {
class Function;
} // namespace llvm

namespace mincc::optimizer {

/// The size to which inlining may grow a function, for a call outside and inside a loop.
constexpr unsigned InliningLimit = 800, InliningLimitInLoops = 3000;
/// A function of at least this size is optimised, but not by the loop passes.
constexpr unsigned LoopPassLimit = 5000;
/// A function of at least this size (about 2,000 source lines) is huge, and is not optimised.
constexpr unsigned HugeFunctionSize = 16000;
/// A module above this size before optimisation (about 5,000 source lines) has little hot code, so
/// loops are versioned, vectorised and unrolled only in its functions that have nested loops.
constexpr unsigned LargeModuleSize = 35000;
/// A switch with more distinct successors than this is large. The limit exceeds 256 so that the
/// opcode dispatch of a bytecode interpreter remains a single jump table.
constexpr unsigned MaxSwitchSuccessors = 260;

/// Returns the number of instructions in \p F, or \p Limit if that is less. Even without a limit,
/// it is much faster than Function::getInstructionCount().
unsigned countInstructions(const llvm::Function &F, unsigned Limit = UINT_MAX);

inline bool isHuge(const llvm::Function &F) {
  return countInstructions(F, HugeFunctionSize) == HugeFunctionSize;
}

bool hasLargeSwitch(const llvm::Function &F);

} // namespace mincc::optimizer
