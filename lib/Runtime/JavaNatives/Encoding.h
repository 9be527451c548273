// The identifiers of character encodings, which mincc.Encoding shares.
#pragma once

#include "Text.h"

namespace mincc::java {

/// One of the first three constants; Utf16 or Utf32 with flags; the address of a ByteTable; or the
/// address of a MultiByteTable plus the length of its longest sequence.
using Encoding = int64_t;

inline constexpr Encoding Utf8 = 1, Ascii = 2, Latin1 = 3, Utf16 = 0x10, Utf32 = 0x20;
/// The last three flags concern the byte-order mark, and are cleared after the first code unit.
inline constexpr Encoding LittleEndian = 1, WritesMark = 2, SkipsMark = 4, ObeysMark = 8;
inline constexpr Encoding FirstTableAddress = 0x100, MaxLengthMask = 3;

/// A single-byte encoding.
struct ByteTable {
  /// The character of each byte, or U+FFFD. It omits the first 128 bytes if they are ASCII.
  Text Chars;
  /// Pairs of a character and its byte, where that is not the first byte that decodes to it.
  Text Exceptions;

  int getFirstByte() const { return 0x100 - getLength(Chars); }
  char16_t getChar(int Byte) const {
    return Byte < getFirstByte() ? Byte : Chars[Byte - getFirstByte()];
  }
};

} // namespace mincc::java
