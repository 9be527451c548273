// The decimal that Java prints for a number.
#pragma once

#include <cstdint>

namespace mincc::java {

/// The number Significand * 10^Exponent.
struct Decimal {
  uint64_t Significand;
  int Exponent;
};

/// Of the shortest decimals that round to the magnitude of a finite \p Value, the closest. As
/// Double.toString specifies, one digit counts as no shorter than two. There are no trailing zeros.
Decimal toShortestDecimal(double Value);
Decimal toShortestDecimal(float Value);

/// The digits that DecimalFormat starts from, which are those of Double.toString before JDK 19.
Decimal toLegacyDecimal(double Value);

} // namespace mincc::java
