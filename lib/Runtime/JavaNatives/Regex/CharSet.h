// Character classes. A set is a formula in postfix. Its value for each ASCII character is also kept
// as a bitmap.
#pragma once

#include "Program.h"

namespace mincc::java::regex {

/// A term consists of its kind and two operands.
enum TermKind : int32_t {
  InRange, ///< first, last
  InRangeAnyAsciiCase,
  InRangeAnyCase,
  InCategories, ///< a set of categories
  HasProperty,  ///< an index into the table of properties
  InScript,     ///< a result of findScript
  InBlock,      ///< a result of findBlock
  Complement,
  Union,
  Intersection,
};
inline constexpr int TermSize = 3;

/// Where the bitmap and the terms start in a OneOfSet.
inline constexpr int BitmapOffset = 2;
inline constexpr int TermsOffset = BitmapOffset + 128 / 32;

bool evaluateTerms(const int32_t *Set, int32_t C);

inline bool isInSet(const int32_t *Set, int32_t C) {
  return C < 128 ? Set[BitmapOffset + C / 32] >> C % 32 & 1 : evaluateTerms(Set, C);
}

/// Returns true if \b treats \p C as a word character.
bool isWordCharacter(int32_t C, int32_t Flags);

/// Writes one OneOfSet. Each "add" pushes a set; the operators work on the last one or two.
class SetBuilder {
  Code &Out;
  int Start;
  int32_t Flags;
  bool MayHaveSupplementary = false;

  void addExactRanges(Text Bounds);
  bool addProperty(Text Name);
  bool addCategories(Text Name);
  bool addPosixClass(Text Name);
  bool addUnicodeClass(Text Name);
  bool addIndexed(TermKind Kind, int Index);

public:
  SetBuilder(Code &Out, int32_t Flags);

  void addRange(int32_t First, int32_t Last);
  void addDot();
  /// Adds the class of an escape such as \d. Returns false for any other letter.
  bool addShorthand(int32_t Letter);
  /// Adds the class \p{Name}. Returns false if there is no such class.
  bool addNamed(Text Name);
  void apply(TermKind Operator);

  /// Returns true if the set may have supplementary code points.
  bool mayHaveSupplementary() const { return MayHaveSupplementary; }

  void finish();
};

} // namespace mincc::java::regex
