// An expression that is checked as far as possible without its target type. Most are complete at
// once. A poly expression (JLS 15.2), such as a lambda or a generic call, stays incomplete, so that
// it is checked once however many overloads are tried.
#pragma once

#include "Checker.h"

namespace mincc::sema {

namespace java {
class PolyExpr;
} // namespace java

/// The conversions that a context allows. Each kind includes those before it (JLS 5.2, 5.3).
enum class ConversionContext : uint8_t {
  Strict,    ///< Widening conversions.
  Loose,     ///< Also boxing, unboxing and the checked conversions of C integers.
  Assignment ///< Also narrowing of a constant.
};

/// Exactly one of Value and Poly is set.
struct Operand {
  const Expr *Value = nullptr;
  java::PolyExpr *Poly = nullptr;
  SourceRange Range;
  PassingMode Mode = PassingMode::Value;

  Operand() = default;
  Operand(const Expr *Value) : Value(Value), Range(Value->Range) {} // NOLINT(*-explicit-*)
  Operand(java::PolyExpr *Poly, SourceRange Range) : Poly(Poly), Range(Range) {}

  bool isError() const { return Value && Value->isError(); }
};

/// A result of a lambda, conditional or switch expression, whose target type is not yet known.
struct ResultExpr {
  Operand Result;
  const Expr **Slot; ///< The field of the parent node that receives the converted expression.
};

} // namespace mincc::sema
