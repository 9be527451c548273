// Checks the requirements that an overriding method must meet.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

/// A diagnostic whose arguments are the overriding method and the class of the overridden one.
using OverrideErrorKind = TypedDiagnosticKind<const Decl *, const Decl *>;

/// Checks every override in \p Class, and that a concrete class implements all abstract methods.
void checkOverrides(Checker &C, ClassInfo *Class);
/// Returns true if \p Method may override \p Base in \p Class. Otherwise reports why it may not.
bool checkOverride(Checker &C, ClassDecl *Class, FunctionDecl *Method, FunctionDecl *Base);
/// Reports at \p Method if \p Class declares it, and at \p Class if that inherits it.
void reportOverrideError(Checker &C, const OverrideErrorKind &Kind, const ClassDecl *Class,
                         const FunctionDecl *Method, const FunctionDecl *Base);

} // namespace mincc::sema
