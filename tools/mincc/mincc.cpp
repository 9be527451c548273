// The `mincc` command.
#include "mincc/Driver/Driver.h"

#include <cstdlib>

int main(int Count, const char **Arguments) {
  int Status = static_cast<int>(mincc::driver::runCompiler({Arguments, Arguments + Count}));
#ifdef NDEBUG
  std::_Exit(Status); // All output is written, so LLVM's static objects need not be destroyed.
#else
  return Status;
#endif
}
