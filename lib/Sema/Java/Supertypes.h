// The supertypes of arrays, and the permitted subclasses of sealed classes.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema::java {

bool isArraySupertype(Checker &C, ClassDecl *Class);
ArrayRef<ClassDecl *> getPermittedSubclasses(Checker &C, ClassDecl *Sealed);

} // namespace mincc::sema::java
