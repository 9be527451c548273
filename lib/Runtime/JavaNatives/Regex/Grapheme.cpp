// The boundary rules of Unicode Standard Annex 29, section 3.1.1. Comments cite their numbers.
#include "Grapheme.h"

#include "../Unicode.h"

namespace mincc::java::regex {
namespace {

constexpr int32_t ZeroWidthJoiner = 0x200D;

bool isExtend(GraphemeClass Class) {
  return Class == GraphemeClass::Extend || Class == GraphemeClass::ConjunctExtend ||
         Class == GraphemeClass::Linker;
}

/// GB6 to GB8.
bool continuesHangulSyllable(int32_t Last, GraphemeClass LastClass, GraphemeClass Next) {
  using enum GraphemeClass;
  constexpr int32_t FirstSyllable = 0xAC00, TrailingVariants = 28;
  if (LastClass == HangulSyllable)
    LastClass = (Last - FirstSyllable) % TrailingVariants == 0 ? VowelJamo : TrailingJamo;
  if (LastClass == LeadingJamo)
    return Next == LeadingJamo || Next == VowelJamo || Next == HangulSyllable;
  if (LastClass == VowelJamo)
    return Next == VowelJamo || Next == TrailingJamo;
  return LastClass == TrailingJamo && Next == TrailingJamo;
}

/// The state of the boundary rules for the cluster so far.
class Cluster {
  int32_t Last = 0;
  GraphemeClass LastClass = GraphemeClass::Other;
  /// InConjunct is true if it ends with a Consonant and any ConjunctExtends or Linkers, and
  /// HasLinker if it has a Linker there.
  bool InConjunct = false;
  bool HasLinker = false;
  /// True if it ends with a Pictographic and any Extends, which include joiners.
  bool InEmoji = false;
  bool HasUnpairedIndicator = false;

public:
  void append(int32_t C, GraphemeClass Class) {
    using enum GraphemeClass;
    InConjunct = Class == Consonant || (InConjunct && (Class == ConjunctExtend || Class == Linker));
    HasLinker = InConjunct && Class != Consonant && (HasLinker || Class == Linker);
    InEmoji = Class == Pictographic || (InEmoji && isExtend(Class));
    HasUnpairedIndicator = Class == RegionalIndicator && !HasUnpairedIndicator;
    Last = C;
    LastClass = Class;
  }

  bool isContinuedBy(int32_t C, GraphemeClass Class) const {
    using enum GraphemeClass;
    if (LastClass == Control || Class == Control)
      return Last == '\r' && C == '\n';                                       // GB3 to GB5
    return isExtend(Class) || Class == SpacingMark || LastClass == Prepend || // GB9 to GB9b
           (Class == Consonant && HasLinker) ||                               // GB9c
           (Class == Pictographic && InEmoji && Last == ZeroWidthJoiner) ||   // GB11
           (Class == RegionalIndicator && HasUnpairedIndicator) ||            // GB12, GB13
           continuesHangulSyllable(Last, LastClass, Class);
  }
};

} // namespace

int findGraphemeEnd(Text Input, int Start) {
  Cluster Current;
  int End = Start;
  while (End < getLength(Input)) {
    int32_t C = codePointAt(Input, End);
    GraphemeClass Class = getGraphemeClass(C);
    if (End > Start && !Current.isContinuedBy(C, Class))
      break;
    Current.append(C, Class);
    End += getCharCount(C);
  }
  return End;
}

} // namespace mincc::java::regex
