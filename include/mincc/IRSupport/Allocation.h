// Recognises heap allocations. Until GC lowering each is a plain call, which LLVM can remove.
#pragma once

#include "llvm/IR/IRBuilder.h"

namespace mincc {

/// The argument indices of NewObjectSymbol and NewArraySymbol.
enum AllocationArgument : uint8_t { SizeArgument, LineArgument, VTableArgument, LengthArgument };

/// Returns \p V if it is a call that allocates an object or an array, and otherwise null.
const llvm::CallBase *getAsAllocation(const llvm::Value *V);

/// Returns true if \p V is the `llvm.fake.use` that CodeGen adds for each new object that holds
/// references. It models the collector's reads of those references for LLVM's passes.
bool isCollectorUse(const llvm::Value *V);

/// Stores at \p Object the header that the call \p Allocation would have written.
void emitHeaderStores(llvm::IRBuilderBase &B, const llvm::CallBase &Allocation,
                      llvm::Value *Object);

} // namespace mincc
