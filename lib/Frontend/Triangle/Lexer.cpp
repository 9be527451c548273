// Triangle's comments, literals and operators.
#include "Lexer.h"
#include "../FrontEnds.h"
#include "Diagnostics.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::triangle {

using syntax::Tok;
using syntax::Token;

constexpr std::array PunctuationTokens = {Tok::Dot,          Tok::Colon,      Tok::Semicolon,
                                          Tok::Comma,        Tok::ColonEqual, Tok::Tilde,
                                          Tok::LeftParen,    Tok::RightParen, Tok::LeftBracket,
                                          Tok::RightBracket, Tok::LeftBrace,  Tok::RightBrace};
constexpr std::array Keywords = {
    Tok::KwArray,  Tok::KwBegin, Tok::KwConst, Tok::KwDo,  Tok::KwElse, Tok::KwEnd,
    Tok::KwFunc,   Tok::KwIf,    Tok::KwIn,    Tok::KwLet, Tok::KwOf,   Tok::KwProc,
    Tok::KwRecord, Tok::KwThen,  Tok::KwType,  Tok::KwVar, Tok::KwWhile};

static bool isOperatorCharacter(char C) {
  return llvm::is_contained({'+', '-', '*', '/', '=', '<', '>', '\\', '&', '@', '%', '^', '?', '|'},
                            C);
}

Lexer::Lexer(const SourceFile &File, const syntax::ParseContext &Context)
    : syntax::Lexer(
          File, Context,
          {.Punctuation = PunctuationTokens, .Keywords = Keywords, .Whitespace = " \t\r\n"}) {}

Tok Lexer::lexSpecial(Token &T) {
  if (isOperatorCharacter(*Cursor)) {
    while (isOperatorCharacter(*Cursor))
      ++Cursor;
    T.Id = Context.Names.get(getTokenText());
    return Tok::Operator;
  }
  if (llvm::isDigit(*Cursor)) {
    if (!lexDecimal(T, INT64_MAX))
      Diags.report(getTokenRange(), diag::IntegerTooLarge, INT64_MAX);
    return Tok::Integer;
  }
  switch (*Cursor) {
  case '!':
  case '#':
    return lexLineComment();
  case '$':
    return lexBlockComment();
  case '\'':
    return lexCharacter(T);
  case '"':
    skipQuoted();
    Diags.report(getTokenRange(), diag::NoStrings);
    return Tok::BadLiteral;
  case '\0': // A NUL byte ends the source, as it does for the reference compiler.
    return Tok::EndOfFile;
  default:
    return lexOther(T);
  }
}

Tok Lexer::lexBlockComment() {
  Cursor = std::find(Cursor + 1, End, '$');
  if (!accept('$'))
    Diags.report(getRange(Start, Start + 1), diag::UnterminatedBlockComment);
  return Tok::Comment;
}

Tok Lexer::lexCharacter(Token &T) {
  StringRef Rest = getRest().drop_front();
  // The character may be a line break, however the file spells one.
  if (Rest.ltrim('\r').starts_with("\n"))
    Rest = Rest.ltrim('\r');
  if (Rest.size() >= 2 && Rest[1] == '\'') {
    T.Bits = static_cast<unsigned char>(Rest[0]);
    Cursor = Rest.begin() + 2;
    return Tok::Character;
  }
  skipQuoted();
  Diags.report(getTokenRange(), diag::BadCharacterLiteral);
  return Tok::BadLiteral;
}

std::vector<Token> tokenize(const SourceFile &File, const syntax::ParseContext &Context) {
  return Lexer(File, Context).tokenize();
}

} // namespace mincc::triangle
