// Classifies the qualifier of a member access as a value, a type or a package.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

/// The part of a member access before the dot: a Value with its Type, a Type alone, or a Package.
struct Qualifier {
  const Expr *Value = nullptr;
  const mincc::Type *Type = nullptr;
  Identifier Package;
  bool IsSuper = false;
  ClassInfo *Enclosing = nullptr; ///< For `super`, the class of the `this` that it denotes.
};

/// Checks the qualifier of a method call or method reference, which must not be a package.
Qualifier checkReceiver(Checker &C, const syntax::Expr *E);
/// Checks the field access \p E inside a class.
const Expr *checkQualifiedField(Checker &C, const syntax::MemberExpr *E);

} // namespace mincc::sema
