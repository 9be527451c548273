// Compares records and fixed arrays member by member, ignoring padding.
#pragma once

#include "Builder.h"

namespace mincc::codegen {

/// Each type has one comparison function, which calls those of its member types. The code size is
/// therefore proportional to the types' declarations, not to the size of their values.
class EqualityEmitter {
public:
  explicit EqualityEmitter(ModuleEmitter &M) : M(M) {}

  /// Emits a test that the values of type \p T at the addresses \p Left and \p Right are equal.
  Value *emitEqual(Builder &B, const Type *T, Value *Left, Value *Right);

private:
  llvm::Function *getComparisonFunction(const Type *T);

  ModuleEmitter &M;
  llvm::DenseMap<const Type *, llvm::Function *> ComparisonFunctions;
};

} // namespace mincc::codegen
