// Traversals of the typed AST, core and sugar nodes alike, in evaluation order.
#pragma once

#include "mincc/AST/Stmt.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace mincc {

struct ChildVisitor {
  llvm::function_ref<void(const Expr *)> OnExpr;
  llvm::function_ref<void(const Stmt *)> OnStmt;
};

/// Visits the direct children of a node.
void forEachChild(const Expr *E, ChildVisitor Visit);
void forEachChild(const Stmt *S, ChildVisitor Visit);

/// Visits \p Root and all its descendants in preorder.
void forEachNode(const Stmt *Root, ChildVisitor Visit);

} // namespace mincc
