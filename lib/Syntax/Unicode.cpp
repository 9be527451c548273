// Decodes and classifies non-ASCII characters.
#include "mincc/Syntax/Unicode.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/UnicodeCharRanges.h"

namespace mincc::syntax {

namespace {
#include "NameCharacters.inc"
} // namespace

std::optional<char32_t> readUTF8(const char *&Cursor, const char *End) {
  const auto *Bytes = reinterpret_cast<const llvm::UTF8 *>(Cursor);
  llvm::UTF32 Code = 0;
  if (llvm::convertUTF8Sequence(&Bytes, reinterpret_cast<const llvm::UTF8 *>(End), &Code,
                                llvm::strictConversion) != llvm::conversionOK) {
    ++Cursor;
    return std::nullopt;
  }
  Cursor = reinterpret_cast<const char *>(Bytes);
  return Code;
}

void appendUTF8(char32_t Code, SmallVectorImpl<char> &Bytes) {
  std::array<char, UNI_MAX_UTF8_BYTES_PER_CODE_POINT> Buffer{};
  char *End = Buffer.data();
  llvm::ConvertCodePointToUTF8(Code, End);
  Bytes.append(Buffer.data(), End);
}

std::string sanitizeUTF8(StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

bool isIdentifierStart(char32_t Code) {
  static const llvm::sys::UnicodeCharSet Starts(NameStarts);
  return Starts.contains(Code);
}

bool isIdentifierPart(char32_t Code) {
  static const llvm::sys::UnicodeCharSet Others(OtherNameParts);
  return isIdentifierStart(Code) || Others.contains(Code);
}

bool isUnicodeWhitespace(char32_t Code) {
  return Code == U'\u00A0' || (Code >= U'\u2000' && Code <= U'\u200A') ||
         (Code >= U'\u2028' && Code <= U'\u202F') || Code == U'\u205F' || Code == U'\u3000' ||
         llvm::sys::unicode::isFormatting(static_cast<int>(Code));
}

char getHomoglyph(char32_t Code) {
  constexpr char32_t FirstFullWidth = U'\uFF01';
  if (Code >= FirstFullWidth && Code <= U'\uFF5E')
    return static_cast<char>('!' + (Code - FirstFullWidth));
  if ((Code >= U'\u2010' && Code <= U'\u2015') || Code == U'\u2212')
    return '-';
  if (Code >= U'\u2018' && Code <= U'\u201B')
    return '\'';
  if (Code >= U'\u201C' && Code <= U'\u201F')
    return '"';
  switch (Code) {
  case U'\u00D7':
  case U'\u2217':
    return '*';
  case U'\u02DC':
  case U'\u223C':
    return '~';
  case U'\u037E':
    return ';';
  default:
    return 0;
  }
}

std::string spell(CodePoint Character) {
  std::string Number = llvm::formatv("U+{0:X-4}", static_cast<uint32_t>(Character.Code));
  if (!llvm::sys::unicode::isPrintable(static_cast<int>(Character.Code)) ||
      isUnicodeWhitespace(Character.Code))
    return Number;
  SmallVector<char, 4> Bytes;
  appendUTF8(Character.Code, Bytes);
  std::string Quoted = "'" + std::string(Bytes.begin(), Bytes.end()) + "'";
  return Bytes.size() == 1 ? Quoted : Quoted + " (" + Number + ")";
}

} // namespace mincc::syntax
