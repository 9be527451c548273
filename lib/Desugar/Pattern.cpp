// Pattern matching (JLS 14.30.2). `({ s; v })` is a BlockExpr, which executes s and yields v.
//
//   e instanceof P      =>   ({ var subject = e; match(subject, P) })
//   match(v, T x)       =>   v instanceof T && ({ T x = v; true })
//   match(v, R(P, Q))   =>   v instanceof R && ({ var a = v.first(); match(a, P) &&
//                                              ({ var b = v.second(); match(b, Q) }) })
//
// As in javac, all components pass their own type tests before any is deconstructed further.
#include "Desugarer.h"

namespace mincc::desugar {

/// Returns the condition that tests the type of \p Subject and binds the variable of \p P.
const Expr *Desugarer::lowerTypeTest(const Pattern *P, const Expr *Subject) {
  const Expr *Test = nullptr;
  if (P->NeedsTypeTest)
    Test = AST.makeExpr<InstanceOfExpr>(P->Range, Types.Boolean, Subject, AST.erase(P->Type));
  if (P->isRecordPattern())
    return Test;
  const Stmt *Binding =
      Builder.createStmt<DeclareStmt>(P->Variable, Builder.createNoOpCast(Subject, P->Type));
  return Builder.createAnd(Test, Builder.createSequence(Binding, Builder.createTrue(P->Range)));
}

/// Appends to \p Reads one statement that calls the accessor, and returns the load of its result.
const Expr *Desugarer::readComponent(const PatternComponent &Component, const Expr *Record,
                                     SmallVectorImpl<const Stmt *> &Reads) {
  SourceRange Range = Record->Range;
  auto CastToComponentType = [&](const Expr *Value) {
    return AST.makeExpr<ConvertExpr>(Range, Component.Type, Conversion::Downcast, Value);
  };
  const Expr *Call = Builder.createCall(Component.Accessor, Record, {}, Range);
  if (!Component.NeedsCast)
    Call = Builder.createNoOpCast(Call, Component.Type);
  if (!Component.WrapException)
    return Builder.materializeTemporary(Component.NeedsCast ? CastToComponentType(Call) : Call,
                                        Reads);

  // An exception from the accessor is wrapped, but one from the cast of its result is not.
  VarDecl *Result = Builder.createTemporary(Call->Type);
  VarDecl *Caught = Builder.createTemporary(Component.WrapException->Parameters.front()->Type);
  const Expr *Cause = Builder.createLoad(Caught, Range);
  const Stmt *Throw = Builder.createStmt<ThrowStmt>(
      Builder.createCall(Component.WrapException, nullptr, Cause, Range));
  SmallVector<const Stmt *, 2> Block{Builder.createStmt<TryStmt>(
      Builder.createStmt<DeclareStmt>(Result, Call), Builder.createCatch(Caught, Throw))};
  const Expr *Value = Builder.createLoad(Result, Range);
  if (Component.NeedsCast)
    Value = Builder.materializeTemporary(CastToComponentType(Value), Block);
  Reads.push_back(Builder.createBlock(Block));
  return Value;
}

/// Returns the condition that matches the components of \p Subject, which has passed the type test
/// of \p P. Returns null if \p P has no components.
const Expr *Desugarer::lowerComponentTests(const Pattern *P, const Expr *Subject) {
  SmallVector<const Stmt *, 4> Reads;
  SmallVector<const Expr *, 4> Values;
  for (const PatternComponent &Component : P->Components)
    Values.push_back(readComponent(Component, Builder.createNoOpCast(Subject, P->Type), Reads));
  const Expr *Tests = nullptr;
  for (auto [Component, Value] : llvm::reverse(llvm::zip_equal(P->Components, Values)))
    Tests = Builder.createAnd(lowerComponentTests(Component.Subpattern, Value), Tests);
  for (auto [Component, Value, Read] : llvm::reverse(llvm::zip_equal(P->Components, Values, Reads)))
    Tests = Builder.createSequence(
        Read, Builder.createAnd(lowerTypeTest(Component.Subpattern, Value), Tests));
  return Tests;
}

const Expr *Desugarer::lowerPattern(const Pattern *P, const Expr *Subject) {
  return Builder.createAnd(lowerTypeTest(P, Subject), lowerComponentTests(P, Subject));
}

const Expr *Desugarer::lower(const InstanceOfPatternExpr *E) {
  SmallVector<const Stmt *, 1> Declaration;
  const Expr *Subject = Builder.materializeTemporary(rewrite(E->Operand), Declaration);
  return AST.makeExpr<BlockExpr>(E->Range, E->Type, Declaration.front(),
                                 lowerPattern(E->Match, Subject));
}

} // namespace mincc::desugar
