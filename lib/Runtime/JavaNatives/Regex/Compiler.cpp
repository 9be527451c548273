// Compiles a pattern to a program, in one recursive-descent pass. Each function returns the range
// of match lengths of its subpattern, in code points, which a look-behind needs.
#include "PatternReader.h"

#include <algorithm>
#include <optional>

namespace mincc::java::regex {
namespace {

constexpr int MaxGroupDepth = 500;

int32_t saturate(int64_t Value) {
  return static_cast<int32_t>(std::min<int64_t>(Value, Unbounded));
}

struct MatchLength {
  int32_t Min = 0;
  int32_t Max = 0;
  /// False where the JDK cannot determine the maximum, and so rejects a look-behind.
  bool HasKnownMaximum = true;
  /// True if the subpattern can match in at most one way.
  bool IsDeterministic = true;
  /// Counts a greedy repeat of one character as 1, and any other repeat or alternation as more.
  int Complexity = 0;

  MatchLength concatenate(MatchLength Next) const {
    return {saturate(int64_t{Min} + Next.Min), saturate(int64_t{Max} + Next.Max),
            HasKnownMaximum && Next.HasKnownMaximum, IsDeterministic && Next.IsDeterministic,
            Complexity + Next.Complexity};
  }

  MatchLength alternate(MatchLength Other) const {
    return {std::min(Min, Other.Min), std::max(Max, Other.Max),
            HasKnownMaximum && Other.HasKnownMaximum, false, 2};
  }
};

struct Quantifier {
  int32_t Min = 0;
  int32_t Max = Unbounded;
  Greediness Mode = Greedy;
};

class Compiler {
  PatternReader In;
  Code Out;
  /// The name of each group, which may be empty.
  runtime::SmallVector<Text, 16> GroupNames;
  int RegisterCount = 0;
  int Depth = 0;
  bool WholeCodePoints = false;
  bool HasBackreference = false;
  /// The registers of the loops in which the outcome of an optional iteration depends only on its
  /// start position: unbounded ones that are in no other loop and no look-behind.
  runtime::SmallVector<int32_t, 16> MemoizedLoops;

  int32_t allocateRegisterPair() { return (RegisterCount += 2) - 2; }
  int32_t distanceFrom(int Start) const { return Out.size() - Start; }
  int findGroup(Text Name) const {
    return static_cast<int>(std::ranges::find(GroupNames, Name) - GroupNames.begin());
  }

  template <typename BuildFn>
  MatchLength emitSet(BuildFn Build) {
    SetBuilder Set(Out, In.Flags);
    Build(Set);
    Set.finish();
    WholeCodePoints |= Set.mayHaveSupplementary();
    return {1, 1};
  }

  MatchLength emitChar(int32_t C);
  MatchLength emitAnchor(int32_t Letter);
  MatchLength emitDot();
  MatchLength emitLineBreak();
  MatchLength emitBackreference(int Group);
  void emitAlternative(int Start);
  void emitLoop(int Start, Quantifier Count);
  void emitMemoTable();
  void wrapAtomic(int Start);

  Text parseGroupName();
  bool parseFlags();
  MatchLength parseCapture(Text Name);
  MatchLength parseLookAround(Opcode Kind, bool MustMatch);
  MatchLength parseGroupBody();
  std::optional<MatchLength> parseGroup();
  MatchLength parseEscape();
  std::optional<MatchLength> parseAtom();
  int32_t parseCount();
  bool parseQuantifier(Quantifier &Count);
  MatchLength parseTerm();
  MatchLength parseAlternatives();

public:
  Compiler(Text Pattern, int32_t Flags)
      : In(Pattern, Flags & UnicodeClasses ? Flags | UnicodeCase : Flags) {}

  void run();
  const Code &getCode() const { return Out; }
  const SyntaxError &getError() const { return In.Error; }
  int findNamedGroup(Text Name) const {
    return Name.empty() || findGroup(Name) == GroupNames.size() ? -1 : findGroup(Name);
  }
};

MatchLength Compiler::emitChar(int32_t C) {
  if (In.Flags & CaseInsensitive)
    return emitSet([C](SetBuilder &Set) { Set.addRange(C, C); });
  WholeCodePoints |= C >= FirstSupplementary || isSurrogate(C);
  Out.append({OneChar, C});
  return {1, 1};
}

MatchLength Compiler::emitAnchor(int32_t Letter) {
  Out.append({Anchor, Letter, In.Flags});
  return {};
}

MatchLength Compiler::emitDot() {
  SetBuilder Set(Out, In.Flags);
  Set.addDot();
  Set.finish();
  return {1, 1};
}

/// Starts a second alternative after the code from \p Start. The caller patches the jump at its
/// end.
void Compiler::emitAlternative(int Start) {
  Out.append({Jump, 0});
  Out.insert(Start, {Fork, distanceFrom(Start) + 2});
}

/// \R is \r\n|\v.
MatchLength Compiler::emitLineBreak() {
  int Start = Out.size();
  Out.append({OneChar, '\r', OneChar, '\n'});
  emitAlternative(Start);
  int Exit = Out.size() - 2;
  emitSet([](SetBuilder &Set) { Set.addShorthand('v'); });
  Out[Exit + 1] = distanceFrom(Exit);
  return {1, 2};
}

MatchLength Compiler::emitBackreference(int Group) {
  Out.append({Backreference, Group, In.Flags});
  HasBackreference = true;
  return {0, Unbounded, false};
}

void Compiler::wrapAtomic(int Start) {
  Out.push(Return);
  Out.insert(Start, {Atomic, distanceFrom(Start) + 2});
}

void Compiler::emitLoop(int Start, Quantifier Count) {
  bool IsOne = Start < Out.size() && (Out[Start] == OneChar || Out[Start] == OneOfSet) &&
               getCharInstructionSize(&Out[Start]) == distanceFrom(Start);
  if (IsOne)
    return Out.insert(Start, {RepeatOne, Count.Min, Count.Max, Count.Mode});
  if (Count.Mode == Possessive)
    wrapAtomic(Start);
  int32_t Register = allocateRegisterPair();
  if (Count.Max == Unbounded)
    MemoizedLoops.push(Register);
  Out.insert(Start, {LoopStart, Register, LoopTest, Register, Count.Min, Count.Max, Count.Mode, 0,
                     LoopIteration});
  int Test = Start + 2;
  Out.append({Jump, -distanceFrom(Test)});
  Out[Test + LoopExit] = distanceFrom(Test);
  if (Count.Mode == Possessive)
    wrapAtomic(Start);
}

void Compiler::emitMemoTable() {
  // A backreference makes the outcome depend on the groups too.
  if (HasBackreference)
    MemoizedLoops.truncate(0);
  int Table = Out.size();
  for (int Register = 0; Register < RegisterCount; Register += 2)
    Out.push(NoMemo);
  for (int Memo = 0; Memo < MemoizedLoops.size(); ++Memo)
    Out[Table + MemoizedLoops[Memo] / 2] = Memo;
}

/// name: letter (letter | digit)* '>'
Text Compiler::parseGroupName() {
  if (!isAsciiLetter(In.peek()))
    In.failAtNext("capturing group name does not start with a Latin letter");
  int Start = In.position();
  In.skipWhile([](int32_t C) { return isAsciiLetter(C) || isAsciiDigit(C); });
  Text Name = In.getTextSince(Start);
  if (!In.consume('>'))
    In.failAtNext("named capturing group is missing trailing '>'");
  return Name;
}

/// flags: letter* ('-' letter*)? Returns true if a ':' follows.
bool Compiler::parseFlags() {
  // The letter of each flag, from the lowest bit. LITERAL has none.
  constexpr Text Letters = u"dixm sucU";
  for (bool Clearing = false;;) {
    Clearing = Clearing || In.consume('-');
    size_t Bit =
        isAsciiLetter(In.peek()) ? Letters.find(static_cast<char16_t>(In.peek())) : Text::npos;
    if (Bit == Text::npos)
      break;
    int32_t Changed = 1 << Bit | (In.take() == 'U' ? UnicodeCase : 0);
    In.Flags = Clearing ? In.Flags & ~Changed : In.Flags | Changed;
  }
  if (In.Flags & CanonicalEquivalence)
    In.failUnsupported();
  if (In.peek() != ')' && In.peek() != ':')
    In.failAtNext("Unknown inline modifier");
  return In.take() == ':';
}

MatchLength Compiler::parseCapture(Text Name) {
  if (findNamedGroup(Name) >= 0)
    In.fail("Named capturing group <%> is already defined", In.position() - 1, Name);
  int Group = GroupNames.size();
  GroupNames.push(Name);
  int32_t Register = allocateRegisterPair();
  Out.append({GroupOpen, Register});
  MatchLength Body = parseAlternatives();
  Out.append({GroupClose, Register, Group});
  return Body;
}

MatchLength Compiler::parseLookAround(Opcode Kind, bool MustMatch) {
  int Start = Out.size();
  // The JDK steps back over surrogate pairs only if the rest of the pattern has one.
  bool JoinsPairs = std::ranges::any_of(In.getRemainingText(), isSurrogate);
  int LoopsBefore = MemoizedLoops.size();
  MatchLength Body = parseAlternatives();
  Out.push(Return);
  if (Kind == LookAhead) {
    Out.insert(Start, {LookAhead, distanceFrom(Start) + LookAheadBody, MustMatch});
    return {};
  }
  MemoizedLoops.truncate(LoopsBefore);
  if (!Body.HasKnownMaximum)
    In.failAtLast("Look-behind group does not have an obvious maximum length");
  // Except in the simplest case, the JDK's behaviour for an unbounded length depends on how its
  // sums overflow.
  if (Body.Max == Unbounded && (Body.Complexity > 1 || JoinsPairs))
    In.failUnsupported();
  Out.insert(Start, {LookBehind, distanceFrom(Start) + LookBehindBody, MustMatch, Body.Min,
                     Body.Max, JoinsPairs});
  return {};
}

/// Parses from after "(?" to the closing parenthesis, unless the group only sets flags.
MatchLength Compiler::parseGroupBody() {
  int Start = Out.size();
  if (In.peek() == '=' || In.peek() == '!')
    return parseLookAround(LookAhead, In.take() == '=');
  if (In.consume('<'))
    return In.peek() == '=' || In.peek() == '!' ? parseLookAround(LookBehind, In.take() == '=')
                                                : parseCapture(parseGroupName());
  if (!In.consume('>'))
    In.failAtNext("Unknown group type");
  MatchLength Body = parseAlternatives();
  wrapAtomic(Start);
  return Body;
}

/// Parses what follows a '('. Returns nothing if the group only sets flags.
std::optional<MatchLength> Compiler::parseGroup() {
  int32_t OuterFlags = In.Flags;
  if (Depth == MaxGroupDepth)
    In.failUnsupported();
  ++Depth;
  std::optional<MatchLength> Body;
  if (!In.consumeSyntax('?'))
    Body = parseCapture({});
  else if (TextReader(In).consumeOneOf("=!<>$@"))
    Body = parseGroupBody();
  else if (parseFlags())
    Body = parseAlternatives();
  --Depth;
  if (!Body)
    return std::nullopt;
  if (!In.consumeSyntax(')'))
    In.failAtNext("Unclosed group");
  In.Flags = OuterFlags;
  return Body;
}

/// Parses what follows a backslash.
MatchLength Compiler::parseEscape() {
  int32_t Letter = In.peek();
  if (In.atClassEscape())
    return emitSet([this](SetBuilder &Set) { In.parseClassEscape(Set); });
  if (In.consume('X')) {
    Out.push(OneGrapheme);
    return {.Min = 1, .Max = Unbounded, .IsDeterministic = false, .Complexity = 2};
  }
  if (In.consume(u"b{g"))
    In.failUnsupported();
  if (In.consumeOneOf("AbBGzZ"))
    return emitAnchor(Letter);
  if (In.consume('R'))
    return emitLineBreak();
  if (In.consumeOneOf("123456789")) {
    // Further digits belong to the number only while such a group has been seen.
    int Group = Letter - '0';
    while (isAsciiDigit(In.peek()) && Group * 10 + In.peek() - '0' < GroupNames.size())
      Group = Group * 10 + In.take() - '0';
    return emitBackreference(Group);
  }
  if (!In.consume('k'))
    return emitChar(In.parseCharEscape());
  if (!In.consume('<'))
    In.failAtNext("\\k is not followed by '<' for named capturing group");
  Text Name = parseGroupName();
  if (findNamedGroup(Name) < 0)
    In.fail("named capturing group <%> does not exist", In.position() - 1, Name);
  return emitBackreference(findNamedGroup(Name));
}

std::optional<MatchLength> Compiler::parseAtom() {
  int32_t Syntax = In.peekSyntax();
  // The JDK accepts a count without an atom, which repeats the empty string.
  if (Syntax == '{')
    return MatchLength{};
  int Start = In.position();
  int32_t C = In.take();
  switch (Syntax) {
  case '(':
    return parseGroup();
  case '[':
    return emitSet([this](SetBuilder &Set) { In.parseClass(Set); });
  case '\\':
    return parseEscape();
  case '.':
    return emitDot();
  case '^':
    return emitAnchor(In.Flags & Multiline ? '^' : 'A');
  case '$':
    return emitAnchor(In.Flags & Multiline ? '$' : 'Z');
  case '*':
  case '+':
  case '?':
    In.fail("Dangling meta character '%'", Start, In.getTextSince(Start));
    return MatchLength{};
  default:
    return emitChar(C);
  }
}

int32_t Compiler::parseCount() {
  int64_t Value = 0;
  while (isAsciiDigit(In.peekSyntax())) {
    Value = Value * 10 + In.take() - '0';
    if (Value > Unbounded)
      return In.failAtLast("Illegal repetition range");
  }
  return static_cast<int32_t>(Value);
}

/// quantifier: ('*' | '+' | '?' | '{' count (',' count?)? '}') ('?' | '+')?
bool Compiler::parseQuantifier(Quantifier &Count) {
  if (In.consumeSyntax('{')) {
    if (!isAsciiDigit(In.peek()))
      In.failAtNext("Illegal repetition");
    Count.Min = Count.Max = parseCount();
    if (In.consumeSyntax(','))
      Count.Max = In.peekSyntax() == '}' ? Unbounded : parseCount();
    if (!In.consumeSyntax('}'))
      In.failAtNext("Unclosed counted closure");
    if (Count.Max < Count.Min)
      In.failAtLast("Illegal repetition range");
  } else if (In.consumeSyntax('+')) {
    Count.Min = 1;
  } else if (In.consumeSyntax('?')) {
    Count.Max = 1;
  } else if (!In.consumeSyntax('*')) {
    return false;
  }
  if (In.consumeSyntax('?'))
    Count.Mode = Lazy;
  else if (In.consumeSyntax('+'))
    Count.Mode = Possessive;
  return true;
}

/// term: atom quantifier?
MatchLength Compiler::parseTerm() {
  int Start = Out.size();
  int GroupsBefore = GroupNames.size();
  int LoopsBefore = MemoizedLoops.size();
  std::optional<MatchLength> Parsed = parseAtom();
  if (!Parsed)
    return {};
  MatchLength Atom = *Parsed;
  Quantifier Count;
  if (!parseQuantifier(Count))
    return Atom;
  bool Optional = Count.Min == 0 && Count.Max == 1;
  // The JDK does not backtrack into a repeated line break to split its CR LF.
  if (Atom.IsDeterministic && Atom.Min != Atom.Max && !(Optional && Out[Start] == GroupOpen))
    wrapAtomic(Start);
  // Nor is it consistent about what a group captures if it repeats and can only be empty.
  if (Atom.Max == 0 && Count.Max > 1 && GroupNames.size() > GroupsBefore)
    In.failUnsupported();
  if (Count.Max > 1)
    MemoizedLoops.truncate(LoopsBefore);
  emitLoop(Start, Count);
  return {saturate(int64_t{Atom.Min} * Count.Min), saturate(int64_t{Atom.Max} * Count.Max),
          Atom.HasKnownMaximum && (Atom.IsDeterministic || Optional || Count.Mode == Possessive),
          Atom.IsDeterministic && Count.Min == Count.Max,
          Out[Start] == RepeatOne && Count.Mode == Greedy ? 1 : 2};
}

/// alternatives: term* ('|' term*)*
MatchLength Compiler::parseAlternatives() {
  runtime::SmallVector<int, 8> Exits;
  MatchLength All;
  for (;;) {
    int Start = Out.size();
    MatchLength Sequence;
    for (int32_t Next = In.peekSyntax(); Next != In.End && Next != '|' && Next != ')';
         Next = In.peekSyntax())
      Sequence = Sequence.concatenate(parseTerm());
    All = Exits.empty() ? Sequence : All.alternate(Sequence);
    if (!In.consumeSyntax('|'))
      break;
    emitAlternative(Start);
    Exits.push(Out.size() - 2);
  }
  for (int Exit : Exits)
    Out[Exit + 1] = distanceFrom(Exit);
  return All;
}

void Compiler::run() {
  if (In.Flags & CanonicalEquivalence)
    In.failUnsupported();
  GroupNames.push({});
  parseAlternatives();
  if (!In.atEnd())
    In.failAtLast("Unmatched closing ')'");
  Out.push(Accept);
  int32_t MemoTable = HeaderSize + Out.size();
  emitMemoTable();
  Out.insert(0, {GroupNames.size(), In.Flags, RegisterCount, WholeCodePoints, MemoizedLoops.size(),
                 MemoTable});
}

} // namespace

extern "C" {

/// Writes at most \p Capacity words of the program. Returns its full length, or -1 for an error.
int mincc_java_regex_compile(const char16_t *Pattern, int Length, int32_t Flags,
                             int32_t *Destination, int Capacity) {
  Compiler Parser(makeText(Pattern, 0, Length), Flags);
  Parser.run();
  const Code &Program = Parser.getCode();
  std::copy_n(Program.begin(), std::min(Program.size(), Capacity), Destination);
  return Parser.getError().Description ? -1 : Program.size();
}

/// Writes the description of a pattern's error and its index. Returns the description's length.
int mincc_java_regex_explain(const char16_t *Pattern, int Length, int32_t Flags,
                             char16_t *Destination, int Capacity, int32_t *Index) {
  Compiler Parser(makeText(Pattern, 0, Length), Flags);
  Parser.run();
  const SyntaxError &Error = Parser.getError();
  TextWriter Out(Destination, Capacity);
  for (char C : std::string_view(Error.Description))
    C == '%' ? Out.add(Error.Name) : Out.add(C);
  // The JDK counts in code points.
  *Index = Error.Index;
  for (int I = 1; I <= Error.Index && I < Length; ++I)
    *Index -= isHighSurrogate(Pattern[I - 1]) && isLowSurrogate(Pattern[I]);
  return Out.size();
}

/// Returns the number of the group that has a name, or -1.
int mincc_java_regex_group_named(const char16_t *Pattern, int Length, int32_t Flags,
                                 const char16_t *Name, int NameLength) {
  Compiler Parser(makeText(Pattern, 0, Length), Flags);
  Parser.run();
  return Parser.findNamedGroup(makeText(Name, 0, NameLength));
}

} // extern "C"

} // namespace mincc::java::regex
