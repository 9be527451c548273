// Searching, comparing and reversing text. The natives of mincc.Chars.
#include "Unicode.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <emmintrin.h>

namespace mincc::java {

static int toIndex(size_t Match) { return Match == Text::npos ? -1 : static_cast<int>(Match); }

// The C library cannot search 16-bit units, and C++'s searches are not vectorised.
constexpr int VectorLength = sizeof(__m128i) / sizeof(char16_t);

static __m128i loadVector(const char16_t *Chars) {
  return _mm_loadu_si128(reinterpret_cast<const __m128i *>(Chars));
}

/// Returns a mask with two bits for each code unit, set where \p A and \p B are equal.
static unsigned compareVectors(__m128i A, __m128i B) {
  return _mm_movemask_epi8(_mm_cmpeq_epi16(A, B));
}

/// Returns the first index in [From, To) that holds \p First, with \p Last at \p Distance after it,
/// or -1.
static int findFirstAndLast(const char16_t *Chars, int From, int To, char16_t First, int Distance,
                            char16_t Last) {
  for (; To - From >= VectorLength; From += VectorLength)
    if (unsigned Match = compareVectors(loadVector(Chars + From), _mm_set1_epi16(First)) &
                         compareVectors(loadVector(Chars + From + Distance), _mm_set1_epi16(Last)))
      return From + std::countr_zero(Match) / 2;
  for (; From < To; ++From)
    if (Chars[From] == First && Chars[From + Distance] == Last)
      return From;
  return -1;
}

static int getCommonPrefixLength(const char16_t *A, const char16_t *B, int Length) {
  // The C library has wider instructions, but reports only whether there is a difference.
  constexpr int BlockLength = 512;
  int Index = 0;
  while (Length - Index >= BlockLength &&
         memcmp(A + Index, B + Index, BlockLength * sizeof(char16_t)) == 0)
    Index += BlockLength;
  for (; Length - Index >= VectorLength; Index += VectorLength)
    if (int PrefixLength =
            std::countr_one(compareVectors(loadVector(A + Index), loadVector(B + Index))) / 2;
        PrefixLength != VectorLength)
      return Index + PrefixLength;
  return static_cast<int>(std::mismatch(A + Index, A + Length, B + Index).first - A);
}

/// Case-folds \p CodePoint. The JDK joins surrogates only if \p Other also has a character beyond
/// Latin-1.
static int32_t foldCaseForComparison(int32_t CodePoint, Text Other) {
  bool UsesCodePoint = CodePoint < FirstSupplementary ||
                       std::ranges::any_of(Other, [](char16_t C) { return C > 0xFF; });
  return UsesCodePoint ? foldCase(CodePoint) : getHighSurrogate(CodePoint);
}

extern "C" {

int mincc_java_find_line_end(const char16_t *Chars, int From, int To) {
  for (; To - From >= VectorLength; From += VectorLength) {
    __m128i Block = loadVector(Chars + From);
    if (unsigned Match = compareVectors(Block, _mm_set1_epi16('\n')) |
                         compareVectors(Block, _mm_set1_epi16('\r')))
      return From + std::countr_zero(Match) / 2;
  }
  while (From < To && Chars[From] != '\n' && Chars[From] != '\r')
    ++From;
  return From;
}

int mincc_java_find(const char16_t *Chars, int From, int To, const char16_t *Pattern,
                    int PatternLength) {
  From = std::clamp(From, 0, To);
  if (PatternLength == 0)
    return From;
  for (; From <= To - PatternLength; ++From) {
    From = findFirstAndLast(Chars, From, To - PatternLength + 1, Pattern[0], PatternLength - 1,
                            Pattern[PatternLength - 1]);
    if (From < 0 || getCommonPrefixLength(Pattern, Chars + From, PatternLength) == PatternLength)
      return From;
  }
  return -1;
}

int mincc_java_find_code_point(const char16_t *Chars, int From, int To, int32_t CodePoint) {
  if (CodePoint < 0 || CodePoint > LastCodePoint)
    return -1;
  if (CodePoint < FirstSupplementary)
    return findFirstAndLast(Chars, std::max(From, 0), To, CodePoint, 0, CodePoint);
  char16_t Pair[2];
  TextWriter(Pair, 2).addCodePoint(CodePoint);
  return mincc_java_find(Chars, From, To, Pair, 2);
}

int mincc_java_find_last(const char16_t *Chars, int Length, int From, const char16_t *Pattern,
                         int PatternLength) {
  return From < 0
             ? -1
             : toIndex(makeText(Chars, 0, Length).rfind(makeText(Pattern, 0, PatternLength), From));
}

int mincc_java_compare(const char16_t *A, int AFrom, int ACount, const char16_t *B, int BFrom,
                       int BCount) {
  int Length = std::min(ACount, BCount),
      PrefixLength = getCommonPrefixLength(A + AFrom, B + BFrom, Length);
  return PrefixLength == Length ? ACount - BCount
                                : A[AFrom + PrefixLength] - B[BFrom + PrefixLength];
}

int mincc_java_compare_ignoring_case(const char16_t *A, int AFrom, int ACount, const char16_t *B,
                                     int BFrom, int BCount) {
  Text First = makeText(A, AFrom, AFrom + ACount), Second = makeText(B, BFrom, BFrom + BCount);
  for (TextReader Left(First), Right(Second); !Left.atEnd() && !Right.atEnd();) {
    int32_t X = Left.take(), Y = Right.take();
    if (X != Y && foldCase(X) != foldCase(Y))
      return foldCaseForComparison(X, Second) - foldCaseForComparison(Y, First);
  }
  return ACount - BCount;
}

void mincc_java_reverse(char16_t *Chars, int Length) {
  std::reverse(Chars, Chars + Length);
  for (int I = 1; I < Length; ++I) {
    if (isLowSurrogate(Chars[I - 1]) && isHighSurrogate(Chars[I])) {
      std::swap(Chars[I - 1], Chars[I]);
      ++I;
    }
  }
}

int mincc_java_change_case(const char16_t *Chars, int Length, bool Upper, char16_t *Destination,
                           int Capacity) {
  Text Source = makeText(Chars, 0, Length);
  TextWriter Out(Destination, Capacity);
  (Upper ? writeUpperCase : writeLowerCase)(Source, Out);
  bool Unchanged = Out.size() == Length && Source == makeText(Destination, 0, Length);
  return Unchanged ? -1 : Out.size();
}

} // extern "C"

} // namespace mincc::java
