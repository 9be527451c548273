// Lexes characters outside a language's basic character set: in identifiers, or as errors.
#include "mincc/Syntax/Lexer.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Unicode.h"

namespace mincc::syntax {

/// Lexes an identifier that contains an underscore or a non-ASCII letter. If the language forbids
/// that, reports it but still forms one token, to avoid cascading errors.
Tok Lexer::lexExtendedIdentifier(Token &T) {
  llvm::SmallString<64> Spelling;
  bool SuppressError = HasUnicodeIdentifiers;
  for (const char *Next = Cursor; !atEnd(); Cursor = Next) {
    char32_t Code = readUTF8(Next, End).value_or(0);
    bool IsBasic = classify(*Cursor) >= CharClass::Letter;
    if (!IsBasic && Code != '_' && !isIdentifierPart(Code))
      break;
    // JLS 3.8: formatting characters and controls are part of a name, but not of its spelling.
    bool IsIgnorable = !IsBasic && !llvm::sys::unicode::isPrintable(static_cast<int>(Code));
    if (!IsIgnorable && !isUnicodeWhitespace(Code))
      Spelling.append(Cursor, Next);
    if (!IsBasic && !std::exchange(SuppressError, true))
      Diags.report(getRange(Cursor, Next), diag::CharacterInName, {Code});
  }
  T.Id = Context.Names.get(Spelling);
  return static_cast<Tok>(T.Id.getKeyword());
}

Tok Lexer::lexOther(Token &T) {
  if (atEnd())
    return Tok::EndOfFile;
  std::optional<char32_t> Code = readUTF8(Cursor, End);
  if (Context.StopsAtFirstError) {
    Diags.report(getTokenRange(), diag::UnexpectedCharacter, {Code.value_or(U'\uFFFD')});
    return Tok::Invalid;
  }
  if (Code && (*Code == '_' || isIdentifierStart(*Code))) {
    Cursor = Start;
    return lexExtendedIdentifier(T);
  }
  if (char ASCII = getHomoglyph(Code.value_or(0)); ASCII == '"' || ASCII == '\'') {
    reportCurlyQuote(*Code);
    return Tok::BadLiteral;
  }
  // Consecutive unexpected characters are reported once.
  if (Start != LastUnexpectedEnd) {
    if (Code)
      reportUnexpectedCharacter(*Code);
    else
      Diags.report(getTokenRange(), diag::InvalidUTF8);
  }
  LastUnexpectedEnd = Cursor;
  return Tok::Invalid;
}

void Lexer::reportUnexpectedCharacter(char32_t Code) {
  SourceRange Range = getTokenRange();
  char ASCII = getHomoglyph(Code);
  if (isUnicodeWhitespace(Code))
    Diags.report(Range, diag::UnicodeWhitespace, {Code}).fix(Range, " ");
  else if (ASCII)
    Diags.report(Range, diag::Homoglyph, {Code}, {static_cast<char32_t>(ASCII)})
        .fix(Range, {&ASCII, 1});
  else
    Diags.report(Range, diag::UnexpectedCharacter, {Code});
}

/// Also consumes the intended literal, if it ends on this line.
void Lexer::reportCurlyQuote(char32_t Code) {
  char ASCII = getHomoglyph(Code);
  Diagnostic &Diag = Diags.report(getTokenRange(), diag::CurlyQuote, {Code});
  Diag.fix(getTokenRange(), {&ASCII, 1});
  while (!atLineEnd()) {
    const char *Quote = Cursor;
    if (accept(ASCII))
      return;
    if (getHomoglyph(readUTF8(Cursor, End).value_or(0)) == ASCII) {
      Diag.fix(getRange(Quote, Cursor), {&ASCII, 1});
      return;
    }
  }
}

} // namespace mincc::syntax
