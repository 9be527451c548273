// The implicit members of enum classes (JLS 8.9.3).
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

void declareEnumMembers(Checker &C, ClassInfo *Class);
/// Appends the creation of each constant to \p Body, the current class initialiser.
void createEnumConstants(Checker &C, ClassInfo *Class, SmallVectorImpl<const Stmt *> &Body);

} // namespace mincc::sema::java
