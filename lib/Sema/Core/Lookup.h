// Unqualified name lookup, and the declaration of names in the innermost scope.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema {

struct LookupResult {
  Decl *Declaration = nullptr;
  /// For a member, the lexically enclosing class that declares or inherits it.
  ClassInfo *EnclosingClass = nullptr;
  /// Whether a static context lies between the use and the scope that declares the name.
  bool CrossesStatic = false;

  explicit operator bool() const { return Declaration != nullptr; }
};

/// Looks up \p Name in the enclosing scopes, classes and imports, innermost first.
LookupResult lookup(Checker &C, const syntax::Name &Name, NameSpace Space);
/// Declares \p D in the innermost scope, or reports a redeclaration.
void declare(Checker &C, Decl *D, NameSpace Space);

} // namespace mincc::sema
