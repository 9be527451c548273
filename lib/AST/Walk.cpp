// Traverses the members that Children.h lists.
#include "mincc/AST/Walk.h"

#include "mincc/AST/Children.h"

namespace mincc {
namespace {

/// Passes the nodes in one member to a ChildVisitor.
struct MemberVisitor {
  ChildVisitor Visit;

  void operator()(const Expr *E) const {
    if (E)
      Visit.OnExpr(E);
  }
  void operator()(const Stmt *S) const {
    if (S)
      Visit.OnStmt(S);
  }
  template <typename T>
  void operator()(ArrayRef<T> Elements) const {
    for (const T &Element : Elements)
      if constexpr (std::is_pointer_v<T>)
        (*this)(Element);
      else
        forEachChildMember(Element, *this);
  }
};

template <typename Node>
void visitPreorder(const Node *Root, ChildVisitor Visit) {
  MemberVisitor{Visit}(Root);
  forEachChild(Root, {[&](const Expr *E) { visitPreorder(E, Visit); },
                      [&](const Stmt *S) { visitPreorder(S, Visit); }});
}

} // namespace

void forEachChild(const Expr *E, ChildVisitor Visit) {
  visitWithSugar(E, [&](const auto *Node) { forEachChildMember(*Node, MemberVisitor{Visit}); });
}

void forEachChild(const Stmt *S, ChildVisitor Visit) {
  visitWithSugar(S, [&](const auto *Node) { forEachChildMember(*Node, MemberVisitor{Visit}); });
}

void forEachNode(const Stmt *Root, ChildVisitor Visit) { visitPreorder(Root, Visit); }

} // namespace mincc
