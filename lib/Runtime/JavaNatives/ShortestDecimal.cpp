// Binary floating point to short decimals. The method is Schubfach (Raffaello Giulietti, "The
// Schubfach way to render doubles"). Scale the interval of numbers that round to the value by a
// power of ten, so that it is 1 to 10 wide. Then it holds at most one multiple of ten and at least
// one integer, and the answer is one of those. std::to_chars would work, but it adds 130 KB of
// tables to a program, and this adds 10 KB.
#include "ShortestDecimal.h"

#include "Arithmetic.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace mincc::java {
namespace {

/// The first 128 bits of a power of ten, plus one.
struct Power {
  uint64_t High;
  uint64_t Low;
};

constexpr int MinPower = -292;
constexpr int MaxPower = 324;

/// A minimal big integer, for computing the powers at compile time.
class BigUnsigned {
  static constexpr int WordCount = 42;
  uint32_t Words[WordCount] = {};

public:
  static constexpr int TopWord = WordCount - 1;

  /// The number 2^(32 * Word).
  constexpr explicit BigUnsigned(int Word) { Words[Word] = 1; }

  constexpr void multiplyByTen() {
    uint64_t Carry = 0;
    for (uint32_t &Word : Words) {
      Carry += uint64_t{Word} * 10;
      Word = static_cast<uint32_t>(Carry);
      Carry >>= 32;
    }
  }

  constexpr void divideByTen() {
    uint64_t Rest = 0;
    for (int I = TopWord; I >= 0; --I) {
      Rest = Rest << 32 | Words[I];
      Words[I] = static_cast<uint32_t>(Rest / 10);
      Rest %= 10;
    }
  }

  constexpr Power getLeadingBits() const {
    int Top = TopWord;
    while (Words[Top] == 0)
      --Top;
    int Shift = std::countl_zero(Words[Top]);
    auto Half = [&](int I) {
      return (uint64_t{Words[I]} << 32 | Words[I - 1]) << Shift |
             uint64_t{Words[I - 2]} >> (32 - Shift);
    };
    return {Half(Top), Half(Top - 2) + 1};
  }
};

constexpr auto Powers = [] {
  std::array<Power, MaxPower - MinPower + 1> Table{};
  BigUnsigned PositivePower(4);
  for (int Exponent = 0; Exponent <= MaxPower; ++Exponent, PositivePower.multiplyByTen())
    Table[Exponent - MinPower] = PositivePower.getLeadingBits();
  BigUnsigned NegativePower(BigUnsigned::TopWord);
  for (int Exponent = 0; Exponent >= MinPower; --Exponent, NegativePower.divideByTen())
    Table[Exponent - MinPower] = NegativePower.getLeadingBits();
  return Table;
}();

/// The top 64 bits of the product, made odd if the bits below are not zero. Comparing that with a
/// multiple of two has the same result as comparing the exact product.
uint64_t scale(Power Factor, uint64_t Value) {
  uint64_t Carried = multiplyHigh(Factor.Low, Value);
  uint64_t Middle = Factor.High * Value + Carried;
  return (multiplyHigh(Factor.High, Value) + (Middle < Carried)) | (Middle > 1);
}

/// Converts Binary * 2^Exponent. \p IsLowerCloser is set at a power of two, where the rounding
/// interval is asymmetric.
Decimal convert(uint64_t Binary, int Exponent, bool IsLowerCloser, bool ExcludesEndpoints) {
  // The constants are log10(2), log10(4/3) and log2(10) in fixed point.
  int DecimalExponent = (Exponent * 1262611 - (IsLowerCloser ? 524031 : 0)) >> 22;
  int Shift = Exponent + (-DecimalExponent * 1741647 >> 19) + 1;
  Power Factor = Powers[-DecimalExponent - MinPower];

  // All three are scaled by 4.
  uint64_t Lower = scale(Factor, (4 * Binary - 2 + IsLowerCloser) << Shift) + ExcludesEndpoints;
  uint64_t Value = scale(Factor, 4 * Binary << Shift);
  uint64_t Upper = scale(Factor, (4 * Binary + 2) << Shift) - ExcludesEndpoints;

  for (uint64_t Unit : {10, 1}) {
    uint64_t Below = Value / 4 / Unit * Unit;
    bool IsBelowInInterval = Lower <= 4 * Below;
    bool IsAboveInInterval = 4 * (Below + Unit) <= Upper;
    if (IsBelowInInterval != IsAboveInInterval && (Unit == 1 || Below >= 100))
      return {IsAboveInInterval ? Below + Unit : Below, DecimalExponent};
  }
  uint64_t Below = Value / 4;
  return {Below + (Value % 4 + Below % 2 > 2), DecimalExponent};
}

enum class Method : uint8_t { Shortest, Legacy };

template <typename Real, typename Bits>
Decimal convert(Real Value, Method Algorithm = Method::Shortest) {
  using Limits = std::numeric_limits<Real>;
  constexpr int FractionBits = Limits::digits - 1;
  constexpr int MinExponent = Limits::min_exponent - Limits::digits;
  // Numbers this close to zero would otherwise get only one digit.
  constexpr Bits Tiny = sizeof(Real) == sizeof(double) ? 3 : 8;

  Bits Magnitude = std::bit_cast<Bits>(Value) << 1 >> 1;
  if (Magnitude == 0)
    return {0, 0};
  Bits Fraction = Magnitude & ((Bits{1} << FractionBits) - 1);
  int Biased = static_cast<int>(Magnitude >> FractionBits);
  Bits Binary =
      Biased == 0 ? Fraction * (Fraction < Tiny ? 10 : 1) : Fraction | Bits{1} << FractionBits;
  int Exponent = MinExponent + std::max(Biased - 1, 0);
  bool IsLowerCloser = Fraction == 0 && Biased > 1;
  // Ties round to even, so an odd number's interval excludes its endpoints. The legacy interval
  // always does, and at a power of two it is narrow on both sides.
  Decimal Result = Algorithm == Method::Legacy
                       ? convert(Binary << IsLowerCloser, Exponent - IsLowerCloser, false, true)
                       : convert(Binary, Exponent, IsLowerCloser, Binary % 2 == 1);
  Result.Exponent -= Magnitude < Tiny;
  for (; Result.Significand % 10000 == 0; Result.Significand /= 10000)
    Result.Exponent += 4;
  for (; Result.Significand % 10 == 0; Result.Significand /= 10)
    ++Result.Exponent;
  return Result;
}

} // namespace

Decimal toShortestDecimal(double Value) { return convert<double, uint64_t>(Value); }
Decimal toShortestDecimal(float Value) { return convert<float, uint32_t>(Value); }

Decimal toLegacyDecimal(double Value) {
  Value = std::abs(Value);
  if (Value < 0x1p53 || Value >= 0x1p63)
    return convert<double, uint64_t>(Value, Method::Legacy);
  // An integer that fits a long keeps its digits, down to a quarter of its ulp.
  auto Integer = static_cast<uint64_t>(Value);
  int Dropped = (Value >= 0x1p58) + (Value >= 0x1p61);
  uint64_t Unit = std::array{1, 10, 100}[Dropped];
  return {(Integer + Unit / 2) / Unit, Dropped};
}

} // namespace mincc::java
