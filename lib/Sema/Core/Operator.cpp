// Checks unary and binary operators against the signatures in the language's Environment.
#include "Operator.h"

#include "../Classes/Subtyping.h"
#include "../Java/Java.h"
#include "Build.h"
#include "Conversion.h"
#include "Expression.h"
#include "Foreign/Foreign.h"
#include "Notes.h"
#include "Operand.h"

namespace mincc::sema {

using OperatorKind = OperatorSignature::OperatorKind;

static bool acceptsOperand(Checker &C, const Expr *E, const Type *Expected) {
  return E->Type == Expected || isConvertible(C, E->Type, Expected, ConversionContext::Loose);
}

static bool canCompare(Checker &C, const OperatorSignature &Signature, const Type *Left,
                       const Type *Right) {
  if (Left->isReference() && Right->isReference())
    return areReferencesComparable(C, Left, Right);
  return !Signature.Left && Left == Right && !Left->isVoid();
}

static bool acceptsOperands(Checker &C, const OperatorSignature &Signature, const Expr *Left,
                            const Expr *Right) {
  if (Signature.Kind == OperatorKind::Equality)
    return canCompare(C, Signature, Left->Type, Right->Type);
  if (Signature.Kind == OperatorKind::Concatenation)
    return java::canConcatenate(C, Left->Type, Right->Type);
  return acceptsOperand(C, Left, Signature.Left) && acceptsOperand(C, Right, Signature.Right);
}

static void reportUnknownOperator(Checker &C, const syntax::Name &Operator, Fixity Position) {
  bool IsPrefix = Position == Fixity::Prefix;
  StringRef Spelling = Operator.Id.str();
  if (!C.Env.findOperator(Operator.Id, IsPrefix ? Fixity::Infix : Fixity::Prefix).empty()) {
    Diagnostic &D =
        C.report(Operator.Range, IsPrefix ? diag::NotPrefix : diag::NotInfix, Operator.Id);
    if (Spelling == "-")
      D.note(Operator.Range, diag::NoUnaryMinus);
    return;
  }
  Diagnostic &D = C.report(Operator.Range, diag::UnknownOperator, Operator.Id);
  StringRef First = Spelling.drop_back(), Last = Spelling.take_back();
  if (C.Env.findOperator(C.name(First), Position).empty())
    return;
  if (!C.Env.findOperator(C.name(Last), Fixity::Prefix).empty())
    D.note(Operator.Range, diag::AdjacentOperators, First, Last);
  else if (Last == "-")
    D.note(Operator.Range, diag::NoUnaryMinus);
}

static bool hasFixedOperands(ArrayRef<OperatorSignature> Signatures) {
  return Signatures.size() == 1 && Signatures.front().Kind != OperatorKind::Equality;
}

static void checkOperandType(Checker &C, const syntax::Name &Operator, const Expr *E,
                             const Type *Expected) {
  if (!acceptsOperand(C, E, Expected))
    noteOtherLine(C,
                  C.report(E->Range, diag::OperandType, Operator.Id, E->Type, Expected)
                      .highlight(Operator.Range),
                  Operator.Range);
}

static const Expr *makeBinary(Checker &C, const OperatorSignature &Signature, const Expr *Left,
                              const Expr *Right, SourceLoc Loc, SourceRange Range) {
  return java::foldConstant(C, C.AST.makeExpr<BinaryExpr>(Range, Signature.Result, Signature.Op,
                                                          Signature.OnOverflow, Left, Right, Loc));
}

static const Expr *buildUnary(Checker &C, const OperatorSignature &Signature, const Expr *Operand,
                              SourceLoc Loc, SourceRange Range) {
  const Type *T = Signature.Left;
  Operand = convert(C, Operand, T);
  if (Signature.Kind == OperatorKind::Identity)
    return Operand;
  if (Signature.Kind == OperatorKind::Unary)
    return java::foldConstant(C, C.AST.makeExpr<UnaryExpr>(Range, T, Signature.PrefixOp, Operand));
  const Expr *Right = convert(C, makeConstant(C, C.Integer, Signature.FixedRight, Range), T);
  return makeBinary(C, Signature, Operand, Right, Loc, Range);
}

const Expr *applyUnary(Checker &C, const syntax::Name &Operator, Fixity Position,
                       const Expr *Operand, SourceRange Range) {
  ArrayRef<OperatorSignature> Signatures = C.Env.findOperator(Operator.Id, Position);
  if (Signatures.empty())
    reportUnknownOperator(C, Operator, Position);
  if (Signatures.empty() || Operand->isError())
    return C.recover(Range, Operand, Operator.Id);
  for (const OperatorSignature &Signature : Signatures)
    if (acceptsOperand(C, Operand, Signature.Left))
      return buildUnary(C, Signature, Operand, Operator.Range.Begin, Range);
  if (hasFixedOperands(Signatures))
    checkOperandType(C, Operator, Operand, Signatures.front().Left);
  else
    C.report(Operator.Range, diag::InvalidOperand, Operator.Id, Operand->Type)
        .highlight(Operand->Range);
  return C.recover(Range, Operand, Operator.Id);
}

static const Expr *buildBinary(Checker &C, const OperatorSignature &Signature, const Expr *Left,
                               const Expr *Right, SourceLoc Loc, SourceRange Range) {
  if (Signature.Kind == OperatorKind::Concatenation)
    return java::concatenate(C, Left, Right, Range);
  if (Signature.Kind == OperatorKind::Equality)
    return java::foldConstant(C, C.AST.makeExpr<BinaryExpr>(Range, C.Boolean, Signature.Op,
                                                            Overflow::Wrap,
                                                            java::removeErasureCast(Left),
                                                            java::removeErasureCast(Right), Loc));
  Left = convert(C, Left, Signature.Left);
  Right = convert(C, Right, Signature.Right);
  if (Signature.Kind == OperatorKind::Binary)
    return makeBinary(C, Signature, Left, Right, Loc, Range);
  LogicalOp Op = Signature.Op == BinaryOp::And ? LogicalOp::And : LogicalOp::Or;
  return java::foldConstant(C, C.AST.makeExpr<LogicalExpr>(Range, C.Boolean, Op, Left, Right));
}

static const Expr *applySignatures(Checker &C, const syntax::Name &Operator,
                                   ArrayRef<OperatorSignature> Signatures, const Expr *Left,
                                   const Expr *Right, SourceRange Range) {
  bool IsInvalid = Left->isError() || Right->isError();
  if (!IsInvalid && !Signatures.empty() && (isOpaque(Left) || isOpaque(Right)))
    return applyToOpaqueOperands(C, Operator, Signatures.front().Op, Left, Right, Range);
  for (const OperatorSignature &Signature : Signatures) {
    if (!IsInvalid && acceptsOperands(C, Signature, Left, Right))
      return buildBinary(C, Signature, Left, Right, Operator.Range.Begin, Range);
    // Two references are never unboxed to be compared.
    if (Signature.Kind == OperatorKind::Equality && Left->Type->isReference() &&
        Right->Type->isReference())
      break;
  }

  if (Signatures.empty()) {
    reportUnknownOperator(C, Operator, Fixity::Infix);
  } else if (hasFixedOperands(Signatures)) {
    checkOperandType(C, Operator, Left, Signatures.front().Left);
    checkOperandType(C, Operator, Right, Signatures.front().Right);
  } else if (!IsInvalid) {
    Diagnostic &D =
        C.report(Operator.Range, diag::InvalidOperands, Operator.Id, Left->Type, Right->Type);
    noteOtherLine(C, D.highlight(Left->Range).highlight(Right->Range), Left->Range);
  }
  return C.recover(Range, {Left, Right}, Operator.Id);
}

const Expr *applyBinary(Checker &C, const syntax::Name &Operator, const Expr *Left,
                        const Expr *Right, SourceRange Range) {
  return applySignatures(C, Operator, C.Env.findOperator(Operator.Id, Fixity::Infix), Left, Right,
                         Range);
}

const Expr *checkUnary(Checker &C, const syntax::UnaryExpr *E) {
  return applyUnary(C, E->Operator, Fixity::Prefix, checkExpr(C, E->Operand), E->Range);
}

static bool isLogical(ArrayRef<OperatorSignature> Signatures) {
  return !Signatures.empty() && (Signatures.front().Kind == OperatorKind::ShortCircuit ||
                                 Signatures.front().Kind == OperatorKind::ShortCircuitIfPure);
}

static const Expr *checkLogical(Checker &C, const syntax::BinaryExpr *E,
                                OperatorSignature Signature, const Expr *Left) {
  unsigned CallsBefore = C.CallCount;
  java::PatternScope Matched(C, Left, Signature.Op == BinaryOp::And);
  const Expr *Right = checkExpr(C, E->Right);
  if (Signature.Kind == OperatorKind::ShortCircuitIfPure && C.CallCount != CallsBefore) {
    C.report(E->Operator.Range, diag::NoShortCircuit, E->Operator.Id).highlight(E->Right->Range);
    Signature.Kind = OperatorKind::Binary;
  }
  const Expr *Result = applySignatures(C, E->Operator, Signature, Left, Right, E->Range);
  // An invalid operand must not take the other's pattern variables out of scope.
  if (Result->isError() && !C.PatternVariables.empty())
    Result =
        makeLogical(C, Signature.Op == BinaryOp::And ? LogicalOp::And : LogicalOp::Or, Left, Right);
  const auto *Logical = dyn_cast<LogicalExpr>(Result);
  return Logical ? java::combinePatternVariables(C, Logical) : Result;
}

/// Adds a note for a precedence error. If all operators have the same precedence, `a < b /\ c < d`
/// parses as `((a < b) /\ c) < d`. That is detected when the left operand of \p E is an
/// unparenthesised logical operation, and the last diagnostic is about the right operand of that.
static void notePrecedence(Checker &C, const syntax::BinaryExpr *E, const Expr *Right) {
  const auto *Inner = dyn_cast<syntax::BinaryExpr>(E->Left);
  Diagnostic *Last = C.Diags.getLast();
  if (Inner && Last && Last->is(diag::OperandType) &&
      Inner->Right->Range.contains(Last->Range.Begin) &&
      isLogical(C.Env.findOperator(Inner->Operator.Id, Fixity::Infix)))
    Last->note(Inner->Right->Range.to(Right->Range), diag::LeftAssociative);
}

const Expr *checkBinary(Checker &C, const syntax::BinaryExpr *E) {
  ArrayRef<OperatorSignature> Signatures = C.Env.findOperator(E->Operator.Id, Fixity::Infix);
  const Expr *Left = checkExpr(C, E->Left);
  if (isLogical(Signatures))
    return checkLogical(C, E, Signatures.front(), Left);
  const Expr *Right = checkExpr(C, E->Right);
  if (Left->isError())
    notePrecedence(C, E, Right);
  return applySignatures(C, E->Operator, Signatures, Left, Right, E->Range);
}

} // namespace mincc::sema
