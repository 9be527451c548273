// Parsing and checking format strings. A specifier is
// %[position$][flags][width][.precision][t]conversion. If it has several errors, the order of the
// checks decides which exception a program sees, and it is the JDK's.
#include "Specifier.h"

#include "Digits.h"

#include <algorithm>

namespace mincc::java {
namespace {

constexpr int32_t SignFlags = Plus | LeadingSpace | Parentheses;
constexpr int32_t NumberFlags = SignFlags | ZeroPad | Group;
constexpr int32_t TooLarge = INT32_MIN;

/// A set of ASCII characters, built at compile time.
class AsciiSet {
  uint64_t Bits[2] = {};

public:
  consteval explicit AsciiSet(Text Members) {
    for (char16_t C : Members)
      Bits[C / 64] |= uint64_t{1} << C % 64;
  }

  bool has(int32_t C) const { return C >= 0 && C < 0x80 && Bits[C / 64] >> C % 64 & 1; }
};

constexpr AsciiSet FlagSet(FlagCharacters);
constexpr AsciiSet Conversions(u"abcdefghnosxABCEGHSX%");
constexpr AsciiSet TimeFields(u"HIklMNLQpsSTzZaAbBCdehjmrRcDFyY");

int32_t parseNumber(TextReader &Reader) {
  if (!isAsciiDigit(Reader.peek()))
    return Unspecified;
  int64_t Value = 0;
  while (isAsciiDigit(Reader.peek()))
    Value = std::min(Value * 10 + Reader.take() - '0', int64_t{INT32_MAX} + 1);
  return Value > INT32_MAX ? TooLarge : static_cast<int32_t>(Value);
}

void parsePositionAndFlags(TextReader &Reader, Specifier &Spec) {
  int Start = Reader.position();
  Spec.Position = parseNumber(Reader);
  if (Spec.Position == Unspecified || !Reader.consume('$')) {
    Spec.Position = 0;
    Reader.moveTo(Start);
  } else if (Spec.Position <= 0) {
    Spec.fail(FormatError::IllegalArgumentIndex, Spec.Position);
  }
  Spec.Flags = 0;
  while (Reader.peek() != '^' && FlagSet.has(Reader.peek())) {
    int32_t Flag = 1 << FlagCharacters.find(static_cast<char16_t>(Reader.take()));
    if (Spec.has(Flag))
      Spec.fail(FormatError::DuplicateFlags, Flag);
    Spec.Flags |= Flag;
  }
}

/// Parses what follows a '%'.
bool parse(TextReader &Reader, Specifier &Spec) {
  int32_t First = Reader.atEnd() ? '%' : Reader.getRemainingText().front();
  parsePositionAndFlags(Reader, Spec);
  Spec.Width = parseNumber(Reader);
  bool HasPoint = Reader.consume('.');
  Spec.Precision = HasPoint ? parseNumber(Reader) : Unspecified;
  int32_t Letter = Reader.take();
  auto EndsSpecifier = [](int32_t C) { return isAsciiLetter(C) || C == '%'; };
  if (!EndsSpecifier(Letter) || (HasPoint && Spec.Precision == Unspecified)) {
    Spec.Error = FormatError::None;
    Spec.TimeField = 0;
    return Spec.fail(FormatError::UnknownConversion, First);
  }
  if (Spec.Width == TooLarge)
    Spec.fail(FormatError::IllegalWidth, TooLarge);
  if (Spec.Precision == TooLarge)
    Spec.fail(FormatError::IllegalPrecision, TooLarge);
  Spec.TimeField = (Letter | 0x20) == 't' && EndsSpecifier(Reader.peek()) ? Reader.take() : 0;
  if (!Spec.TimeField && !Conversions.has(Letter))
    Spec.fail(FormatError::UnknownConversion, Letter);
  Spec.Conversion = Letter | 0x20;
  Spec.Flags |= Letter == Spec.Conversion ? 0 : UpperCase;
  return Spec.Error == FormatError::None;
}

bool checkWidthFor(int32_t Flags, Specifier &Spec) {
  return Spec.Width != Unspecified || !Spec.has(Flags) || Spec.fail(FormatError::MissingWidth);
}

bool checkNoPrecision(Specifier &Spec) {
  return Spec.Precision == Unspecified || Spec.fail(FormatError::IllegalPrecision, Spec.Precision);
}

bool checkFlagsCompatible(bool AreCompatible, Specifier &Spec) {
  return AreCompatible || Spec.fail(FormatError::IllegalFlags, Spec.Flags);
}

bool checkNumber(Specifier &Spec) {
  bool HasConflictingFlags =
      (Spec.has(Plus) && Spec.has(LeadingSpace)) || (Spec.has(LeftJustify) && Spec.has(ZeroPad));
  return checkWidthFor(LeftJustify | ZeroPad, Spec) &&
         checkFlagsCompatible(!HasConflictingFlags, Spec);
}

bool checkTimeField(Specifier &Spec) {
  return TimeFields.has(Spec.TimeField) || Spec.fail(FormatError::UnknownConversion, 't');
}

bool check(Specifier &Spec) {
  switch (Spec.Conversion) {
  case 'b':
  case 'h':
    return Spec.rejectFlags(Alternate) && checkWidthFor(LeftJustify, Spec) &&
           Spec.rejectFlags(NumberFlags);
  case 's':
    return checkWidthFor(LeftJustify, Spec) && Spec.rejectFlags(NumberFlags);
  case 'c':
  case 't':
    return checkNoPrecision(Spec) && (Spec.Conversion == 'c' || checkTimeField(Spec)) &&
           Spec.rejectFlags(Alternate | NumberFlags) && checkWidthFor(LeftJustify, Spec);
  case 'd':
    return checkNumber(Spec) && checkNoPrecision(Spec) && Spec.rejectFlags(Alternate);
  case 'o':
  case 'x':
    return checkNumber(Spec) && checkNoPrecision(Spec) && Spec.rejectFlags(Group);
  case 'a':
    return checkNumber(Spec) && Spec.rejectFlags(Parentheses | Group);
  case 'e':
    return checkNumber(Spec) && Spec.rejectFlags(Group);
  case 'g':
    return checkNumber(Spec) && Spec.rejectFlags(Alternate);
  case '%':
    return checkNoPrecision(Spec) && checkFlagsCompatible(!Spec.has(~LeftJustify), Spec) &&
           checkWidthFor(LeftJustify, Spec);
  case 'n':
    return checkNoPrecision(Spec) &&
           (Spec.Width == Unspecified || Spec.fail(FormatError::IllegalWidth, Spec.Width)) &&
           checkFlagsCompatible(Spec.Flags == 0, Spec);
  default:
    return checkNumber(Spec);
  }
}

/// Moves to the next specifier. Returns false at the end of the format, or for an error.
bool advance(Text Format, Specifier &Spec) {
  Spec.Begin = static_cast<int32_t>(std::min(Format.find('%', Spec.End), Format.size()));
  if (Spec.Begin == getLength(Format))
    return false;
  TextReader Reader(Format, Spec.Begin + 1);
  bool Valid = parse(Reader, Spec) && check(Spec);
  Spec.End = Reader.position();
  return Valid;
}

void selectArgument(Specifier &Spec, int ArgumentCount) {
  Spec.Argument = Unspecified;
  if (Spec.Conversion == '%' || Spec.Conversion == 'n')
    return;
  if (!Spec.has(Previous))
    Spec.LastArgument = Spec.Position > 0 ? Spec.Position : ++Spec.OrdinaryArgumentCount;
  if (Spec.LastArgument == 0 || Spec.LastArgument > ArgumentCount)
    Spec.fail(FormatError::MissingArgument);
  else
    Spec.Argument = Spec.LastArgument - 1;
}

void writeFlags(int32_t Flags, TextWriter &Out) {
  for (int I = 0; I < getLength(FlagCharacters); ++I)
    if (Flags >> I & 1)
      Out.add(FlagCharacters[I]);
}

void writeSpecifier(const Specifier &Spec, TextWriter &Out) {
  Out.add('%');
  writeFlags(Spec.Flags & ~UpperCase, Out);
  if (Spec.Position > 0 && !Spec.has(Previous) && Spec.Conversion != '%') {
    Out.add(Digits(Spec.Position).text());
    Out.add('$');
  }
  if (Spec.Width != Unspecified)
    Out.add(Digits(Spec.Width).text());
  if (Spec.Precision != Unspecified) {
    Out.add('.');
    Out.add(Digits(Spec.Precision).text());
  }
  int32_t Case = Spec.has(UpperCase) ? ~0x20 : ~0;
  Out.add(Spec.Conversion & Case);
  if (Spec.TimeField)
    Out.add(isAsciiLetter(Spec.TimeField) ? Spec.TimeField & Case : Spec.TimeField);
}

} // namespace

extern "C" {

/// Checks a whole format, as the JDK does before it prints any of it.
bool mincc_java_check_format(const char16_t *Format, int Length, Specifier *Spec) {
  while (advance(makeText(Format, 0, Length), *Spec)) {
  }
  Spec->End = 0;
  return Spec->Error == FormatError::None;
}

bool mincc_java_next_specifier(const char16_t *Format, int Length, Specifier *Spec,
                               int ArgumentCount) {
  if (!advance(makeText(Format, 0, Length), *Spec))
    return false;
  selectArgument(*Spec, ArgumentCount);
  return true;
}

/// Writes the argument for the constructor of the error's exception.
int mincc_java_describe_format_error(const Specifier *Spec, char16_t *Destination, int Capacity) {
  TextWriter Out(Destination, Capacity);
  switch (Spec->Error) {
  case FormatError::UnknownConversion:
    Out.add(Spec->ErrorValue);
    if (Spec->TimeField)
      Out.add(Spec->TimeField);
    break;
  case FormatError::DuplicateFlags:
  case FormatError::IllegalFlags:
  case FormatError::FlagsMismatch:
    writeFlags(Spec->ErrorValue, Out);
    break;
  default:
    writeSpecifier(*Spec, Out);
  }
  return Out.size();
}

} // extern "C"

} // namespace mincc::java
