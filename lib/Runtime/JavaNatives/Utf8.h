// Code points as bytes in UTF-8.
#pragma once

#include "Text.h"

#include <span>

namespace mincc::java {

/// The maximum length of one code point's encoding.
inline constexpr int MaxSequenceLength = 4;

/// The code point that some bytes encode, or else the reason that they encode none.
struct Sequence {
  /// With Truncated, the input ended where more bytes could have completed the sequence.
  enum : int32_t { Malformed = -1, Unmappable = -2, Truncated = -3 };
  int32_t CodePoint;
  int Length;
};

/// Writes one code point, or '?' for a surrogate, and returns the end of the bytes.
inline char *encodeUtf8(int32_t C, char *Out) {
  if (isSurrogate(C))
    C = '?';
  if (C < 0x80) {
    *Out++ = static_cast<char>(C);
    return Out;
  }
  int Trailing = 1 + (C >= 0x800) + (C >= FirstSupplementary);
  *Out++ = static_cast<char>(0xFF80 >> Trailing | C >> 6 * Trailing);
  while (Trailing-- > 0)
    *Out++ = static_cast<char>(0x80 | (C >> 6 * Trailing & 0x3F));
  return Out;
}

/// As in the JDK, the longest prefix of a valid sequence is one malformed sequence, and so is an
/// encoded surrogate.
inline Sequence readUtf8Sequence(const uint8_t *Bytes, int Available) {
  uint8_t Lead = Bytes[0];
  if (Lead < 0xC2 || Lead > 0xF4)
    return {Lead < 0x80 ? int32_t{Lead} : Sequence::Malformed, 1};
  int Length = 2 + (Lead >= 0xE0) + (Lead >= 0xF0);
  // The second byte's range rules out overlong forms and code points that are too large.
  uint8_t Min = Lead == 0xE0 ? 0xA0 : 0x80;
  Min = Lead == 0xF0 ? 0x90 : Min;
  uint8_t Max = Lead == 0xF4 ? 0x8F : 0xBF;
  int32_t CodePoint = Lead & 0x7F >> Length;
  for (int I = 1; I < Length; ++I, Min = 0x80, Max = 0xBF) {
    if (I == Available || Bytes[I] < Min || Bytes[I] > Max)
      return {I == Available ? Sequence::Truncated : Sequence::Malformed, I};
    CodePoint = CodePoint << 6 | (Bytes[I] & 0x3F);
  }
  return {isSurrogate(CodePoint) ? Sequence::Malformed : CodePoint, Length};
}

/// Writes U+FFFD for bytes that are not valid.
inline void decodeUtf8(std::span<const uint8_t> Bytes, TextWriter &Out) {
  while (!Bytes.empty()) {
    Sequence Next = readUtf8Sequence(Bytes.data(), static_cast<int>(Bytes.size()));
    Out.addCodePoint(Next.CodePoint < 0 ? ReplacementCharacter : Next.CodePoint);
    Bytes = Bytes.subspan(Next.Length);
  }
}

inline void addUtf8(TextWriter &Out, std::string_view Bytes) {
  decodeUtf8({reinterpret_cast<const uint8_t *>(Bytes.data()), Bytes.size()}, Out);
}

} // namespace mincc::java
