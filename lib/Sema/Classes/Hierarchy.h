// Resolves and queries the inheritance hierarchy.
#pragma once

#include "ClassInfo.h"

namespace mincc::sema {

/// Resolves the type parameters and supertypes of a class, and those of its supertypes.
void completeHeader(Checker &C, ClassDecl *Declaration);
/// Resolves one direct supertype of \p Class. On error, marks \p Class invalid and returns null.
const ClassType *resolveSupertype(Checker &C, ClassInfo *Class, const syntax::Type *Syntax,
                                  bool ExpectsInterface);
/// Returns the class itself, its superclasses from the nearest up, and then all their interfaces.
ArrayRef<ClassDecl *> getSupertypes(Checker &C, ClassDecl *Declaration);
/// Returns true if \p Sub is \p Super or inherits from it.
bool isSubclass(Checker &C, ClassDecl *Sub, ClassDecl *Super);

} // namespace mincc::sema
