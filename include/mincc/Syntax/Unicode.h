// UTF-8 encoding, and the classification of non-ASCII characters.
#pragma once

#include "mincc/Basic/LLVM.h"

#include <optional>
#include <string>

namespace mincc::syntax {

/// Decodes one code point and advances \p Cursor past it. On invalid UTF-8, advances by one byte
/// and returns std::nullopt.
std::optional<char32_t> readUTF8(const char *&Cursor, const char *End);

void appendUTF8(char32_t Code, SmallVectorImpl<char> &Bytes);
/// Returns \p Text with each invalid sequence replaced by U+FFFD, as JSON requires.
std::string sanitizeUTF8(StringRef Text);

// Letters, currency signs and connectors start an identifier. Digits and marks may follow.
bool isIdentifierStart(char32_t Code);
bool isIdentifierPart(char32_t Code);

/// Returns true if \p Code renders as whitespace or is invisible.
bool isUnicodeWhitespace(char32_t Code);

/// Returns the ASCII character that \p Code is a homoglyph of, or zero. Word processors and input
/// methods substitute these.
char getHomoglyph(char32_t Code);

/// A character as an argument of a diagnostic.
struct CodePoint {
  char32_t Code;
};
std::string spell(CodePoint Character);

} // namespace mincc::syntax
