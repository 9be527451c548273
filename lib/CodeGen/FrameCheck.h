// Estimates the frame size of an emitted function, and inserts its stack overflow check.
// StackChecks.h decides which functions get one.
#pragma once

#include "mincc/Basic/Source.h"

#include "llvm/IR/Function.h"

namespace mincc::codegen {

class ModuleEmitter;

/// Returns an upper bound in bytes, which assumes that every value has its own spill slot.
uint64_t estimateFrameSize(const llvm::Function &F);
/// Returns true if the allocas of \p F are so large that a stack check must precede them.
bool hasLargeFrame(const llvm::Function &F);
/// An overflow is reported at \p Loc.
void insertStackCheck(ModuleEmitter &M, llvm::Function &F, SourceLoc Loc);

} // namespace mincc::codegen
