// The transformations of the passes for threads, which the baseline compiler needs too. Each
// returns true if it changed the function.
#pragma once

#include "llvm/IR/Function.h"

namespace mincc::optimizer {

bool lowerSharedAccesses(llvm::Function &F);

/// \p IsShortLoop returns true for the header of a loop that needs no poll.
bool insertPolls(llvm::Function &F, llvm::function_ref<bool(const llvm::BasicBlock &)> IsShortLoop);

} // namespace mincc::optimizer
