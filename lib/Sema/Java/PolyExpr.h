// Poly expressions (JLS 15.2), whose type depends on their target type. Each is completed in three
// steps: isCompatible, schedule and finish.
#pragma once

#include "../Core/Operand.h"

namespace mincc::sema::java {

class FunctionalExpr;
class InferenceWorklist;

class PolyExpr {
public:
  virtual ~PolyExpr() = default;
  /// Returns true if this is compatible with \p Target. May add bounds to inference variables.
  virtual bool isCompatible(const Type *Target, ConversionContext Ctx) = 0;
  /// Adds its unchecked lambdas and unresolved variables to \p Work. \p Target is optional.
  virtual void schedule(const Type *Target, InferenceWorklist &Work) = 0;
  /// Builds the expression after inference. The caller must still convert it to \p Target.
  virtual const Expr *finish(const Type *Target) = 0;
  /// Returns false if it contains an explicitly typed lambda whose results are incompatible with
  /// \p Target (JLS 15.12.2.2). Unlike isCompatible, this checks lambda bodies speculatively.
  virtual bool areResultsCompatible(const Type *Target) = 0;
  /// Returns null unless this is a lambda or method reference.
  virtual FunctionalExpr *asFunctionalExpr() { return nullptr; }
  /// Returns the result operands of a conditional or switch expression; otherwise none.
  virtual ArrayRef<Operand> getArms() const { return {}; }
  /// Returns its text in a diagnostic's list of argument types.
  virtual std::string describe() const = 0;

protected:
  /// Finishes \p Subexpr for \p Target, and updates HasUncheckedSubexpr.
  const Expr *finishSubexpr(Checker &C, const Operand &Subexpr, const Type *Target);

  /// Whether a subexpression needs an unchecked conversion, which erases the result type of the
  /// nearest enclosing call (JLS 15.12.2.6).
  bool HasUncheckedSubexpr = false;
};

// As the members of PolyExpr, for an operand that may also be a standalone expression.
bool isCompatible(Checker &C, const Operand &Op, const Type *Target, ConversionContext Ctx);
bool areResultsCompatible(const Operand &Op, const Type *Target);

} // namespace mincc::sema::java
