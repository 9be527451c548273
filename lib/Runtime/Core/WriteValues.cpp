// The predeclared routines that print a value.
#include "mincc/Runtime/IO.h"

#include <charconv>
#include <cstdint>
#include <cstring>

namespace mincc::runtime {

template <typename Integer>
static void writeInteger(Integer Value) {
  constexpr size_t MaxLength = sizeof("-9223372036854775808");
  char *Destination = reserveOutput(MaxLength);
  commitOutput(std::to_chars(Destination, Destination + MaxLength, Value).ptr);
}

extern "C" {

void mincc_write_int(int32_t Value) { writeInteger(Value); }
void mincc_write_long(int64_t Value) { writeInteger(Value); }
void mincc_write_bool(bool Value) { writeOutputByte(Value ? '1' : '0'); }
void mincc_write_byte(uint8_t Value) { writeOutputByte(static_cast<char>(Value)); }
void mincc_write_text(const char *Text) { writeOutput(Text, strlen(Text)); }
void mincc_write_newline() { writeOutputByte('\n'); }

void mincc_write_int_space(int32_t Value) {
  writeInteger(Value);
  writeOutputByte(' ');
}

void mincc_write_int_line(int32_t Value) {
  writeInteger(Value);
  writeOutputByte('\n');
}

} // extern "C"

} // namespace mincc::runtime
