// The table of calls from which the runtime builds a stack trace.
#pragma once

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class DILocation;
class MCExpr;
class MCStreamer;
class Module;
} // namespace llvm

namespace mincc::backend {

/// Makes LLVM's code generator write the table, if the program captures stack traces. Call it just
/// before emitting assembly or an object, and not for IR that is written out.
void requestTraceTable(llvm::Module &M);

struct TracedCall {
  const llvm::DILocation *Location;
  const llvm::MCExpr *ReturnAddress;
};

/// Writes the table for a code generator other than LLVM's.
void writeTraceTable(llvm::MCStreamer &Out, llvm::ArrayRef<TracedCall> Calls);

} // namespace mincc::backend
