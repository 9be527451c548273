// The standard streams of a compiled program. The buffers are exposed so that a routine can format
// into one or scan the other in place. Output is flushed before waiting for input, before anything
// goes to standard error, at exit, before a fatal signal, after each line if it is a terminal, and
// otherwise after a short delay.
#pragma once

#include <atomic>
#include <cstddef>

namespace mincc::runtime {

/// The free part of the output buffer. It is empty until the first write initialises the stream.
struct OutputBuffer {
  std::atomic<char *> Cursor; ///< The end of the committed bytes, which a signal handler may write.
  char *Limit;
  std::atomic<bool> NeedsCommitAction; ///< The next commit must flush, or schedule a flush.
};
extern OutputBuffer Output;

/// The maximum size for one call of reserveOutput.
inline constexpr size_t MaxOutputReservation = 16 * 1024;

/// Writes the buffered output. On failure, prints the error and exits with status 1.
void flushOutput();

/// The slow paths of reserveOutput and commitOutput.
void prepareOutputBuffer();
void runCommitAction();

/// Returns a pointer to \p Size free bytes. Pass the end of the written bytes to commitOutput.
inline char *reserveOutput(size_t Size) {
  char *Cursor = Output.Cursor.load(std::memory_order_relaxed);
  if (static_cast<size_t>(Output.Limit - Cursor) >= Size) [[likely]]
    return Cursor;
  prepareOutputBuffer();
  return Output.Cursor;
}

inline void commitOutput(char *End) {
  Output.Cursor.store(End, std::memory_order_release);
  // In this order, the timer's handler either writes these bytes or has set the flag in time.
  std::atomic_signal_fence(std::memory_order_seq_cst);
  if (Output.NeedsCommitAction.load(std::memory_order_relaxed)) [[unlikely]]
    runCommitAction();
}

inline void writeOutputByte(char Byte) {
  char *Destination = reserveOutput(1);
  *Destination = Byte;
  commitOutput(Destination + 1);
}

/// Writes any number of bytes to standard output.
void writeOutput(const char *Bytes, size_t Size);

/// Flushes standard output, then writes to standard error, which has no buffer.
void writeError(const char *Bytes, size_t Size);

/// Flushes standard output and ends the process.
[[noreturn]] void exitProgram(int Status);

/// The bytes of standard input that have been read and not yet consumed.
struct InputBuffer {
  const unsigned char *Cursor;
  const unsigned char *Limit;
};
extern InputBuffer Input;

inline constexpr int EndOfInput = -1;

/// Blocks until it has refilled the empty buffer. Returns false at the end of the input.
bool refillInput();

/// Returns the next byte, or EndOfInput, and leaves it unread.
inline int peekInputByte() {
  return Input.Cursor != Input.Limit || refillInput() ? *Input.Cursor : EndOfInput;
}

/// Consumes and returns the next byte, or returns EndOfInput.
inline int readInputByte() {
  return Input.Cursor != Input.Limit || refillInput() ? *Input.Cursor++ : EndOfInput;
}

} // namespace mincc::runtime
