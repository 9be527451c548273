// Emits virtual calls. When optimising, a call that has few possible targets is devirtualised.
#pragma once

#include "Builder.h"
#include "mincc/Analysis/Devirtualization.h"

namespace mincc::codegen {

class VirtualCallEmitter {
public:
  explicit VirtualCallEmitter(ModuleEmitter &M);

  /// \p Arguments follow the method's Signature. The receiver is not null.
  Value *emitCall(Builder &B, const CallExpr *Call, ArrayRef<Value *> Arguments);

private:
  Value *emitThroughVTable(Builder &B, const FunctionDecl *SlotOwner, ArrayRef<Value *> Arguments);
  Value *emitDevirtualized(Builder &B, ArrayRef<CallTarget> Targets, ArrayRef<Value *> Arguments);

  ModuleEmitter &M;
  DevirtualizationAnalysis Devirtualization;
};

} // namespace mincc::codegen
