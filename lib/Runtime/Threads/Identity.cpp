// Which of the program's threads a native thread is running: its object, its name for debuggers,
// and its stack trace for other threads.
#include "../Core/SystemFile.h"
#include "../Unwind/Trace.h"
#include "Events.h"
#include "Safepoint.h"

#include <algorithm>
#include <pthread.h>
#include <string_view>

namespace mincc::runtime {

namespace {

constinit thread_local int64_t CurrentId = 0;
pthread_t InitialThread;

/// The kernel keeps 15 bytes. A longer name keeps both of its ends, since the last often has a
/// number.
void abbreviateName(std::string_view Name, char (&Result)[16]) {
  char *End = Result;
  if (Name.size() >= sizeof(Result)) {
    auto IsContinuationByte = [&](size_t Index) { return (Name[Index] & 0xC0) == 0x80; };
    size_t PrefixSize = 7, SuffixStart = Name.size() - 6;
    while (IsContinuationByte(PrefixSize))
      --PrefixSize;
    while (IsContinuationByte(SuffixStart))
      ++SuffixStart;
    End = std::fill_n(std::copy_n(Name.begin(), PrefixSize, End), 2, '.');
    Name.remove_prefix(SuffixStart);
  }
  *std::ranges::copy(Name, End).out = '\0';
}

} // namespace

extern "C" {

/// It is not a root: the class library retains each thread that is alive.
constinit thread_local abi::Object *mincc_current_thread = nullptr;

/// The initial thread calls it before any other starts.
int64_t mincc_thread_attach(abi::Object *Thread, ThreadEvents *Events, int64_t Id) {
  mincc_current_thread = Thread;
  CurrentEvents = Events;
  CurrentId = Id;
  if (InitialThread == 0)
    InitialThread = pthread_self();
  return static_cast<int64_t>(pthread_self());
}

/// \p Name is valid UTF-8. The initial thread's name is that of the process, by which `ps` and
/// `pkill` find it, so it changes only under a debugger.
void mincc_thread_set_name(int64_t Handle, const char *Name, int32_t Length) {
  auto Thread = static_cast<pthread_t>(Handle);
  if (Thread == InitialThread && !isTraced())
    return;
  char Abbreviated[16];
  abbreviateName({Name, static_cast<size_t>(Length)}, Abbreviated);
  pthread_setname_np(Thread, Abbreviated);
}

/// For each other thread with the identifier \p Id, or any if that is zero, stores the identifier,
/// the number of frames and the frames. Returns the length that all of them need.
int32_t mincc_thread_capture_traces(int64_t Id, int64_t *Records, int32_t Capacity) {
  int32_t Length = 0;
  stopTheWorld({__builtin_dwarf_cfa()});
  forEachMutator([&](Mutator &Stopped) {
    int64_t StoppedId = getVariableOf(Stopped, CurrentId);
    if (&Stopped == &CurrentMutator || !Stopped.Frame || StoppedId == 0 ||
        (Id != 0 && Id != StoppedId))
      return;
    int64_t Record[2 + MaxTraceDepth];
    FrameCursor Frame = *Stopped.Frame;
    auto FrameCount = static_cast<int32_t>(captureTraceFrom(Frame, Record + 2, MaxTraceDepth));
    Record[0] = StoppedId;
    Record[1] = FrameCount;
    if (Length + 2 + FrameCount <= Capacity)
      std::copy_n(Record, 2 + FrameCount, Records + Length);
    Length += 2 + FrameCount;
  });
  resumeTheWorld();
  return Length;
}

} // extern "C"

} // namespace mincc::runtime
