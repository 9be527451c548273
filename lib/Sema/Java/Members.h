// Helpers for the implicit members of enums, records and annotation interfaces.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Adds an implicitly declared method. \p MakeSignature and \p MakeBody complete it on demand.
MethodInfo *addImplicitMethod(Checker &C, ClassInfo *Class, const syntax::Name &Name,
                              ModifierSet Modifiers,
                              decltype(MethodInfo::MakeSignature) MakeSignature,
                              decltype(MethodInfo::MakeBody) MakeBody);
/// Returns true if `Object` has a public or protected method \p Name without parameters.
bool isObjectMethodName(Checker &C, Identifier Name);

} // namespace mincc::sema::java
