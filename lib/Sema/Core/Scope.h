// The scoped symbol table: a hash table from each name to its innermost declaration, and a stack of
// the bindings to remove at the end of a scope. Watt and Brown call it the identification table.
#pragma once

#include "mincc/AST/Decl.h"

#include "llvm/ADT/DenseMap.h"

#include <array>

namespace mincc::sema {

struct Context;

/// A language with a single name space keeps all declarations in the table of the first.
enum class NameSpace : uint8_t { Variable, Type, Function };

NameSpace getNameSpace(const Decl *D);

/// One declaration in one scope.
struct Binding {
  Decl *Declaration;
  const Context *Owner; ///< The declaring context; null for a predeclared name.
  unsigned Level;       ///< The scope depth; zero for a predeclared name.
  NameSpace Space;
  bool IsInScope;
  Binding *Shadowed; ///< The binding that this one shadows or overloads.
  Binding *Previous; ///< The previous binding on the stack.
};

class ScopeTable {
public:
  ScopeTable(Arena &Memory, bool SeparateNameSpaces)
      : Memory(Memory), SeparateNameSpaces(SeparateNameSpaces) {}

  void declare(Decl *D, NameSpace Space, const Context *Owner);
  const Binding *find(Identifier Name, NameSpace Space) const {
    return Tables[indexOf(Space)].lookup(Name);
  }
  const Binding *findInInnermostScope(Identifier Name, NameSpace Space) const {
    const Binding *Found = find(Name, Space);
    return Found && Found->Level == Level ? Found : nullptr;
  }

  /// Returns the top of the stack, from which Binding::Previous leads to all other bindings in
  /// scope. It stays valid after its scope ends.
  const Binding *getTop() const { return Top; }
  /// Redeclares the bindings that were in scope when \p FormerTop was the top of the stack.
  void restore(const Binding *FormerTop);

private:
  friend class Scope;
  size_t indexOf(NameSpace Space) const {
    return SeparateNameSpaces ? static_cast<size_t>(Space) : 0;
  }

  Arena &Memory;
  bool SeparateNameSpaces;
  std::array<llvm::DenseMap<Identifier, Binding *>, 3> Tables;
  Binding *Top = nullptr;
  unsigned Level = 0;
};

/// Opens a scope for the lifetime of this object.
class Scope {
public:
  explicit Scope(ScopeTable &Table) : Table(Table), Base(Table.Top) { ++Table.Level; }
  Scope(const Scope &) = delete;
  Scope &operator=(const Scope &) = delete;
  ~Scope();

private:
  ScopeTable &Table;
  const Binding *Base;
};

} // namespace mincc::sema
