// The lower layer of the pattern parser: the constructs that match one input character, such as
// escapes and character classes.
#pragma once

#include "CharSet.h"

namespace mincc::java::regex {

/// The first error in a pattern, with the description and index that PatternSyntaxException
/// reports.
struct SyntaxError {
  /// An index that marks valid syntax which the engine does not support.
  static constexpr int Unsupported = -2;

  const char *Description = nullptr;
  int Index = 0;
  /// A name that goes in the description, in place of its '%'.
  Text Name;
};

class PatternReader : public TextReader {
  int Length;
  /// True if the reader is between \Q and \E.
  bool IsQuoting = false;

  int32_t parseNumber(int Radix, int MaxDigits, int32_t MaxValue);
  int32_t parseFixedHex(int DigitCount, const char *ErrorDescription);
  int32_t parseBracedHex();
  int32_t parseUnicodeEscape();
  void parseNamedClass(SetBuilder &Set, bool Negated);
  void parseClassMember(SetBuilder &Set, int Depth);
  int32_t parseRangeEnd();
  bool parseUnion(SetBuilder &Set, int Depth, bool AtStart);

public:
  int32_t Flags;
  SyntaxError Error;

  PatternReader(Text Pattern, int32_t Flags)
      : TextReader(Pattern), Length(getLength(Pattern)), Flags(Flags) {}

  bool hasFailed() const { return Error.Description; }

  /// Records the first error and skips the rest of the pattern, which ends every loop.
  int32_t fail(const char *Description, int Index, Text Name = {});
  int32_t failAtLast(const char *Description) { return fail(Description, position() - 1); }
  int32_t failAtNext(const char *Description) { return fail(Description, position()); }
  int32_t failUnsupported() { return fail("", SyntaxError::Unsupported); }

  /// Skips quoting marks, and comments where they are allowed. Returns the next character if it may
  /// have a special meaning, 0 if it is a literal, and End at the end.
  int32_t peekSyntax();
  bool consumeSyntax(char C) { return peekSyntax() == C && consume(C); }

  /// After a backslash, parses an escape that denotes one character.
  int32_t parseCharEscape();
  /// After a backslash, parses an escape that denotes a class. Returns false if there is none.
  bool parseClassEscape(SetBuilder &Set);
  bool atClassEscape() const;
  /// Parses what follows a '['.
  void parseClass(SetBuilder &Set, int Depth = 0);
};

} // namespace mincc::java::regex
