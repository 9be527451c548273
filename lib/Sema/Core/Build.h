// Helpers that build typed nodes for synthetic code. A synthetic statement has an invalid source
// range, so no diagnostic points at it.
#pragma once

#include "Checker.h"

namespace mincc::sema {

inline const Expr *makeConstant(Checker &C, const Type *T, int64_t Bits, SourceRange Range) {
  return C.AST.makeExpr<ConstantExpr>(Range, T, Bits);
}

inline const Expr *makeNull(Checker &C, const Type *T, SourceRange Range) {
  return C.AST.makeExpr<NullExpr>(Range, T);
}

/// Creates an unnamed local variable of the current function.
inline VarDecl *makeTemporary(Checker &C, const Type *T) {
  return C.AST.makeTemporary(C.Current->Function, T);
}

inline const Expr *makePlace(Checker &C, VarDecl *Variable, SourceRange Range) {
  return C.AST.makeExpr<VariableExpr>(Range, Variable->Type, Variable);
}

inline const Expr *makeLoad(Checker &C, const Expr *Place) {
  return C.AST.makeExpr<LoadExpr>(Place->Range, Place->Type, Place);
}

inline const Expr *makeRead(Checker &C, VarDecl *Variable, SourceRange Range) {
  return makeLoad(C, makePlace(C, Variable, Range));
}

inline const Expr *makeField(Checker &C, const Expr *Object, const FieldDecl *Field) {
  return C.AST.makeExpr<FieldExpr>(Object->Range, Field->Type, Object, Field, Object->Range.Begin);
}

inline const Expr *makeConversion(Checker &C, Conversion Kind, const Expr *E, const Type *To) {
  return C.AST.makeExpr<ConvertExpr>(E->Range, To, Kind, E);
}

inline const Expr *makeLogical(Checker &C, LogicalOp Op, const Expr *Left, const Expr *Right) {
  return C.AST.makeExpr<LogicalExpr>(Left->Range, C.Boolean, Op, Left, Right);
}

/// \p Receiver is optional. \p Arguments must already be converted to the parameter types.
inline const Expr *makeDirectCall(Checker &C, FunctionDecl *Callee, const Expr *Receiver,
                                  ExprList Arguments, SourceRange Range) {
  return C.AST.makeExpr<CallExpr>(Range, Callee->Result, Callee, Receiver, C.AST.copy(Arguments),
                                  Dispatch::Direct, Range.Begin);
}

/// Returns an expression that executes the optional \p First and then evaluates to \p Value.
inline const Expr *makeSequence(Checker &C, const Stmt *First, const Expr *Value) {
  if (!First)
    return Value;
  return C.AST.makeExpr<BlockExpr>(Value->Range, Value->Type, First, Value);
}

template <typename T, typename... Args>
T *makeSyntheticStmt(Checker &C, Args &&...Members) {
  return C.AST.makeStmt<T>({}, std::forward<Args>(Members)...);
}

inline const Stmt *makeBlock(Checker &C, StmtList Body) {
  return makeSyntheticStmt<BlockStmt>(C, C.AST.copy(Body));
}

inline const Stmt *makeStore(Checker &C, const Expr *Place, const Expr *Value) {
  return makeSyntheticStmt<ExprStmt>(
      C, C.AST.makeExpr<AssignExpr>(Place->Range, C.AST.VoidType, Place, Value));
}

/// Appends to \p Body the declaration of a temporary initialised with \p Value, and returns a load
/// of the temporary.
inline const Expr *materializeTemporary(Checker &C, const Expr *Value,
                                        SmallVectorImpl<const Stmt *> &Body) {
  VarDecl *Temporary = makeTemporary(C, Value->Type);
  Body.push_back(makeSyntheticStmt<DeclareStmt>(C, Temporary, Value));
  return makeRead(C, Temporary, Value->Range);
}

} // namespace mincc::sema
