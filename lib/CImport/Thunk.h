// A thunk is a C function through which compiled code calls C. Its parameters and result are
// scalars, so Clang applies the target's ABI for passing structs when it compiles the thunk:
//
//     struct pair swap(struct pair p, int n);
//     void thunk(struct pair *result, struct pair *p, int n) { *result = swap(*p, n); }
//
// Its parameter order is that of any function that mincc compiles.
#pragma once

#include "Unit.h"

namespace mincc::cimport {

/// The thunk calls \p Target if that has a function type, and otherwise returns its value.
clang::FunctionDecl *makeThunk(clang::ASTContext &Context, clang::Expr *Target, StringRef Symbol);

} // namespace mincc::cimport
