// Creates the core nodes that the rewrites consist of.
#include "CoreBuilder.h"

namespace mincc::desugar {

const Stmt *CoreBuilder::createBlock(StmtList Body, SourceRange Range) {
  return AST.makeStmt<BlockStmt>(Range, AST.copy(Body));
}

const Stmt *CoreBuilder::createStore(const Expr *Place, const Expr *Value) {
  return createStmt<ExprStmt>(AST.makeExpr<AssignExpr>(Place->Range, AST.VoidType, Place, Value));
}

ArrayRef<CatchClause> CoreBuilder::createCatch(VarDecl *Variable, const Stmt *Body) {
  return AST.list<CatchClause>({{AST.list({cast<ClassType>(Variable->Type)}), Variable, Body}});
}

VarDecl *CoreBuilder::createTemporary(const Type *T) { return AST.makeTemporary(Function, T); }

const LoadExpr *CoreBuilder::materializeTemporary(const Expr *Value,
                                                  SmallVectorImpl<const Stmt *> &Body) {
  VarDecl *Temporary = createTemporary(Value->Type);
  Body.push_back(createStmt<DeclareStmt>(Temporary, Value));
  return createLoad(Temporary, Value->Range);
}

const LoadExpr *CoreBuilder::createLoad(VarDecl *Variable, SourceRange Range) {
  const Expr *Place = AST.makeExpr<VariableExpr>(Range, Variable->Type, Variable);
  return AST.makeExpr<LoadExpr>(Range, Variable->Type, Place);
}

const Expr *CoreBuilder::createInteger(int64_t Value, SourceRange Range) {
  return AST.makeExpr<ConstantExpr>(Range, Types.Integer, Value);
}

const Expr *CoreBuilder::createTrue(SourceRange Range) {
  return AST.makeExpr<ConstantExpr>(Range, Types.Boolean, 1);
}

const Expr *CoreBuilder::createZero(const Type *T, SourceRange Range) {
  if (T->isReference())
    return AST.makeExpr<NullExpr>(Range, T);
  return AST.makeExpr<ConstantExpr>(Range, T, 0);
}

const Expr *CoreBuilder::createNoOpCast(const Expr *Reference, const Type *T) {
  if (Reference->Type == T)
    return Reference;
  return AST.makeExpr<ConvertExpr>(Reference->Range, T, Conversion::NoOp, Reference);
}

const Expr *CoreBuilder::createComparison(BinaryOp Op, const Expr *Left, const Expr *Right) {
  return AST.makeExpr<BinaryExpr>(Left->Range, Types.Boolean, Op, Overflow::Wrap, Left, Right,
                                  Left->Range.Begin);
}

const Expr *CoreBuilder::createIsNull(const Expr *Reference) {
  return createComparison(BinaryOp::Equal, Reference,
                          AST.makeExpr<NullExpr>(Reference->Range, Reference->Type));
}

const Expr *CoreBuilder::createAnd(const Expr *Left, const Expr *Right) {
  if (!Left || !Right)
    return Left ? Left : Right;
  return AST.makeExpr<LogicalExpr>(Left->Range, Types.Boolean, LogicalOp::And, Left, Right);
}

const Expr *CoreBuilder::createSequence(const Stmt *First, const Expr *Value) {
  return AST.makeExpr<BlockExpr>(Value->Range, Value->Type, First, Value);
}

CallExpr *CoreBuilder::createCall(FunctionDecl *Callee, const Expr *Receiver, ExprList Arguments,
                                  SourceRange Range) {
  return AST.makeExpr<CallExpr>(Range, Callee->Result, Callee, Receiver, AST.copy(Arguments),
                                Dispatch::Direct, Range.Begin);
}

} // namespace mincc::desugar
