// A decimal number that is being formatted.
#pragma once

#include "../Core/Vector.h"
#include "Digits.h"
#include "ShortestDecimal.h"
#include "Text.h"

#include <algorithm>

namespace mincc::java {

/// The magnitude 0.d1d2... * 10^Point. The first digit is not zero, and zero has no digits.
class DecimalDigits {
  runtime::SmallVector<char> Significant;
  int Point = 1;

public:
  /// Java rounds the digits that toString shows, where C rounds the exact binary value.
  explicit DecimalDigits(double Value) {
    if (Value == 0)
      return;
    Decimal Shortest = toShortestDecimal(Value);
    Digits Number(Shortest.Significand);
    for (char Digit : Number.text())
      Significant.push(Digit);
    Point = Number.size() + Shortest.Exponent;
  }

  /// Parses the result of BigDecimal.toString.
  explicit DecimalDigits(Text Number) {
    TextReader Reader(Number);
    Reader.consume('-');
    int IntegerDigitCount = 0;
    int FractionDigitCount = 0;
    for (bool AfterPoint = false; !Reader.atEnd() && Reader.peek() != 'E';) {
      int32_t C = Reader.take();
      AfterPoint |= C == '.';
      IntegerDigitCount += !AfterPoint;
      FractionDigitCount += AfterPoint && C != '.';
      if (C == '0' && Significant.empty())
        --IntegerDigitCount;
      else if (C != '.')
        Significant.push(static_cast<char>(C));
    }
    bool NegativeExponent = Reader.consume(u"E-");
    int Exponent = 0;
    for (Reader.consume(u"E+"); !Reader.atEnd();)
      Exponent = Exponent * 10 + Reader.take() - '0';
    // A zero keeps its scale, which scientific notation shows.
    Point = (isZero() ? 1 - FractionDigitCount : IntegerDigitCount) +
            (NegativeExponent ? -Exponent : Exponent);
  }

  bool isZero() const { return Significant.empty(); }

  /// The number of digits before the point, which is negative for a number below 0.01.
  int point() const { return Point; }

  /// The digit at an index from the first significant one. All those outside are zeros.
  char operator[](int64_t Index) const {
    return Index >= 0 && Index < Significant.size() ? Significant[static_cast<int>(Index)] : '0';
  }

  void roundHalfUp(int64_t DigitCount) {
    if (DigitCount >= Significant.size())
      return;
    bool RoundsUp = (*this)[DigitCount] >= '5';
    Significant.truncate(static_cast<int>(std::max<int64_t>(DigitCount, 0)));
    if (!RoundsUp)
      return;
    while (!Significant.empty() && Significant.back() == '9')
      Significant.pop();
    if (Significant.empty()) {
      Significant.push('0');
      ++Point;
    }
    ++Significant.back();
  }
};

} // namespace mincc::java
