// In-memory files pass object code to the linker, and the executable to `--run`.
#include "mincc/Backend/Files.h"

#include "llvm/Support/Error.h"

#include <sys/mman.h>

namespace mincc::backend {

std::error_code writeAll(int Descriptor, llvm::StringRef Contents) {
  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/false, /*unbuffered=*/true);
  Out << Contents;
  std::error_code Error = Out.error();
  Out.clear_error(); // Otherwise the destructor reports a fatal error.
  return Error;
}

llvm::ErrorOr<int> createMemoryFile(llvm::StringRef Contents) {
  int Descriptor = memfd_create("mincc", MFD_CLOEXEC);
  if (Descriptor < 0)
    return llvm::errnoAsErrorCode();
  if (std::error_code Error = writeAll(Descriptor, Contents))
    return Error;
  return Descriptor;
}

} // namespace mincc::backend
