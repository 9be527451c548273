// The exact results of integer operators, before a dialect decides what overflow means.
#pragma once

#include "mincc/Smith/Program.h"

namespace mincc::smith {

/// Holds the product of any two integers of a program.
using Int128 = __int128;

/// Returns the value in the range of \p T that is congruent to \p Number.
inline int64_t wrapToRange(Int128 Number, const Type &T) {
  Int128 Count = Int128(T.Max) - T.Min + 1;
  return ((Number - T.Min) % Count + Count) % Count + T.Min;
}

/// \p Right must be nonzero for a division. A shift operates on \p Bits bits.
inline Int128 computeExact(Op Operator, Int128 Left, Int128 Right, unsigned Bits) {
  unsigned Distance = Right & (Bits - 1);
  switch (Operator) {
  case Op::None:
    return Right;
  case Op::Add:
    return Left + Right;
  case Op::Subtract:
    return Left - Right;
  case Op::Multiply:
    return Left * Right;
  case Op::Divide:
    return Left / Right;
  case Op::Remainder:
    return Left % Right;
  case Op::BitAnd:
  case Op::And:
    return Left & Right;
  case Op::BitOr:
  case Op::Or:
    return Left | Right;
  case Op::BitXor:
    return Left ^ Right;
  case Op::ShiftLeft:
    return Left * (Int128(1) << Distance);
  case Op::ShiftRight:
    return Left >> Distance;
  case Op::ShiftUnsigned:
    return (Left & ((Int128(1) << Bits) - 1)) >> Distance;
  case Op::Less:
    return Left < Right;
  case Op::LessEqual:
    return Left <= Right;
  case Op::Greater:
    return Left > Right;
  case Op::GreaterEqual:
    return Left >= Right;
  case Op::Equal:
    return Left == Right;
  case Op::NotEqual:
    return Left != Right;
  case Op::Not:
    return !Left;
  case Op::Negate:
    return -Left;
  case Op::Complement:
    return ~Left;
  case Op::MultiplyBy100:
    return Left * 100;
  }
  llvm_unreachable("unknown operator");
}

} // namespace mincc::smith
