// The messages of failed run-time checks.
#include "Failure.h"

#include "Output.h"
#include "Process.h"
#include "Thread.h"

#include <cinttypes>
#include <cstdarg>
#include <cstdio>

mincc::abi::GlobalLineNumber mincc_call_site;

namespace mincc::runtime {

using abi::GlobalLineNumber;

static void printLocation(GlobalLineNumber Line) {
  GlobalLineNumber LinesBefore = 0;
  for (const abi::SourceFile *File = Process.Program->Files; File->Path; ++File) {
    if (Line <= File->LastLine) {
      fprintf(stderr, "%s:%" PRIu32 ": ", File->Path, Line - LinesBefore);
      return;
    }
    LinesBefore = File->LastLine;
  }
}

void fail(GlobalLineNumber Line, const char *Format, ...) { // NOLINT(*-variadic-functions)
  if (hasUnfinishedTerminalLine())
    writeOutputByte('\n');
  flushOutput();
  if (Line != NoLine)
    printLocation(Line);
  fputs("error: ", stderr);
  va_list Values;
  va_start(Values, Format);
  vfprintf(stderr, Format, Values);
  va_end(Values);
  fputc('\n', stderr);
  exitProgram(1);
}

extern "C" {

[[noreturn]] void mincc_fail_null(GlobalLineNumber Line) { fail(Line, "use of a null reference"); }

[[noreturn]] void mincc_fail_index(GlobalLineNumber Line, int64_t Index, int64_t Length) {
  fail(Line, "index %" PRId64 " is out of bounds for an array of length %" PRId64, Index, Length);
}

[[noreturn]] void mincc_fail_length(GlobalLineNumber Line, int32_t Length) {
  fail(Line, "array length %" PRId32 " is negative", Length);
}

[[noreturn]] void mincc_fail_division(GlobalLineNumber Line) { fail(Line, "division by zero"); }

/// For a sum or difference, \p Left is the wrapped result instead of the left operand, so that
/// compiled code need not keep the operand that its instruction overwrites.
[[noreturn]] void mincc_fail_overflow(GlobalLineNumber Line, abi::Operation Kind, uint64_t Left,
                                      uint64_t Right) {
  if (Kind == abi::Operation::Add)
    Left -= Right;
  else if (Kind == abi::Operation::Subtract)
    Left += Right;
  fail(Line, "integer overflow in %" PRId64 " %c %" PRId64, static_cast<int64_t>(Left),
       "+-*/"[static_cast<size_t>(Kind)], static_cast<int64_t>(Right));
}

[[noreturn]] void mincc_fail_character(GlobalLineNumber Line, int64_t Code) {
  fail(Line, "character code %" PRId64 " is outside the range -1 to 254", Code);
}

[[noreturn]] void mincc_fail_class(GlobalLineNumber Line, const abi::Object *Value) {
  fail(Line, "an object of class '%s' is not compatible with the expected type",
       Value->Type->getInfo().Names);
}

[[noreturn]] void mincc_fail_stack(GlobalLineNumber Line) {
  bool IsMegabytes = CurrentThread.StackLimit >= 1 << 20;
  fail(
      Line,
      "stack overflow: the active calls need more than %zu %s; set MINCC_STACK_LIMIT to allow more",
      CurrentThread.StackLimit >> (IsMegabytes ? 20 : 10), IsMegabytes ? "MB" : "KB");
}

} // extern "C"

} // namespace mincc::runtime
