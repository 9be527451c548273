// Evaluates constant expressions, in a language whose typing depends on them (JLS 15.29). Other
// languages leave constants to the optimiser.
#include "ConstantFolding.h"

#include "../Core/Build.h"
#include "../Core/Expression.h"
#include "../Core/Place.h"
#include "Java.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"

#include <cmath>
#include <limits>

namespace mincc::sema::java {

static const Expr *makeInteger(Checker &C, const Expr *Folded, uint64_t Value) {
  const auto *T = cast<BuiltinType>(Folded->Type);
  if (T->isBoolean())
    return makeConstant(C, T, static_cast<int64_t>(Value & 1), Folded->Range);
  int64_t Wrapped = T->IsSigned ? llvm::SignExtend64(Value, T->Bits)
                                : static_cast<int64_t>(Value & llvm::maxUIntN(T->Bits));
  return makeConstant(C, T, Wrapped, Folded->Range);
}

/// A double has more than twice a float's digits, so rounding its result again is exact.
static const Expr *makeFloat(Checker &C, const Expr *Folded, double Value) {
  // The processor's default NaN is negative, but a constant NaN has the bits of `Double.NaN`.
  if (std::isnan(Value))
    Value = std::numeric_limits<double>::quiet_NaN();
  if (cast<BuiltinType>(Folded->Type)->Bits == 32)
    Value = static_cast<float>(Value);
  return makeConstant(C, Folded->Type, std::bit_cast<int64_t>(Value), Folded->Range);
}

static bool isFloat(const Expr *E) { return E->Type->Kind == TypeKind::Float; }

template <typename Number>
static std::optional<bool> compare(BinaryOp Op, Number Left, Number Right) {
  switch (Op) {
  case BinaryOp::Equal:
    return Left == Right;
  case BinaryOp::NotEqual:
    return Left != Right;
  case BinaryOp::Less:
    return Left < Right;
  case BinaryOp::LessEqual:
    return Left <= Right;
  case BinaryOp::Greater:
    return Left > Right;
  case BinaryOp::GreaterEqual:
    return Left >= Right;
  default:
    return std::nullopt;
  }
}

static double computeFloat(BinaryOp Op, double Left, double Right) {
  switch (Op) {
  case BinaryOp::Add:
    return Left + Right;
  case BinaryOp::Subtract:
    return Left - Right;
  case BinaryOp::Multiply:
    return Left * Right;
  case BinaryOp::Divide:
    return Left / Right;
  default:
    return std::fmod(Left, Right);
  }
}

static llvm::APInt computeInteger(BinaryOp Op, const llvm::APInt &Left, const llvm::APInt &Right) {
  unsigned Count = Right.getZExtValue() % Left.getBitWidth();
  switch (Op) {
  case BinaryOp::Add:
    return Left + Right;
  case BinaryOp::Subtract:
    return Left - Right;
  case BinaryOp::Multiply:
    return Left * Right;
  case BinaryOp::Divide:
    return Left.sdiv(Right);
  case BinaryOp::Remainder:
    return Left.srem(Right);
  case BinaryOp::ShiftLeft:
    return Left.shl(Count);
  case BinaryOp::ShiftRight:
    return Left.ashr(Count);
  case BinaryOp::ShiftRightUnsigned:
    return Left.lshr(Count);
  case BinaryOp::And:
    return Left & Right;
  case BinaryOp::Or:
    return Left | Right;
  default:
    return Left ^ Right;
  }
}

static const Expr *foldBinary(Checker &C, const BinaryExpr *E) {
  if (isa<StringExpr>(E->Left) && isa<StringExpr>(E->Right))
    return makeInteger(
        C, E, *compare(E->Op, cast<StringExpr>(E->Left)->Text, cast<StringExpr>(E->Right)->Text));
  const auto *Left = dyn_cast<ConstantExpr>(E->Left), *Right = dyn_cast<ConstantExpr>(E->Right);
  if (!Left || !Right)
    return E;
  if (std::optional<bool> Comparison = isFloat(Left)
                                           ? compare(E->Op, Left->getFloat(), Right->getFloat())
                                           : compare(E->Op, Left->Bits, Right->Bits))
    return makeInteger(C, E, *Comparison);
  if (isFloat(E))
    return makeFloat(C, E, computeFloat(E->Op, Left->getFloat(), Right->getFloat()));
  if ((E->Op == BinaryOp::Divide || E->Op == BinaryOp::Remainder) && Right->Bits == 0)
    return E;
  unsigned Bits = E->Type->isBoolean() ? 1 : cast<BuiltinType>(E->Type)->Bits;
  auto Wrap = [&](const ConstantExpr *Operand) {
    return llvm::APInt(64, Operand->Bits).trunc(Bits);
  };
  return makeInteger(C, E, computeInteger(E->Op, Wrap(Left), Wrap(Right)).getZExtValue());
}

static const Expr *foldUnary(Checker &C, const UnaryExpr *E) {
  const auto *Operand = dyn_cast<ConstantExpr>(E->Operand);
  if (!Operand)
    return E;
  if (isFloat(E))
    return makeFloat(C, E, -Operand->getFloat());
  auto Bits = static_cast<uint64_t>(Operand->Bits);
  return makeInteger(C, E, E->Op == UnaryOp::Negate ? -Bits : ~Bits);
}

static const Expr *foldConversion(Checker &C, const ConvertExpr *E) {
  const auto *Operand = dyn_cast<ConstantExpr>(E->Operand);
  if (!Operand)
    return E;
  unsigned Bits = cast<BuiltinType>(E->Type)->Bits;
  if (isFloat(E) && isFloat(Operand))
    return makeFloat(C, E, Operand->getFloat());
  if (isFloat(E))
    return makeFloat(
        C, E, Bits == 32 ? static_cast<float>(Operand->Bits) : static_cast<double>(Operand->Bits));
  if (!isFloat(Operand))
    return makeInteger(C, E, Operand->Bits);
  // APFloat saturates and returns zero for NaN, as JLS 5.1.3 requires.
  llvm::APSInt Result(Bits, /*isUnsigned=*/false);
  bool IsExact = false;
  llvm::APFloat(Operand->getFloat())
      .convertToInteger(Result, llvm::APFloat::rmTowardZero, &IsExact);
  return makeInteger(C, E, Result.getZExtValue());
}

static bool isConstant(const Expr *E) { return isa<ConstantExpr, StringExpr>(E); }

static bool isTrue(const Expr *E) { return cast<ConstantExpr>(E)->Bits != 0; }

const Expr *foldConstant(Checker &C, const Expr *E) {
  if (!C.Rules.HasConstantExpressions)
    return E;
  if (const auto *Binary = dyn_cast<BinaryExpr>(E))
    return foldBinary(C, Binary);
  if (const auto *Unary = dyn_cast<UnaryExpr>(E))
    return foldUnary(C, Unary);
  if (const auto *Convert = dyn_cast<ConvertExpr>(E))
    return foldConversion(C, Convert);
  if (const auto *Logical = dyn_cast<LogicalExpr>(E)) {
    if (!isConstant(Logical->Left) || !isConstant(Logical->Right))
      return E;
    bool IsShortCircuited = isTrue(Logical->Left) == (Logical->Op == LogicalOp::Or);
    return useConstant(C, IsShortCircuited ? Logical->Left : Logical->Right, E->Range);
  }
  const auto *Conditional = cast<ConditionalExpr>(E);
  if (!isConstant(Conditional->Condition) || !isConstant(Conditional->Then) ||
      !isConstant(Conditional->Else))
    return E;
  return useConstant(C, isTrue(Conditional->Condition) ? Conditional->Then : Conditional->Else,
                     E->Range);
}

bool mayBeConstant(const syntax::Expr *E) {
  E = skipParentheses(E);
  if (const auto *Member = dyn_cast<syntax::MemberExpr>(E))
    return mayBeConstant(Member->Base);
  if (const auto *Unary = dyn_cast<syntax::UnaryExpr>(E))
    return mayBeConstant(Unary->Operand);
  if (const auto *Cast = dyn_cast<syntax::CastExpr>(E))
    return mayBeConstant(Cast->Operand);
  if (const auto *Binary = dyn_cast<syntax::BinaryExpr>(E))
    return mayBeConstant(Binary->Left) && mayBeConstant(Binary->Right);
  if (const auto *Conditional = dyn_cast<syntax::ConditionalExpr>(E))
    return mayBeConstant(Conditional->Condition) && mayBeConstant(Conditional->Then) &&
           mayBeConstant(Conditional->Else);
  return isa<syntax::LiteralExpr, syntax::StringExpr, syntax::NameExpr>(E);
}

} // namespace mincc::sema::java
