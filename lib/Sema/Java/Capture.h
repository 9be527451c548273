// Captured variables and enclosing instances, which nested classes and lambdas keep in synthetic
// fields.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Makes flow analysis report \p IfReassigned at \p Range unless \p Variable is effectively final.
void requireEffectivelyFinal(Checker &C, const VarDecl *Variable, SourceRange Range,
                             const TypedDiagnosticKind<const Decl *> &IfReassigned);
/// Returns the values that a new instance of the checked local \p Class captures from the current
/// context.
ArrayRef<FieldValue> readCaptures(Checker &C, ClassInfo *Class, SourceRange Range);
/// Returns the implicit enclosing instance for the inner member class \p Class, searching outward
/// from \p Start (JLS 15.9.2).
const Expr *findEnclosingInstance(Checker &C, ClassInfo *Class, const Context *Start,
                                  SourceRange Range);
/// Calls \p Use with the enclosing instance and the captured values for a new instance of \p Class,
/// as soon as all captures are known. \p Outer is optional.
void bindSyntheticFields(Checker &C, ClassInfo *Class, const Expr *Outer, SourceRange Range,
                         std::function<void(ArrayRef<FieldValue>)> Use);

} // namespace mincc::sema::java
