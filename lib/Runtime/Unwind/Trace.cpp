// Looks up the return address of each frame in the trace table.
#include "Trace.h"

#include "AddressTable.h"

// The linker defines these at the two ends of abi::TraceSection.
// NOLINTNEXTLINE(*-reserved-identifier,*-naming)
extern "C" [[gnu::weak]] const mincc::abi::TraceEntry __start_mincc_trace[], __stop_mincc_trace[];

namespace mincc::runtime {

using abi::TraceEntry;

/// Returns null for a call that is omitted from stack traces.
static const TraceEntry *findEntry(uintptr_t ReturnAddress) {
  static constinit AddressTable<TraceEntry> Table;
  const TraceEntry *Entry =
      Table.findAtOrBefore({__start_mincc_trace, __stop_mincc_trace}, ReturnAddress);
  return Entry && Entry->ReturnAddress == ReturnAddress ? Entry : nullptr;
}

size_t captureTrace(int64_t *Calls, size_t Capacity) {
  FrameCursor Frame;
  captureFrame(&Frame);
  return captureTraceFrom(Frame, Calls, Capacity);
}

size_t captureTraceFrom(FrameCursor &Frame, int64_t *Calls, size_t Capacity) {
  size_t Count = 0;
  while (Count != Capacity) {
    for (const TraceEntry *Entry = findEntry(Frame.ReturnAddress); Entry && Count != Capacity;
         Entry = Entry->InlinedAt ? Entry - Entry->InlinedAt : nullptr)
      Calls[Count++] = static_cast<int64_t>(reinterpret_cast<uintptr_t>(Entry));
    const FrameRule &Rule = getFrameRule(Frame.ReturnAddress);
    if (!Rule.hasCaller())
      break;
    Frame.stepOut(Rule);
  }
  return Count;
}

} // namespace mincc::runtime
