// Parses numbers for the wrapper classes and Scanner: the input natives of mincc.NumberText. Java
// queries the status after each call.
#include "../Core/Thread.h"
#include "../Core/Vector.h"
#include "Unicode.h"

#include <cstdlib>
#include <limits>
#include <optional>

namespace mincc::java {
namespace {

/// mincc.NumberText has the same list.
enum class Status : uint8_t { Valid, Malformed, OutOfRange, Empty, MultiplePoints };

constinit MINCC_THREAD_LOCAL Status LastStatus{};
constinit MINCC_THREAD_LOCAL int FailedIndex = 0;

int fail(Status Reason, int Index = 0) {
  LastStatus = Reason;
  FailedIndex = Index;
  return 0;
}

/// Reads the rest of an exponent, after its letter.
template <typename Predicate>
bool skipExponent(TextReader &Reader, Predicate IsDigit) {
  Reader.consumeOneOf("+-");
  return Reader.skipWhile(IsDigit) > 0;
}

/// Checks the syntax of Double.parseDouble, of which strtod's is a superset except for the suffix.
Status checkReal(Text Number) {
  if (Number.empty())
    return Status::Empty;
  TextReader Reader(Number);
  Reader.consumeOneOf("+-");
  if (Reader.getRemainingText() == u"NaN" || Reader.getRemainingText() == u"Infinity")
    return Status::Valid;
  bool IsHex = Reader.consume(u"0x") || Reader.consume(u"0X");
  auto *IsDigit = IsHex ? isAsciiHexDigit : isAsciiDigit;
  int DigitCount = Reader.skipWhile(IsDigit);
  if (Reader.consume('.'))
    DigitCount += Reader.skipWhile(IsDigit);
  if (Reader.peek() == '.')
    return Status::MultiplePoints;
  bool IsExponentValid =
      Reader.consumeOneOf(IsHex ? "pP" : "eE") ? skipExponent(Reader, isAsciiDigit) : !IsHex;
  Reader.consumeOneOf("fFdD");
  return DigitCount > 0 && IsExponentValid && Reader.atEnd() ? Status::Valid : Status::Malformed;
}

/// Clinger's fast path, for a number without an exponent: if T represents both the digits and the
/// power of ten exactly, their quotient is correctly rounded.
template <typename T>
std::optional<double> readShortDecimal(Text Number) {
  bool IsNegative = Number.starts_with('-');
  Number.remove_prefix(IsNegative);
  if (Number.size() > std::numeric_limits<T>::digits10 + 1)
    return std::nullopt;
  int64_t Digits = 0, Divisor = 0; // The divisor is zero until the point.
  for (char16_t C : Number) {
    if (isAsciiDigit(C)) {
      Digits = Digits * 10 + (C - '0');
      Divisor *= 10;
    } else if (C == '.' && Divisor == 0) {
      Divisor = 1;
    } else {
      return std::nullopt;
    }
  }
  if (Number.empty() || Number == u"." || Digits > int64_t{1} << std::numeric_limits<T>::digits)
    return std::nullopt;
  T Magnitude = static_cast<T>(Digits) / static_cast<T>(Divisor == 0 ? 1 : Divisor);
  return IsNegative ? -Magnitude : Magnitude;
}

/// Reads digits that commas may group in threes. Returns their number, or -1 for invalid grouping.
int skipGroupedDigits(TextReader &Reader, int Radix) {
  auto IsDigit = [Radix](int32_t C) {
    return isDigit(C) || (isAsciiLetter(C) && getDigitValue(C) < Radix);
  };
  bool MayGroup = isDigit(Reader.peek()) && Reader.peek() != '0';
  int Count = Reader.skipWhile(IsDigit);
  if (Reader.peek() == ',' && (!MayGroup || Count > 3))
    return -1;
  while (Reader.consume(','))
    if (Reader.skipWhile(IsDigit) != 3)
      return -1;
  return Count;
}

/// Reads an unsigned number in the syntax of Scanner.nextDouble.
bool skipScannerReal(TextReader &Reader) {
  if (Reader.consume(u"NaN") || Reader.consume(u"Infinity"))
    return true;
  if (Reader.consume(u"0x") || Reader.consume(u"0X")) {
    Reader.skipWhile(isAsciiHexDigit);
    return Reader.consume('.') && Reader.skipWhile(isAsciiHexDigit) > 0 &&
           (!Reader.consumeOneOf("pP") || skipExponent(Reader, isAsciiDigit));
  }
  int IntegerDigitCount = skipGroupedDigits(Reader, 10);
  int FractionDigitCount = Reader.consume('.') ? Reader.skipWhile(isDigit) : 0;
  return IntegerDigitCount >= 0 && IntegerDigitCount + FractionDigitCount > 0 &&
         (!Reader.consumeOneOf("eE") || skipExponent(Reader, isDigit));
}

} // namespace

extern "C" {

int mincc_java_number_status() { return static_cast<int>(LastStatus); }

int mincc_java_number_failed_index() { return FailedIndex; }

uint64_t mincc_java_read_long(const char16_t *Array, int From, int To, int Radix, uint64_t Max) {
  const char16_t *Chars = Array + From;
  int Length = To - From;
  bool Negative = Length > 0 && Chars[0] == '-';
  int Index = Negative || (Length > 0 && Chars[0] == '+');
  if (Index == Length)
    return fail(Status::Malformed, Index);
  uint64_t Value = 0;
  for (; Index < Length; ++Index) {
    int Digit = isAsciiDigit(Chars[Index]) ? Chars[Index] - '0' : getDigitValue(Chars[Index]);
    if (Digit < 0 || Digit >= Radix)
      return fail(Status::Malformed, Index);
    if (__builtin_mul_overflow(Value, static_cast<unsigned>(Radix), &Value) ||
        __builtin_add_overflow(Value, static_cast<unsigned>(Digit), &Value) ||
        Value > Max + Negative)
      return fail(Status::OutOfRange, Index);
  }
  LastStatus = Status::Valid;
  return Negative ? -Value : Value;
}

double mincc_java_read_real(const char16_t *Chars, int Length, bool IsFloat) {
  Text Number = makeText(Chars, 0, Length);
  if (auto Value = IsFloat ? readShortDecimal<float>(Number) : readShortDecimal<double>(Number)) {
    LastStatus = Status::Valid;
    return *Value;
  }
  while (!Number.empty() && Number.front() <= ' ')
    Number.remove_prefix(1);
  while (!Number.empty() && Number.back() <= ' ')
    Number.remove_suffix(1);
  LastStatus = checkReal(Number);
  runtime::SmallVector<char> Ascii;
  for (char16_t C : Number)
    Ascii.push(static_cast<char>(C));
  Ascii.push('\0');
  return IsFloat ? std::strtof(Ascii.begin(), nullptr) : std::strtod(Ascii.begin(), nullptr);
}

/// If the token matches Scanner's number syntax, writes it in the syntax of the wrapper classes and
/// returns that length. Otherwise returns -1. A \p Radix of 0 selects floating point.
int mincc_java_plain_numeral(const char16_t *Chars, int From, int To, int Radix,
                             char16_t *Destination, int Capacity) {
  Text Token = makeText(Chars, From, To);
  TextWriter Out(Destination, Capacity);
  TextReader Reader(Token);
  Reader.consumeOneOf("+-");
  if (Radix == 0 && Reader.getRemainingText() == u"\u221E") {
    Out.add(Reader.getTextSince(0));
    Out.add("Infinity");
    return Out.size();
  }
  if (!(Radix == 0 ? skipScannerReal(Reader) : skipGroupedDigits(Reader, Radix) > 0) ||
      !Reader.atEnd())
    return -1;
  for (char16_t C : Token)
    if (C != ',')
      Out.add(C >= 0x80 && Radix == 0 ? '0' + getDigitValue(C) : C);
  return Out.size();
}

} // extern "C"

} // namespace mincc::java
