// The traversal: dispatches each sugar node to its rewrite, copies the core nodes above it, and
// redirects jumps to the copies of their targets.
#include "Desugarer.h"

#include "mincc/AST/Children.h"

namespace mincc {
namespace desugar {

template <typename Node>
bool Desugarer::rewriteMember(const Node *&Child) {
  const Node *Original = std::exchange(Child, rewrite(Child));
  return Child != Original;
}

template <typename Element>
bool Desugarer::rewriteMember(ArrayRef<Element> &List) {
  MutableArrayRef<Element> NewList;
  for (size_t Index = 0; Index != List.size(); ++Index) {
    Element Copy = List[Index];
    bool HasChanged = false;
    if constexpr (std::is_pointer_v<Element>)
      HasChanged = rewriteMember(Copy);
    else
      HasChanged = rewriteChildren(Copy);
    if (!HasChanged)
      continue;
    if (NewList.empty())
      NewList = AST.copy(List);
    NewList[Index] = Copy;
  }
  if (NewList.empty())
    return false;
  List = NewList;
  return true;
}

template <typename Node>
bool Desugarer::rewriteChildren(Node &Copy) {
  bool HasChanged = false;
  forEachChildMember(Copy, [&](auto &Member) { HasChanged |= this->rewriteMember(Member); });
  return HasChanged;
}

template <typename Node>
const Node *Desugarer::lower(const Node *Original) {
  Node Copy = *Original;
  return rewriteChildren(Copy) ? AST.make<Node>(Copy) : Original;
}

/// Copies \p Original before rewriting its children, because the jumps in them refer to the copy.
template <typename Node>
const Node *Desugarer::copyJumpTarget(const Node *Original) {
  Node *Copy = AST.make<Node>(*Original);
  JumpTargets[Original] = Copy;
  rewriteChildren(*Copy);
  return Copy;
}

const Expr *Desugarer::lower(const LoadExpr *E) {
  const Expr *Failure = lowerMissingAccess(E, E->Place, nullptr);
  return Failure ? Failure : lower<LoadExpr>(E);
}

const Expr *Desugarer::lower(const AssignExpr *E) {
  const Expr *Failure = lowerMissingAccess(E, E->Target, E->Value);
  return Failure ? Failure : lower<AssignExpr>(E);
}

const Expr *Desugarer::lower(const UpdateExpr *E) {
  const Expr *Failure = lowerMissingAccess(E, E->Target, nullptr);
  return Failure ? Failure : lower<UpdateExpr>(E);
}

const Stmt *Desugarer::lower(const BlockStmt *S) {
  return S->IsBreakTarget ? copyJumpTarget(S) : lower<BlockStmt>(S);
}

const Stmt *Desugarer::lower(const LoopStmt *S) { return copyJumpTarget(S); }

const Stmt *Desugarer::lower(const BreakStmt *S) {
  return AST.makeStmt<BreakStmt>(S->Range, JumpTargets.at(S->Target));
}

const Stmt *Desugarer::lower(const ContinueStmt *S) {
  return AST.makeStmt<ContinueStmt>(S->Range, JumpTargets.at(S->Target));
}

const Expr *Desugarer::rewrite(const Expr *E) {
  if (!E || isa<ConstantExpr, VariableExpr>(E)) // Leaves are the most frequent nodes.
    return E;
  // A shared subtree is rewritten once, so that each of its nodes has one counterpart.
  if (const void *Existing = NodeMap.lookup(E); Existing != E)
    return static_cast<const Expr *>(Existing);
  const Expr *Core =
      visitWithSugar(E, [this](const auto *Node) -> const Expr * { return this->lower(Node); });
  if (Core != E)
    NodeMap.insert(E, Core);
  return Core;
}

const Stmt *Desugarer::rewrite(const Stmt *S) {
  if (!S)
    return nullptr;
  const Stmt *Core =
      visitWithSugar(S, [this](const auto *Node) -> const Stmt * { return this->lower(Node); });
  if (Core != S && !isa<YieldStmt>(S)) // A YieldStmt maps to its BreakStmt.
    NodeMap.insert(S, Core);
  return Core;
}

} // namespace desugar

DesugaredNodeMap desugarFunction(ASTContext &AST, DesugarTypes Types, FunctionDecl *Function,
                                 FieldStubFn GetFieldStub) {
  assert(!Function->BodyBeforeDesugaring && "the function is already desugared");
  desugar::Desugarer Transformer(AST, Types, Function, GetFieldStub);
  Function->BodyBeforeDesugaring = Function->Body;
  Function->Body = Transformer.rewrite(Function->Body);
  return Transformer.takeNodeMap();
}

} // namespace mincc
