// Java's tokens (JLS chapter 3).
#pragma once

#include "Diagnostics.h"

#include "mincc/Syntax/Lexer.h"

namespace mincc::java {

using syntax::Tok;
using syntax::Token;

class Lexer final : public syntax::Lexer {
public:
  Lexer(const SourceFile &File, const syntax::ParseContext &Context);

  /// Returns the location of the "}" that matches the "{" at \p Open, or else of the end of the
  /// file. Lexes only the comments and the text literals between them.
  SourceLoc findClosingBrace(SourceLoc Open);

private:
  // Lexer.cpp
  void translateUnicodeEscapes();
  Tok lexSpecial(Token &T) override;
  Tok lexSlash(Token &T);

  // LexNumbers.cpp
  Tok lexNumber(Token &T);
  StringRef lexDigits(unsigned Radix);
  Tok finishInteger(Token &T, StringRef Digits, unsigned Radix);
  Tok finishFloat(Token &T, unsigned Radix);

  // LexText.cpp
  using Units = SmallVector<char16_t, 128>;
  Tok lexCharacter(Token &T);
  Tok lexString(Token &T);
  Tok lexTextBlock(Token &T);
  bool lexQuoted(Units &Text);
  void lexUnit(Units &Text);
  void lexEscape(Units &Text);

  /// A carriage return alone ends a line too.
  bool atLineBreak() const { return *Cursor == '\n' || *Cursor == '\r'; }
};

/// Reads `\u`, any more `u`s and four hexadecimal digits from the front of \p Text.
std::optional<char16_t> consumeUnicodeEscape(StringRef &Text);

/// Returns true for a malformed `\u` escape. These are all reported before the first token is read.
inline bool isBadUnicodeEscape(StringRef Text) {
  return Text.starts_with("\\u") && !consumeUnicodeEscape(Text);
}

// UTF-16 holds a character from FirstSupplementary on in two surrogates.
constexpr uint32_t FirstHighSurrogate = 0xD800, FirstLowSurrogate = 0xDC00, LastSurrogate = 0xDFFF;
constexpr uint32_t FirstSupplementary = 0x10000;
constexpr unsigned SurrogateBits = 10;
constexpr bool isSurrogate(char32_t Code) {
  return Code >= FirstHighSurrogate && Code <= LastSurrogate;
}

} // namespace mincc::java
