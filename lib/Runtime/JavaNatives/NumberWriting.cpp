// Formats numbers as toString does: the output natives of mincc.NumberText. The caller provides
// sufficient capacity.
#include "Digits.h"
#include "ShortestDecimal.h"
#include "Text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstring>

namespace mincc::java {
namespace {

/// Writes digits with a point after the first \p IntegerDigitCount, and at least one digit on each
/// side of it.
void writeWithPoint(std::string_view Number, int IntegerDigitCount, TextWriter &Out) {
  int Count = static_cast<int>(Number.size());
  int Before = std::clamp(IntegerDigitCount, 0, Count);
  Out.add({Number.begin(), Number.begin() + Before});
  Out.repeat('0', IntegerDigitCount > 0 ? IntegerDigitCount - Count : 1);
  Out.add('.');
  Out.repeat('0', Before < Count ? -IntegerDigitCount : 1);
  Out.add({Number.begin() + Before, Number.end()});
}

template <typename Real>
int writeReal(Real Value, char16_t *Destination, int Index) {
  TextWriter Out(Destination + Index, INT32_MAX);
  if (std::signbit(Value) && !std::isnan(Value))
    Out.add('-');
  if (!std::isfinite(Value)) {
    Out.add(std::isnan(Value) ? "NaN" : "Infinity");
    return Index + Out.size();
  }
  Decimal Shortest = toShortestDecimal(Value);
  Digits Number(Shortest.Significand);
  int ScientificExponent = Shortest.Exponent + Number.size() - 1;
  if (ScientificExponent >= -3 && ScientificExponent < 7) {
    writeWithPoint(Number.text(), ScientificExponent + 1, Out);
  } else {
    writeWithPoint(Number.text(), 1, Out);
    Out.add(ScientificExponent < 0 ? "E-" : "E");
    Out.add(Digits(getMagnitude(ScientificExponent)).text());
  }
  return Index + Out.size();
}

constexpr auto DigitPairs = [] {
  std::array<std::array<char16_t, 2>, 100> Pairs{};
  for (int I = 0; I != 100; ++I)
    Pairs[I] = {static_cast<char16_t>(u'0' + I / 10), static_cast<char16_t>(u'0' + I % 10)};
  return Pairs;
}();

/// \p Number is at most 2^63.
int countDigits(uint64_t Number) {
  int Count = 1;
  for (uint64_t Limit = 10; Number >= Limit; Limit *= 10)
    ++Count;
  return Count;
}

int writeDigits(const Digits &Number, char16_t *Destination, int Index) {
  std::ranges::copy(Number.text(), Destination + Index);
  return Index + Number.size();
}

} // namespace

extern "C" {

int mincc_java_write_long(int64_t Value, char16_t *Destination, int Index) {
  if (Value < 0)
    Destination[Index++] = '-';
  // Widening the digits afterwards would take longer than computing them.
  uint64_t Rest = getMagnitude(Value);
  int End = Index + countDigits(Rest);
  char16_t *Next = Destination + End;
  for (; Rest >= 10; Rest /= 100)
    memcpy(Next -= 2, DigitPairs[Rest % 100].data(), sizeof(DigitPairs[0]));
  if (Next != Destination + Index)
    Destination[Index] = u'0' + Rest;
  return End;
}

int mincc_java_write_unsigned(uint64_t Value, int Radix, char16_t *Destination, int Index) {
  return writeDigits(Digits(Value, Radix), Destination, Index);
}

/// Writes the magnitude of toLegacyDecimal as digits and an exponent.
int mincc_java_write_legacy(double Value, char16_t *Destination) {
  Decimal Number = toLegacyDecimal(Value);
  int Index = writeDigits(Digits(Number.Significand), Destination, 0);
  Destination[Index] = 'E';
  return mincc_java_write_long(Number.Exponent, Destination, Index + 1);
}

/// Writes every digit of a double, in scientific notation.
int mincc_java_write_exactly(double Value, char16_t *Destination, int Capacity) {
  constexpr int MaxDigits = 767;
  char Buffer[MaxDigits + sizeof("-0.E-000")];
  std::snprintf(Buffer, sizeof(Buffer), "%.*E", MaxDigits, Value);
  TextWriter Out(Destination, Capacity);
  Out.add(Buffer);
  return Out.size();
}

int mincc_java_write_float(float Value, char16_t *Destination, int Index) {
  return writeReal(Value, Destination, Index);
}

int mincc_java_write_double(double Value, char16_t *Destination, int Index) {
  return writeReal(Value, Destination, Index);
}

} // extern "C"

} // namespace mincc::java
