// Subtyping between reference types. Without generics, that is subclassing.
#pragma once

#include "../Core/Operand.h"

namespace mincc::sema {

/// Returns true if \p Sub is a subtype of \p Super, allowing unchecked conversion (JLS 5.1.9).
bool isAssignableSubtype(Checker &C, const Type *Sub, const Type *Super);
/// The case of isConvertible in which both types are reference types.
bool isReferenceConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx);
/// Returns true if `==` applies to the two types, because they may refer to the same object.
bool areReferencesComparable(Checker &C, const Type *Left, const Type *Right);

} // namespace mincc::sema
