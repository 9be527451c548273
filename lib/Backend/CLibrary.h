// Locates the system's C library with Clang's driver, which knows each distribution's layout.
#pragma once

#include "mincc/Backend/Target.h"

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace mincc::backend {

struct CLibrary {
  std::string StartFileDirectory; ///< Contains crt1.o, crti.o and crtn.o.
  std::vector<std::string> LibraryDirectories;
  std::string Emulation; ///< The argument of the linker's `-m`.
  std::string DynamicLinker;
};

/// Searches under \p SystemRoot. The error names the package to install.
llvm::Expected<CLibrary> findCLibrary(Architecture Arch, const std::string &SystemRoot);

} // namespace mincc::backend
