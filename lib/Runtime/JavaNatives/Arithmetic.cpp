// Numeric operations that Java cannot express.
#include "Arithmetic.h"

#include <cmath>

namespace mincc::java {

extern "C" {

uint64_t mincc_java_multiply_high(uint64_t A, uint64_t B) { return multiplyHigh(A, B); }

uint64_t mincc_java_divide_unsigned(uint64_t Dividend, uint64_t Divisor) {
  return Dividend / Divisor;
}

float mincc_java_next_float(float Value, double Direction) {
  return std::nexttoward(Value, Direction);
}

/// The C library's cbrt of a double can be inexact for perfect cubes, whose roots programs compare
/// with integers.
double mincc_java_cbrt(double Value) {
  return static_cast<double>(std::cbrt(static_cast<long double>(Value)));
}

} // extern "C"

} // namespace mincc::java
