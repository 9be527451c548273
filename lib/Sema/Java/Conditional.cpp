// Determines the types of conditional and switch expressions (JLS 15.25, 15.28.1).
#include "Conditional.h"

#include "../Core/Conversion.h"
#include "../Core/Expression.h"
#include "../Core/Operand.h"
#include "Boxing.h"
#include "Generics/Erasure.h"
#include "Generics/Inference.h"
#include "Generics/Types.h"
#include "Java.h"
#include "PolyExpr.h"
#include "Statements/PatternVariables.h"

namespace mincc::sema::java {

/// Returns the narrowest type that holds each of \p Values, if they are all numeric or all Boolean,
/// boxed or not (JLS 15.25, 5.6); otherwise null.
static const Type *findPrimitiveType(Checker &C, ArrayRef<const Expr *> Values) {
  SmallVector<const Type *, 4> Candidates;
  for (const Expr *Value : Values) {
    const Type *T = Value->Type->isPrimitive() ? Value->Type : getUnboxedType(Value->Type);
    if (!T)
      return nullptr;
    Candidates.push_back(T);
  }
  Candidates.push_back(C.Integer);
  const Type *Best = nullptr;
  for (const Type *T : Candidates) {
    auto Holds = [&](const Expr *Value) {
      bool MayNarrow = Value->Type == C.Integer;
      return isConvertible(C, Value, T,
                           MayNarrow ? ConversionContext::Assignment : ConversionContext::Loose);
    };
    if ((!Best || isConvertible(C, T, Best, ConversionContext::Strict)) &&
        llvm::all_of(Values, Holds))
      Best = T;
  }
  return Best;
}

/// Returns the type of a standalone expression with the arms \p Values, or null for a poly
/// expression.
static const Type *findStandaloneType(Checker &C, ArrayRef<const Expr *> Values) {
  if (llvm::any_of(Values, [](const Expr *Value) { return Value->isError(); }))
    return C.AST.ErrorType;
  if (llvm::all_equal(llvm::map_range(Values, [](const Expr *Value) { return Value->Type; })))
    return Values.front()->Type;
  return findPrimitiveType(C, Values);
}

/// Like findStandaloneType, for a conditional, where `null` and a primitive have the wrapper type.
static const Type *findConditionalType(Checker &C, const Expr *Then, const Expr *Else) {
  if (Then->Type == C.AST.NullType)
    std::swap(Then, Else);
  if (Else->Type == C.AST.NullType && (Then->Type->isPrimitive() || getUnboxedType(Then->Type)))
    return getBoxedType(C, Then->Type);
  // The target decides whether the erased value of a generic result needs its cast.
  if ((removeErasureCast(Then) != Then || removeErasureCast(Else) != Else) &&
      Then->Type == Else->Type && !getUnboxedType(Then->Type))
    return nullptr;
  return findStandaloneType(C, {Then, Else});
}

namespace {

enum class BranchingKind : uint8_t { Conditional, Switch };

class BranchingExpr final : public PolyExpr {
public:
  BranchingExpr(Checker &C, BranchingKind Kind, SourceRange Range, ArrayRef<ResultExpr> Results,
                std::function<const Expr *(const Type *)> Build)
      : C(C), Kind(Kind), Enclosing(C.Current), Range(Range), Build(std::move(Build)) {
    for (const auto &[Arm, Slot] : Results) {
      Arms.push_back(Arm);
      Slots.push_back(Slot);
    }
  }

  bool isCompatible(const Type *Target, ConversionContext Ctx) override {
    return llvm::all_of(
        Arms, [&](const Operand &Arm) { return java::isCompatible(C, Arm, Target, Ctx); });
  }

  bool areResultsCompatible(const Type *Target) override {
    return llvm::all_of(
        Arms, [&](const Operand &Arm) { return java::areResultsCompatible(Arm, Target); });
  }

  ArrayRef<Operand> getArms() const override { return Arms; }

  void schedule(const Type *Target, InferenceWorklist &Work) override {
    for (const Operand &Arm : Arms)
      if (Arm.Poly)
        Arm.Poly->schedule(Target, Work);
  }

  const Expr *finish(const Type *Target) override {
    auto InContext = C.enter(Enclosing);
    SmallVector<const Expr *, 2> Values;
    for (const Operand &Arm : Arms) {
      const Expr *Value = finishSubexpr(C, Arm, Target);
      if (Kind == BranchingKind::Switch) // javac casts a yielded value whatever the target.
        Value = keepErasureCast(C, Value);
      Values.push_back(Value->Type->isVoid() ? C.error(Value->Range, diag::VoidValue) : Value);
    }
    const Type *T = Target && !Target->isError() ? Target : findCommonType(Values);
    for (auto [Slot, Value] : llvm::zip(Slots, Values))
      *Slot = coerce(C, Value, T, diag::BranchType);
    return T->isError() ? C.recover(Range, Build(T)) : Build(T);
  }

  std::string describe() const override { return "a conditional or switch expression"; }

private:
  const Type *findCommonType(ArrayRef<const Expr *> Values) {
    if (const Type *Standalone = findStandaloneType(C, Values))
      return Standalone;

    SmallVector<const Type *, 2> Types;
    for (const Expr *Value : Values)
      Types.push_back(getBoxedType(C, Value->Type));
    // As in javac, a raw arm converts unchecked to the type of an earlier parameterized one.
    for (const Type *Candidate : Types)
      if (llvm::all_of(Types, [&](const Type *T) { return isUncheckedSubtype(C, T, Candidate); }))
        return Candidate;
    return findLeastUpperBound(C, Types);
  }

  Checker &C;
  BranchingKind Kind;
  Context *Enclosing;
  SourceRange Range;
  SmallVector<Operand, 2> Arms;
  SmallVector<const Expr **, 2> Slots;
  std::function<const Expr *(const Type *)> Build;
};

} // namespace

Operand makePolySwitchExpr(Checker &C, SourceRange Range, ArrayRef<ResultExpr> Arms,
                           std::function<const Expr *(const Type *)> Build) {
  return {C.AST.make<BranchingExpr>(C, BranchingKind::Switch, Range, Arms, std::move(Build)),
          Range};
}

Operand checkPolyConditional(Checker &C, const syntax::ConditionalExpr *E) {
  const Expr *Condition = checkExprAs(C, E->Condition, C.Boolean, diag::ConditionType);
  auto *Node = C.AST.makeExpr<ConditionalExpr>(E->Range, C.AST.ErrorType, Condition);
  auto CheckArm = [&](const syntax::Expr *Arm, bool ConditionValue) {
    PatternScope Matched(C, Condition, ConditionValue);
    return checkOperand(C, Arm);
  };
  std::array<ResultExpr, 2> Arms = {
      {{CheckArm(E->Then, true), &Node->Then}, {CheckArm(E->Else, false), &Node->Else}}};
  checkConditionalPatternVariables(C, Condition, Arms[0].Result.Value, Arms[1].Result.Value);
  auto Build = [&C, Node](const Type *T) {
    Node->Type = T;
    return foldConstant(C, Node);
  };
  if (const Expr *Then = Arms[0].Result.Value, *Else = Arms[1].Result.Value; Then && Else)
    if (const Type *Standalone = findConditionalType(C, Then, Else))
      return BranchingExpr(C, BranchingKind::Conditional, E->Range, Arms, Build)
          .finish(Standalone->isVoid() ? nullptr : Standalone);
  return {C.AST.make<BranchingExpr>(C, BranchingKind::Conditional, E->Range, Arms, Build),
          E->Range};
}

} // namespace mincc::sema::java
