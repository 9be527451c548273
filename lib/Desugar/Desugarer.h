// The tree transformer that desugars one function. The checked tree is immutable: a core node is
// copied if one of its children changes, and is otherwise shared by both trees.
#pragma once

#include "CoreBuilder.h"

#include "mincc/AST/Sugar.h"

namespace mincc::desugar {

class Desugarer {
public:
  Desugarer(ASTContext &AST, DesugarTypes Types, FunctionDecl *Function, FieldStubFn GetFieldStub)
      : AST(AST), Types(Types), Builder(AST, Types, Function), GetFieldStub(GetFieldStub) {}

  /// Returns the core form of a subtree, or null if the subtree is null.
  const Expr *rewrite(const Expr *E);
  const Stmt *rewrite(const Stmt *S);

  DesugaredNodeMap takeNodeMap() { return std::move(NodeMap); }

private:
  //===--- Desugarer.cpp: core nodes ---===//

  template <typename Node>
  const Node *lower(const Node *Original);
  const Expr *lower(const LoadExpr *E);
  const Expr *lower(const AssignExpr *E);
  const Expr *lower(const UpdateExpr *E);
  const Stmt *lower(const BlockStmt *S);
  const Stmt *lower(const LoopStmt *S);
  const Stmt *lower(const BreakStmt *S);
  const Stmt *lower(const ContinueStmt *S);
  template <typename Node>
  const Node *copyJumpTarget(const Node *Original);

  // Each of these rewrites its argument in place, and returns true if that changed it.
  template <typename Node>
  bool rewriteChildren(Node &Copy);
  template <typename Node>
  bool rewriteMember(const Node *&Child);
  template <typename Element>
  bool rewriteMember(ArrayRef<Element> &List);

  //===--- Assert.cpp, ForEach.cpp ---===//

  const Stmt *lower(const AssertStmt *S);
  const Stmt *lower(const ForEachStmt *S);

  //===--- Concatenation.cpp ---===//

  const Expr *lower(const ConcatExpr *E);
  const Expr *lowerToBuilder(const ConcatExpr *E);

  //===--- MissingFields.cpp ---===//

  /// Returns the replacement of \p Access, which loads \p Place or stores the optional \p Value in
  /// it, or null unless \p Place is a missing field.
  const Expr *lowerMissingAccess(const Expr *Access, const Expr *Place, const Expr *Value);

  //===--- Resources.cpp ---===//

  const Stmt *lower(const TryWithResourcesStmt *S);
  const Stmt *lowerResource(const Resource &Opened, const Stmt *Body,
                            FunctionDecl *CloseAfterException);

  //===--- Pattern.cpp ---===//

  const Expr *lower(const InstanceOfPatternExpr *E);
  /// Returns the condition that matches \p Subject, the load of a temporary, against \p P.
  const Expr *lowerPattern(const Pattern *P, const Expr *Subject);
  const Expr *lowerTypeTest(const Pattern *P, const Expr *Subject);
  const Expr *lowerComponentTests(const Pattern *P, const Expr *Subject);
  const Expr *readComponent(const PatternComponent &Component, const Expr *Record,
                            SmallVectorImpl<const Stmt *> &Reads);

  //===--- Switch.cpp ---===//

  const Stmt *lower(const SourceSwitchStmt *S);
  const Expr *lower(const SwitchExpr *E);
  const Stmt *lower(const YieldStmt *S);
  const Expr *lowerToCaseIndex(const SourceSwitchStmt *S);
  const Expr *lowerConstantTest(const SourceSwitchStmt *S, const Expr *Label, const Expr *Subject);

  /// Where the `yield` statements of a switch expression store their value, and what they exit.
  struct YieldDestination {
    const Expr *Result;
    const Stmt *Block;
  };

  ASTContext &AST;
  DesugarTypes Types;
  CoreBuilder Builder;
  FieldStubFn GetFieldStub;
  DesugaredNodeMap NodeMap;
  /// The core statement that replaces each target of `break` and `continue`.
  llvm::DenseMap<const Stmt *, const Stmt *> JumpTargets;
  llvm::DenseMap<const SourceSwitchStmt *, YieldDestination> YieldDestinations;
};

} // namespace mincc::desugar
