// Formats one argument of a format string. Each kind of field is written by a function that can run
// twice: first to measure, if padding needs the length, and then to write.
#include "DecimalDigits.h"
#include "Specifier.h"
#include "Time.h"
#include "Unicode.h"

#include <bit>
#include <cmath>

namespace mincc::java {
namespace {

/// The kind of an argument; mincc.Format has the same list. An integer kind's value is its bit
/// width.
enum class Kind : int32_t {
  Text,
  Character,
  Real,
  BigInteger,
  BigDecimal,
  Other,
  Byte = 8,
  Short = 16,
  Int = 32,
  Long = 64
};

constexpr int DefaultPrecision = 6;

/// A finite magnitude as one hexadecimal digit, 13 more after the point, and a power of two.
struct HexadecimalReal {
  static constexpr int FractionDigits = 13;
  static constexpr int MinExponent = -1022;

  uint64_t Significand = 0;
  int Exponent = 0;

  /// A \p Precision from 1 to 12 normalises a subnormal number and rounds half to even.
  HexadecimalReal(double Magnitude, int Precision) {
    if (Magnitude == 0)
      return;
    bool Rounds = Precision > 0 && Precision < FractionDigits;
    int KeptBits = 4 * (Rounds ? Precision : FractionDigits);
    Exponent = Rounds ? std::ilogb(Magnitude) : std::max(std::ilogb(Magnitude), MinExponent);
    Significand = static_cast<uint64_t>(std::rint(std::ldexp(Magnitude, KeptBits - Exponent)));
    if (Significand >> KeptBits > 1) {
      Significand /= 2;
      ++Exponent;
    }
    Significand <<= 4 * FractionDigits - KeptBits;
  }
};

class FieldWriter {
  Specifier &Spec;
  TextWriter &Out;

  /// Only decimal conversions use the locale's digits.
  char16_t localize(int32_t Digit) const {
    bool IsDecimal = Spec.Conversion != 'x' && Spec.Conversion != 'o' && Spec.Conversion != 'a';
    return static_cast<char16_t>(IsDecimal ? Digit - '0' + Spec.ZeroDigit : Digit);
  }

  /// Returns the number of padding characters that the output of \p Write needs.
  template <typename Writer>
  int getPaddingLength(Writer Write) {
    if (Spec.Width == Unspecified)
      return 0;
    TextWriter Counter(nullptr, 0);
    Write(Counter);
    return Spec.Width - Counter.size();
  }

  template <typename Writer>
  void justify(Writer Write) {
    Spec.Padding = std::max(getPaddingLength(Write), 0) * (Spec.has(LeftJustify) ? -1 : 1);
    Out.repeat(' ', Spec.Padding);
    Write(Out);
    Out.repeat(' ', -Spec.Padding);
  }

  /// Writes the sign, a prefix, any zero padding, and the magnitude.
  template <typename Writer>
  void writeSigned(bool Negative, std::string_view Prefix, Writer WriteMagnitude) {
    int Zeros = 0;
    auto Write = [&](TextWriter &To) {
      if (Negative)
        To.add(Spec.has(Parentheses) ? '(' : '-');
      else if (Spec.has(Plus | LeadingSpace))
        To.add(Spec.has(Plus) ? '+' : ' ');
      To.add(Prefix);
      To.repeat(localize('0'), Zeros);
      WriteMagnitude(To);
      if (Negative && Spec.has(Parentheses))
        To.add(')');
    };
    Zeros = Spec.has(ZeroPad) ? getPaddingLength(Write) : 0;
    justify(Write);
  }

  template <typename Sequence>
  void writeIntegerPart(const Sequence &Number, int Count, TextWriter &To) {
    for (int I = 0; I < Count; ++I) {
      if (Spec.has(Group) && I > 0 && Spec.GroupSize > 0 && (Count - I) % Spec.GroupSize == 0)
        To.add(Spec.GroupSeparator);
      To.add(localize(Spec.has(UpperCase) ? toUpperCase(Number[I]) : Number[I]));
    }
  }

  void writeFixed(const DecimalDigits &Number, int Point, int Decimals, TextWriter &To) {
    To.repeat(localize('0'), Point <= 0);
    writeIntegerPart(Number, Point, To);
    if (Decimals > 0 || Spec.has(Alternate))
      To.add(Spec.DecimalSeparator);
    for (int I = 0; I < Decimals; ++I)
      To.add(localize(Number[int64_t{Point} + I]));
  }

  void writeScientific(const DecimalDigits &Number, int Decimals, TextWriter &To) {
    int Exponent = Number.point() - 1;
    writeFixed(Number, 1, Decimals, To);
    To.add(Spec.has(UpperCase) ? 'E' : 'e');
    To.add(Exponent < 0 ? '-' : '+');
    To.repeat(localize('0'), std::abs(Exponent) < 10);
    for (Digits Magnitude(std::abs(Exponent)); char Digit : Magnitude.text())
      To.add(localize(Digit));
  }

public:
  FieldWriter(Specifier &Spec, TextWriter &Out) : Spec(Spec), Out(Out) {}

  void writeText(Text Chars) {
    if (Spec.Precision != Unspecified)
      Chars = slice(Chars, 0, std::min(Spec.Precision, getLength(Chars)));
    justify(
        [&](TextWriter &To) { Spec.has(UpperCase) ? writeUpperCase(Chars, To) : To.add(Chars); });
  }

  template <typename View>
  void writeInteger(bool Negative, View Magnitude) {
    std::string_view Prefix = Spec.has(UpperCase) ? "0X" : "0x";
    Prefix.remove_suffix(Spec.has(Alternate) ? Spec.Conversion == 'o' : 2);
    writeSigned(Negative, Prefix, [&](TextWriter &To) {
      writeIntegerPart(Magnitude, static_cast<int>(Magnitude.size()), To);
    });
  }

  void writeInteger(int64_t Value, int Bits) {
    if (Spec.Conversion == 'd')
      writeInteger(Value < 0, Digits(getMagnitude(Value)).text());
    else if (Spec.rejectFlags(Parentheses | LeadingSpace | Plus))
      writeInteger(
          false, Digits(Value & UINT64_MAX >> (64 - Bits), Spec.Conversion == 'x' ? 16 : 8).text());
  }

  void writeDecimal(bool Negative, DecimalDigits &&Number) {
    int Decimals = Spec.Precision == Unspecified ? DefaultPrecision : Spec.Precision;
    bool Scientific = Spec.Conversion == 'e';
    if (Spec.Conversion == 'g') {
      int Significant = std::max(Decimals, 1);
      Number.roundHalfUp(Significant);
      Scientific = Number.point() < -3 || Number.point() > Significant ||
                   (Number.isZero() && Number.point() != 1);
      Decimals = Significant - (Scientific ? 1 : Number.point());
    }
    Number.roundHalfUp(int64_t{Decimals} + (Scientific ? 1 : Number.point()));
    writeSigned(Negative, "", [&](TextWriter &To) {
      Scientific ? writeScientific(Number, Decimals, To)
                 : writeFixed(Number, Number.isZero() ? 1 : Number.point(), Decimals, To);
    });
  }

  void writeHexadecimal(double Value) {
    int Precision = Spec.Precision == Unspecified ? 0 : std::max(Spec.Precision, 1);
    HexadecimalReal Number(std::abs(Value), Precision);
    Digits Significand(Number.Significand | uint64_t{1} << 56, 16); // The bit keeps leading zeros.
    std::string_view Fraction = Significand.text().substr(2);
    Fraction = Fraction.substr(0, std::max<size_t>(Fraction.find_last_not_of('0') + 1, 1));
    int TrailingZeros = std::max(Precision - static_cast<int>(Fraction.size()), 0);
    if (Spec.has(ZeroPad)) // The JDK pads before it adds the trailing zeros.
      Spec.Width += TrailingZeros;
    writeSigned(std::signbit(Value), Spec.has(UpperCase) ? "0X" : "0x", [&](TextWriter &To) {
      To.add(Significand.text()[1]);
      To.add('.');
      writeIntegerPart(Fraction, static_cast<int>(Fraction.size()), To);
      To.repeat('0', TrailingZeros);
      To.add(Spec.has(UpperCase) ? 'P' : 'p');
      To.repeat('-', Number.Exponent < 0);
      To.add(Digits(std::abs(Number.Exponent)).text());
    });
  }

  void writeReal(double Value) {
    if (std::isfinite(Value) && Spec.Conversion == 'a')
      return writeHexadecimal(Value);
    if (std::isfinite(Value))
      return writeDecimal(std::signbit(Value), DecimalDigits(Value));
    if (std::isnan(Value))
      return justify([&](TextWriter &To) { To.add(Spec.has(UpperCase) ? "NAN" : "NaN"); });
    Spec.Flags &= ~ZeroPad;
    writeSigned(Value < 0, Spec.has(UpperCase) ? "INFINITY" : "Infinity", [](TextWriter &) {});
  }

  void writeCodePoint(int32_t CodePoint) {
    char16_t Units[2];
    TextWriter Encoded(Units, 2);
    Encoded.addCodePoint(CodePoint);
    if (CodePoint < 0 || CodePoint > LastCodePoint)
      Spec.fail(FormatError::IllegalCodePoint, CodePoint);
    else
      writeText(makeText(Units, 0, Encoded.size()));
  }

  void writeInstant(int64_t Milliseconds) {
    constexpr int MaxTimeLength = 64;
    char16_t Chars[MaxTimeLength];
    TextWriter Time(Chars, MaxTimeLength);
    if (writeTime(Spec.TimeField, Milliseconds, Time))
      writeText(makeText(Chars, 0, std::min(Time.size(), MaxTimeLength)));
    else
      Spec.fail(FormatError::Unsupported);
  }
};

/// Returns false if the conversion does not take this kind of argument.
bool writeField(Specifier &Spec, Kind ArgumentKind, int64_t Bits, Text Chars, FieldWriter Field) {
  bool IsPrimitiveInteger = ArgumentKind >= Kind::Byte;
  int32_t Conversion = Spec.Conversion;
  bool IsIntegerConversion = Conversion == 'd' || Conversion == 'x' || Conversion == 'o';
  bool IsRealConversion = Conversion == 'f' || Conversion == 'e' || Conversion == 'g';
  bool HasMinus = Chars.starts_with('-');
  if (Conversion == 'n' || Conversion == '%')
    Field.writeText(Conversion == 'n' ? u"\n" : u"%");
  else if (ArgumentKind == Kind::Text && (Conversion != 's' || Spec.rejectFlags(Alternate)))
    Field.writeText(Chars);
  else if (IsIntegerConversion && IsPrimitiveInteger)
    Field.writeInteger(Bits, static_cast<int>(ArgumentKind));
  else if (IsIntegerConversion && ArgumentKind == Kind::BigInteger)
    Field.writeInteger(HasMinus, slice(Chars, HasMinus, getLength(Chars)));
  else if (IsRealConversion && ArgumentKind == Kind::Real)
    Field.writeReal(std::bit_cast<double>(Bits));
  else if (IsRealConversion && ArgumentKind == Kind::BigDecimal)
    Field.writeDecimal(HasMinus, DecimalDigits(Chars));
  else if (Conversion == 'c' &&
           (ArgumentKind == Kind::Character || (IsPrimitiveInteger && ArgumentKind != Kind::Long)))
    Field.writeCodePoint(static_cast<int32_t>(Bits));
  else if (Conversion == 't' && ArgumentKind == Kind::Long)
    Field.writeInstant(Bits);
  else if (Conversion == 'a' && ArgumentKind == Kind::Real)
    Field.writeReal(std::bit_cast<double>(Bits));
  else
    return false;
  return true;
}

} // namespace

/// Formats an argument, passed in \p Bits or \p Chars. Writes at most \p Capacity characters, and
/// returns the field's full length.
extern "C" int mincc_java_write_field(Specifier *Spec, Kind ArgumentKind, int64_t Bits,
                                      const char16_t *Chars, int Length, char16_t *Destination,
                                      int Capacity) {
  TextWriter Out(Destination, Capacity);
  if (!writeField(*Spec, ArgumentKind, Bits, makeText(Chars, 0, Length), FieldWriter(*Spec, Out)))
    Spec->fail(FormatError::IllegalConversion,
               Spec->TimeField ? Spec->TimeField : Spec->Conversion);
  return Out.size();
}

} // namespace mincc::java
