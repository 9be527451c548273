// Adds bindings to the scoped symbol table and removes them.
#include "Scope.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::sema {

NameSpace getNameSpace(const Decl *D) {
  if (isa<FunctionDecl>(D))
    return NameSpace::Function;
  return isa<ValueDecl>(D) ? NameSpace::Variable : NameSpace::Type;
}

void ScopeTable::declare(Decl *D, NameSpace Space, const Context *Owner) {
  Binding *&Innermost = Tables[indexOf(Space)][D->Name];
  Innermost = Top = Memory.make<Binding>(D, Owner, Level, Space, true, Innermost, Top);
}

void ScopeTable::restore(const Binding *FormerTop) {
  SmallVector<const Binding *> Ended;
  for (const Binding *B = FormerTop; B && !B->IsInScope; B = B->Previous)
    Ended.push_back(B);
  for (const Binding *B : llvm::reverse(Ended))
    declare(B->Declaration, B->Space, B->Owner);
}

Scope::~Scope() {
  for (; Table.Top != Base; Table.Top = Table.Top->Previous) {
    Binding *B = Table.Top;
    B->IsInScope = false;
    Table.Tables[Table.indexOf(B->Space)][B->Declaration->Name] = B->Shadowed;
  }
  --Table.Level;
}

} // namespace mincc::sema
