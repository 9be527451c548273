// Checks `new` expressions, which create objects and heap arrays.
#pragma once

#include "../Core/Operand.h"
#include "../Core/Overload.h"

namespace mincc::sema {

/// The CallBuilder of a `new` expression. It runs once overload resolution and inference are done.
struct ObjectBuilder {
  Checker &C;
  SourceRange Range;
  const Expr *Outer;                  ///< The explicit enclosing instance, or null.
  const syntax::ClassDecl *Body;      ///< The body of an anonymous class, or null.
  ArrayRef<FieldValue> InitialFields; ///< Fields to store before the constructor runs.
  bool IsDiamond;
  const Binding *ScopeTop = C.Scopes.getTop(); ///< The names in scope at the expression.

  const Expr *operator()(const Signature &Callee, ExprList Arguments) const;
};

Operand checkNew(Checker &C, const syntax::NewExpr *E);
const Expr *checkNewArray(Checker &C, const syntax::NewArrayExpr *E);
/// Reports and returns false if \p T is abstract or an enum.
bool checkInstantiable(Checker &C, const ClassType *T, SourceRange Range);
/// Resolves and builds a call of a constructor of `Site.Owner`.
Operand callConstructor(Checker &C, CallSite &Site, bool IsFromSubclass, const CallBuilder &Build);
/// Builds the creation of an instance of \p T. See ObjectBuilder for the last three parameters.
Operand createObject(Checker &C, CallSite &Site, const ClassType *T, const Expr *Outer,
                     const syntax::ClassDecl *Body, ArrayRef<FieldValue> InitialFields = {});

} // namespace mincc::sema
