// The basic operations on objects and heap arrays. None of them emits a run-time check.
#pragma once

#include "Builder.h"

namespace mincc::codegen {

Value *loadVTable(Builder &B, Value *Object);
/// \p Type is null if the static type of \p Array is unknown.
Value *loadLength(Builder &B, Value *Array, const ArrayType *Type);
/// Converts \p VTable to the class library's representation, a 64-bit integer on every target.
Value *emitTypeAsInteger(Builder &B, Value *VTable);

Place getFieldOfObject(Builder &B, Value *Object, const FieldDecl *Field);
/// \p Index is a 32-bit integer that is not negative.
Place getElementOfArray(Builder &B, Value *Array, const ArrayType *Type, Value *Index);

/// The fields and elements are zero-initialised.
Value *allocateObject(Builder &B, const ClassDecl *Class);
Value *allocateArray(Builder &B, const ArrayType *Type, Value *Length);

/// Emits a test that \p Object, which is not null, is an instance of the erasure of \p Target.
Value *emitIsInstance(Builder &B, Value *Object, const Type *Target);

} // namespace mincc::codegen
