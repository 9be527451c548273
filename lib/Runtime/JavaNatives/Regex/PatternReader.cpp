// Parsing escapes and character classes.
#include "PatternReader.h"

#include "../Unicode.h"

namespace mincc::java::regex {

/// Each level of a class keeps at most two values on the stack of evaluateTerms.
constexpr int MaxClassDepth = 28;

int32_t PatternReader::fail(const char *Description, int Index, Text Name) {
  if (!hasFailed())
    Error = {Description, Index, Name};
  moveTo(Length);
  return 0;
}

int32_t PatternReader::peekSyntax() {
  if (Flags & Literal)
    return atEnd() ? End : 0;
  while (!atEnd()) {
    if (consume(IsQuoting ? u"\\E" : u"\\Q"))
      IsQuoting = !IsQuoting;
    else if (IsQuoting)
      return 0;
    else if (Flags & Comments && consume('#'))
      skipWhile([this](int32_t C) { return !isLineTerminator(C, Flags); });
    else if (!(Flags & Comments && consumeOneOf(" \t\n\v\f\r")))
      break;
  }
  return peek();
}

/// Returns -1 if there is no digit.
int32_t PatternReader::parseNumber(int Radix, int MaxDigits, int32_t MaxValue) {
  int32_t Value = 0;
  int Count = 0;
  for (; Count < MaxDigits && isAsciiHexDigit(peek()); ++Count, take()) {
    int Digit = getDigitValue(peek());
    if (Digit >= Radix || Value * Radix + Digit > MaxValue)
      break;
    Value = Value * Radix + Digit;
  }
  return Count == 0 ? -1 : Value;
}

int32_t PatternReader::parseFixedHex(int DigitCount, const char *ErrorDescription) {
  int Start = position();
  int32_t Value = parseNumber(16, DigitCount, LastCodePoint);
  return position() - Start == DigitCount ? Value : failAtNext(ErrorDescription);
}

int32_t PatternReader::parseBracedHex() {
  int32_t Value = parseNumber(16, Unbounded, LastCodePoint);
  if (Value < 0)
    return failAtLast("Illegal hexadecimal escape sequence");
  if (isAsciiHexDigit(peek()))
    return failAtNext("Hexadecimal codepoint is too big");
  return consume('}') ? Value : failAtNext("Unclosed hexadecimal escape sequence");
}

int32_t PatternReader::parseUnicodeEscape() {
  constexpr const char *ErrorDescription = "Illegal Unicode escape sequence";
  int32_t First = parseFixedHex(4, ErrorDescription);
  int After = position();
  if (isHighSurrogate(First) && consume(u"\\u")) {
    int32_t Second = parseFixedHex(4, ErrorDescription);
    if (isLowSurrogate(Second))
      return joinSurrogates(First, Second);
    if (!hasFailed())
      moveTo(After);
  }
  return First;
}

int32_t PatternReader::parseCharEscape() {
  constexpr Text Letters = u"aefnrt";
  constexpr Text CodePoints = u"\a\x1B\f\n\r\t";
  switch (int32_t C = take()) {
  case End:
    return failAtNext("Unescaped trailing backslash");
  case '0': {
    int32_t Value = parseNumber(8, 3, 0xFF);
    return Value >= 0 ? Value : failAtNext("Illegal octal escape sequence");
  }
  case 'x':
    return consume('{') ? parseBracedHex()
                        : parseFixedHex(2, "Illegal hexadecimal escape sequence");
  case 'u':
    return parseUnicodeEscape();
  case 'c':
    return atEnd() ? failAtLast("Illegal control escape sequence") : take() ^ 0x40;
  case 'N':
    if (!consume('{'))
      return failAtNext("Illegal character name escape sequence");
    skipWhile([](int32_t Next) { return Next != '}'; });
    return atEnd() ? failAtLast("Unclosed character name escape sequence") : failUnsupported();
  default:
    if (!isAsciiLetter(C) && !isAsciiDigit(C))
      return C;
    size_t Index = Letters.find(static_cast<char16_t>(C));
    return Index != Text::npos ? CodePoints[Index]
                               : failAtLast("Illegal/unsupported escape sequence");
  }
}

void PatternReader::parseNamedClass(SetBuilder &Set, bool Negated) {
  bool Braced = consume('{');
  int Start = position();
  Braced ? skipWhile([](int32_t C) { return C != '}'; }) : take();
  Text Name = getTextSince(Start);
  if (Braced && !consume('}'))
    failAtNext("Unclosed character family");
  else if (Braced && Name.empty())
    failAtLast("Empty character family");
  else if (!Set.addNamed(Name))
    fail("Unknown character property name {%}", position() - 1, Name);
  if (Negated)
    Set.apply(Complement);
}

bool PatternReader::atClassEscape() const { return TextReader(*this).consumeOneOf("dDsSwWhHvVpP"); }

bool PatternReader::parseClassEscape(SetBuilder &Set) {
  if (!atClassEscape())
    return false;
  int32_t Letter = take();
  if (!Set.addShorthand(Letter))
    parseNamedClass(Set, Letter == 'P');
  return true;
}

int32_t PatternReader::parseRangeEnd() {
  if (!consumeSyntax('\\'))
    return take();
  if (consume('v'))
    return '\v';
  return consumeOneOf("dDsSwWhHV") ? End : parseCharEscape();
}

/// member: class | class-escape | char ('-' char)?
void PatternReader::parseClassMember(SetBuilder &Set, int Depth) {
  if (consumeSyntax('['))
    return parseClass(Set, Depth + 1);
  bool Escaped = consumeSyntax('\\');
  if (Escaped && parseClassEscape(Set))
    return;
  if (Escaped && atEnd())
    failAtNext("Unclosed character class");
  int32_t First = Escaped ? parseCharEscape() : take();
  int32_t Last = First;
  if (peekSyntax() == '-' && !getRemainingText().starts_with(u"-]") &&
      !getRemainingText().starts_with(u"-[")) {
    take();
    if (peekSyntax() == End)
      failAtNext("Illegal character range");
    Last = parseRangeEnd();
    if (Last < First)
      failAtLast("Illegal character range");
  }
  Set.addRange(First, Last);
}

/// Parses members up to a "&&" or the closing bracket, and returns true if there were any.
bool PatternReader::parseUnion(SetBuilder &Set, int Depth, bool AtStart) {
  for (bool HasMembers = false;; HasMembers = true) {
    int32_t Next = peekSyntax();
    // A bracket that comes first is a member.
    if (Next == End || (Next == ']' && (HasMembers || !AtStart)) ||
        (Next == '&' && getRemainingText().starts_with(u"&&")))
      return HasMembers;
    parseClassMember(Set, Depth);
    if (HasMembers)
      Set.apply(Union);
  }
}

/// class: '[' '^'? member+ ('&&' member+)* ']'
void PatternReader::parseClass(SetBuilder &Set, int Depth) {
  if (Depth > MaxClassDepth)
    failUnsupported();
  bool Negated = consume('^');
  bool HasMembers = parseUnion(Set, Depth, true);
  while (consume(u"&&")) {
    // The documentation does not define an intersection with an empty operand.
    if (!HasMembers || !parseUnion(Set, Depth, false))
      failUnsupported();
    Set.apply(Intersection);
  }
  if (!consume(']'))
    failAtLast("Unclosed character class");
  if (Negated)
    Set.apply(Complement);
}

} // namespace mincc::java::regex
