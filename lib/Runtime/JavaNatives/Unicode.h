// The properties of Unicode characters. The C library's results depend on its locale and its
// version, so the library has its own tables.
#pragma once

#include "Text.h"

#include <initializer_list>
#include <span>

namespace mincc::java {

/// The code points from First up to the next run's have this Value of some property.
struct ValueRun {
  uint32_t First : 21;
  uint32_t Value : 11;
};

/// Returns zero if \p C is not a code point.
int lookUpValue(std::span<const ValueRun> Runs, int32_t C);

/// The general categories, numbered as Character.getType numbers them.
enum Category : uint8_t {
  Unassigned,
  UppercaseLetter,
  LowercaseLetter,
  TitlecaseLetter,
  ModifierLetter,
  OtherLetter,
  NonSpacingMark,
  EnclosingMark,
  CombiningSpacingMark,
  DecimalDigitNumber,
  LetterNumber,
  OtherNumber,
  SpaceSeparator,
  LineSeparator,
  ParagraphSeparator,
  Control,
  FormatControl,
  UnusedCategory,
  PrivateUse,
  Surrogate,
  DashPunctuation,
  StartPunctuation,
  EndPunctuation,
  ConnectorPunctuation,
  OtherPunctuation,
  MathSymbol,
  CurrencySymbol,
  ModifierSymbol,
  OtherSymbol,
  InitialQuotePunctuation,
  FinalQuotePunctuation,
};

/// A set of categories, one bit for each.
using Categories = uint32_t;

constexpr Categories anyOf(std::initializer_list<Category> Members) {
  Categories Set = 0;
  for (Category Member : Members)
    Set |= 1U << Member;
  return Set;
}

inline constexpr Categories Letters =
    anyOf({UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter});
inline constexpr Categories Marks = anyOf({NonSpacingMark, EnclosingMark, CombiningSpacingMark});
inline constexpr Categories Separators = anyOf({SpaceSeparator, LineSeparator, ParagraphSeparator});

bool isIn(Categories Set, int32_t C);

// These are Character's methods of the same names. Any int may be passed.
bool isAlphabetic(int32_t C);
bool isIdeographic(int32_t C);
bool isLowerCase(int32_t C);
bool isUpperCase(int32_t C);
bool isWhitespace(int32_t C);
bool isIdentifierIgnorable(int32_t C);
bool isJavaIdentifierStart(int32_t C);
bool isJavaIdentifierPart(int32_t C);
int32_t toLowerCase(int32_t C);
int32_t toUpperCase(int32_t C);

/// Returns true if a character is upper, lower or title case.
bool isCased(int32_t C);

/// The value of a digit in the largest radix, or -1.
int getDigitValue(int32_t C);

inline bool isDigit(int32_t C) { return getDigitValue(C) >= 0 && getDigitValue(C) < 10; }

/// Characters that differ only in case have the same result.
inline int32_t foldCase(int32_t C) { return toLowerCase(toUpperCase(C)); }

/// How a character takes part in a grapheme cluster (Unicode Standard Annex 29).
/// utils/UnicodeTables.java has the same list.
enum class GraphemeClass : uint8_t {
  Other,
  Control,
  Extend,
  ConjunctExtend, ///< An Extend that may stand inside an Indic conjunct.
  Linker,         ///< A ConjunctExtend that joins two Consonants.
  SpacingMark,
  Prepend,
  Pictographic,
  Consonant,
  RegionalIndicator,
  LeadingJamo,
  VowelJamo,
  TrailingJamo,
  HangulSyllable,
};

/// \p C must be a code point.
GraphemeClass getGraphemeClass(int32_t C);

/// These may change the length: the upper case of a sharp s is "SS".
void writeUpperCase(Text Source, TextWriter &Out);
void writeLowerCase(Text Source, TextWriter &Out);

} // namespace mincc::java
