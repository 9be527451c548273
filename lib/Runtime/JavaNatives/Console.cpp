// System.in, System.out, System.err and the terminal.
#include "../Core/Thread.h"
#include "Utf8.h"
#include "mincc/Runtime/IO.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <pthread.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace mincc::java {

using namespace runtime;

namespace {

constexpr int ChunkChars = 256;
constexpr int ChunkBytes = (ChunkChars + 1) * MaxSequenceLength;

/// Excludes other threads from the output buffer, with the lock of C's `stdout`. A flush takes the
/// same lock, and so does standard error, because both may be one file.
class OutputLock {
public:
  OutputLock() {
    if constexpr (HasThreads)
      flockfile(stdout);
  }
  OutputLock(const OutputLock &) = delete;
  OutputLock &operator=(const OutputLock &) = delete;
  ~OutputLock() {
    if constexpr (HasThreads)
      funlockfile(stdout);
  }
};

/// Excludes other threads from the input buffer. It is held during a blocking read, so it is not
/// the lock of C's `stdin`, for which `exit` and `fflush(NULL)` may wait.
class InputLock {
public:
  InputLock() {
    if constexpr (HasThreads)
      pthread_mutex_lock(&Mutex);
  }
  InputLock(const InputLock &) = delete;
  InputLock &operator=(const InputLock &) = delete;
  ~InputLock() {
    if constexpr (HasThreads)
      pthread_mutex_unlock(&Mutex);
  }

private:
  static inline pthread_mutex_t Mutex = PTHREAD_MUTEX_INITIALIZER;
};

/// Requires the InputLock.
int getAvailableInputSize() {
  int AvailableCount = 0;
  if (ioctl(STDIN_FILENO, FIONREAD, &AvailableCount) != 0)
    AvailableCount = 0;
  return static_cast<int>(
      std::min<int64_t>(int64_t{AvailableCount} + (Input.Limit - Input.Cursor), INT32_MAX));
}

/// For each stream, the high surrogate that its last write ended with, or 0.
char16_t PendingSurrogate[STDERR_FILENO + 1];

char *encodeChunk(Text Chars, char16_t &Pending, char *Out) {
  char16_t High = Pending;
  for (char16_t C : Chars) {
    if ((C | High) < 0x80) [[likely]] {
      *Out++ = static_cast<char>(C);
      continue;
    }
    bool Paired = High && isLowSurrogate(C);
    if (High)
      Out = encodeUtf8(Paired ? joinSurrogates(High, C) : High, Out);
    High = isHighSurrogate(C) ? C : 0;
    if (!Paired && !High)
      Out = encodeUtf8(C, Out);
  }
  Pending = High;
  return Out;
}

} // namespace

extern "C" {

void mincc_java_put_chars(int Stream, const char16_t *Chars, int From, int Count) {
  OutputLock Guard;
  for (int End = From + Count; From < End; From += ChunkChars) {
    Text Chunk = makeText(Chars, From, From + std::min(End - From, ChunkChars));
    if (Stream == STDOUT_FILENO) {
      commitOutput(encodeChunk(Chunk, PendingSurrogate[Stream], reserveOutput(ChunkBytes)));
    } else {
      char Bytes[ChunkBytes];
      writeError(Bytes, encodeChunk(Chunk, PendingSurrogate[Stream], Bytes) - Bytes);
    }
  }
}

void mincc_java_put_char(int Stream, char16_t C) {
  OutputLock Guard;
  if (Stream == STDOUT_FILENO && (C | PendingSurrogate[Stream]) < 0x80)
    writeOutputByte(static_cast<char>(C));
  else
    mincc_java_put_chars(Stream, &C, 0, 1);
}

void mincc_java_put_bytes(int Stream, const char *Bytes, int From, int Count) {
  OutputLock Guard;
  (Stream == STDOUT_FILENO ? writeOutput : writeError)(Bytes + From, Count);
}

void mincc_java_flush() { flushOutput(); }

int mincc_java_get_byte() {
  InputLock Guard;
  return readInputByte();
}

int mincc_java_available_bytes() {
  InputLock Guard;
  return getAvailableInputSize();
}

/// Blocks for one byte, and then reads as many more as are available.
int mincc_java_get_bytes(char *Destination, int From, int Count) {
  InputLock Guard;
  int ReadCount = 0;
  while (ReadCount < Count && (ReadCount == 0 || getAvailableInputSize() > 0) &&
         peekInputByte() != EndOfInput) {
    int ChunkSize = std::min(Count - ReadCount, static_cast<int>(Input.Limit - Input.Cursor));
    std::memcpy(Destination + From + ReadCount, Input.Cursor, ChunkSize);
    Input.Cursor += ChunkSize;
    ReadCount += ChunkSize;
  }
  return ReadCount > 0 ? ReadCount : EndOfInput;
}

bool mincc_java_has_terminal() { return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO); }

/// Returns 1 if the terminal echoed its input before the call, 0 if not, or the negated errno.
int mincc_java_set_echo(bool Echoes) {
  termios Settings{};
  if (tcgetattr(STDIN_FILENO, &Settings) != 0)
    return -errno;
  bool Echoed = Settings.c_lflag & ECHO;
  Settings.c_lflag = (Settings.c_lflag & ~ECHO) | (Echoes ? ECHO : 0);
  return tcsetattr(STDIN_FILENO, TCSANOW, &Settings) == 0 ? Echoed : -errno;
}

} // extern "C"

} // namespace mincc::java
