// Calls of C functions that may not return for long. In a program with threads, the collector must
// not wait for them, so each is called through a wrapper:
//
//   mincc_capture_frame(&frame); mincc_enter_blocking(&frame);
//   result = callee(arguments);
//   mincc_leave_blocking();
//
// Meanwhile the collector scans the thread's stack from the wrapper's caller, whose frame does not
// change.
#pragma once

#include "Builder.h"

namespace mincc::codegen {

/// \p Callee does not throw.
Value *emitBlockingCall(Builder &B, llvm::FunctionCallee Callee, ArrayRef<Value *> Arguments,
                        llvm::AttributeList Attributes = {});

} // namespace mincc::codegen
