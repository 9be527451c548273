// The default order of java.text.Collator. Text maps to collation elements, each with a primary
// weight (the letter), a secondary one (its accent) and a tertiary one (its case).
#include "../Core/Vector.h"
#include "Text.h"

#include <algorithm>
#include <span>

namespace mincc::java {
namespace {

/// The strengths of java.text.Collator.
enum Level : int32_t { Primary, Secondary, Tertiary };

struct Mapping {
  char16_t Char;
  uint8_t Count;
  uint32_t Elements[3];
};

#include "CollationTables.inc"

/// Precedes the elements of a character that has no mapping, which are its code units.
constexpr uint32_t UnmappedElement = 0x7FFF0000;
/// The one sequence of characters that maps to a single element.
constexpr Text Contraction = u"\u0308\u0301";
constexpr uint32_t ContractionElement = 0x5400;

using Elements = runtime::SmallVector<uint32_t>;

int getWeight(uint32_t Element, Level Kind) {
  return static_cast<int>(Kind == Primary ? Element >> 16
                                          : (Kind == Secondary ? Element >> 8 : Element) & 0xFF);
}

void listElements(Text Source, Elements &Out) {
  for (TextReader Reader(Source); !Reader.atEnd();) {
    if (Reader.consume(Contraction)) {
      Out.push(ContractionElement);
      continue;
    }
    int Start = Reader.position();
    int32_t C = Reader.take();
    const Mapping *Entry = std::ranges::lower_bound(Mappings, C, {}, &Mapping::Char);
    if (Entry != std::end(Mappings) && Entry->Char == C) {
      for (uint32_t Element : std::span(Entry->Elements, Entry->Count))
        Out.push(Element);
    } else {
      Out.push(UnmappedElement);
      for (uint32_t Unit : Reader.getTextSince(Start))
        Out.push(Unit << 16);
    }
  }
}

/// The first difference at the most significant level seen so far.
class Difference {
  int Strength;
  int Sign = 0;

public:
  explicit Difference(Level Strength) : Strength(Strength) {}

  int getSign() const { return Sign; }

  void record(Level Kind, int Delta) {
    if (Delta == 0 || Kind > Strength)
      return;
    Sign = Delta < 0 ? -1 : 1;
    Strength = Kind - 1;
  }
};

/// An element without a primary weight is skipped, and counts as an accent on its side.
int compareElements(const Elements &Left, const Elements &Right, Level Strength) {
  Difference Result(Strength);
  const uint32_t *A = Left.begin(), *B = Right.begin();
  while (A != Left.end() && B != Right.end()) {
    int PrimaryA = getWeight(*A, Primary), PrimaryB = getWeight(*B, Primary);
    if (PrimaryA == PrimaryB) {
      for (Level Kind : {Secondary, Tertiary})
        Result.record(Kind, getWeight(*A, Kind) - getWeight(*B, Kind));
      ++A, ++B;
    } else if (PrimaryA == 0) {
      Result.record(Secondary, *A++ != 0 ? 1 : 0);
    } else if (PrimaryB == 0) {
      Result.record(Secondary, *B++ != 0 ? -1 : 0);
    } else {
      return PrimaryA < PrimaryB ? -1 : 1;
    }
  }
  for (Level Kind : {Primary, Secondary}) {
    for (uint32_t Element : std::span(A, Left.end()))
      Result.record(Kind, getWeight(Element, Kind));
    for (uint32_t Element : std::span(B, Right.end()))
      Result.record(Kind, -getWeight(Element, Kind));
  }
  return Result.getSign();
}

} // namespace

extern "C" {

int mincc_java_collate(const char16_t *A, int LengthA, const char16_t *B, int LengthB,
                       Level Strength) {
  Elements Left, Right;
  listElements(makeText(A, 0, LengthA), Left);
  listElements(makeText(B, 0, LengthB), Right);
  return compareElements(Left, Right, Strength);
}

/// Writes the weights of each level up to \p Strength, with a zero between levels.
int mincc_java_collation_key(const char16_t *Chars, int Length, Level Strength,
                             char16_t *Destination, int Capacity) {
  // Added to the weights of an element that has no primary one, as in the JDK's keys.
  constexpr int IgnorableOffsets[] = {0, 0x75, 1};
  Elements Source;
  listElements(makeText(Chars, 0, Length), Source);
  TextWriter Out(Destination, Capacity);
  for (Level Kind : {Primary, Secondary, Tertiary}) {
    if (Kind != Primary)
      Out.add(0);
    if (Kind > Strength)
      continue;
    for (uint32_t Element : Source) {
      bool IsIgnorable = getWeight(Element, Primary) == 0;
      if (int Weight = getWeight(Element, Kind); Weight != 0 || !IsIgnorable)
        Out.add(Weight + 1 + (IsIgnorable ? IgnorableOffsets[Kind] : 0));
    }
  }
  return Out.size();
}

} // extern "C"

} // namespace mincc::java
