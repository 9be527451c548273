// The lexer's main loop, and the tokens that the languages share.
#include "mincc/Syntax/Lexer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mincc::syntax {

/// Detects a UTF-16 byte-order mark, or a NUL byte in each of the first two code units.
static bool looksLikeUTF16(StringRef Text) {
  if (Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF"))
    return true;
  return Text.size() >= 4 && !Text[0] == !Text[2] && !Text[1] == !Text[3] && !Text[0] != !Text[1];
}

Lexer::Lexer(const SourceFile &File, const ParseContext &Context, const LexicalGrammar &Grammar)
    : File(File), Context(Context), Cursor(File.getText().begin()), End(File.getText().end()),
      Begin(Cursor), HasUnicodeIdentifiers(Grammar.HasUnicodeIdentifiers) {
  for (Tok Kind : Grammar.Keywords)
    Context.Names.setKeyword(getSpelling(Kind), std::to_underlying(Kind));
  for (Tok Kind : Grammar.Punctuation)
    addPunctuation(Kind);

  auto SetClass = [&](StringRef Members, CharClass Class) {
    for (unsigned char C : Members)
      Classes[C] = Class;
  };
  SetClass("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", CharClass::Letter);
  SetClass(Grammar.ExtraIdentifierChars, CharClass::Letter);
  SetClass("0123456789", CharClass::Digit);
  SetClass(Grammar.Whitespace, CharClass::Whitespace);
  SetClass(Grammar.SpecialStarts, CharClass::Special);

  if (looksLikeUTF16(File.getText())) {
    Diags.report(getRange(Begin, Begin), diag::FileIsUTF16);
    skipToEnd();
  }
}

void Lexer::addPunctuation(Tok Kind) {
  StringRef Spelling = getSpelling(Kind);
  auto First = static_cast<unsigned char>(Spelling.front());
  Classes[First] = CharClass::Punctuation;
  Punctuators.push_back({Spelling, Context.Names.get(Spelling), Kind, 0});
  uint8_t *Link = &FirstPunctuator[First];
  while (Punctuators[*Link].Spelling.size() > Spelling.size())
    Link = &Punctuators[*Link].Next;
  Punctuators.back().Next = std::exchange(*Link, Punctuators.size() - 1);
}

void Lexer::setTranslation(std::string Text, std::vector<OffsetMapping> TextMappings) {
  Translation = std::move(Text);
  Mappings = std::move(TextMappings);
  Begin = Cursor = Translation.c_str();
  End = Begin + Translation.size();
}

uint32_t Lexer::getOriginalOffset(uint32_t Offset) const {
  auto After = llvm::partition_point(Mappings, [&](OffsetMapping S) { return S.Offset <= Offset; });
  return After == Mappings.begin() ? Offset : Offset + std::prev(After)->Distance;
}

void Lexer::seek(SourceLoc Loc) {
  uint32_t Offset = Loc.Offset - File.getStart().Offset;
  auto After = llvm::partition_point(
      Mappings, [&](OffsetMapping S) { return S.Offset + S.Distance <= Offset; });
  Cursor = Begin + (After == Mappings.begin() ? Offset : Offset - std::prev(After)->Distance);
}

inline Identifier Lexer::internShortIdentifier(uint64_t Packed) {
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15; // Fibonacci hashing.
  CacheEntry &Entry = IdentifierCache[(Packed * GoldenRatio) >> (64 - CacheIndexBits)];
  if (Entry.Packed != Packed)
    Entry = {Packed, Context.Names.get(getTokenText())};
  return Entry.Id;
}

LLVM_ATTRIBUTE_ALWAYS_INLINE Tok Lexer::lexIdentifier(Token &T) {
  constexpr unsigned LetterBits = 7;
  const char *Position = Cursor;
  uint64_t Packed = 0;
  do
    Packed = (Packed << LetterBits) | *Position++;
  while (classify(*Position) >= CharClass::Letter);
  if ((!llvm::isASCII(*Position) || *Position == '_') && !Context.StopsAtFirstError)
    return lexExtendedIdentifier(T);
  Cursor = Position;
  bool IsShort = getTokenText().size() <= 64 / LetterBits;
  T.Id = IsShort ? internShortIdentifier(Packed) : Context.Names.get(getTokenText());
  return static_cast<Tok>(T.Id.getKeyword());
}

LLVM_ATTRIBUTE_ALWAYS_INLINE void Lexer::lexOne(Token &T) {
  const char *Position = Cursor;
  while (classify(*Position) == CharClass::Whitespace)
    ++Position;
  Start = Cursor = Position;
  T.Id = {};
  CharClass Class = classify(*Position);
  if (Class == CharClass::Letter)
    T.Kind = lexIdentifier(T);
  else if (Class == CharClass::Punctuation)
    T.Kind = lexPunctuation(T);
  else
    T.Kind = lexSpecial(T);
  T.Range = getTokenRange();
}

void Lexer::checkErrorLimit() {
  if (Diags.getErrorCount() - InitialErrorCount <= MaxSyntaxErrors ||
      std::exchange(ReachedErrorLimit, true))
    return;
  Diags.report(getRange(Cursor, Cursor), diag::TooManyErrors, MaxSyntaxErrors);
  skipToEnd();
}

void Lexer::fill(MutableArrayRef<Token> Tokens) {
  checkErrorLimit();
  for (Token &T : Tokens) {
    T.FollowsError = T.NeedsMinus = false;
    do {
      lexOne(T);
      if (T.is(Tok::Invalid) || T.is(Tok::BadLiteral)) {
        T.FollowsError = true;
        checkErrorLimit();
      }
    } while (T.is(Tok::Comment) || T.is(Tok::Invalid));
  }
}

std::vector<Token> Lexer::tokenize() {
  std::vector<Token> Tokens;
  do {
    lexOne(Tokens.emplace_back());
    checkErrorLimit();
  } while (!Tokens.back().is(Tok::EndOfFile));
  Tokens.pop_back();
  return Tokens;
}

Tok Lexer::lexPunctuation(Token &T) {
  for (uint8_t Index = FirstPunctuator[static_cast<unsigned char>(*Cursor)]; Index;) {
    const Punctuator &Candidate = Punctuators[Index];
    size_t Length = 1;
    while (Length < Candidate.Spelling.size() && Cursor[Length] == Candidate.Spelling[Length])
      ++Length;
    if (Length == Candidate.Spelling.size()) {
      Cursor += Length;
      T.Id = Candidate.Id;
      return Candidate.Kind;
    }
    Index = Candidate.Next;
  }
  return lexOther(T);
}

Tok Lexer::lexLineComment() {
  StringRef Rest = getRest();
  Cursor += Rest.substr(0, Rest.find('\n')).rtrim('\r').size();
  return Tok::Comment;
}

bool Lexer::lexDecimal(Token &T, int64_t Max) {
  bool IsInRange = true;
  int64_t Value = 0;
  for (; llvm::isDigit(*Cursor); ++Cursor)
    IsInRange = IsInRange && !llvm::MulOverflow<int64_t>(Value, 10, Value) &&
                !llvm::AddOverflow<int64_t>(Value, *Cursor - '0', Value) && Value <= Max;
  T.Bits = IsInRange ? Value : Max;
  return IsInRange;
}

void Lexer::skipQuoted() {
  const std::array Stops = {*Cursor++, '\n'};
  const char *Closer = std::find_first_of(Cursor, End, Stops.begin(), Stops.end());
  if (*Closer == *Start)
    Cursor = Closer + 1;
}

Tok Lexer::makeString(Token &T, ArrayRef<char16_t> Units) {
  T.Text = Context.Nodes.make<std::u16string_view>(Context.Nodes.copy(Units).data(), Units.size());
  return Tok::String;
}

Tok Lexer::reportUnterminatedComment() {
  skipToEnd();
  Diags.report(getRange(Start, Start + 2), diag::UnterminatedComment)
      .note(getRange(End, End), diag::FileEndsHere);
  return Tok::Invalid;
}

} // namespace mincc::syntax
