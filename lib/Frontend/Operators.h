// Families of operators that several languages spell alike.
#pragma once

#include "mincc/Sema/Environment.h"

namespace mincc {

using OperatorKind = OperatorSignature::OperatorKind;

/// An infix operator on two values of type \p T.
void addBinary(Environment &Env, StringRef Spelling, BinaryOp Op, const Type *T, const Type *Result,
               OperatorKind Kind = OperatorKind::Binary);
void addUnary(Environment &Env, StringRef Spelling, UnaryOp Op, const Type *T);

/// `+`, `-`, `*` and `/`, and the updates `++` and `--`.
void addArithmetic(Environment &Env, const Type *T, Overflow OnOverflow = Overflow::Wrap);
/// `<`, `<=`, `>` and `>=`.
void addOrdering(Environment &Env, const Type *T, const Type *Boolean);
/// `==` and `!=`.
void addEquality(Environment &Env, const Type *T, const Type *Boolean, OperatorKind Kind);
/// `!`, `&&` and `||`.
void addLogic(Environment &Env, const Type *Boolean,
              OperatorKind Kind = OperatorKind::ShortCircuit);

} // namespace mincc
