// The remainder of floating-point numbers, which has the sign of the dividend.
#include <cmath>
#include <cstdint>

extern "C" double mincc_remainder(double Dividend, double Divisor) {
  // Most divisors are integers. Each step is then exact, since no result exceeds the dividend.
  double Magnitude = std::fabs(Dividend);
  if (Magnitude < 0x1p53 && Divisor >= 1 && Divisor < 0x1p53) {
    auto IntegerDividend = static_cast<int64_t>(Magnitude),
         IntegerDivisor = static_cast<int64_t>(Divisor);
    if (static_cast<double>(IntegerDivisor) == Divisor)
      return std::copysign(
          Magnitude - static_cast<double>(IntegerDividend - IntegerDividend % IntegerDivisor),
          Dividend);
  }
  // The C library uses an instruction for the widest type, and a slow loop for the others.
  return static_cast<double>(fmodl(Dividend, Divisor));
}
