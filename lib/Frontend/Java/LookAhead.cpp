// Disambiguates Java productions that share a prefix, by lookahead without consuming tokens.
#include "Parser.h"

namespace mincc::java {

size_t JavaParser::skipAnnotations(size_t Distance) {
  while (peek(Distance).is(Tok::At) && peek(Distance + 1).is(Tok::Identifier)) {
    Distance += 2;
    while (peek(Distance).is(Tok::Dot) && peek(Distance + 1).is(Tok::Identifier))
      Distance += 2;
    if (peek(Distance).is(Tok::LeftParen))
      Distance = skipParentheses(Distance);
  }
  return Distance;
}

std::optional<Modifier> JavaParser::getModifier(size_t Distance) {
  Token Candidate = peek(Distance);
  switch (Candidate.Kind) {
  case Tok::KwPublic:
    return Modifier::Public;
  case Tok::KwProtected:
    return Modifier::Protected;
  case Tok::KwPrivate:
    return Modifier::Private;
  case Tok::KwStatic:
    return Modifier::Static;
  case Tok::KwAbstract:
    return Modifier::Abstract;
  case Tok::KwFinal:
    return Modifier::Final;
  case Tok::KwNative:
    return Modifier::Native;
  case Tok::KwDefault:
    return Modifier::Default;
  case Tok::KwSynchronized:
    return Modifier::Synchronized;
  case Tok::KwTransient:
    return Modifier::Transient;
  case Tok::KwVolatile:
    return Modifier::Volatile;
  case Tok::KwStrictfp:
    return Modifier::Strict;
  default:
    break;
  }
  // `sealed` and `non-sealed` are modifiers only before an identifier, keyword or annotation.
  auto PrecedesDeclaration = [&](size_t Last) {
    const Token &Next = peek(Last + 1);
    return Next.is(Tok::Identifier) || Next.is(Tok::At) ||
           (isKeyword(Next.Kind) && !Next.is(Tok::KwInstanceof));
  };
  if (Candidate.Id == Sealed && PrecedesDeclaration(Distance))
    return Modifier::Sealed;
  if (Candidate.Id == Non && peek(Distance + 1).is(Tok::Minus) && peek(Distance + 2).Id == Sealed &&
      peek(Distance + 2).Range.Begin == Candidate.Range.End + 1 &&
      PrecedesDeclaration(Distance + 2))
    return Modifier::NonSealed;
  return std::nullopt;
}

size_t JavaParser::skipModifiers(size_t Distance) {
  for (;;) {
    Distance = skipAnnotations(Distance);
    std::optional<Modifier> Mod = getModifier(Distance);
    if (!Mod)
      return Distance;
    Distance += Mod == Modifier::NonSealed ? 3 : 1;
  }
}

size_t JavaParser::skipDimensions(size_t Distance) {
  for (;;) {
    size_t Bracket = skipAnnotations(Distance);
    if (!peek(Bracket).is(Tok::LeftBracket) || !peek(Bracket + 1).is(Tok::RightBracket))
      return Distance;
    Distance = Bracket + 2;
  }
}

/// Returns the number of type-argument lists that \p Kind closes.
static unsigned countClosingAngles(Tok Kind) {
  bool Closes =
      Kind == Tok::Greater || Kind == Tok::GreaterGreater || Kind == Tok::GreaterGreaterGreater;
  return Closes ? getSpelling(Kind).size() : 0;
}

/// Returns std::nullopt if no type starts at \p Distance.
std::optional<size_t> JavaParser::skipType(size_t Distance) {
  size_t OpenAngles = 0;
  for (;;) {
    // A name, a primitive type or a wildcard.
    Distance = skipAnnotations(Distance);
    Tok First = peek(Distance++).Kind;
    Tok Next = peek(Distance).Kind;
    bool IsWildcard = First == Tok::Question && OpenAngles > 0;
    if ((First == Tok::Identifier && (Next == Tok::Dot || Next == Tok::Less)) ||
        (IsWildcard && (Next == Tok::KwExtends || Next == Tok::KwSuper))) {
      OpenAngles += Next == Tok::Less;
      ++Distance;
      continue;
    }
    if (First != Tok::Identifier && !IsWildcard && !PrimitiveTypes.has(First))
      return std::nullopt;

    // Its dimensions, and the type-argument lists that end after it.
    Distance = skipDimensions(Distance);
    while (unsigned Closed = OpenAngles > 0 ? countClosingAngles(peek(Distance).Kind) : 0) {
      if (Closed > OpenAngles)
        return std::nullopt;
      OpenAngles -= Closed;
      Distance = skipDimensions(Distance + 1);
    }
    bool HasInner = peek(Distance).is(Tok::Dot) && countClosingAngles(peek(Distance - 1).Kind);
    if (!HasInner && OpenAngles == 0)
      return Distance;
    if (!HasInner && !peek(Distance).is(Tok::Comma))
      return std::nullopt;
    ++Distance;
  }
}

bool JavaParser::startsClass(size_t Distance) {
  static constexpr TokenSet Keywords = {Tok::KwClass, Tok::KwInterface, Tok::KwEnum};
  return Keywords.has(peek(Distance).Kind) ||
         (peek(Distance).is(Tok::At) && peek(Distance + 1).is(Tok::KwInterface)) ||
         (peek(Distance).Id == Record && peek(Distance + 1).is(Tok::Identifier));
}

bool JavaParser::atForEachVariable() {
  std::optional<size_t> After = skipType(skipModifiers(0));
  return After && VariableNames.has(peek(*After).Kind) &&
         peek(skipDimensions(*After + 1)).is(Tok::Colon);
}

JavaParser::ItemKind JavaParser::classifyItem() {
  if (at(Tok::KwDefault) || atYield() || (at(Tok::KwSynchronized) && peek().is(Tok::LeftParen)))
    return ItemKind::Statement;
  size_t First = skipModifiers(0);
  if (startsClass(First))
    return ItemKind::Class;
  Tok Kind = peek(First).Kind;
  bool IsPrimitive = PrimitiveTypes.has(Kind) || Kind == Tok::KwVoid;
  if (First == 0 && Kind != Tok::Identifier && !IsPrimitive)
    return ItemKind::Statement;

  // A method is not allowed in a block, but appears in one when a brace is missing.
  auto StartsHeader = [&](size_t Distance) {
    if (!peek(Distance).is(Tok::Identifier) || !peek(Distance + 1).is(Tok::LeftParen))
      return false;
    Tok Next = peek(skipParentheses(Distance + 1)).Kind;
    return Next == Tok::LeftBrace || Next == Tok::KwThrows || Kind == Tok::KwVoid ||
           (First > 0 && Distance > First);
  };
  std::optional<size_t> After = Kind == Tok::KwVoid ? First + 1 : skipType(First);
  if ((After && StartsHeader(*After)) || (First > 0 && (Kind == Tok::Less || StartsHeader(First))))
    return ItemKind::Method;

  if (First > 0 || !After)
    return First > 0 ? ItemKind::Variable : ItemKind::Statement;
  Tok Next = peek(*After).Kind;
  bool IsVariable =
      IsPrimitive ? Next != Tok::Dot && Next != Tok::ColonColon : VariableNames.has(Next);
  return IsVariable ? ItemKind::Variable : ItemKind::Statement;
}

bool JavaParser::atLambda() {
  if (IsInCaseLabel)
    return false;
  if (!at(Tok::LeftParen))
    return at(VariableNames) && peek().is(Tok::Arrow);
  if (peek().is(Tok::RightParen) || peek().is(Tok::KwFinal))
    return true;
  if (VariableNames.has(peek().Kind)) {
    if (peek(2).is(Tok::RightParen))
      return peek(3).is(Tok::Arrow);
    if (peek(2).is(Tok::Comma))
      return peek(skipParentheses(0)).is(Tok::Arrow);
  }
  std::optional<size_t> After = skipType(skipModifiers(1));
  return After &&
         (VariableNames.has(peek(*After).Kind) ||
          peek(skipAnnotations(*After)).is(Tok::Ellipsis)) &&
         peek(skipParentheses(0)).is(Tok::Arrow);
}

bool JavaParser::atCast() {
  std::optional<size_t> After = skipType(1);
  while (After && peek(*After).is(Tok::Amp))
    After = skipType(*After + 1);
  if (!After || !peek(*After).is(Tok::RightParen))
    return false;
  // JLS 15.16: what follows a cast to a reference type does not start with a sign.
  Tok Next = peek(*After + 1).Kind;
  return PrimitiveTypes.has(peek(skipAnnotations(1)).Kind) || OperandStarts.has(Next) ||
         PrimitiveTypes.has(Next) || Next == Tok::At;
}

bool JavaParser::atPattern() {
  std::optional<size_t> After = skipType(0);
  return peek(skipAnnotations(0)).is(Tok::KwFinal) ||
         (After && (VariableNames.has(peek(*After).Kind) || peek(*After).is(Tok::LeftParen)));
}

bool JavaParser::atYield() {
  static constexpr TokenSet AfterVariable = {Tok::Equal, Tok::Dot, Tok::LeftBracket, Tok::Colon};
  if (!at(Yield))
    return false;
  Tok Next = peek().Kind;
  if (Next == Tok::PlusPlus || Next == Tok::MinusMinus)
    return !peek(2).is(Tok::Semicolon);
  return !AfterVariable.has(Next) && !CompoundAssignments.has(Next);
}

/// At a "<" after a name: returns true for `List<String>::size`, and false for a comparison.
bool JavaParser::atGenericReference() {
  static constexpr TokenSet TypeParts = {Tok::Identifier, Tok::Dot,         Tok::Comma,
                                         Tok::Less,       Tok::Question,    Tok::KwExtends,
                                         Tok::KwSuper,    Tok::LeftBracket, Tok::RightBracket};
  if (getLoc() < NoGenericReferenceUntil)
    return false;
  size_t Distance = 0;
  size_t OpenAngles = 0;
  bool WasClosed = false;
  for (;; Distance = skipAnnotations(Distance + 1)) {
    Tok Kind = peek(Distance).Kind;
    unsigned Closed = countClosingAngles(Kind);
    if (!TypeParts.has(Kind) && !PrimitiveTypes.has(Kind) && !Closed)
      break;
    // In `a < b > c, D<E>::f` the first list ends long before the "::".
    WasClosed |= Closed > OpenAngles || (Distance > 0 && OpenAngles == 0 && Kind == Tok::Comma);
    OpenAngles = OpenAngles + (Kind == Tok::Less) - Closed;
  }
  if (peek(Distance).is(Tok::ColonColon))
    return OpenAngles == 0 && !WasClosed;
  NoGenericReferenceUntil = peek(Distance).Range.Begin;
  return false;
}

/// Returns true if annotations at the current token start the type of a method reference.
bool JavaParser::atAnnotatedReference() {
  std::optional<size_t> After = at(Tok::At) ? skipType(0) : std::nullopt;
  return After && peek(*After).is(Tok::ColonColon);
}

bool JavaParser::atReceiverName() {
  size_t Distance = 0;
  while (peek(Distance).is(Tok::Identifier) && peek(Distance + 1).is(Tok::Dot))
    Distance += 2;
  return peek(Distance).is(Tok::KwThis);
}

} // namespace mincc::java
