// Sleeping until a word of memory changes, with Linux's futex system call.
#pragma once

#include <atomic>
#include <climits>
#include <cstdint>

namespace mincc::runtime {

/// A reading of the monotonic clock, in nanoseconds.
using Deadline = int64_t;
inline constexpr Deadline NoDeadline = INT64_MAX;

/// Returns NoDeadline if \p Nanoseconds is negative.
Deadline getDeadlineAfter(int64_t Nanoseconds);
bool hasPassed(Deadline Time);

/// Sleeps if \p Word is \p Expected. It may return early. Returns false if \p Time has passed.
bool waitOnFutex(std::atomic<uint32_t> &Word, uint32_t Expected, Deadline Time = NoDeadline);
void wakeFutex(std::atomic<uint32_t> &Word, int ThreadCount = INT_MAX);

} // namespace mincc::runtime
