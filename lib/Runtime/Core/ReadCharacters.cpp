// The predeclared routines that read input a byte at a time, without lookahead: `eol` and `eof`
// test the byte that was consumed last.
#include "Failure.h"
#include "mincc/Runtime/IO.h"

#include <cinttypes>

namespace mincc::runtime {
namespace {

int LastByte = 0;

int consumeByte() { return LastByte = readInputByte(); }

bool isSpace(int Byte) { return (Byte >= '\t' && Byte <= '\r') || (Byte >= 28 && Byte <= ' '); }

/// Consumes white space, signs, digits and the byte after them. The last sign counts.
/// \p AddDigit gets the value of each digit, negated if the number is negative.
template <typename AddDigitFn>
void consumeNumber(AddDigitFn AddDigit) {
  while (isSpace(consumeByte())) {
  }
  int Sign = 1;
  for (; LastByte == '+' || LastByte == '-'; consumeByte())
    Sign = LastByte == '-' ? -1 : 1;
  for (; LastByte >= '0' && LastByte <= '9'; consumeByte())
    AddDigit(Sign * (LastByte - '0'));
}

} // namespace

extern "C" {

/// The end of the input is stored as byte 255.
void mincc_get(uint8_t *Variable) { *Variable = static_cast<uint8_t>(consumeByte()); }

void mincc_getint(int64_t *Variable) {
  int64_t Value = 0;
  consumeNumber([&](int Digit) {
    if (__builtin_mul_overflow(Value, 10, &Value) || __builtin_add_overflow(Value, Digit, &Value))
      fail(mincc_call_site,
           "integer overflow: the number in the input is outside the range %" PRId64 " to %" PRId64,
           INT64_MIN, INT64_MAX);
  });
  *Variable = Value;
}

/// Wraps to 32 bits where mincc_getint fails.
void mincc_getint_narrow(int64_t *Variable) {
  uint32_t Value = 0;
  consumeNumber([&](int Digit) { Value = Value * 10 + Digit; });
  *Variable = static_cast<int32_t>(Value);
}

void mincc_geteol() {
  while (consumeByte() != '\n' && LastByte != EndOfInput) {
  }
}

bool mincc_eol() { return LastByte == '\n'; }
bool mincc_eof() { return LastByte == EndOfInput; }

} // extern "C"

} // namespace mincc::runtime
