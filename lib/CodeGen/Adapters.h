// Adapters are thunks for the functions whose own address cannot go in a vtable or a routine value:
// those without a body, and those that take no static link.
#pragma once

#include "TypeLowering.h"
#include "mincc/Runtime/ABI.h"

#include "llvm/IR/Function.h"

#include <optional>

namespace mincc::codegen {

class ModuleEmitter;

class AdapterEmitter {
public:
  explicit AdapterEmitter(ModuleEmitter &M) : M(M) {}

  /// Returns the function for \p Target, or an adapter with its Signature if it has no body.
  llvm::Function *getCallee(const FunctionDecl *Target);
  /// Returns the code pointer of a routine value for \p Target, which takes a static link. If
  /// \p Target is predeclared, its failures are reported at \p PassedAt.
  llvm::Function *getRoutineCode(const FunctionDecl *Target, SourceLoc PassedAt);

private:
  llvm::Function *createAdapter(const FunctionDecl *Target, const Signature &AdapterSignature,
                                std::optional<unsigned> DroppedArgument, SourceLoc Loc);

  ModuleEmitter &M;
  llvm::DenseMap<const FunctionDecl *, llvm::Function *> NativeAdapters;
  llvm::DenseMap<std::pair<const FunctionDecl *, abi::GlobalLineNumber>, llvm::Function *>
      RoutineAdapters;
};

} // namespace mincc::codegen
