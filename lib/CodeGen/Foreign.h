// Lowers uses of imported C: calls of thunks, checked conversions and struct member accesses.
#pragma once

#include "Builder.h"

namespace mincc::codegen {

/// Marks the declaration of a thunk, for linkForeignCode.
inline constexpr StringRef ThunkAttribute = "mincc-thunk";

/// Emits the start-up call that prepares the runtime for C code, if the program calls any.
void emitForeignSetup(Builder &B);
Value *emitForeignCall(Builder &B, const FunctionDecl *Function, ArrayRef<Value *> Arguments);
/// See Conversion::Checked.
Value *emitCheckedConversion(Builder &B, Value *Operand, const Type *From, const Type *To);
/// Returns the address of the first element of \p Array, or null if \p Array is null.
Value *emitElementsAddress(Builder &B, Value *Array, const ArrayType *Type);
Place getForeignField(Builder &B, Value *Base, const RecordType *Record, const FieldDecl *Field);

} // namespace mincc::codegen
