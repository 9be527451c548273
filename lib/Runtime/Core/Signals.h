// The signal handlers that flush standard output: after a delay, and before the process is killed.
#pragma once

namespace mincc::runtime {

/// Handles each fatal signal that has its default action. Only the first call has an effect.
void installSignalHandlers();

/// Has a signal handler call \p Callback once, after FlushDelayNanoseconds. Returns false if the
/// system provides no timer.
bool armFlushTimer(void (*Callback)());
void deleteFlushTimer();

/// The signal that ends the process as soon as the output is flushed, or zero.
int getTerminationSignal();
/// Ends the process as the default action of \p Signal does.
[[noreturn]] void terminateBySignal(int Signal);

/// Called by a signal handler to flush the output, once getTerminationSignal() is nonzero.
extern void (*FlushBeforeTermination)();
/// If it is not null, terminateBySignal calls it first. It must be async-signal-safe.
extern void (*CleanUpBeforeTermination)();

} // namespace mincc::runtime
