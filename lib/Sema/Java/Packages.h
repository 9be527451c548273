// Finds top-level classes by package and name, and loads their files on demand.
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// Returns the top-level class \p Name of \p Package, or null.
ClassInfo *findClass(Checker &C, Identifier Package, Identifier Name);
/// Returns the top-level or member class with a binary name such as `a.b.C$D`, or null.
ClassInfo *findClassByBinaryName(Checker &C, StringRef Name);
/// Returns a library class that must exist.
ClassInfo *findQualifiedClass(Checker &C, StringRef Qualified);
/// Returns a name such as `java.util.Map.Entry` (JLS 6.7).
std::string getCanonicalName(const ClassDecl *Class);

const ClassType *getObjectType(Checker &C);

} // namespace mincc::sema::java
