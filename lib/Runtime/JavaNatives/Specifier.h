// One specifier of a format string. mincc.Format keeps a Specifier in an int[], and reads its first
// fields by index.
#pragma once

#include "Text.h"

namespace mincc::java {

/// The flags, in the order of their characters in FlagCharacters.
enum FormatFlag : int32_t {
  LeftJustify = 1 << 0,
  UpperCase = 1 << 1,
  Alternate = 1 << 2,
  Plus = 1 << 3,
  LeadingSpace = 1 << 4,
  ZeroPad = 1 << 5,
  Group = 1 << 6,
  Parentheses = 1 << 7,
  Previous = 1 << 8,
};
inline constexpr Text FlagCharacters = u"-^#+ 0,(<";

/// mincc.FormatFailure has the same list.
enum class FormatError : int32_t {
  None,
  UnknownConversion,
  MissingArgument,
  MissingWidth,
  DuplicateFlags,
  IllegalFlags,
  FlagsMismatch,
  IllegalPrecision,
  IllegalWidth,
  IllegalCodePoint,
  IllegalConversion,
  IllegalArgumentIndex,
  Unsupported,
};

inline constexpr int32_t Unspecified = -1;

struct Specifier {
  /// The specifier's extent in the format string. The text from the last one's end is literal.
  int32_t Begin;
  int32_t End;
  /// In lower case; 't' for all dates and times.
  int32_t Conversion;
  /// The index of the argument, or Absent if the conversion takes none.
  int32_t Argument;
  FormatError Error;
  /// The number, flags or character that the error is about.
  int32_t ErrorValue;
  /// The character after 't'.
  int32_t TimeField;
  /// The number of spaces written before the field, or minus the number after it.
  int32_t Padding;
  /// The locale's symbols for decimal numbers. GroupSize is 0 if it does not group digits.
  int32_t ZeroDigit;
  int32_t DecimalSeparator;
  int32_t GroupSeparator;
  int32_t GroupSize;

  int32_t Flags;
  int32_t Width;
  int32_t Precision;
  /// The number before '$', or 0.
  int32_t Position;
  /// The number of ordinary (sequential) arguments consumed, and the last argument's index plus 1.
  int32_t OrdinaryArgumentCount;
  int32_t LastArgument;

  bool has(int32_t AnyOf) const { return Flags & AnyOf; }

  /// Records the first error, and returns false.
  bool fail(FormatError Kind, int32_t Value = 0) {
    if (Error == FormatError::None) {
      Error = Kind;
      ErrorValue = Value;
    }
    return false;
  }

  bool rejectFlags(int32_t ForbiddenFlags) {
    return !has(ForbiddenFlags) || fail(FormatError::FlagsMismatch, Flags & ForbiddenFlags);
  }
};

} // namespace mincc::java
