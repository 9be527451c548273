// Creates the core nodes that the rewrites consist of. A synthetic statement has no source range; a
// synthetic expression has that of its first operand, which determines its line in a stack trace.
#pragma once

#include "mincc/Desugar/Desugar.h"

namespace mincc::desugar {

class CoreBuilder {
public:
  /// \p Function owns the temporaries.
  CoreBuilder(ASTContext &AST, DesugarTypes Types, FunctionDecl *Function)
      : AST(AST), Types(Types), Function(Function) {}

  template <typename T, typename... Args>
  T *createStmt(Args &&...Members) {
    return AST.makeStmt<T>({}, std::forward<Args>(Members)...);
  }
  /// A block with a valid \p Range is a lexical scope in the debug information.
  const Stmt *createBlock(StmtList Body, SourceRange Range = {});
  const Stmt *createStore(const Expr *Place, const Expr *Value);
  /// Creates `catch (T Variable) Body`, where T is the type of \p Variable.
  ArrayRef<CatchClause> createCatch(VarDecl *Variable, const Stmt *Body);

  VarDecl *createTemporary(const Type *T);
  /// Appends to \p Body the declaration of a temporary initialised to \p Value. Returns its load.
  const LoadExpr *materializeTemporary(const Expr *Value, SmallVectorImpl<const Stmt *> &Body);
  const LoadExpr *createLoad(VarDecl *Variable, SourceRange Range);

  const Expr *createInteger(int64_t Value, SourceRange Range);
  const Expr *createTrue(SourceRange Range);
  /// Returns the zero or null of the scalar type \p T.
  const Expr *createZero(const Type *T, SourceRange Range);
  /// Returns \p Reference with the static type \p T, without a run-time check.
  const Expr *createNoOpCast(const Expr *Reference, const Type *T);
  const Expr *createComparison(BinaryOp Op, const Expr *Left, const Expr *Right);
  const Expr *createIsNull(const Expr *Reference);
  /// Creates `Left && Right`. If one operand is null, returns the other.
  const Expr *createAnd(const Expr *Left, const Expr *Right);
  /// Creates the statement expression that executes \p First and yields \p Value.
  const Expr *createSequence(const Stmt *First, const Expr *Value);
  /// Creates a non-virtual call. \p Receiver is null for a static method.
  CallExpr *createCall(FunctionDecl *Callee, const Expr *Receiver, ExprList Arguments,
                       SourceRange Range);

private:
  ASTContext &AST;
  DesugarTypes Types;
  FunctionDecl *Function;
};

} // namespace mincc::desugar
