// Building and testing character classes.
#include "CharSet.h"

#include "../Unicode.h"
#include "../UnicodeProperties.h"

#include <algorithm>

namespace mincc::java::regex {
namespace {

constexpr Categories Punctuation =
    anyOf({DashPunctuation, StartPunctuation, EndPunctuation, ConnectorPunctuation,
           OtherPunctuation, InitialQuotePunctuation, FinalQuotePunctuation});
constexpr Categories CasedLetters = anyOf({UppercaseLetter, LowercaseLetter, TitlecaseLetter});

/// The two-letter name of each category, in order.
constexpr Text CategoryNames = u"CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf??CoCsPdPsPePcPoSmScSkSoPiPf";

bool isLetter(int32_t C) { return isIn(Letters, C); }
bool isUnicodeSpace(int32_t C) {
  return isIn(Separators, C) || (C >= '\t' && C <= '\r') || C == 0x85;
}
bool isPunctuation(int32_t C) { return isIn(Punctuation, C); }
bool isAlphanumeric(int32_t C) { return isAlphabetic(C) || isDigit(C); }
bool isJoinControl(int32_t C) { return C == 0x200C || C == 0x200D; }

bool isUnicodeWord(int32_t C) {
  return isAlphanumeric(C) || isIn(Marks | anyOf({ConnectorPunctuation}), C) || isJoinControl(C);
}

bool isControl(int32_t C) { return isIn(anyOf({Control}), C); }
bool isBlank(int32_t C) { return C == '\t' || isIn(anyOf({SpaceSeparator}), C); }
bool isGraphic(int32_t C) { return !isIn(Separators | anyOf({Control, Surrogate, Unassigned}), C); }
bool isPrintable(int32_t C) { return (isGraphic(C) || isBlank(C)) && !isControl(C); }
bool isHexDigit(int32_t C) { return getDigitValue(C) >= 0 && getDigitValue(C) < 16; }
bool isAssigned(int32_t C) { return !isIn(anyOf({Unassigned}), C); }
bool isTitleCase(int32_t C) { return isIn(anyOf({TitlecaseLetter}), C); }
bool isNoncharacter(int32_t C) { return (C & 0xFFFE) == 0xFFFE || (C >= 0xFDD0 && C <= 0xFDEF); }

template <BinaryProperty Tested>
bool hasBinaryProperty(int32_t C) {
  return hasProperty(Tested, C);
}

bool equalsIgnoringCase(Text A, Text B) {
  return std::ranges::equal(A, B, {}, toUpperCase, toUpperCase);
}

struct Property {
  Text Name;
  bool (*Test)(int32_t);
};

/// Replaces the lower- and upper-case properties under CASE_INSENSITIVE. The braces keep a pattern
/// from naming it.
constexpr Text AnyCaseName = u"{cased}";

constexpr Property Properties[] = {
    {AnyCaseName, isCased},
    {u"javaLowerCase", isLowerCase},
    {u"javaUpperCase", isUpperCase},
    {u"javaAlphabetic", isAlphabetic},
    {u"javaIdeographic", isIdeographic},
    {u"javaDigit", isDigit},
    {u"javaLetter", isLetter},
    {u"javaLetterOrDigit", [](int32_t C) { return isLetter(C) || isDigit(C); }},
    {u"javaSpaceChar", [](int32_t C) { return isIn(Separators, C); }},
    {u"javaWhitespace", isWhitespace},
    {u"javaJavaIdentifierStart", isJavaIdentifierStart},
    {u"javaJavaIdentifierPart", isJavaIdentifierPart},
    {u"IsLowercase", isLowerCase},
    {u"IsUppercase", isUpperCase},
    {u"IsAlphabetic", isAlphabetic},
    {u"IsIdeographic", isIdeographic},
    {u"IsDigit", isDigit},
    {u"IsLetter", isLetter},
    {u"IsAlnum", isAlphanumeric},
    {u"IsPunctuation", isPunctuation},
    {u"IsWhite_Space", isUnicodeSpace},
    {u"IsWhiteSpace", isUnicodeSpace},
    {u"IsWord", isUnicodeWord},
    {u"IsAlpha", isAlphabetic},
    {u"IsControl", isControl},
    {u"IsBlank", isBlank},
    {u"IsGraph", isGraphic},
    {u"IsPrint", isPrintable},
    {u"IsHex_Digit", isHexDigit},
    {u"IsAssigned", isAssigned},
    {u"IsHexDigit", isHexDigit},
    {u"IsTitlecase", isTitleCase},
    {u"IsJoin_Control", isJoinControl},
    {u"IsJoinControl", isJoinControl},
    {u"IsNoncharacter_Code_Point", isNoncharacter},
    {u"IsNoncharacterCodePoint", isNoncharacter},
    {u"IsEmoji", hasBinaryProperty<BinaryProperty::Emoji>},
    {u"IsEmoji_Presentation", hasBinaryProperty<BinaryProperty::EmojiPresentation>},
    {u"IsEmoji_Modifier", hasBinaryProperty<BinaryProperty::EmojiModifier>},
    {u"IsEmoji_Modifier_Base", hasBinaryProperty<BinaryProperty::EmojiModifierBase>},
    {u"IsEmoji_Component", hasBinaryProperty<BinaryProperty::EmojiComponent>},
    {u"IsExtended_Pictographic", hasBinaryProperty<BinaryProperty::ExtendedPictographic>},
    {u"javaMirrored", hasBinaryProperty<BinaryProperty::Mirrored>},
    {u"javaUnicodeIdentifierStart", hasBinaryProperty<BinaryProperty::UnicodeIdentifierStart>},
    {u"javaUnicodeIdentifierPart", hasBinaryProperty<BinaryProperty::UnicodeIdentifierPart>},
    {u"javaTitleCase", isTitleCase},
    {u"javaIdentifierIgnorable", isIdentifierIgnorable},
    {u"javaDefined", isAssigned},
    {u"javaISOControl", isControl},
    {u"LD", [](int32_t C) { return isLetter(C) || isDigit(C); }},
    {u"L1", [](int32_t C) { return C <= 0xFF; }},
    {u"all", [](int32_t) { return true; }},
};

struct PosixClass {
  Text Name;
  /// The first and last character of each range.
  Text Bounds;
  /// The property that replaces it under UNICODE_CHARACTER_CLASS.
  Text UnicodeName;
};

using namespace std::string_view_literals;

constexpr PosixClass PosixClasses[] = {
    {u"Lower", u"az", u"IsLowercase"},
    {u"Upper", u"AZ", u"IsUppercase"},
    {u"Alpha", u"azAZ", u"IsAlphabetic"},
    {u"Digit", u"09", u"IsDigit"},
    {u"Alnum", u"azAZ09", u"IsAlnum"},
    {u"Punct", u"!/:@[`{~", u"IsPunctuation"},
    {u"Space", u"\t\r  ", u"IsWhite_Space"},
    {u"Graph", u"!~", u"IsGraph"},
    {u"Print", u" ~", u"IsPrint"},
    {u"Blank", u"\t\t  ", u"IsBlank"},
    {u"Cntrl", u"\0\x1F\x7F\x7F"sv, u"IsControl"},
    {u"XDigit", u"09afAF", u"IsHex_Digit"},
    {u"ASCII", u"\0\x7F"sv},
};

bool isInRange(const int32_t *Term, int32_t C) {
  auto Contains = [Term](int32_t Candidate) {
    return Candidate >= Term[1] && Candidate <= Term[2];
  };
  if (Contains(C) || Term[0] == InRange)
    return Contains(C);
  if (Term[0] == InRangeAnyAsciiCase)
    return isAsciiLetter(C) && Contains(C ^ 0x20);
  return Contains(toUpperCase(C)) || Contains(foldCase(C)) ||
         (Term[1] == Term[2] && foldCase(C) == foldCase(Term[1]));
}

} // namespace

bool evaluateTerms(const int32_t *Set, int32_t C) {
  // A stack of truth values, with its top in the lowest bit. The parser limits its depth.
  uint64_t Stack = 0;
  for (const int32_t *Term = Set + TermsOffset; Term != Set + Set[1]; Term += TermSize) {
    switch (Term[0]) {
    case InCategories:
      Stack = Stack << 1 | isIn(Term[1], C);
      break;
    case HasProperty:
      Stack = Stack << 1 | Properties[Term[1]].Test(C);
      break;
    case InScript:
      Stack = Stack << 1 | (getScript(C) == Term[1]);
      break;
    case InBlock:
      Stack = Stack << 1 | (getBlock(C) == Term[1]);
      break;
    case Complement:
      Stack ^= 1;
      break;
    case Union:
      Stack = Stack >> 1 | (Stack & 1);
      break;
    case Intersection:
      Stack = Stack >> 1 & (Stack | ~uint64_t{1});
      break;
    default:
      Stack = Stack << 1 | isInRange(Term, C);
    }
  }
  return Stack & 1;
}

bool isWordCharacter(int32_t C, int32_t Flags) {
  return Flags & UnicodeClasses ? isUnicodeWord(C)
                                : isAsciiLetter(C) || isAsciiDigit(C) || C == '_';
}

SetBuilder::SetBuilder(Code &Out, int32_t Flags) : Out(Out), Start(Out.size()), Flags(Flags) {
  Out.append({OneOfSet, 0, 0, 0, 0, 0});
}

void SetBuilder::addRange(int32_t First, int32_t Last) {
  TermKind AnyCase = Flags & UnicodeCase ? InRangeAnyCase : InRangeAnyAsciiCase;
  Out.append({Flags & CaseInsensitive ? AnyCase : InRange, First, Last});
  MayHaveSupplementary |= Last >= FirstSupplementary;
}

void SetBuilder::apply(TermKind Operator) {
  Out.append({Operator, 0, 0});
  MayHaveSupplementary |= Operator == Complement;
}

void SetBuilder::addExactRanges(Text Bounds) {
  for (int I = 0; I < getLength(Bounds); I += 2) {
    Out.append({InRange, Bounds[I], Bounds[I + 1]});
    if (I > 0)
      apply(Union);
  }
}

void SetBuilder::addDot() {
  if (Flags & DotAll) {
    Out.append({InRange, 0, LastCodePoint});
    return;
  }
  addExactRanges(Flags & UnixLines ? u"\n\n" : u"\n\n\r\r\x85\x85\u2028\u2029");
  apply(Complement);
}

bool SetBuilder::addShorthand(int32_t Letter) {
  switch (isAsciiLetter(Letter) ? Letter | 0x20 : 0) {
  case 'd':
    addPosixClass(u"Digit");
    break;
  case 's':
    addPosixClass(u"Space");
    break;
  case 'w':
    if (!(Flags & UnicodeClasses && addProperty(u"IsWord")))
      addExactRanges(u"azAZ09__");
    break;
  case 'h':
    addExactRanges(
        u"\t\t  \xA0\xA0\u1680\u1680\u180E\u180E\u2000\u200A\u202F\u202F\u205F\u205F\u3000\u3000");
    break;
  case 'v':
    addExactRanges(u"\n\r\x85\x85\u2028\u2029");
    break;
  default:
    return false;
  }
  if (!(Letter & 0x20))
    apply(Complement);
  return true;
}

bool SetBuilder::addProperty(Text Name) {
  const Property *Entry = std::ranges::find_if(Properties, [&](const Property &Candidate) {
    return Name.starts_with(u"Is") ? equalsIgnoringCase(Candidate.Name, Name)
                                   : Candidate.Name == Name;
  });
  if (Entry == std::end(Properties))
    return false;
  if (Flags & CaseInsensitive &&
      (Entry->Test == isLowerCase || Entry->Test == isUpperCase || Entry->Test == isTitleCase))
    return addProperty(AnyCaseName);
  return addIndexed(HasProperty, static_cast<int>(Entry - Properties));
}

/// Returns false if \p Index is negative.
bool SetBuilder::addIndexed(TermKind Kind, int Index) {
  if (Index < 0)
    return false;
  Out.append({Kind, Index, 0});
  return MayHaveSupplementary = true;
}

bool SetBuilder::addCategories(Text Name) {
  Categories Set = Name == u"LC" ? CasedLetters : 0;
  for (int I = 0; I < getLength(CategoryNames) && !Name.empty(); I += 2)
    if (I != 2 * UnusedCategory && slice(CategoryNames, I, I + 2).starts_with(Name))
      Set |= 1U << I / 2;
  if (Set == 0)
    return false;
  if (Flags & CaseInsensitive && Set & CasedLetters)
    Set |= CasedLetters;
  Out.append({InCategories, static_cast<int32_t>(Set), 0});
  return MayHaveSupplementary = true;
}

bool SetBuilder::addPosixClass(Text Name) {
  if (Flags & CaseInsensitive && !(Flags & UnicodeClasses) &&
      (Name == u"Lower" || Name == u"Upper"))
    Name = u"Alpha";
  const PosixClass *Entry = std::ranges::find(PosixClasses, Name, &PosixClass::Name);
  if (Entry == std::end(PosixClasses))
    return false;
  if (Flags & UnicodeClasses && Name != u"ASCII")
    return addProperty(Entry->UnicodeName);
  addExactRanges(Entry->Bounds);
  return true;
}

/// Adds the Unicode version of a POSIX class, whose \p Name may be in any case.
bool SetBuilder::addUnicodeClass(Text Name) {
  for (const PosixClass &Entry : PosixClasses)
    if (equalsIgnoringCase(Entry.Name, Name))
      return addProperty(Entry.UnicodeName);
  return false;
}

bool SetBuilder::addNamed(Text Name) {
  auto AddGeneral = [&](Text Value) {
    return addPosixClass(Value) || addProperty(Value) || addCategories(Value);
  };
  if (size_t Equals = Name.find(u'='); Equals != Text::npos) {
    Text Key = slice(Name, 0, Equals), Value = slice(Name, Equals + 1, getLength(Name));
    auto IsKey = [&](Text Short, Text Long) {
      return equalsIgnoringCase(Key, Short) || equalsIgnoringCase(Key, Long);
    };
    return (IsKey(u"sc", u"script") && addIndexed(InScript, findScript(Value))) ||
           (IsKey(u"blk", u"block") && addIndexed(InBlock, findBlock(Value))) ||
           (IsKey(u"gc", u"general_category") && AddGeneral(Value));
  }
  TextReader Reader(Name);
  if (Reader.consume(u"In"))
    return addIndexed(InBlock, findBlock(Reader.getRemainingText()));
  if (!Reader.consume(u"Is"))
    return (Flags & UnicodeClasses && addUnicodeClass(Name)) || AddGeneral(Name);
  Text Value = Reader.getRemainingText();
  return addProperty(Name) || addUnicodeClass(Value) || AddGeneral(Value) ||
         addIndexed(InScript, findScript(Value));
}

void SetBuilder::finish() {
  Out[Start + 1] = Out.size() - Start;
  for (int32_t C = 0; C < 128; ++C)
    Out[Start + BitmapOffset + C / 32] |= evaluateTerms(&Out[Start], C) << C % 32;
}

} // namespace mincc::java::regex
