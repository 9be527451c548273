// The tables of the East Asian encodings. They are too large to link into programs, so they are
// computed with the C library's iconv, and corrected where the JDK differs from that.
#pragma once

#include "Text.h"

namespace mincc::java {

/// A code is a byte, a pair of bytes, or the last two bytes of EUC-JP's three-byte sequence, with
/// the top bit of the first cleared.
struct alignas(4) MultiByteTable {
  static constexpr uint8_t TriplePrefix = 0x8F;
  static constexpr uint16_t NoCode = 0xFFFF;

  /// The character of each code, or U+FFFD.
  char16_t Chars[0x10000];
  /// The code of each character, or NoCode.
  uint16_t Codes[0x10000];
  bool IsLeadByte[0x100];
};

/// How to compute a MultiByteTable.
struct MultiByteRecipe {
  const char *IconvName = nullptr;
  /// The length of the longest sequence: 2 or 3.
  int MaxLength = 0;
  /// Pairs of a code and its character, where iconv has another.
  Text CharCorrections;
  /// Pairs of a character and its code, where that is not the first code that decodes to it.
  Text CodeCorrections;
  /// The hash of the JDK's Chars, as by String.hashCode.
  uint32_t Hash = 0;
};

/// Returns null if iconv lacks the encoding, or has mappings that \p Recipe does not correct.
const MultiByteTable *createMultiByteTable(const MultiByteRecipe &Recipe);

} // namespace mincc::java
