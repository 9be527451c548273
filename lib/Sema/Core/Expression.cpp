// Dispatches on the kind of an expression, and checks literals, conditionals and `let`.
#include "Expression.h"

#include "../Classes/New.h"
#include "../Classes/This.h"
#include "../Java/Java.h"
#include "Aggregate.h"
#include "Assignment.h"
#include "Build.h"
#include "Call.h"
#include "Conversion.h"
#include "Foreign/Foreign.h"
#include "Operand.h"
#include "Operator.h"
#include "Place.h"
#include "Statement.h"

namespace mincc::sema {

const syntax::Expr *skipParentheses(const syntax::Expr *E) {
  while (const auto *Paren = dyn_cast<syntax::ParenExpr>(E))
    E = Paren->Inner;
  return E;
}

bool isUnqualifiedThis(const syntax::Expr *E) {
  const auto *This = dyn_cast<syntax::ThisExpr>(skipParentheses(E));
  return This && !This->Qualifier;
}

static const Expr *checkLiteral(Checker &C, const syntax::LiteralExpr *E) {
  if (E->Literal == syntax::LiteralKind::Null)
    return makeNull(C, C.AST.NullType, E->Range);
  return makeConstant(C, C.Env.literalType(E->Literal), E->Bits, E->Range);
}

static const Expr *checkString(Checker &C, const syntax::StringExpr *E) {
  const Type *T = C.Env.literalType(syntax::LiteralKind::String);
  return C.AST.makeExpr<StringExpr>(E->Range, T ? T : java::getKnownType(C, KnownClass::String),
                                    E->Text);
}

static const Expr *checkLet(Checker &C, const syntax::LetExpr *E) {
  Scope NewScope(C.Scopes);
  C.recordScope(E->Range);
  const Stmt *Declarations = checkStatements(C, E->Declarations, {});
  const Expr *Body = checkValue(C, E->Body);
  return C.AST.makeExpr<BlockExpr>(E->Range, Body->Type, Declarations, Body);
}

/// Returns the type of both arms, or the wider of two primitive types, or else null.
static const Type *findCommonType(Checker &C, const Type *Then, const Type *Else) {
  if (Then == Else)
    return Then;
  if (!Then->isPrimitive() || !Else->isPrimitive())
    return nullptr;
  if (isConvertible(C, Else, Then, ConversionContext::Loose))
    return Then;
  return isConvertible(C, Then, Else, ConversionContext::Loose) ? Else : nullptr;
}

static Operand checkConditional(Checker &C, const syntax::ConditionalExpr *E) {
  if (C.Rules.HasPolyConditionals)
    return java::checkPolyConditional(C, E);
  const Expr *Condition = checkExprAs(C, E->Condition, C.Boolean, diag::ConditionType);
  const Expr *Then = checkValue(C, E->Then);
  const Expr *Else = checkValue(C, E->Else);
  if (Then->isError() || Else->isError())
    return C.recover(E->Range, {Condition, Then, Else});
  const Type *T = findCommonType(C, Then->Type, Else->Type);
  if (!T)
    return C.error(E->Range, diag::BranchTypes, Then->Type, Else->Type);
  return C.AST.makeExpr<ConditionalExpr>(E->Range, T, Condition, convert(C, Then, T),
                                         convert(C, Else, T));
}

Operand checkOperand(Checker &C, const syntax::Expr *E) {
  switch (E->Kind) {
  case syntax::ExprKind::Error:
    return C.error(E->Range);
  case syntax::ExprKind::Literal:
    return checkLiteral(C, cast<syntax::LiteralExpr>(E));
  case syntax::ExprKind::String:
    return checkString(C, cast<syntax::StringExpr>(E));
  case syntax::ExprKind::Name:
  case syntax::ExprKind::Member:
  case syntax::ExprKind::Index:
    return load(C, checkPlace(C, E));
  case syntax::ExprKind::Paren:
    return checkOperand(C, cast<syntax::ParenExpr>(E)->Inner);
  case syntax::ExprKind::Call:
    return convertResultFromC(C, checkCall(C, cast<syntax::CallExpr>(E)));
  case syntax::ExprKind::Argument:
    return checkArgumentWithMode(C, cast<syntax::ArgumentExpr>(E));
  case syntax::ExprKind::Unary:
    return checkUnary(C, cast<syntax::UnaryExpr>(E));
  case syntax::ExprKind::Binary:
    return checkBinary(C, cast<syntax::BinaryExpr>(E));
  case syntax::ExprKind::Assign:
    return checkAssign(C, cast<syntax::AssignExpr>(E));
  case syntax::ExprKind::CompoundAssign:
    return checkCompoundAssign(C, cast<syntax::CompoundAssignExpr>(E));
  case syntax::ExprKind::Update:
    return checkUpdate(C, cast<syntax::UpdateExpr>(E));
  case syntax::ExprKind::Conditional:
    return checkConditional(C, cast<syntax::ConditionalExpr>(E));
  case syntax::ExprKind::Let:
    return checkLet(C, cast<syntax::LetExpr>(E));
  case syntax::ExprKind::ArrayAggregate:
    return checkArrayAggregate(C, cast<syntax::ArrayAggregateExpr>(E));
  case syntax::ExprKind::RecordAggregate:
    return checkRecordAggregate(C, cast<syntax::RecordAggregateExpr>(E));

  case syntax::ExprKind::NewArray:
    return checkNewArray(C, cast<syntax::NewArrayExpr>(E));
  case syntax::ExprKind::This:
    return checkThis(C, cast<syntax::ThisExpr>(E));
  case syntax::ExprKind::Super:
  case syntax::ExprKind::Type:
    assert(C.Diags.hasErrors() && "a parser puts these only before a dot or a call");
    return C.error(E->Range);
  case syntax::ExprKind::New:
    return checkNew(C, cast<syntax::NewExpr>(E));
  case syntax::ExprKind::ArrayInitializer:
  case syntax::ExprKind::Cast:
  case syntax::ExprKind::InstanceOf:
  case syntax::ExprKind::ClassLiteral:
  case syntax::ExprKind::Lambda:
  case syntax::ExprKind::MethodReference:
  case syntax::ExprKind::Switch:
    return java::checkJavaExpr(C, E);
  }
  llvm_unreachable("unknown kind of expression");
}

const Expr *completeOperand(Checker &C, const Operand &Op, const Type *Target) {
  return Op.Value ? Op.Value : java::completePolyExpr(C, Op, Target);
}

const Expr *checkExpr(Checker &C, const syntax::Expr *E, const Type *Expected) {
  if (const auto *Initializer = dyn_cast<syntax::ArrayInitializerExpr>(E))
    return java::checkArrayInitializer(C, Initializer, Expected);
  const Expr *Value = completeOperand(C, checkOperand(C, E), Expected);
  // Inference can produce a type that is deeper than any in the source.
  return Value->Type->Depth <= MaxTypeDepth ? Value
                                            : C.error(E->Range, diag::TypeTooDeep, MaxTypeDepth);
}

const Expr *checkExprAs(Checker &C, const syntax::Expr *E, const Type *Target,
                        const MismatchKind &Mismatch) {
  return coerce(C, checkExpr(C, E, Target), Target, Mismatch);
}

const Expr *checkValue(Checker &C, const syntax::Expr *E) {
  const Expr *Value = checkExpr(C, E);
  return Value->Type->isVoid() ? C.error(E->Range, diag::VoidValue) : Value;
}

} // namespace mincc::sema
