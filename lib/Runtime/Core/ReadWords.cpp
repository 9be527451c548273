// The predeclared routines that read input as words separated by white space.
#include "mincc/Runtime/IO.h"

#include <cstdint>

namespace mincc::runtime {

static bool isSpace(int Byte) { return Byte == ' ' || (Byte >= '\t' && Byte <= '\r'); }

extern "C" {

/// Consumes one word and returns the integer that it starts with, wrapped to 32 bits, or else zero.
int32_t mincc_read_int() {
  int Byte = readInputByte();
  while (isSpace(Byte))
    Byte = readInputByte();
  bool IsNegative = Byte == '-';
  if (Byte == '-' || Byte == '+')
    Byte = readInputByte();
  uint32_t Magnitude = 0;
  for (; Byte >= '0' && Byte <= '9'; Byte = readInputByte())
    Magnitude = Magnitude * 10 + (Byte - '0');
  while (Byte != EndOfInput && !isSpace(Byte))
    Byte = readInputByte();
  return static_cast<int32_t>(IsNegative ? -Magnitude : Magnitude);
}

void mincc_read_int_into(int32_t *Variable) { *Variable = mincc_read_int(); }
void mincc_read_bool_into(bool *Variable) { *Variable = mincc_read_int() != 0; }

} // extern "C"

} // namespace mincc::runtime
