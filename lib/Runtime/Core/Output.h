// Flushing standard output asynchronously: from a signal handler or from another thread.
//
// The program only appends to the buffer, and only flushOutput rewinds it. An asynchronous flush
// writes the committed bytes and advances an index of its own, so it may interrupt any append.
#pragma once

#include "mincc/Runtime/IO.h"

namespace mincc::runtime {

/// How long output may stay in the buffer. The manual promises 100 ms, on a busy machine too.
inline constexpr long FlushDelayNanoseconds = 20'000'000;

/// The mechanism that flushes the output of a program that neither reads nor exits.
enum class FlushTrigger : uint8_t {
  Timer,  ///< A signal, FlushDelayNanoseconds after the first commit since the last one.
  Thread, ///< See FlushThread.h.
  Commit  ///< Each commit: the fallback where neither of the others is available.
};

/// Switches from the timer to \p Trigger, once imported C may print. From then on each flush holds
/// the lock of C's `stdout`, and flushes that stream first.
void shareOutputWithC(FlushTrigger Trigger);

/// Returns true if the program has printed since the last flushOutput.
bool hasPendingOutput();
/// Returns true if standard output is a terminal with an unfinished line from the program on it.
bool hasUnfinishedTerminalLine();

/// Writes the committed bytes, and leaves any error for flushOutput to report. Does nothing if it
/// has interrupted a flush, which then writes them.
void flushOutputAsynchronously();

} // namespace mincc::runtime
