// The function attributes and module flags by which CodeGen informs the passes and the backend.
#pragma once

#include "llvm/IR/Module.h"

namespace mincc {

/// A module flag: the program allocates objects, and so has a collector.
inline constexpr llvm::StringRef UsesHeapFlag = "mincc.heap";

/// A module flag: the program may start threads.
inline constexpr llvm::StringRef UsesThreadsFlag = "mincc.threads";

/// The function calls C while other threads may collect, so it must not poll for a safepoint.
inline constexpr llvm::StringRef BlockingAttribute = "mincc-blocking";

/// The function is imported C, or a native function that cannot trigger a collection.
inline constexpr llvm::StringRef NeverCollectsAttribute = "gc-leaf-function";

/// The function can appear in a stack trace, so the backend records the lines of its call sites.
inline constexpr llvm::StringRef TracedAttribute = "mincc-traced";

/// Overrides the cost that LLVM's inliner assigns to a call in the body of a callee.
inline constexpr llvm::StringRef InlineCostAttribute = "call-inline-cost";
/// The value of InlineCostAttribute for a call on a failure path: the cost of one instruction.
inline constexpr llvm::StringRef ColdCallInlineCost = "5";

inline bool usesHeap(const llvm::Module &M) { return M.getModuleFlag(UsesHeapFlag); }

inline bool usesThreads(const llvm::Module &M) { return M.getModuleFlag(UsesThreadsFlag); }
inline bool neverCollects(const llvm::Function &F) {
  return F.hasFnAttribute(NeverCollectsAttribute);
}

} // namespace mincc
