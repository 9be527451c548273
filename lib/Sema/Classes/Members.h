// Completes the types of fields, and the signatures and bodies of methods, on demand.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

void completeSignature(Checker &C, FunctionDecl *Declaration);
/// Sets the result type of a synthetic method, and creates its unnamed parameters.
void setSignature(Checker &C, MethodInfo *Method, ArrayRef<const Type *> Parameters,
                  const Type *Result);
void completeField(Checker &C, ValueDecl *Field);
/// Creates the context in which the type and the constant value of \p Field are resolved.
Context *makeFieldContext(Checker &C, const ValueDecl *Field);
void completeBody(Checker &C, FunctionDecl *Declaration);

} // namespace mincc::sema
