// Checks patterns and `instanceof`.
#pragma once

#include "../../Core/Checker.h"

#include "mincc/AST/Sugar.h"

namespace mincc::sema::java {

/// Checks the top-level pattern \p P against \p Subject, and appends its variables to \p Variables.
const Pattern *checkPattern(Checker &C, const syntax::Pattern *P, const Expr *Subject,
                            SmallVectorImpl<VarDecl *> &Variables);
const Expr *checkInstanceOf(Checker &C, const syntax::InstanceOfExpr *E);
/// Infers the parameterisation of \p Class that is a subtype of \p Supertype (JLS 18.5.5).
const ClassType *inferSubtype(Checker &C, ClassDecl *Class, const Type *Supertype);

} // namespace mincc::sema::java
