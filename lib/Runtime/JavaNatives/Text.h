// UTF-16 text as native methods see it. Java passes a char[] as a pointer to its first element,
// with indices that it has already checked.
#pragma once

#include <cstdint>
#include <string_view>

namespace mincc::java {

using Text = std::u16string_view;

inline constexpr int32_t FirstSupplementary = 0x10000;
inline constexpr int32_t LastCodePoint = 0x10FFFF;
inline constexpr int32_t ReplacementCharacter = 0xFFFD;

inline Text makeText(const char16_t *Chars, int From, int To) {
  return {Chars + From, static_cast<size_t>(To - From)};
}
/// Unlike `substr` this never throws, which would need the C++ library at run time.
inline Text slice(Text T, int From, int To) { return {T.begin() + From, T.begin() + To}; }
inline int getLength(Text T) { return static_cast<int>(T.size()); }

inline bool isAsciiDigit(int32_t C) { return C >= '0' && C <= '9'; }
inline bool isAsciiLetter(int32_t C) { return (C | 0x20) >= 'a' && (C | 0x20) <= 'z'; }
inline bool isAsciiHexDigit(int32_t C) {
  return isAsciiDigit(C) || (isAsciiLetter(C) && (C | 0x20) <= 'f');
}

inline bool isSurrogate(int32_t C) { return (C & ~0x7FF) == 0xD800; }
inline bool isHighSurrogate(int32_t C) { return (C & ~0x3FF) == 0xD800; }
inline bool isLowSurrogate(int32_t C) { return (C & ~0x3FF) == 0xDC00; }

/// The number of chars that a code point takes.
inline int getCharCount(int32_t CodePoint) { return CodePoint >= FirstSupplementary ? 2 : 1; }

inline int32_t joinSurrogates(char16_t High, char16_t Low) {
  return FirstSupplementary + ((High & 0x3FF) << 10) + (Low & 0x3FF);
}

inline char16_t getHighSurrogate(int32_t CodePoint) {
  return 0xD800 + ((CodePoint - FirstSupplementary) >> 10);
}

/// The code point that starts at \p Index. An unpaired surrogate is returned unchanged.
inline int32_t codePointAt(Text T, int Index) {
  if (isHighSurrogate(T[Index]) && Index + 1 < getLength(T) && isLowSurrogate(T[Index + 1]))
    return joinSurrogates(T[Index], T[Index + 1]);
  return T[Index];
}

/// The code point that ends at \p Index.
inline int32_t codePointBefore(Text T, int Index) {
  if (isLowSurrogate(T[Index - 1]) && Index > 1 && isHighSurrogate(T[Index - 2]))
    return joinSurrogates(T[Index - 2], T[Index - 1]);
  return T[Index - 1];
}

/// Writes to a Java array up to its capacity, but counts the full length, so that Java can retry
/// with a larger array.
class TextWriter {
  char16_t *Destination;
  int Capacity;
  int Length = 0;

public:
  TextWriter(char16_t *Destination, int Capacity) : Destination(Destination), Capacity(Capacity) {}

  int size() const { return Length; }

  void add(int32_t Unit) {
    if (Length < Capacity)
      Destination[Length] = static_cast<char16_t>(Unit);
    ++Length;
  }

  void add(std::string_view Ascii) {
    for (char C : Ascii)
      add(C);
  }

  void add(Text Chars) {
    for (char16_t C : Chars)
      add(C);
  }

  void addCodePoint(int32_t CodePoint) {
    if (CodePoint >= FirstSupplementary) {
      add(getHighSurrogate(CodePoint));
      CodePoint = 0xDC00 + (CodePoint & 0x3FF);
    }
    add(CodePoint);
  }

  /// Adds nothing if \p Count is negative.
  void repeat(char16_t C, int Count) {
    for (; Count > 0; --Count)
      add(C);
  }
};

/// Reads text from left to right.
class TextReader {
  Text Source;
  int Position;

public:
  static constexpr int32_t End = -1;

  explicit TextReader(Text Source, int Position = 0) : Source(Source), Position(Position) {}

  int position() const { return Position; }
  void moveTo(int Index) { Position = Index; }
  bool atEnd() const { return Position >= getLength(Source); }
  Text getRemainingText() const { return slice(Source, Position, getLength(Source)); }
  Text getTextSince(int Begin) const { return slice(Source, Begin, Position); }

  int32_t peek() const { return atEnd() ? End : codePointAt(Source, Position); }

  int32_t take() {
    int32_t C = peek();
    Position += C == End ? 0 : getCharCount(C);
    return C;
  }

  bool consume(Text Word) {
    bool Matches = getRemainingText().starts_with(Word);
    Position += Matches ? getLength(Word) : 0;
    return Matches;
  }

  bool consume(char C) { return peek() == C && take() != End; }

  bool consumeOneOf(std::string_view Characters) {
    int32_t C = peek();
    return C > 0 && C < 0x80 && Characters.contains(static_cast<char>(C)) && take() != End;
  }

  /// Returns the number of code points skipped.
  template <typename Predicate>
  int skipWhile(Predicate Accepts) {
    int Count = 0;
    for (; !atEnd() && Accepts(peek()); take())
      ++Count;
    return Count;
  }
};

} // namespace mincc::java
