// Java's keywords, punctuation, Unicode escapes and comments.
#include "Lexer.h"
#include "../FrontEnds.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

#include <cstring>

namespace mincc::java {

using enum Tok;

// clang-format off
constexpr std::array PunctuationTokens = {
    LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace, RightBrace, Semicolon, Comma, Dot,
    Ellipsis, At, Colon, ColonColon, Question, Arrow, Equal, EqualEqual, Bang, BangEqual, Tilde,
    Less, LessEqual, Greater, GreaterEqual, AmpAmp, BarBar, PlusPlus, MinusMinus, Plus, Minus, Star,
    Slash, Percent, Amp, Bar, Caret, LessLess, GreaterGreater, GreaterGreaterGreater, PlusEqual,
    MinusEqual, StarEqual, SlashEqual, PercentEqual, AmpEqual, BarEqual, CaretEqual, LessLessEqual,
    GreaterGreaterEqual, GreaterGreaterGreaterEqual};
constexpr std::array Keywords = {
    KwAbstract, KwAssert, KwBoolean, KwBreak, KwByte, KwCase, KwCatch, KwChar, KwClass, KwConst,
    KwContinue, KwDefault, KwDo, KwDouble, KwElse, KwEnum, KwExtends, KwFalse, KwFinal, KwFinally,
    KwFloat, KwFor, KwGoto, KwIf, KwImplements, KwImport, KwInstanceof, KwInt, KwInterface, KwLong,
    KwNative, KwNew, KwNull, KwPackage, KwPrivate, KwProtected, KwPublic, KwReturn, KwShort,
    KwStatic, KwStrictfp, KwSuper, KwSwitch, KwSynchronized, KwThis, KwThrow, KwThrows, KwTransient,
    KwTrue, KwTry, KwVoid, KwVolatile, KwWhile, KwUnderscore};
// clang-format on

Lexer::Lexer(const SourceFile &File, const syntax::ParseContext &Context)
    : syntax::Lexer(File, Context,
                    {.Punctuation = PunctuationTokens,
                     .Keywords = Keywords,
                     .Whitespace = " \t\r\n\f",
                     .ExtraIdentifierChars = "_$",
                     .SpecialStarts = "/.",
                     .HasUnicodeIdentifiers = true}) {
  translateUnicodeEscapes();
}

std::optional<char16_t> consumeUnicodeEscape(StringRef &Text) {
  constexpr size_t Length = 4;
  if (!Text.starts_with("\\u"))
    return std::nullopt;
  StringRef Rest = Text.drop_front().ltrim('u');
  uint16_t Unit = 0;
  if (Rest.size() < Length || Rest.take_front(Length).getAsInteger(16, Unit))
    return std::nullopt;
  Text = Rest.drop_front(Length);
  return Unit;
}

/// Reads one escape, or two that are a surrogate pair.
static std::optional<char32_t> consumeEscapedCharacter(StringRef &Text) {
  std::optional<char16_t> First = consumeUnicodeEscape(Text);
  if (!First || !isSurrogate(*First))
    return First;
  char16_t Second = consumeUnicodeEscape(Text).value_or(0);
  if (*First >= FirstLowSurrogate || !isSurrogate(Second) || Second < FirstLowSurrogate)
    return std::nullopt;
  return FirstSupplementary + ((*First - FirstHighSurrogate) << SurrogateBits) +
         (Second - FirstLowSurrogate);
}

/// JLS 3.3: escapes are replaced before anything else is read. A lone surrogate has no UTF-8
/// encoding, so its escape is left for lexEscape.
void Lexer::translateUnicodeEscapes() {
  StringRef Text = getRest();
  llvm::SmallString<0> Result;
  std::vector<OffsetMapping> TextMappings;
  size_t Copied = 0;
  size_t PairOffset = StringRef::npos; // Where a backslash would be the second of a pair.
  for (size_t Offset = Text.find('\\'); Offset != StringRef::npos;
       Offset = Text.find('\\', Offset)) {
    StringRef Rest = Text.drop_front(Offset);
    bool IsSecond = Offset == PairOffset;
    // The second backslash of a pair starts an escape only if the first was one.
    bool IsEligible = !IsSecond || Offset == Copied;
    if (IsEligible && isBadUnicodeEscape(Rest))
      Diags.report(getRange(Rest.begin(), Rest.begin() + 2), diag::BadUnicodeEscape);
    std::optional<char32_t> Code = IsEligible ? consumeEscapedCharacter(Rest) : std::nullopt;
    size_t Next = Code ? Text.size() - Rest.size() : Offset + 1;
    if (!IsSecond && Code.value_or('\\') == '\\')
      PairOffset = Next;
    if (!Code) {
      Offset = Next;
      continue;
    }
    Result += Text.slice(Copied, Offset);
    syntax::appendUTF8(*Code, Result);
    Copied = Offset = Next;
    TextMappings.push_back(
        {static_cast<uint32_t>(Result.size()), static_cast<uint32_t>(Copied - Result.size())});
  }
  if (!TextMappings.empty())
    setTranslation((Result + Text.drop_front(Copied)).str(), std::move(TextMappings));
}

Tok Lexer::lexSpecial(Token &T) {
  switch (*Cursor) {
  case '/':
    return lexSlash(T);
  case '.':
    return llvm::isDigit(Cursor[1]) ? lexNumber(T) : lexPunctuation(T);
  case '\'':
    return lexCharacter(T);
  case '"':
    return getRest().starts_with(R"(""")") ? lexTextBlock(T) : lexString(T);
  default:
    if (llvm::isDigit(*Cursor))
      return lexNumber(T);
    if (getRest().starts_with("#!") && getLoc(Cursor) == File.getStart()) // A shebang (JEP 330).
      return lexLineComment();
    if (isBadUnicodeEscape(getRest()) && accept('\\'))
      return Invalid;
    if (getRest() == "\x1A") // JLS 3.5: a last control-Z is ignored.
      skipToEnd();
    return lexOther(T);
  }
}

Tok Lexer::lexSlash(Token &T) {
  if (Cursor[1] == '/') {
    lexLineComment();
    Cursor = getTokenText().split('\r').first.end();
    return Comment;
  }
  if (Cursor[1] != '*')
    return lexPunctuation(T);
  size_t Closer = getRest().find("*/", 2);
  if (Closer == StringRef::npos)
    return reportUnterminatedComment();
  Cursor += Closer + 2;
  return Comment;
}

SourceLoc Lexer::findClosingBrace(SourceLoc Open) {
  seek(Open);
  for (unsigned Depth = 0; !atEnd(); Cursor += std::strcspn(Cursor, "{}/'\"")) {
    if (*Cursor == '}' && --Depth == 0)
      break;
    if (accept('{')) {
      ++Depth;
    } else if (!accept('}')) {
      Token Skipped;
      Start = Cursor;
      lexSpecial(Skipped);
    }
  }
  return getLoc(Cursor);
}

std::vector<Token> tokenize(const SourceFile &File, const syntax::ParseContext &Context) {
  return Lexer(File, Context).tokenize();
}

} // namespace mincc::java
