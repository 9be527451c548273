// The side effects of native functions, which the runtime or the C library implements. In the AST,
// such a function has a FunctionDecl::Symbol instead of a body.
#pragma once

#include "mincc/Basic/LLVM.h"

#include <cstdint>

namespace mincc {

enum class NativeEffects : uint8_t {
  /// Always returns, has no side effects, and its result depends only on its arguments.
  Pure,
  /// Accesses only the memory that its arguments point to and the runtime's private state.
  ArgumentsAndRuntime,
  /// As ArgumentsAndRuntime, but may wait or compute for long. Other threads may collect
  /// meanwhile, so it uses neither the collector's state nor a reference that is in an object.
  Blocks,
  /// As ArgumentsAndRuntime, but never reads its `var` parameters, and may fail on invalid input.
  StoresInput,
  /// May access any object, but does not allocate.
  AccessesHeap,

  // The kinds below may run the collector, and throw OutOfMemoryError.

  /// Runs a collection, but allocates nothing.
  Collects,
  /// Allocates only a copy of its argument, with the same type and length.
  AllocatesCopy,
  /// Allocates only an array of its first argument's type, with any length.
  AllocatesArrayOfSameType,
  /// May do anything, such as allocate arrays of any type and length.
  Unknown
};

/// Returns Unknown for a symbol that Natives.def does not list.
NativeEffects getNativeEffects(StringRef Symbol);

inline bool mayCollect(NativeEffects Effects) { return Effects >= NativeEffects::Collects; }

} // namespace mincc
