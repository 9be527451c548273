// The normalization forms of Unicode Standard Annex 15, for java.text.Normalizer.
#include "../Core/Vector.h"
#include "Unicode.h"

#include <algorithm>

namespace mincc::java {
namespace {

/// The full decomposition of CodePoint is in a pool, from Offset up to that of the next entry.
struct Decomposition {
  int32_t CodePoint;
  int32_t Offset;
};

struct Composition {
  int32_t First, Second, Composite;
};

// CombiningRankRuns has the order of the combining classes, in which zero is a starter. The
// compatibility decompositions are only those that differ from the canonical ones.
#include "NormalizationTables.inc"

// A Hangul syllable is a leading consonant, a vowel and an optional trailing consonant.
constexpr int32_t SyllableBase = 0xAC00, LeadingBase = 0x1100, VowelBase = 0x1161,
                  TrailingBase = 0x11A7;
constexpr int32_t LeadingCount = 19, VowelCount = 21, TrailingCount = 28;
constexpr int32_t SyllableCount = LeadingCount * VowelCount * TrailingCount;
/// No earlier code point is a combining mark or the second of a composition.
constexpr int32_t FirstMark = 0x300;
constexpr int32_t NoComposite = -1;

using CodePoints = runtime::SmallVector<int32_t, 256>;

bool isInRange(int32_t C, int32_t Base, int32_t Count) { return C >= Base && C < Base + Count; }
int getCombiningRank(int32_t C) { return C < FirstMark ? 0 : lookUpValue(CombiningRankRuns, C); }

/// Returns false if \p Table has no entry for \p C.
bool addDecomposition(std::span<const Decomposition> Table, const char16_t *Pool, int32_t C,
                      CodePoints &Out) {
  if (C < Table[0].CodePoint)
    return false;
  auto Entry = std::ranges::lower_bound(Table, C, {}, &Decomposition::CodePoint);
  if (Entry->CodePoint != C)
    return false;
  for (TextReader Parts(makeText(Pool, Entry[0].Offset, Entry[1].Offset)); !Parts.atEnd();)
    Out.push(Parts.take());
  return true;
}

void decompose(int32_t C, bool IsCompatibility, CodePoints &Out) {
  if (isInRange(C, SyllableBase, SyllableCount)) {
    int32_t Index = C - SyllableBase;
    Out.push(LeadingBase + Index / (VowelCount * TrailingCount));
    Out.push(VowelBase + Index / TrailingCount % VowelCount);
    if (Index % TrailingCount != 0)
      Out.push(TrailingBase + Index % TrailingCount);
  } else if (!(IsCompatibility &&
               addDecomposition(CompatibilityDecompositions, CompatibilityPool, C, Out)) &&
             !addDecomposition(CanonicalDecompositions, CanonicalPool, C, Out)) {
    Out.push(C);
  }
}

/// Sorts each run of combining marks by rank. The index in each key keeps the sort stable.
void reorderMarks(CodePoints &Sequence) {
  constexpr int CodePointBits = 21, RankShift = CodePointBits + 32;
  runtime::SmallVector<uint64_t> Keys;
  for (int Index = 0; Index <= Sequence.size(); ++Index) {
    uint64_t Rank = Index < Sequence.size() ? getCombiningRank(Sequence[Index]) : 0;
    if (Rank != 0) {
      Keys.push(Rank << RankShift | static_cast<uint64_t>(Index) << CodePointBits |
                Sequence[Index]);
      continue;
    }
    std::ranges::sort(Keys);
    for (int Target = Index - 1; !Keys.empty(); --Target)
      Sequence[Target] = Keys.pop() & ((1 << CodePointBits) - 1);
  }
}

int32_t findComposite(int32_t First, int32_t Second) {
  if (Second < FirstMark)
    return NoComposite;
  if (isInRange(First, LeadingBase, LeadingCount) && isInRange(Second, VowelBase, VowelCount))
    return SyllableBase + ((First - LeadingBase) * VowelCount + Second - VowelBase) * TrailingCount;
  if (isInRange(First, SyllableBase, SyllableCount) &&
      (First - SyllableBase) % TrailingCount == 0 &&
      isInRange(Second, TrailingBase + 1, TrailingCount - 1))
    return First + Second - TrailingBase;
  auto GetPair = [](const Composition &Entry) { return std::pair(Entry.First, Entry.Second); };
  auto Found = std::ranges::equal_range(Compositions, std::pair(First, Second), {}, GetPair);
  return Found.empty() ? NoComposite : Found.front().Composite;
}

void compose(CodePoints &Sequence) {
  int Length = 0, StarterIndex = -1, LastRank = 0;
  for (int32_t C : Sequence) {
    int Rank = getCombiningRank(C);
    bool IsBlocked = StarterIndex < 0 || (StarterIndex != Length - 1 && LastRank >= Rank);
    int32_t Composite = IsBlocked ? NoComposite : findComposite(Sequence[StarterIndex], C);
    if (Composite != NoComposite) {
      Sequence[StarterIndex] = Composite;
      continue;
    }
    if (Rank == 0)
      StarterIndex = Length;
    LastRank = Rank;
    Sequence[Length++] = C;
  }
  Sequence.truncate(Length);
}

} // namespace

extern "C" int mincc_java_normalize(const char16_t *Chars, int Length, bool IsCompatibility,
                                    bool IsComposed, char16_t *Destination, int Capacity) {
  CodePoints Sequence;
  for (TextReader Reader(makeText(Chars, 0, Length)); !Reader.atEnd();)
    decompose(Reader.take(), IsCompatibility, Sequence);
  reorderMarks(Sequence);
  if (IsComposed)
    compose(Sequence);
  TextWriter Out(Destination, Capacity);
  for (int32_t C : Sequence)
    Out.addCodePoint(C);
  return Out.size();
}

} // namespace mincc::java
