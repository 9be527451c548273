// Checks place expressions (lvalues): variables, fields and array elements.
#pragma once

#include "Lookup.h"

namespace mincc::sema {

/// Checks \p E without loading from it, so that the result may be a place.
const Expr *checkPlace(Checker &C, const syntax::Expr *E);
/// Splits a result of checkPlace into a statement to execute first and the place. The statement is
/// null except for a static field accessed through an expression, which is evaluated and discarded.
std::pair<const Stmt *, const Expr *> splitPlace(const Expr *E);
/// Applies lvalue-to-rvalue conversion. Returns \p E unchanged if it is not a place.
const Expr *load(Checker &C, const Expr *E);
/// Returns the declared type of \p Place, which for a field may be a type variable.
const Type *getStoredType(const Expr *Place);
/// Builds a reference to the declaration \p Found: a variable's place or a constant's value.
const Expr *useName(Checker &C, const syntax::Name &Name, const LookupResult &Found);
/// Returns the place of \p Variable, and records a use from a nested function.
const Expr *useVariable(Checker &C, VarDecl *Variable, SourceRange Range);
/// Returns a copy of \p Constant with the source range \p Range.
const Expr *useConstant(Checker &C, const Expr *Constant, SourceRange Range);
/// Builds the field access \p E on the checked \p Base.
const Expr *selectField(Checker &C, const Expr *Base, const syntax::MemberExpr *E);

} // namespace mincc::sema
