// Look-ups in the Unicode tables. Also the natives of java.lang.Character. The linker drops the
// tables that a program does not use.
#include "Unicode.h"

#include <algorithm>
#include <span>

namespace mincc::java {
namespace {

/// An entry of PropertyRuns is a run's first code point, then flags, then its category.
enum PropertyBits : uint16_t {
  CategoryMask = 0x1F,
  AlphabeticFlag = 1 << 5,
  LowerCaseFlag = 1 << 6,
  UpperCaseFlag = 1 << 7,
  IdeographicFlag = 1 << 8,
  PropertyMask = (1 << 9) - 1,
};
constexpr int CodePointShift = 9;

/// Every Stride-th code point from First to Last maps to itself plus Offset.
struct Run {
  int32_t First;
  int32_t Last;
  int32_t Stride;
  int32_t Offset;
};

/// A character whose upper case is several characters.
struct Expansion {
  char16_t From;
  char16_t To[4];
};

#include "UnicodeTables.inc"

uint32_t getProperties(int32_t C) {
  if (C < 0 || C > LastCodePoint)
    return Unassigned;
  uint32_t Key = static_cast<uint32_t>(C) << CodePointShift | PropertyMask;
  return std::ranges::upper_bound(PropertyRuns, Key)[-1] & PropertyMask;
}

int32_t mapCodePoint(std::span<const Run> Runs, int32_t C, int32_t Default) {
  auto Entry = std::ranges::lower_bound(Runs, C, {}, &Run::Last);
  if (Entry == Runs.end() || C < Entry->First || (C - Entry->First) % Entry->Stride != 0)
    return Default;
  return C + Entry->Offset;
}

/// Returns true if the word at \p Index has a cased letter next to it in \p Direction.
bool hasAdjacentCasedLetter(Text Source, int Index, int Direction) {
  constexpr Categories InsideWords = Letters | Marks | anyOf({DecimalDigitNumber, FormatControl});
  constexpr Text Joiners = u"'.-_\"";
  bool AfterJoiner = false;
  for (Index += Direction; Index >= 0 && Index < getLength(Source); Index += Direction) {
    int32_t C = Direction > 0 ? codePointAt(Source, Index) : codePointBefore(Source, Index + 1);
    if (isCased(C))
      return true;
    bool Joins = !AfterJoiner && Joiners.contains(Source[Index]);
    if (!Joins && !isIn(AfterJoiner ? Letters : InsideWords, C))
      break;
    AfterJoiner = Joins;
  }
  return false;
}

} // namespace

int lookUpValue(std::span<const ValueRun> Runs, int32_t C) {
  auto GetFirst = [](ValueRun Run) -> int32_t { return Run.First; };
  return C < 0 || C > LastCodePoint ? 0 : std::ranges::upper_bound(Runs, C, {}, GetFirst)[-1].Value;
}

GraphemeClass getGraphemeClass(int32_t C) {
  return static_cast<GraphemeClass>(lookUpValue(GraphemeRuns, C));
}

bool isIn(Categories Set, int32_t C) { return Set >> (getProperties(C) & CategoryMask) & 1; }
bool isAlphabetic(int32_t C) { return getProperties(C) & AlphabeticFlag; }
bool isIdeographic(int32_t C) { return getProperties(C) & IdeographicFlag; }
bool isLowerCase(int32_t C) { return getProperties(C) & LowerCaseFlag; }
bool isUpperCase(int32_t C) { return getProperties(C) & UpperCaseFlag; }
bool isCased(int32_t C) {
  return isLowerCase(C) || isUpperCase(C) || isIn(anyOf({TitlecaseLetter}), C);
}

bool isWhitespace(int32_t C) {
  if (C < 0x1680)
    return (C >= '\t' && C <= '\r') || (C >= 0x1C && C <= ' ');
  // The separators, except the non-breaking ones.
  return C == 0x1680 || (C >= 0x2000 && C <= 0x200A && C != 0x2007) || C == 0x2028 || C == 0x2029 ||
         C == 0x205F || C == 0x3000;
}

bool isIdentifierIgnorable(int32_t C) {
  return isIn(anyOf({Control, FormatControl}), C) && !isWhitespace(C);
}

bool isJavaIdentifierStart(int32_t C) {
  return isIn(Letters | anyOf({LetterNumber, CurrencySymbol, ConnectorPunctuation}), C);
}

bool isJavaIdentifierPart(int32_t C) {
  return isJavaIdentifierStart(C) || isIdentifierIgnorable(C) ||
         isIn(anyOf({DecimalDigitNumber, CombiningSpacingMark, NonSpacingMark}), C);
}

int32_t toLowerCase(int32_t C) {
  if (C < 0x80)
    return isAsciiLetter(C) ? C | 0x20 : C;
  return mapCodePoint(LowerCaseRuns, C, C);
}

int32_t toUpperCase(int32_t C) {
  if (C < 0x80)
    return isAsciiLetter(C) ? C & ~0x20 : C;
  return mapCodePoint(UpperCaseRuns, C, C);
}

int getDigitValue(int32_t C) { return isAsciiDigit(C) ? C - '0' : mapCodePoint(DigitRuns, C, -1); }

void writeUpperCase(Text Source, TextWriter &Out) {
  for (TextReader Reader(Source); !Reader.atEnd();) {
    int32_t C = Reader.take();
    const Expansion *Entry =
        C < 0x80 ? Expansions : std::ranges::lower_bound(Expansions, C, {}, &Expansion::From);
    if (Entry != std::end(Expansions) && Entry->From == C)
      Out.add(Text(Entry->To));
    else
      Out.addCodePoint(toUpperCase(C));
  }
}

void writeLowerCase(Text Source, TextWriter &Out) {
  constexpr char16_t DottedCapitalI = 0x130;
  constexpr char16_t CapitalSigma = 0x3A3;
  constexpr char16_t FinalSigma = 0x3C2;
  for (TextReader Reader(Source); !Reader.atEnd();) {
    int Index = Reader.position();
    int32_t C = Reader.take();
    if (C == DottedCapitalI)
      Out.add(Text(u"i\u0307"));
    else if (C == CapitalSigma && hasAdjacentCasedLetter(Source, Index, -1) &&
             !hasAdjacentCasedLetter(Source, Index, 1))
      Out.add(FinalSigma);
    else
      Out.addCodePoint(toLowerCase(C));
  }
}

extern "C" {

int mincc_java_category(int32_t C) { return static_cast<int>(getProperties(C) & CategoryMask); }
bool mincc_java_is_digit(int32_t C) { return isDigit(C); }
bool mincc_java_is_letter(int32_t C) { return isIn(Letters, C); }
bool mincc_java_is_space_char(int32_t C) { return isIn(Separators, C); }
bool mincc_java_is_upper_case(int32_t C) { return isUpperCase(C); }
bool mincc_java_is_lower_case(int32_t C) { return isLowerCase(C); }
bool mincc_java_is_whitespace(int32_t C) { return isWhitespace(C); }
bool mincc_java_is_alphabetic(int32_t C) { return isAlphabetic(C); }
bool mincc_java_is_ideographic(int32_t C) { return isIdeographic(C); }
bool mincc_java_is_java_identifier_start(int32_t C) { return isJavaIdentifierStart(C); }
bool mincc_java_is_java_identifier_part(int32_t C) { return isJavaIdentifierPart(C); }
bool mincc_java_is_identifier_ignorable(int32_t C) { return isIdentifierIgnorable(C); }
int32_t mincc_java_to_upper_case(int32_t C) { return toUpperCase(C); }
int32_t mincc_java_to_lower_case(int32_t C) { return toLowerCase(C); }
int32_t mincc_java_to_title_case(int32_t C) {
  return mapCodePoint(TitleCaseRuns, C, toUpperCase(C));
}
int mincc_java_numeric_value(int32_t C) { return mapCodePoint(NumericRuns, C, getDigitValue(C)); }

int mincc_java_digit(int32_t C, int Radix) {
  int Value = getDigitValue(C);
  return Radix >= 2 && Radix <= 36 && Value < Radix ? Value : -1;
}

} // extern "C"

} // namespace mincc::java
