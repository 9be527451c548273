// Operators and conversions on scalars. None has undefined behaviour: for every operand, it either
// has a defined result or fails a run-time check.
#pragma once

#include "Builder.h"
#include "mincc/AST/Expr.h"

namespace mincc::codegen {

llvm::Constant *getConstant(Builder &B, const ConstantExpr *E);
Value *emitUnary(Builder &B, UnaryOp Op, Value *Operand);
Value *emitBinary(Builder &B, const BinaryExpr *E, Value *Left, Value *Right);
Value *emitNumericConversion(Builder &B, Value *Operand, const Type *From, const Type *To);

} // namespace mincc::codegen
