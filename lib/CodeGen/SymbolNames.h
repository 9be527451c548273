// The symbol names of declarations in the IR and in object files.
#pragma once

#include "mincc/AST/Decl.h"

#include <string>

namespace mincc::codegen {

/// Returns the name of \p Class in symbols and type names.
inline StringRef getSymbolName(const ClassDecl *Class) {
  return Class->BinaryName.empty() ? Class->Name.str() : Class->BinaryName;
}

/// Returns the name of a variable or function in the module.
std::string getSymbolName(const Decl *Declaration);

} // namespace mincc::codegen
