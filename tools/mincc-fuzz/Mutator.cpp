// The mutator has no grammar. It assumes that a fragment is valid wherever the adjacent tokens have
// the same kinds as in the donor.
#include "Mutator.h"

namespace mincc::fuzz {

using syntax::Tok;
using syntax::TokenSet;

/// The number of random fragments to try in search of a compatible one.
constexpr unsigned Attempts = 200;

constexpr TokenSet Opening = {Tok::LeftParen, Tok::LeftBracket, Tok::LeftBrace, Tok::KwBegin,
                              Tok::KwRecord};
constexpr TokenSet Closing = {Tok::RightParen, Tok::RightBracket, Tok::RightBrace, Tok::KwEnd};

/// Sets of token kinds that are often interchangeable.
constexpr std::array<TokenSet, 6> TokenClasses = {{
    {Tok::Identifier, Tok::Integer, Tok::Long, Tok::Float, Tok::Double, Tok::Character, Tok::String,
     Tok::KwTrue, Tok::KwFalse, Tok::KwNull, Tok::KwThis, Tok::KwSuper, Tok::KwUnderscore},
    {Tok::Identifier, Tok::KwBool, Tok::KwBoolean, Tok::KwByte, Tok::KwChar, Tok::KwDouble,
     Tok::KwFloat, Tok::KwInt, Tok::KwLong, Tok::KwShort, Tok::KwVoid},
    {Tok::KwAbstract, Tok::KwDefault, Tok::KwFinal, Tok::KwNative, Tok::KwPrivate, Tok::KwProtected,
     Tok::KwPublic, Tok::KwStatic},
    {Tok::KwClass, Tok::KwEnum, Tok::KwInterface},
    {Tok::Plus, Tok::Minus, Tok::Star, Tok::Slash, Tok::Percent, Tok::Amp, Tok::Bar, Tok::Caret,
     Tok::LessLess, Tok::AmpAmp, Tok::BarBar, Tok::EqualEqual, Tok::BangEqual, Tok::LessEqual,
     Tok::Equal, Tok::PlusEqual, Tok::SlashEqual, Tok::LessLessEqual},
    {Tok::KwBreak, Tok::KwContinue, Tok::KwReturn, Tok::KwThrow, Tok::KwAssert},
}};

constexpr std::array BoundaryValues = {"0",          "1",          "255",
                                       "65536",      "268435456",  "2147483647",
                                       "2147483648", "4294967296", "9223372036854775807"};

Mutator::Mutator(const Language &Lang, StringRef Text, StringRef DonorText, unsigned Seed)
    : Text(Text), Tokens(tokenize(Lang, Text)),
      Donor(DonorText == Text ? Tokens : tokenize(Lang, DonorText)), Random(Seed) {}

std::optional<std::string> Mutator::mutate() {
  if (Tokens.empty() || Donor.empty())
    return std::nullopt;
  size_t Percent = pickIndex(100);
  if (Percent < 30)
    return replaceToken();
  if (Percent < 60)
    return replaceFragment();
  if (Percent < 75)
    return insertFragment();
  if (Percent < 90)
    return removeFragment();
  return breakSyntax();
}

Mutator::Fragment Mutator::pickFragment(ArrayRef<Lexeme> From) {
  const size_t Begin = pickIndex(From.size());
  size_t End = Begin;
  int Depth = 0;
  auto CanGrow = [&] { return End < From.size() && (Depth > 0 || !Closing.has(From[End].Kind)); };
  do {
    Depth += Opening.has(From[End].Kind) - Closing.has(From[End].Kind);
    ++End;
  } while (CanGrow() && (Depth > 0 || pickIndex(5) != 0));

  const char *Start = From[Begin].Text.begin();
  return {.Text = StringRef(Start, From[End - 1].Text.end() - Start),
          .Before = Begin > 0 ? From[Begin - 1].Kind : Tok::Semicolon,
          .First = From[Begin].Kind,
          .Last = From[End - 1].Kind,
          .After = End < From.size() ? From[End].Kind : Tok::EndOfFile};
}

/// \p Part must lie in Text. Spaces keep the new tokens from merging with adjacent ones.
std::string Mutator::replace(StringRef Part, const llvm::Twine &Replacement) const {
  StringRef Head(Text.begin(), Part.begin() - Text.begin());
  StringRef Tail(Part.end(), Text.end() - Part.end());
  return (Head.rtrim(' ') + " " + Replacement + " " + Tail.ltrim(' ')).str();
}

std::optional<std::string> Mutator::replaceToken() {
  for (unsigned I = 0; I < Attempts; ++I) {
    const Lexeme &Old = Tokens[pickIndex(Tokens.size())], &New = Donor[pickIndex(Donor.size())];
    if (Old.Kind == Tok::Integer && pickIndex(8) == 0)
      return replace(Old.Text, BoundaryValues[pickIndex(BoundaryValues.size())]);
    const TokenSet &TokenClass = TokenClasses[pickIndex(TokenClasses.size())];
    if (Old.Text != New.Text &&
        (Old.Kind == New.Kind || (TokenClass.has(Old.Kind) && TokenClass.has(New.Kind))))
      return replace(Old.Text, New.Text);
  }
  return std::nullopt;
}

std::optional<std::string> Mutator::replaceFragment() {
  const Fragment Old = pickFragment(Tokens);
  for (unsigned I = 0; I < Attempts; ++I)
    if (Fragment New = pickFragment(Donor); New.Text != Old.Text &&
                                            (New.Before == Old.Before || New.First == Old.First) &&
                                            (New.After == Old.After || New.Last == Old.Last))
      return replace(Old.Text, New.Text);
  return std::nullopt;
}

/// Inserts one more element of a sequence, such as a statement, an argument or a selector.
std::optional<std::string> Mutator::insertFragment() {
  const Fragment InsertionPoint = pickFragment(Tokens);
  for (unsigned I = 0; I < Attempts; ++I)
    if (Fragment New = pickFragment(Donor);
        New.Before == InsertionPoint.Before && New.Last == InsertionPoint.Before)
      return replace(InsertionPoint.Text.take_front(0), New.Text);
  return std::nullopt;
}

std::optional<std::string> Mutator::removeFragment() {
  for (unsigned I = 0; I < Attempts; ++I)
    if (Fragment Old = pickFragment(Tokens); Old.Last == Old.Before || Old.First == Old.After)
      return replace(Old.Text, "");
  return std::nullopt;
}

/// Exercises the parser's error recovery, and the checker on the recovered tree.
std::string Mutator::breakSyntax() {
  StringRef Old =
      pickIndex(4) == 0 ? pickFragment(Tokens).Text : Tokens[pickIndex(Tokens.size())].Text;
  StringRef New = Donor[pickIndex(Donor.size())].Text;
  switch (pickIndex(3)) {
  case 0:
    return replace(Old, "");
  case 1:
    return replace(Old, New);
  default:
    return replace(Old, New + " " + Old);
  }
}

} // namespace mincc::fuzz
