// Resolves the syntax of a type to the type that it denotes.
#pragma once

#include "Checker.h"

namespace mincc::sema {

/// Returns the error type after reporting an error.
const Type *resolveType(Checker &C, const syntax::Type *T);
/// Returns \p T, or reports it and returns the error type if it exceeds the size or depth limit.
const Type *checkTypeSize(Checker &C, const Type *T, SourceRange Range);

} // namespace mincc::sema
