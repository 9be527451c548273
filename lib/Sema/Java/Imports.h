// Resolves the names in import declarations (JLS 7.5).
#pragma once

#include "../Classes/ClassInfo.h"

namespace mincc::sema::java {

/// The class, or else the package, that the path of an import names.
struct ImportSource {
  ClassInfo *Class = nullptr;
  Identifier Package;
};

ImportSource findImportSource(Checker &C, const syntax::NamedType *Path);

} // namespace mincc::sema::java
