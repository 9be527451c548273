// Maps the Java memory model (JLS 17.4) to LLVM's. In a program without threads, every access is an
// ordinary one.
//
//   volatile field                  seq_cst
//   other field; reference element  unordered, so a race gives a stale value and never a torn one
//   final field                     not atomic, with a call of `mincc.freeze` after its constructor
//   primitive element               not atomic, so that loops over arrays are vectorised
//
// LLVM optimises a racing non-atomic load as it does any other. Each check uses the same SSA value
// as the access that it guards, and no loop with a check is vectorised by repeating a load.
#pragma once

#include "Builder.h"

namespace mincc::codegen {

/// Returns the ordering of a field or global variable.
llvm::AtomicOrdering getOrdering(ModuleEmitter &M, const ValueDecl *Variable);
/// Returns the ordering of an element of a heap array.
llvm::AtomicOrdering getOrdering(ModuleEmitter &M, const ArrayType *Array);

/// Sets the ordering of \p Access, the load or store that \p B has just emitted.
void applyOrdering(Builder &B, llvm::Instruction &Access, llvm::AtomicOrdering Ordering);

/// Emits the freeze of the final fields of \p Object, an instance of exactly \p Class.
void freezeFinalFields(Builder &B, Value *Object, const ClassDecl *Class);

/// Emits a call of \p Operation, for which isAtomicOperation is true. \p Operands are the arguments
/// after the first, which is \p Target.
Value *emitAtomicOperation(Builder &B, const FunctionDecl *Operation, Place Target,
                           ArrayRef<Value *> Operands);

} // namespace mincc::codegen
