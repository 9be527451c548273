// Implicit conversions. Testing for one is separate from applying it, because overload resolution
// tests every candidate and converts for only one.
#pragma once

#include "Operand.h"

namespace mincc::sema {

/// A diagnostic whose arguments are the actual type and the expected type.
using MismatchKind = TypedDiagnosticKind<const Type *, const Type *>;

/// Returns true if \p From converts implicitly to \p To. Reports nothing and builds no nodes.
bool isConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx);
/// Like above, and also allows the conversions that depend on the value of a constant \p E.
bool isConvertible(Checker &C, const Expr *E, const Type *To, ConversionContext Ctx);
/// Converts \p E to \p To. The conversion must exist.
const Expr *convert(Checker &C, const Expr *E, const Type *To);
/// Applies assignment conversion, or reports \p Mismatch and returns an error node.
const Expr *coerce(Checker &C, const Expr *E, const Type *To, const MismatchKind &Mismatch);
Diagnostic &reportMismatch(Checker &C, const Expr *E, const Type *To, const MismatchKind &Mismatch);

} // namespace mincc::sema
