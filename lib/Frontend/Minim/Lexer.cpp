// minim's comments and literals. In the course format, an invalid string yields no token.
#include "Lexer.h"
#include "../FrontEnds.h"
#include "Diagnostics.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::minim {

using syntax::Tok;
using syntax::Token;
using enum Tok;

constexpr std::array PunctuationTokens = {
    LeftBrace, RightBrace,     LeftParen,    RightParen, Semicolon,  Comma,     Dot,
    LessLess,  GreaterGreater, PlusPlus,     MinusMinus, Plus,       Minus,     Star,
    Slash,     Bang,           AmpAmp,       BarBar,     EqualEqual, BangEqual, Less,
    Greater,   LessEqual,      GreaterEqual, Equal};
constexpr std::array Keywords = {KwVoid,  KwBool, KwInt, KwTrue, KwFalse, KwStruct,
                                 KwInput, KwDisp, KwIf,  KwElse, KwWhile, KwReturn};

Lexer::Lexer(const SourceFile &File, const syntax::ParseContext &Context)
    : syntax::Lexer(File, Context,
                    {.Punctuation = PunctuationTokens,
                     .Keywords = Keywords,
                     .Whitespace = " \t\r\n",
                     .ExtraIdentifierChars = "_",
                     .SpecialStarts = "/"}) {}

Tok Lexer::lexSpecial(Token &T) {
  if (llvm::isDigit(*Cursor)) {
    if (!lexDecimal(T, INT32_MAX))
      Diags.report(getTokenRange(), diag::IntegerClamped, INT32_MAX);
    return Integer;
  }
  switch (*Cursor) {
  case '%':
    return lexLineComment();
  case '/':
    return lexSlash(T);
  case '"':
    return lexString(T);
  default:
    return lexOther(T);
  }
}

Tok Lexer::lexSlash(Token &T) {
  if (getRest().starts_with("//*"))
    return lexLineComment();
  if (Context.StopsAtFirstError || (Cursor[1] != '/' && Cursor[1] != '*'))
    return lexPunctuation(T);

  // No valid program has `//` or `/*`, so they were intended as comments.
  SourceRange Opener = getRange(Cursor, Cursor + 2);
  Diagnostic &Diag = Diags.report(Opener, diag::ForeignComment);
  if (Cursor[1] == '/') {
    Diag.fix(Opener, "//*");
    return lexLineComment();
  }
  Cursor = getRest().drop_front(2).split("*/").first.end();
  Cursor = atEnd() ? End : Cursor + 2;
  return Comment;
}

Tok Lexer::lexString(Token &T) {
  constexpr StringRef Escapes = "nt'\"?\\";
  constexpr StringRef EscapedValues = "\n\t'\"?\\";
  SmallVector<char16_t, 128> Units;
  SourceRange BadEscape;
  for (++Cursor; *Cursor != '"' && !atLineEnd(); ++Cursor) {
    char Byte = *Cursor;
    if (Byte == '\0') {
      Diags.report(getRange(Cursor, Cursor + 1), diag::UnexpectedCharacter, {0});
    } else if (Byte == '\\') {
      if (size_t Index = Escapes.find(Cursor[1]); Index != StringRef::npos) {
        Byte = EscapedValues[Index];
        ++Cursor;
      } else if (!BadEscape.isValid()) {
        BadEscape = getRange(Cursor, Cursor + 1);
      }
    }
    Units.push_back(static_cast<unsigned char>(Byte));
  }

  bool IsClosed = accept('"');
  if (IsClosed && !BadEscape.isValid())
    return makeString(T, Units);
  SourceRange Quote = getRange(Start, Start + 1);
  if (BadEscape.isValid())
    Diags.report(Quote, IsClosed ? diag::BadString : diag::UnterminatedBadString)
        .highlight(BadEscape);
  else
    Diags.report(Quote, diag::UnterminatedString);
  return Context.StopsAtFirstError ? Invalid : BadLiteral;
}

std::vector<Token> tokenize(const SourceFile &File, const syntax::ParseContext &Context) {
  return Lexer(File, Context).tokenize();
}

} // namespace mincc::minim
