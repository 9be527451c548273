// Support for programs that call C. No other program links this file.
//
// The program's buffer is flushed before each call of C code that may print, so the contents of C's
// `stdout` are always older than those of that buffer, and are written first.
#include "Failure.h"
#include "FlushThread.h"
#include "Output.h"
#include "Signals.h"
#include "Thread.h"

#include <cinttypes>
#include <cstdio>
#include <sys/mman.h>

namespace mincc::runtime {

extern "C" {

void mincc_prepare_for_c() {
  fflush(stdout);          // The output of C's constructors.
  installSignalHandlers(); // Installed first, so that C can replace them.
  // C has no stack checks, so guard pages stop it from overwriting the memory below the stack.
  constexpr size_t GuardSize = 1 << 20;
  mprotect(CurrentThread.StackBottom, GuardSize, PROT_NONE);
}

void mincc_enter_c() {
  startFlushThread();
  if (hasPendingOutput())
    flushOutput();
}

[[noreturn]] void mincc_fail_fit(abi::GlobalLineNumber Line, int64_t Value, int32_t IsUnsigned,
                                 const char *Type) {
  fail(Line,
       IsUnsigned ? "%" PRIu64 " does not fit in the type '%s'"
                  : "%" PRId64 " does not fit in the type '%s'",
       Value, Type);
}

} // extern "C"

} // namespace mincc::runtime
