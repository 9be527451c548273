// Stack traces, from the table that the compiler writes for each call.
#pragma once

#include "FrameCursor.h"
#include "mincc/Runtime/ABI.h"

namespace mincc::runtime {

/// The JDK's maximum number of frames in a trace.
inline constexpr size_t MaxTraceDepth = 1024;

/// Writes the address of an abi::TraceEntry for each active call, innermost first, including
/// inlined calls. Returns the number of entries written.
size_t captureTrace(int64_t *Calls, size_t Capacity);
/// The same for the calls from \p Frame outwards, which it advances.
size_t captureTraceFrom(FrameCursor &Frame, int64_t *Calls, size_t Capacity);

} // namespace mincc::runtime
