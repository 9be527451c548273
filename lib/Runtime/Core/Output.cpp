// Standard output and standard error.
#include "Output.h"

#include "Signals.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <poll.h>
#include <unistd.h>
#include <utility>

namespace mincc::runtime {

constinit OutputBuffer Output{};

namespace {

char Buffer[4 * MaxOutputReservation];
size_t WrittenSize; ///< The prefix of Buffer that asynchronous flushes have written.
size_t ScannedSize; ///< On a terminal, the prefix of Buffer that has no newline.

FlushTrigger CurrentTrigger = FlushTrigger::Timer;
bool IsTerminal;
bool IsSharedWithC;
std::atomic<bool> IsTimerArmed;
/// Lets a signal handler detect that it has interrupted a flush.
constinit thread_local std::atomic<bool> IsFlushing;

size_t getCommittedSize() {
  char *Cursor = Output.Cursor.load(std::memory_order_acquire);
  return Cursor ? Cursor - Buffer : 0;
}

/// Returns the number of bytes written, which is less than \p Size after an error.
size_t writeAll(int File, const char *Bytes, size_t Size) {
  size_t WrittenCount = 0;
  while (WrittenCount != Size) {
    ssize_t Count = write(File, Bytes + WrittenCount, Size - WrittenCount);
    if (Count >= 0) {
      WrittenCount += Count;
    } else if (errno == EAGAIN) {
      pollfd Writable{File, POLLOUT, 0};
      poll(&Writable, 1, -1);
    } else if (errno != EINTR) {
      break;
    }
  }
  return WrittenCount;
}

/// Returns false after an error.
bool writeCommittedBytes() {
  size_t Size = getCommittedSize();
  WrittenSize += writeAll(STDOUT_FILENO, Buffer + WrittenSize, Size - WrittenSize);
  return WrittenSize == Size;
}

/// Excludes other flushes. A termination signal is deferred to the end of the scope.
class FlushScope {
public:
  FlushScope() {
    IsFlushing = true;
    if (IsSharedWithC) {
      flockfile(stdout);
      fflush(stdout); // Buffer is flushed before each call of C, so these bytes are older.
    }
  }

  ~FlushScope() {
    IsFlushing = false;
    if (int Signal = getTerminationSignal()) {
      IsFlushing = true;
      writeCommittedBytes();
      terminateBySignal(Signal);
    }
    if (IsSharedWithC)
      funlockfile(stdout);
  }
};

void handleFlushTimer() {
  IsTimerArmed = false;
  Output.NeedsCommitAction = true;
  flushOutputAsynchronously();
}

bool hasCommittedNewline() {
  size_t Size = getCommittedSize(), Start = std::exchange(ScannedSize, Size);
  return memchr(Buffer + Start, '\n', Size - Start) != nullptr;
}

} // namespace

void shareOutputWithC(FlushTrigger Trigger) {
  deleteFlushTimer();
  CurrentTrigger = Trigger;
  IsSharedWithC = true;
  Output.NeedsCommitAction = true;
}

bool hasPendingOutput() { return getCommittedSize() != 0; }

bool hasUnfinishedTerminalLine() { return IsTerminal && hasPendingOutput(); }

void flushOutputAsynchronously() {
  if (IsFlushing)
    return;
  FlushScope Scope;
  writeCommittedBytes();
}

void flushOutput() {
  int Error = 0;
  if (FlushScope Scope; hasPendingOutput()) {
    Error = writeCommittedBytes() ? 0 : errno;
    Output.Cursor = Buffer;
    WrittenSize = ScannedSize = 0;
  }
  if (Error != 0) {
    errno = Error;
    perror("error: cannot write to standard output");
    exit(1);
  }
}

void prepareOutputBuffer() {
  if (Output.Limit) {
    flushOutput();
    return;
  }
  Output.Cursor = Buffer;
  Output.Limit = Buffer + sizeof(Buffer);
  Output.NeedsCommitAction = true;
  IsTerminal = isatty(STDOUT_FILENO) != 0;
  installSignalHandlers();
}

void runCommitAction() {
  if (CurrentTrigger == FlushTrigger::Commit || (IsTerminal && hasCommittedNewline())) {
    flushOutput();
    return;
  }
  if (!IsTerminal)
    Output.NeedsCommitAction = false;
  if (CurrentTrigger != FlushTrigger::Timer || IsTimerArmed.exchange(true))
    return;
  if (!armFlushTimer(handleFlushTimer)) {
    CurrentTrigger = FlushTrigger::Commit;
    Output.NeedsCommitAction = true;
    flushOutput();
  }
}

void writeOutput(const char *Bytes, size_t Size) {
  while (Size != 0) {
    size_t ChunkSize = Size < MaxOutputReservation ? Size : MaxOutputReservation;
    char *Destination = reserveOutput(ChunkSize);
    memcpy(Destination, Bytes, ChunkSize);
    commitOutput(Destination + ChunkSize);
    Bytes += ChunkSize;
    Size -= ChunkSize;
  }
}

void writeError(const char *Bytes, size_t Size) {
  flushOutput();
  writeAll(STDERR_FILENO, Bytes, Size);
}

void exitProgram(int Status) {
  flushOutput();
  exit(Status);
}

} // namespace mincc::runtime
