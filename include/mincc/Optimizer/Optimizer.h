// The optimiser's entry points. It runs in two halves, like the module simplification and module
// optimisation pipelines of LLVM: the whole-program half needs the entire module, and the finishing
// half works on any partition of it. Level is 0 to 3, as in -O2. See docs/optimizer.md.
#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace llvm {
class Function;
class Module;
class TargetMachine;
} // namespace llvm

namespace mincc::optimizer {

/// Propagates constants, inlines, and removes unused functions and variables.
void runWholeProgramPasses(llvm::Module &M, llvm::TargetMachine &Machine, unsigned Level);

/// Removes redundant work and checks, vectorises and unrolls loops, and then lowers allocations and
/// reference stores for the collector. That lowering is required at every level, before any output.
void runFinishingPasses(llvm::Module &M, llvm::TargetMachine &Machine, unsigned Level);

/// Replaces runFinishingPasses for a function that goes to the baseline compiler, which needs only
/// write barriers and the lowering for threads.
void lowerForBaseline(llvm::Function &F);

/// Returns true if runWholeProgramPasses found that \p F is called only a few times, and it has no
/// loops, so that its speed cannot matter.
bool isColdAndLoopFree(const llvm::Function &F);

/// Runs \p Pipeline, which has the syntax of `opt -passes` and may name mincc's passes and LLVM's.
/// Fails if it does not parse.
llvm::Error runPipeline(llvm::Module &M, llvm::TargetMachine &Machine, llvm::StringRef Pipeline);

/// Prints the names of mincc's passes, adaptors and pipelines.
void printPassNames(llvm::raw_ostream &Out);

} // namespace mincc::optimizer
