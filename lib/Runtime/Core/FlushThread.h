// The thread that flushes standard output in a program that calls C or starts a thread. The timer's
// signal is unsafe there: it would make `sleep` fail with EINTR, and a handler cannot take a lock.
#pragma once

namespace mincc::runtime {

/// Replaces the timer with the thread. Under a debugger, in the child of a `fork`, or if no thread
/// can be created, standard output is unbuffered instead. Only the first call has an effect.
void startFlushThread();

} // namespace mincc::runtime
