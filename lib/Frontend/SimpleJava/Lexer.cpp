// SimpleJava's comments and literals.
#include "Lexer.h"
#include "../FrontEnds.h"
#include "Diagnostics.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::simplejava {

using syntax::Tok;
using syntax::Token;
using enum Tok;

constexpr std::array PunctuationTokens = {
    Plus,       Minus,     Star,      Slash,      PlusPlus,    MinusMinus,   Equal,
    EqualEqual, BangEqual, Less,      LessEqual,  Greater,     GreaterEqual, AmpAmp,
    BarBar,     Bang,      LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace,
    RightBrace, Dot,       Comma,     Semicolon};
constexpr std::array Keywords = {KwClass, KwDo,  KwElse,   KwFalse, KwFor,
                                 KwIf,    KwNew, KwReturn, KwTrue,  KwWhile};

Lexer::Lexer(const SourceFile &File, const syntax::ParseContext &Context)
    : syntax::Lexer(File, Context,
                    {.Punctuation = PunctuationTokens,
                     .Keywords = Keywords,
                     .Whitespace = " \t\r\n\f",
                     .ExtraIdentifierChars = "_",
                     .SpecialStarts = "/"}) {}

Tok Lexer::lexSpecial(Token &T) {
  if (llvm::isDigit(*Cursor))
    return lexNumber(T);
  if (getRest().starts_with("//"))
    return lexLineComment();
  if (getRest().starts_with("/*"))
    return lexBlockComment();
  if (*Cursor == '"' || *Cursor == '\'') {
    skipQuoted();
    Diags.report(getTokenRange(), diag::NoStringLiterals);
    return BadLiteral;
  }
  if (accept('%')) {
    Diags.report(getTokenRange(), diag::NoRemainder);
    return Invalid;
  }
  return lexPunctuation(T);
}

Tok Lexer::lexNumber(Token &T) {
  if (!lexDecimal(T, INT32_MAX))
    Diags.report(getTokenRange(), diag::IntegerTooLarge, INT32_MAX);
  if (*Cursor == '.' && llvm::isDigit(Cursor[1])) {
    Cursor = std::find_if_not(Cursor + 1, End, llvm::isDigit);
    Diags.report(getTokenRange(), diag::NoFloatLiterals);
  }
  return Integer;
}

/// These comments nest.
Tok Lexer::lexBlockComment() {
  size_t Depth = 0;
  do {
    if (atEnd())
      return reportUnterminatedComment();
    bool Opens = getRest().starts_with("/*");
    bool Closes = getRest().starts_with("*/");
    Depth = Depth + Opens - Closes;
    Cursor += Opens || Closes ? 2 : 1;
  } while (Depth > 0);
  return Comment;
}

std::vector<Token> tokenize(const SourceFile &File, const syntax::ParseContext &Context) {
  return Lexer(File, Context).tokenize();
}

} // namespace mincc::simplejava
