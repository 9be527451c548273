// The boundaries of characters, words, lines and sentences, for java.text.BreakIterator. For the
// last three, a finite automaton accepts a text that has a marker at its first boundary.
#include "Regex/Grapheme.h"
#include "Unicode.h"

namespace mincc::java {
namespace {

template <size_t LetterCount>
struct State {
  bool IsAccepting;
  bool IsDecided; ///< True if the rest of the text cannot change IsAccepting.
  /// For each class of code points, and then for the marker.
  uint8_t Successors[LetterCount];
};

#include "BoundaryTables.inc"

template <size_t LetterCount>
int findSegmentEnd(const State<LetterCount> *States, std::span<const ValueRun> Classes, Text Input,
                   int Start) {
  auto Advance = [&](int Current, TextReader &Reader) {
    return States[Current].Successors[lookUpValue(Classes, Reader.take())];
  };
  auto AcceptsRest = [&](int Current, TextReader Reader) {
    while (!Reader.atEnd() && !States[Current].IsDecided)
      Current = Advance(Current, Reader);
    return States[Current].IsAccepting;
  };
  TextReader Reader(Input, Start);
  int Current = 0;
  do
    Current = Advance(Current, Reader);
  while (!Reader.atEnd() && !AcceptsRest(States[Current].Successors[LetterCount - 1], Reader));
  return Reader.position();
}

} // namespace

// Each returns the end of the segment that begins at \p Start, which is less than \p Length.
extern "C" {

int mincc_java_grapheme_end(const char16_t *Chars, int Length, int Start) {
  return regex::findGraphemeEnd(makeText(Chars, 0, Length), Start);
}

int mincc_java_word_end(const char16_t *Chars, int Length, int Start) {
  return findSegmentEnd(WordStates, WordClassRuns, makeText(Chars, 0, Length), Start);
}

int mincc_java_line_end(const char16_t *Chars, int Length, int Start) {
  return findSegmentEnd(LineStates, LineClassRuns, makeText(Chars, 0, Length), Start);
}

int mincc_java_sentence_end(const char16_t *Chars, int Length, int Start) {
  return findSegmentEnd(SentenceStates, SentenceClassRuns, makeText(Chars, 0, Length), Start);
}

} // extern "C"

} // namespace mincc::java
