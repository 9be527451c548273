// Finds the frame offset of each variable by running LLVM's code generator at -O0.
#pragma once

#include "mincc/Inspect/Inspect.h"

namespace mincc::inspect {

struct FrameSlot {
  const VarDecl *Variable; ///< Null for the static link.
  /// Relative to the frame pointer. Empty for a large variable allocated after the stack check.
  std::optional<int64_t> Offset;
  bool HoldsAddress;
};

using Frames = llvm::DenseMap<const FunctionDecl *, std::vector<FrameSlot>>;

/// Returns the frames of the user's reachable functions, each in descending order of address.
Frames computeFrameLayouts(const CheckedProgram &Program, backend::Architecture Arch);

} // namespace mincc::inspect
