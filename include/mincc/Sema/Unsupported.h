// Names the declarations that mincc does not implement, for diagnostics.
#pragma once

#include "mincc/AST/Decl.h"

namespace mincc {

/// Returns text such as `the class 'java.net.Socket'` for \p Missing, which has Decl::IsMissing.
std::string describeMissingDecl(const Decl *Missing);

} // namespace mincc
