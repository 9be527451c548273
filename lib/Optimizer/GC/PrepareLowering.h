// What the passes of GC lowering share.
#pragma once

#include "mincc/IRSupport/Attributes.h"

namespace mincc::optimizer {

/// Returns false for imported C, which holds no references and so needs no GC lowering.
inline bool mayHoldReferences(const llvm::Function &F) { return !neverCollects(F); }

/// Erases the calls for which isCollectorUse is true. Returns true if there were any.
bool removeCollectorUses(llvm::Function &F);

/// WriteBarriersPass without its analysis, which assumes that every call may collect.
void insertWriteBarriers(llvm::Function &F);

} // namespace mincc::optimizer
