// A backtracking matcher. Its choice points are on an explicit stack, so only the nesting of atomic
// groups and look-arounds uses the C++ stack. The same stack holds the previous values of groups
// and registers.
//
// The positions at which an iteration of a loop has failed are memoised. That keeps a pattern such
// as (\w+\s?)*, which can divide its input in exponentially many ways, to polynomial time.
#include "../Unicode.h"
#include "CharSet.h"
#include "Grapheme.h"

#include <algorithm>
#include <utility>

namespace mincc::java::regex {
namespace {

/// mincc.Regex has the same lists.
enum class Mode : int32_t { Find, Prefix, Whole };
enum Outcome : uint8_t { Matched = 1, HitEnd = 2, RequireEnd = 4 };

constexpr int NoMatch = -1;

/// A choice point or an undo record, which is popped on failure.
struct BacktrackEntry {
  enum Kinds : uint8_t {
    Resume,        ///< Continue at Target.
    Restore,       ///< Restore Position to the slot at Target.
    ShortenGreedy, ///< Continue at Target with one code point fewer, down to the position Bound.
    ExtendLazy,    ///< The lazy RepeatOne at Target may take Bound more code points.
    Memoize, ///< The iteration that began at Position has failed. Bound is the loop's memo index.
  } Kind;
  int32_t *Target;
  int32_t Position;
  int32_t Bound;
};

/// A set of pairs of a memo index and a position. It grows only as far as the search has read, so
/// that finding each of many matches in a long input stays linear.
class FailedIterations {
  runtime::SmallVector<uint32_t, 16> Words;
  int MemoCount;
  /// Where the search began. Only a look-behind, which has no memoised loop, reads before it.
  int Origin;

  int64_t getWordIndex(int Memo, int Position) const {
    return int64_t{(Position - Origin) / 32} * MemoCount + Memo;
  }
  uint32_t getMask(int Position) const { return 1U << (Position - Origin) % 32; }

public:
  FailedIterations(int MemoCount, int Origin) : MemoCount(MemoCount), Origin(Origin) {}

  bool contains(int Memo, int Position) const {
    int64_t Index = getWordIndex(Memo, Position);
    return Index < Words.size() && Words.begin()[Index] & getMask(Position);
  }

  void insert(int Memo, int Position) {
    int64_t Index = getWordIndex(Memo, Position);
    while (Words.size() <= Index)
      Words.push(0);
    Words.begin()[Index] |= getMask(Position);
  }
};

class BacktrackingMatcher {
  int32_t *Program;
  /// The text that look-arounds and word boundaries see.
  Text Input;
  /// Where the anchors of the input's start and end match. They may be outside Input.
  int AnchorBegin, AnchorEnd;
  /// A match ends here at the latest. Look-arounds see the rest of the input.
  int MatchLimit;
  int LastEnd;
  /// The start and the end of each group.
  int32_t *Groups;
  runtime::SmallVector<int32_t> Registers;
  runtime::SmallVector<BacktrackEntry> BacktrackStack;
  FailedIterations Failures;

  void setUndoably(int32_t &Slot, int32_t Value) {
    BacktrackStack.push({BacktrackEntry::Restore, &Slot, Slot});
    Slot = Value;
  }

  bool atEnd(int Position) {
    if (Position < MatchLimit)
      return false;
    OutcomeFlags |= HitEnd;
    return true;
  }

  bool atEndOfInput(int Position) { return Position >= getLength(Input) && atEnd(Position); }
  bool atEndAnchor(int Position) { return Position >= AnchorEnd && atEnd(Position); }

  /// Requires \p Position to be between the anchors.
  char16_t getAnchoredChar(int Position) const { return *(Input.data() + Position); }

  /// Moves past one code point if a OneChar or a OneOfSet matches it.
  bool matchOne(const int32_t *One, int &Position) {
    if (atEnd(Position))
      return false;
    int32_t C = codePointAt(Input, Position);
    bool IsMatch = One[0] == OneChar ? C == One[1] : isInSet(One, C);
    Position += IsMatch ? getCharCount(C) : 0;
    return IsMatch;
  }

  bool repeatOne(int32_t *Repeat, int &Position);
  int32_t *testLoop(int32_t *Test, int Position);
  bool startIteration(const int32_t *Test, int Position);
  bool matchBackreference(int Group, int32_t Flags, int &Position);
  bool lookAhead(int32_t *Look, int Position);
  bool lookBehind(int32_t *Look, int Position);
  bool isWordAt(int Position, int32_t Flags) const;
  bool isLineEnd(int Position, int32_t Flags, bool OnlyLast);
  bool isAnchorAt(int32_t Letter, int32_t Flags, int Position);
  int32_t *execute(int32_t *Next, int &Position);
  int32_t *backtrack(int Base, int &Position);

public:
  int OutcomeFlags = 0;

  BacktrackingMatcher(int32_t *Program, Text Input, int AnchorBegin, int AnchorEnd, int MatchLimit,
                      int Start, int LastEnd, int32_t *Groups)
      : Program(Program), Input(Input), AnchorBegin(AnchorBegin), AnchorEnd(AnchorEnd),
        MatchLimit(MatchLimit), LastEnd(LastEnd), Groups(Groups),
        Failures(Program[MemoCountField], Start) {
    std::fill_n(Groups, 2 * Program[GroupCountField], NoMatch);
    for (int I = 0; I < Program[RegisterCountField]; ++I)
      Registers.push(0);
  }

  int run(int32_t *Next, int Position, int RequiredEnd = NoMatch);
  void search(int Start, Mode SearchMode);
};

bool BacktrackingMatcher::repeatOne(int32_t *Repeat, int &Position) {
  int32_t *One = Repeat + RepeatBody;
  int Count = 0;
  for (; Count < Repeat[RepeatMin]; ++Count)
    if (!matchOne(One, Position))
      return false;
  if (Repeat[RepeatGreediness] == Lazy) {
    BacktrackStack.push({BacktrackEntry::ExtendLazy, Repeat, Position, Repeat[RepeatMax] - Count});
    return true;
  }
  int MinPosition = Position;
  while (Count < Repeat[RepeatMax] && matchOne(One, Position))
    ++Count;
  if (Repeat[RepeatGreediness] == Greedy && Position > MinPosition)
    BacktrackStack.push({BacktrackEntry::ShortenGreedy, Repeat + getRepeatInstructionSize(Repeat),
                         Position, MinPosition});
  return true;
}

int32_t *BacktrackingMatcher::testLoop(int32_t *Test, int Position) {
  int32_t *Iteration = Test + LoopBody;
  int32_t *Exit = Test + Test[LoopExit];
  int Count = Registers[Test[LoopRegister]];
  bool WasIterationEmpty = Count > 0 && Registers[Test[LoopRegister] + 1] == Position;
  if (WasIterationEmpty || Count >= Test[LoopMax])
    return Exit;
  if (Count < Test[LoopMin])
    return Iteration;
  BacktrackStack.push(
      {BacktrackEntry::Resume, Test[LoopGreediness] == Lazy ? Iteration : Exit, Position});
  return Test[LoopGreediness] == Lazy ? Exit : Iteration;
}

/// Returns false if this iteration of the loop at \p Test is known to fail.
bool BacktrackingMatcher::startIteration(const int32_t *Test, int Position) {
  int32_t Register = Test[LoopRegister];
  int32_t Memo = Program[Program[MemoTableField] + Register / 2];
  if (Memo != NoMemo && Registers[Register] >= Test[LoopMin]) {
    if (Failures.contains(Memo, Position))
      return false;
    BacktrackStack.push({BacktrackEntry::Memoize, nullptr, Position, Memo});
  }
  setUndoably(Registers[Register], Registers[Register] + 1);
  setUndoably(Registers[Register + 1], Position);
  return true;
}

bool BacktrackingMatcher::matchBackreference(int Group, int32_t Flags, int &Position) {
  if (Group >= Program[GroupCountField] || Groups[2 * Group] == NoMatch)
    return false;
  Text Expected = slice(Input, Groups[2 * Group], Groups[2 * Group + 1]);
  if (atEnd(Position + getLength(Expected) - 1))
    return false;
  auto Fold = [Flags](int32_t C) {
    return Flags & CaseInsensitive && (Flags & UnicodeCase || C < 0x80) ? foldCase(C) : C;
  };
  TextReader Actual(slice(Input, Position, Position + getLength(Expected)));
  for (TextReader Reader(Expected); !Reader.atEnd();)
    if (Fold(Reader.take()) != Fold(Actual.take()))
      return false;
  Position += getLength(Expected);
  return true;
}

bool BacktrackingMatcher::lookAhead(int32_t *Look, int Position) {
  OutcomeFlags |= !Look[LookMustMatch] && Position == getLength(Input) ? RequireEnd : 0;
  int SavedMatchLimit = std::exchange(MatchLimit, getLength(Input));
  int SavedAnchorEnd = std::exchange(AnchorEnd, std::max(AnchorEnd, getLength(Input)));
  bool IsMatch = run(Look + LookAheadBody, Position) != NoMatch;
  AnchorEnd = SavedAnchorEnd;
  MatchLimit = SavedMatchLimit;
  return IsMatch;
}

bool BacktrackingMatcher::lookBehind(int32_t *Look, int Position) {
  int SavedAnchorBegin = std::exchange(AnchorBegin, std::min(AnchorBegin, 0));
  bool IsMatch = false;
  for (int Count = 0, Start = Position; Count <= Look[LookMax]; ++Count) {
    IsMatch = Count >= Look[LookMin] && run(Look + LookBehindBody, Start, Position) != NoMatch;
    if (IsMatch || Start == 0)
      break;
    Start -= Look[LookJoinsPairs] ? getCharCount(codePointBefore(Input, Start)) : 1;
  }
  AnchorBegin = SavedAnchorBegin;
  return IsMatch;
}

/// A combining mark is part of a word if its base is a letter or a digit.
bool BacktrackingMatcher::isWordAt(int Position, int32_t Flags) const {
  int32_t C = codePointAt(Input, Position);
  if (C < 0x80 || isWordCharacter(C, Flags))
    return isWordCharacter(C, Flags);
  int Base = Position;
  while (Base > 0 && isIn(anyOf({NonSpacingMark}), Input[Base]))
    --Base;
  return Base < Position && isIn(Letters | anyOf({DecimalDigitNumber}), Input[Base]);
}

bool BacktrackingMatcher::isLineEnd(int Position, int32_t Flags, bool OnlyLast) {
  Text Rest(Input.begin() + Position, Input.begin() + AnchorEnd);
  if (!Rest.empty()) {
    bool HasPairs = !(Flags & UnixLines);
    bool InsidePair = HasPairs && Rest[0] == '\n' && Position > AnchorBegin &&
                      getAnchoredChar(Position - 1) == '\r';
    if (!isLineTerminator(Rest[0], Flags) || InsidePair)
      return false;
    if (!OnlyLast)
      return true;
    if (Rest.size() > 1 && !(HasPairs && Rest == u"\r\n"))
      return false;
  }
  OutcomeFlags |= HitEnd | RequireEnd;
  return true;
}

bool BacktrackingMatcher::isAnchorAt(int32_t Letter, int32_t Flags, int Position) {
  switch (Letter) {
  case 'A':
    return Position == AnchorBegin;
  case 'G':
    return Position == LastEnd;
  case 'z':
    return atEndAnchor(Position);
  case 'Z':
  case '$':
    return isLineEnd(Position, Flags, Letter == 'Z');
  case '^': {
    if (atEndAnchor(Position) || Position == AnchorBegin)
      return Position < AnchorEnd;
    char16_t Previous = getAnchoredChar(Position - 1);
    bool InsidePair = Previous == '\r' && getAnchoredChar(Position) == '\n';
    return isLineTerminator(Previous, Flags) && !InsidePair;
  }
  default:
    bool WordBefore =
        Position > 0 && isWordAt(Position - getCharCount(codePointBefore(Input, Position)), Flags);
    bool WordAfter = !atEndOfInput(Position) && isWordAt(Position, Flags);
    OutcomeFlags |= Position == getLength(Input) ? RequireEnd : 0;
    return (WordBefore != WordAfter) == (Letter == 'b');
  }
}

/// Runs one instruction. Returns the next, or null if this one fails.
int32_t *BacktrackingMatcher::execute(int32_t *Next, int &Position) {
  switch (static_cast<Opcode>(*Next)) {
  case OneChar:
  case OneOfSet:
    return matchOne(Next, Position) ? Next + getCharInstructionSize(Next) : nullptr;
  case OneGrapheme:
    if (atEnd(Position))
      return nullptr;
    Position = findGraphemeEnd(slice(Input, 0, MatchLimit), Position);
    return Next + 1;
  case RepeatOne:
    return repeatOne(Next, Position) ? Next + getRepeatInstructionSize(Next) : nullptr;
  case Fork:
    BacktrackStack.push({BacktrackEntry::Resume, Next + Next[1], Position});
    return Next + 2;
  case Jump:
    return Next + Next[1];
  case LoopStart:
    setUndoably(Registers[Next[1]], 0);
    return Next + 2;
  case LoopTest:
    return testLoop(Next, Position);
  case LoopIteration:
    return startIteration(Next - LoopBody, Position) ? Next + 1 : nullptr;
  case GroupOpen:
    setUndoably(Registers[Next[1]], Position);
    return Next + 2;
  case GroupClose:
    setUndoably(Groups[2 * Next[2]], Registers[Next[1]]);
    setUndoably(Groups[2 * Next[2] + 1], Position);
    return Next + 3;
  case Backreference:
    return matchBackreference(Next[1], Next[2], Position) ? Next + 3 : nullptr;
  case Atomic:
    Position = run(Next + 2, Position);
    return Position != NoMatch ? Next + Next[1] : nullptr;
  case LookAhead:
    return lookAhead(Next, Position) == (Next[LookMustMatch] != 0) ? Next + Next[LookExit]
                                                                   : nullptr;
  case LookBehind:
    return lookBehind(Next, Position) == (Next[LookMustMatch] != 0) ? Next + Next[LookExit]
                                                                    : nullptr;
  case Anchor:
    return isAnchorAt(Next[1], Next[2], Position) ? Next + 3 : nullptr;
  case Accept:
  case Return:
    break;
  }
  return nullptr;
}

/// Backtracks to the latest choice point above \p Base. Returns the instruction to resume at, or
/// null if there is none.
int32_t *BacktrackingMatcher::backtrack(int Base, int &Position) {
  while (BacktrackStack.size() > Base) {
    BacktrackEntry Last = BacktrackStack.pop();
    Position = Last.Position;
    switch (Last.Kind) {
    case BacktrackEntry::Resume:
      return Last.Target;
    case BacktrackEntry::Restore:
      *Last.Target = Last.Position;
      break;
    case BacktrackEntry::Memoize:
      Failures.insert(Last.Bound, Position);
      break;
    case BacktrackEntry::ShortenGreedy:
      Position = std::max(Position - getCharCount(codePointBefore(Input, Position)), Last.Bound);
      if (Position > Last.Bound)
        BacktrackStack.push({Last.Kind, Last.Target, Position, Last.Bound});
      return Last.Target;
    case BacktrackEntry::ExtendLazy:
      if (Last.Bound == 0 || !matchOne(Last.Target + RepeatBody, Position))
        break;
      BacktrackStack.push({Last.Kind, Last.Target, Position, Last.Bound - 1});
      return Last.Target + getRepeatInstructionSize(Last.Target);
    }
  }
  return nullptr;
}

/// Runs to an Accept or a Return and returns the position there. The choice points pushed since the
/// call are discarded; as in the JDK, that keeps the groups that were set, whatever fails later.
int BacktrackingMatcher::run(int32_t *Next, int Position, int RequiredEnd) {
  int Base = BacktrackStack.size();
  while (Next) {
    if ((*Next == Accept || *Next == Return) &&
        (RequiredEnd == NoMatch || Position == RequiredEnd)) {
      BacktrackStack.truncate(Base);
      return Position;
    }
    Next = execute(Next, Position);
    if (!Next)
      Next = backtrack(Base, Position);
  }
  return NoMatch;
}

void BacktrackingMatcher::search(int Start, Mode SearchMode) {
  int32_t *First = Program + HeaderSize;
  // Most patterns must start with one of some characters, which is fast to test.
  const int32_t *Leading = First;
  while (*Leading == GroupOpen)
    Leading += 2;
  if (*Leading == RepeatOne && Leading[RepeatMin] > 0)
    Leading += RepeatBody;
  bool CanSkip = SearchMode == Mode::Find && (*Leading == OneChar || *Leading == OneOfSet);
  for (;; Start += Program[WholeCodePointsField] ? getCharCount(codePointAt(Input, Start)) : 1) {
    int Probe = Start;
    int End = CanSkip && !matchOne(Leading, Probe)
                  ? NoMatch
                  : run(First, Start, SearchMode == Mode::Whole ? MatchLimit : NoMatch);
    if (End != NoMatch) {
      Groups[0] = Start;
      Groups[1] = End;
      OutcomeFlags |= Matched;
    }
    if (End != NoMatch || SearchMode != Mode::Find || atEnd(Start))
      return;
  }
}

} // namespace

/// Searches for a match in [Start, MatchLimit], fills in the groups, and returns the Outcome's
/// bits. Look-arounds see [From, To), and anchors [AnchorFrom, AnchorTo).
extern "C" int mincc_java_regex_run(int32_t *Program, const char16_t *Chars, int From, int To,
                                    int AnchorFrom, int AnchorTo, int MatchLimit, int Start,
                                    int LastEnd, Mode SearchMode, int32_t *Groups) {
  BacktrackingMatcher Matcher(Program, makeText(Chars, From, To), AnchorFrom - From,
                              AnchorTo - From, MatchLimit - From, Start - From, LastEnd - From,
                              Groups);
  Matcher.search(Start - From, SearchMode);
  for (int I = 0; I < 2 * Program[GroupCountField]; ++I)
    Groups[I] += Groups[I] == NoMatch ? 0 : From;
  return Matcher.OutcomeFlags;
}

} // namespace mincc::java::regex
