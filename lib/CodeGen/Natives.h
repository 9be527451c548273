// Calls of functions that have no body: C functions, LLVM intrinsics and built-in operations.
#pragma once

#include "Builder.h"

namespace mincc::codegen {

/// \p Arguments follow the function's Signature.
Value *emitNativeCall(Builder &B, const FunctionDecl *Native, ArrayRef<Value *> Arguments);

} // namespace mincc::codegen
