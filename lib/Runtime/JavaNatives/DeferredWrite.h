// Coalesces consecutive writes to one regular file, for which the kernel takes a third of the time
// with 128 KB per call that it takes with a Java stream's 8 KB.
//
// A stream defers a write only if its next flush will make another one. The deferred bytes are
// written before any other system call on files and at exit, so the program cannot observe the
// delay. A failure is reported by the next write or close of the descriptor.
#pragma once

#include <cstdint>

namespace mincc::java {

/// Writes the deferred bytes, if there are any.
void flushDeferredWrites();

/// Flushes, and then returns and clears the negated errno of a failed deferred write to \p File.
/// Returns 0 if none has failed.
int32_t finishDeferredWrites(int File);

} // namespace mincc::java
