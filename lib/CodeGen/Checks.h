// The run-time checks. A failure calls the library function that throws, if the language has one,
// and otherwise the runtime, which exits. It is reported at the builder's source location.
#pragma once

#include "Builder.h"
#include "mincc/Runtime/ABI.h"

namespace mincc::codegen {

/// Returns the constant `true` if \p Reference is statically known to be non-null.
Value *emitIsNotNull(Builder &B, Value *Reference);

/// \p Node is the Expr or Stmt that needs the check, and its key in Program::NullMessages.
void checkNotNull(Builder &B, Value *Reference, const void *Node = nullptr);
/// \p Index and \p Length have the same type.
void checkIndex(Builder &B, Value *Index, Value *Length);
void checkLength(Builder &B, Value *Length);
void checkDivisor(Builder &B, Value *Divisor);
void checkCharacterCode(Builder &B, Value *Code);
/// See mincc_fail_overflow for \p Left.
void checkOverflow(Builder &B, Value *Overflowed, abi::Operation Operation, Value *Left,
                   Value *Right);
/// Fails if \p IsLossy is true, reporting that \p Integer is not representable in \p Target.
void checkRepresentable(Builder &B, Value *IsLossy, Value *Integer, bool IsSigned,
                        const Type *Target);
/// Checks that \p Reference is null or of the type \p Target.
void checkCast(Builder &B, Value *Reference, const Type *Target);
/// Checks that \p Reference can be stored in \p Element, whose array may be of a subtype.
void checkArrayStore(Builder &B, Value *Reference, const Place &Element);
/// Checks that the stack has \p ExtraBytes available beyond the frame, and branches to \p Next.
void checkStack(Builder &B, uint64_t ExtraBytes, BasicBlock *Next);

/// Marks the Program::Handlers that failed checks call as `cold`, `noinline` and `noreturn`.
void markFailureHandlers(ModuleEmitter &M);
/// Calls one of Program::Handlers, which does not return.
void emitHandlerCall(Builder &B, const FunctionDecl *Handler, ArrayRef<Value *> Arguments);

} // namespace mincc::codegen
