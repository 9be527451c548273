// The core statements. Sema and Desugar translate every language's statements to these.
#pragma once

#include "mincc/AST/Expr.h"

namespace mincc {

enum class StmtKind : uint8_t {
#define STMT(Name) Name,
#include "mincc/AST/Nodes.def"
};

struct Stmt {
  StmtKind Kind;
  SourceRange Range; ///< Invalid for a synthetic statement.
};

using StmtList = ArrayRef<const Stmt *>;

struct BlockStmt : OfKind<Stmt, StmtKind::Block> {
  StmtList Body;
  bool IsBreakTarget = false;
};

/// Sets a variable to its Initializer or to zero, on each execution.
struct DeclareStmt : OfKind<Stmt, StmtKind::Declare> {
  VarDecl *Variable;
  const Expr *Initializer = nullptr; ///< Optional.
};

/// Evaluates Value and discards the result.
struct ExprStmt : OfKind<Stmt, StmtKind::Expr> {
  const Expr *Value;
};

struct IfStmt : OfKind<Stmt, StmtKind::If> {
  const Expr *Condition;
  const Stmt *Then;
  const Stmt *Else = nullptr; ///< Optional.
};

/// Each iteration executes Before, exits if Condition is false, and executes After and Step. All
/// are optional. `continue` in Before goes to the Condition, and in After to the Step.
struct LoopStmt : OfKind<Stmt, StmtKind::Loop> {
  const Stmt *Before = nullptr;
  const Expr *Condition = nullptr;
  const Stmt *After = nullptr;
  const Stmt *Step = nullptr;
};

struct SwitchCase {
  ArrayRef<int32_t> Values;
  bool IsDefault;
  const Stmt *Body; ///< Falls through to the next case.
};

/// A multiway branch on a 32-bit integer; the case values are distinct. Only Desugar builds it.
struct SwitchStmt : OfKind<Stmt, StmtKind::Switch> {
  const Expr *Selector = nullptr;
  ArrayRef<SwitchCase> Cases;
};

/// Exits an enclosing block, loop or switch.
struct BreakStmt : OfKind<Stmt, StmtKind::Break> {
  const Stmt *Target;
};

struct ContinueStmt : OfKind<Stmt, StmtKind::Continue> {
  const Stmt *Target; ///< A LoopStmt or, before desugaring, a ForEachStmt.
};

struct ReturnStmt : OfKind<Stmt, StmtKind::Return> {
  const Expr *Value = nullptr; ///< Null exactly when the function's result is void.
};

/// Throws an object, which is checked for null.
struct ThrowStmt : OfKind<Stmt, StmtKind::Throw> {
  const Expr *Value;
};

struct CatchClause {
  ArrayRef<const ClassType *> Classes; ///< The first clause with a matching class is taken.
  VarDecl *Variable;
  const Stmt *Body;
};

/// Finally executes on every exit from Body or a catch clause. If it completes abruptly, its own
/// jump or exception replaces the pending one.
struct TryStmt : OfKind<Stmt, StmtKind::Try> {
  const Stmt *Body;
  ArrayRef<CatchClause> Catches;
  const Stmt *Finally = nullptr; ///< Optional.
};

/// Executes Body while holding an object's monitor. Whether that needs any code depends on
/// Program::hasThreads, which is known only after desugaring.
struct SynchronizedStmt : OfKind<Stmt, StmtKind::Synchronized> {
  const Expr *Lock; ///< A ConvertExpr that checks the object for null.
  const Stmt *Body;
};

/// Calls \p Visit with the core node \p Node cast to its concrete class.
template <typename Visitor>
decltype(auto) visit(const Stmt *Node, Visitor &&Visit) {
  switch (Node->Kind) {
#define STMT(Name)                                                                                 \
  case StmtKind::Name:                                                                             \
    return Visit(static_cast<const Name##Stmt *>(Node));
#define SUGAR_STMT(Name) case StmtKind::Name:
#include "mincc/AST/Nodes.def"
    break;
  }
  llvm_unreachable("not a core statement");
}

} // namespace mincc
