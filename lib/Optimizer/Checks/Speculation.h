// Decides when a pass may access an object at a point where the program does not.
//
// Nothing is inferred from the control flow of optimised IR, since the branch that guards a
// subclass's field need not look like a type test any more. The proof is either a fact that CodeGen
// has stated, or a test at run time.
#pragma once

#include "mincc/IRSupport/AccessTable.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"

namespace mincc::optimizer {

/// Returns true if \p Pointer is null or the base pointer of an object, wherever it is available.
/// That is false for a load that LLVM has speculated, which may have read an integer field of
/// another class.
bool isObjectOrNull(const llvm::Value *Pointer, const AccessTable &Accesses);

/// Returns true if an access that dominates \p Point proves that \p Object is not null, and that
/// its type number is in \p Types.
bool isProvenInstance(const llvm::Value *Object, const llvm::ConstantRange &Types,
                      const llvm::Instruction &Point, const llvm::DominatorTree &Dominators,
                      const AccessTable &Accesses);

/// Emits a test that the type number of \p Object, which must not be null, is in \p Types.
llvm::Value *emitTypeNumberTest(llvm::IRBuilderBase &B, llvm::Value *Object,
                                const llvm::ConstantRange &Types);

} // namespace mincc::optimizer
