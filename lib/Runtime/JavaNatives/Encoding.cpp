// The natives of mincc.Encoding: conversion between characters and bytes.
#include "Encoding.h"

#include "MultiByteTable.h"
#include "Utf8.h"

#include <algorithm>
#include <emmintrin.h>
#include <utility>

namespace mincc::java {
namespace {

constexpr int32_t ByteOrderMark = 0xFEFF;
constexpr Encoding MarkFlags = WritesMark | SkipsMark | ObeysMark;

/// The state of a conversion between calls: a long[] in Java.
struct Cursor {
  Encoding Form;
  int64_t InputIndex;
  int64_t OutputIndex;
};

/// The handling of malformed and unmappable input.
enum class Mode : int32_t { Report, Replace, ReplaceToEnd };

/// The result of a conversion is Underflow, Overflow, or an error plus the length of its input.
constexpr int32_t Underflow = 0, Overflow = 1, MalformedError = 8, UnmappableError = 16;

int32_t getErrorResult(Sequence Error) {
  if (Error.CodePoint == Sequence::Truncated)
    return Underflow;
  return (Error.CodePoint == Sequence::Malformed ? MalformedError : UnmappableError) + Error.Length;
}

bool isReplaced(Sequence Error, Mode OnError) {
  return Error.CodePoint == Sequence::Truncated ? OnError == Mode::ReplaceToEnd
                                                : OnError != Mode::Report;
}

const ByteTable *getTable(Encoding Form) {
  return Form < FirstTableAddress || Form & MaxLengthMask
             ? nullptr
             : reinterpret_cast<const ByteTable *>(static_cast<uintptr_t>(Form));
}

const MultiByteTable *getMultiByteTable(Encoding Form) {
  return Form < FirstTableAddress || getTable(Form)
             ? nullptr
             : reinterpret_cast<const MultiByteTable *>(
                   static_cast<uintptr_t>(Form & ~MaxLengthMask));
}

/// Returns the size of a code unit of UTF-16 or UTF-32, and 0 for other encodings.
int getUnitSize(Encoding Form) {
  return Form < Utf16 || Form >= FirstTableAddress ? 0 : Form & Utf16 ? 2 : 4;
}

bool extendsAscii(Encoding Form) {
  return Form < Utf16 || getMultiByteTable(Form) ||
         (getTable(Form) && getTable(Form)->getFirstByte() != 0);
}

/// Copies the ASCII prefix of at most \p Count bytes, and returns its length.
int widenAscii(const uint8_t *Bytes, char16_t *Chars, int Count) {
  int Index = 0;
  for (; Count - Index >= 16; Index += 16) {
    __m128i Block = _mm_loadu_si128(reinterpret_cast<const __m128i *>(Bytes + Index));
    if (_mm_movemask_epi8(Block) != 0)
      break;
    auto *Destination = reinterpret_cast<__m128i *>(Chars + Index);
    _mm_storeu_si128(Destination, _mm_unpacklo_epi8(Block, _mm_setzero_si128()));
    _mm_storeu_si128(Destination + 1, _mm_unpackhi_epi8(Block, _mm_setzero_si128()));
  }
  for (; Index < Count && Bytes[Index] < 0x80; ++Index)
    Chars[Index] = Bytes[Index];
  return Index;
}

/// Copies the ASCII prefix of at most \p Count characters, and returns its length.
int narrowAscii(const char16_t *Chars, char *Bytes, int Count) {
  int Index = 0;
  for (; Count - Index >= 16; Index += 16) {
    const auto *Source = reinterpret_cast<const __m128i *>(Chars + Index);
    __m128i Low = _mm_loadu_si128(Source), High = _mm_loadu_si128(Source + 1);
    // Saturating addition sets the sign bit of each character above 0x7F.
    __m128i Biased = _mm_adds_epu16(_mm_or_si128(Low, High), _mm_set1_epi16(0x7F80));
    if ((_mm_movemask_epi8(Biased) & 0xAAAA) != 0)
      break;
    _mm_storeu_si128(reinterpret_cast<__m128i *>(Bytes + Index), _mm_packus_epi16(Low, High));
  }
  for (; Index < Count && Chars[Index] < 0x80; ++Index)
    Bytes[Index] = static_cast<char>(Chars[Index]);
  return Index;
}

uint32_t readUnit(Encoding Form, const uint8_t *Bytes) {
  uint32_t Unit = 0;
  for (int I = 0, Size = getUnitSize(Form); I < Size; ++I)
    Unit = Unit << 8 | Bytes[Form & LittleEndian ? Size - 1 - I : I];
  return Unit;
}

char *writeUnit(Encoding Form, int32_t Unit, char *Out) {
  for (int I = 0, Size = getUnitSize(Form); I < Size; ++I)
    *Out++ = static_cast<char>(Unit >> 8 * (Form & LittleEndian ? I : Size - 1 - I));
  return Out;
}

Sequence readWideSequence(Encoding Form, const uint8_t *Bytes, int Available) {
  int Size = getUnitSize(Form);
  if (Available < Size)
    return {Sequence::Truncated, Available};
  auto Unit = static_cast<int32_t>(readUnit(Form, Bytes));
  if (Size == 4)
    return {Unit < 0 || Unit > LastCodePoint ? Sequence::Malformed : Unit, Size};
  if (!isHighSurrogate(Unit))
    return {isLowSurrogate(Unit) ? Sequence::Malformed : Unit, Size};
  if (Available < 4)
    return {Sequence::Truncated, Available};
  char16_t Low = readUnit(Form, Bytes + 2);
  return {isLowSurrogate(Low) ? joinSurrogates(Unit, Low) : Sequence::Malformed, 4};
}

Sequence readMultiByteSequence(Encoding Form, const uint8_t *Bytes, int Available) {
  const MultiByteTable &Table = *getMultiByteTable(Form);
  auto IsValid = [&](int Code) { return Table.Chars[Code] != ReplacementCharacter; };
  if (IsValid(Bytes[0]))
    return {Table.Chars[Bytes[0]], 1};
  bool HasTriples = (Form & MaxLengthMask) == 3;
  int Length = HasTriples && Bytes[0] == MultiByteTable::TriplePrefix ? 3 : 2;
  if (Available < Length)
    return {Sequence::Truncated, Available};
  int Pair = Bytes[Length - 2] << 8 | Bytes[Length - 1];
  if (int Code = Length == 3 ? Pair - 0x8000 : Pair; Code >= 0x100 && IsValid(Code))
    return {Table.Chars[Code], Length};
  // Except in EUC-JP, the JDK resumes at the second byte if a sequence may start there.
  if (!HasTriples &&
      (!Table.IsLeadByte[Bytes[0]] || Table.IsLeadByte[Bytes[1]] || IsValid(Bytes[1])))
    return {Sequence::Malformed, 1};
  return {Sequence::Unmappable, Length};
}

/// Returns the end of the bytes, or null if \p C is unmappable.
char *writeMultiByteSequence(const MultiByteTable &Table, int32_t C, char *Out) {
  if (C >= FirstSupplementary || Table.Codes[C] == MultiByteTable::NoCode)
    return nullptr;
  int Code = Table.Codes[C];
  if (Code >= 0x100 && Code < 0x8000)
    *Out++ = static_cast<char>(MultiByteTable::TriplePrefix);
  if (Code >= 0x100)
    *Out++ = static_cast<char>(Code >> 8 | 0x80);
  *Out = static_cast<char>(Code);
  return Out + 1;
}

Sequence readSequence(Encoding Form, const uint8_t *Bytes, int Available) {
  if (Form == Utf8)
    return readUtf8Sequence(Bytes, Available);
  if (const ByteTable *Table = getTable(Form)) {
    int32_t C = Table->getChar(*Bytes);
    return {C == ReplacementCharacter ? Sequence::Unmappable : C, 1};
  }
  if (getMultiByteTable(Form))
    return readMultiByteSequence(Form, Bytes, Available);
  if (Form >= Utf16)
    return readWideSequence(Form, Bytes, Available);
  return {Form == Ascii && *Bytes >= 0x80 ? Sequence::Malformed : int32_t{*Bytes}, 1};
}

/// Consumes the byte-order mark at the start of the input, if the encoding has one.
void readMark(Cursor &State, const uint8_t *Bytes, int End) {
  int Size = getUnitSize(State.Form);
  if (Size == 0 || !(State.Form & SkipsMark) || End - State.InputIndex < Size)
    return;
  Bytes += State.InputIndex;
  if (State.Form & ObeysMark && readUnit(State.Form ^ LittleEndian, Bytes) == ByteOrderMark)
    State.Form ^= LittleEndian;
  if (readUnit(State.Form, Bytes) == ByteOrderMark)
    State.InputIndex += Size;
  State.Form &= ~MarkFlags;
}

int32_t decode(Cursor &State, const uint8_t *Bytes, int InputEnd, char16_t *Chars, int OutputEnd,
               Mode OnError) {
  readMark(State, Bytes, InputEnd);
  Encoding Form = State.Form;
  bool CopiesAscii = extendsAscii(Form);
  int Input = static_cast<int>(State.InputIndex), Output = static_cast<int>(State.OutputIndex);
  int32_t Result = Underflow;
  while (Input < InputEnd) {
    if (CopiesAscii && Bytes[Input] < 0x80 && Output < OutputEnd) {
      int Count =
          widenAscii(Bytes + Input, Chars + Output, std::min(InputEnd - Input, OutputEnd - Output));
      Input += Count;
      Output += Count;
      continue;
    }
    Sequence Next = readSequence(Form, Bytes + Input, InputEnd - Input);
    if (Next.CodePoint < 0 && !isReplaced(Next, OnError)) {
      Result = getErrorResult(Next);
      break;
    }
    int32_t C = Next.CodePoint < 0 ? ReplacementCharacter : Next.CodePoint;
    if (OutputEnd - Output < getCharCount(C)) {
      Result = Overflow;
      break;
    }
    TextWriter(Chars + Output, 2).addCodePoint(C);
    Output += getCharCount(C);
    Input += Next.Length;
  }
  State = {Form, Input, Output};
  return Result;
}

/// Encodes single code points.
class CodePointEncoder {
  Encoding Form;
  /// For a table, the byte that was last found for a character with each low byte.
  uint8_t Cache[0x100];

  /// Returns -1 if the table has no byte for \p C.
  int findByte(const ByteTable &Table, int32_t C) {
    if (C >= ReplacementCharacter)
      return -1;
    uint8_t &Cached = Cache[C & 0xFF];
    if (Table.getChar(Cached) == C)
      return Cached;
    for (size_t I = 0; I < Table.Exceptions.size(); I += 2)
      if (Table.Exceptions[I] == C)
        return Cached = Table.Exceptions[I + 1];
    size_t Index = Table.Chars.find(static_cast<char16_t>(C));
    return Index == Text::npos ? -1 : Cached = Table.getFirstByte() + Index;
  }

public:
  explicit CodePointEncoder(Encoding Form) : Form(Form) {
    if (getTable(Form))
      std::ranges::fill(Cache, 0);
  }

  /// Returns the end of the bytes, or null if \p C is unmappable.
  char *write(int32_t C, char *Out) {
    if (Form == Utf8)
      return encodeUtf8(C, Out);
    if (getUnitSize(Form) == 2 && C >= FirstSupplementary)
      return writeUnit(Form, 0xDC00 + (C & 0x3FF), writeUnit(Form, getHighSurrogate(C), Out));
    if (getUnitSize(Form) != 0)
      return writeUnit(Form, C, Out);
    if (const MultiByteTable *Table = getMultiByteTable(Form))
      return writeMultiByteSequence(*Table, C, Out);
    if (const ByteTable *Table = getTable(Form); Table && C >= Table->getFirstByte())
      C = findByte(*Table, C);
    if (C < 0 || C >= (Form == Ascii ? 0x80 : 0x100))
      return nullptr;
    *Out = static_cast<char>(C);
    return Out + 1;
  }

  char *writeReplacement(char *Out) {
    if (getUnitSize(Form) != 0)
      return writeUnit(Form, ReplacementCharacter, Out);
    *Out = '?';
    return Out + 1;
  }
};

Sequence readCodePoint(Text Chars, int Index) {
  int32_t C = codePointAt(Chars, Index);
  if (!isSurrogate(C))
    return {C, getCharCount(C)};
  bool IsTruncated = isHighSurrogate(C) && Index + 1 == getLength(Chars);
  return {IsTruncated ? Sequence::Truncated : Sequence::Malformed, 1};
}

/// Returns false if the encoding needs a byte-order mark that the output has no capacity for.
bool writeMark(Cursor &State, char *Bytes, int End) {
  int Size = getUnitSize(State.Form);
  if (Size == 0 || !(State.Form & WritesMark))
    return true;
  if (End - State.OutputIndex < Size)
    return false;
  State.OutputIndex = writeUnit(State.Form, ByteOrderMark, Bytes + State.OutputIndex) - Bytes;
  State.Form &= ~MarkFlags;
  return true;
}

int32_t encode(Cursor &State, const char16_t *Chars, int InputEnd, char *Bytes, int OutputEnd,
               Mode OnError) {
  if (State.InputIndex < InputEnd && !writeMark(State, Bytes, OutputEnd))
    return Overflow;
  CodePointEncoder Encoder(State.Form);
  bool CopiesAscii = extendsAscii(State.Form);
  int Input = static_cast<int>(State.InputIndex), Output = static_cast<int>(State.OutputIndex);
  int32_t Result = Underflow;
  while (Input < InputEnd) {
    if (CopiesAscii && Chars[Input] < 0x80 && Output < OutputEnd) {
      int Count = narrowAscii(Chars + Input, Bytes + Output,
                              std::min(InputEnd - Input, OutputEnd - Output));
      Input += Count;
      Output += Count;
      continue;
    }
    Sequence Next = readCodePoint(makeText(Chars, 0, InputEnd), Input);
    char Spill[MaxSequenceLength];
    char *Begin = OutputEnd - Output >= MaxSequenceLength ? Bytes + Output : Spill;
    char *End = Next.CodePoint < 0 ? nullptr : Encoder.write(Next.CodePoint, Begin);
    if (!End) {
      Next.CodePoint = Next.CodePoint < 0 ? Next.CodePoint : Sequence::Unmappable;
      if (!isReplaced(Next, OnError)) {
        Result = getErrorResult(Next);
        break;
      }
      End = Encoder.writeReplacement(Begin);
    }
    if (End - Begin > OutputEnd - Output) {
      Result = Overflow;
      break;
    }
    if (Begin == Spill)
      std::copy(Begin, End, Bytes + Output);
    Output += static_cast<int>(End - Begin);
    Input += Next.Length;
  }
  State = {State.Form, Input, Output};
  return Result;
}

} // namespace

extern "C" {

int32_t mincc_java_decode_chunk(Cursor *State, const uint8_t *Bytes, int InputEnd, char16_t *Chars,
                                int OutputEnd, Mode OnError) {
  return decode(*State, Bytes, InputEnd, Chars, OutputEnd, OnError);
}

int32_t mincc_java_encode_chunk(Cursor *State, const char16_t *Chars, int InputEnd, char *Bytes,
                                int OutputEnd, Mode OnError) {
  return encode(*State, Chars, InputEnd, Bytes, OutputEnd, OnError);
}

int mincc_java_decode(Encoding Form, const uint8_t *Bytes, int From, int To,
                      char16_t *Destination) {
  Cursor State{Form, From, 0};
  decode(State, Bytes, To, Destination, To - From, Mode::ReplaceToEnd);
  return static_cast<int>(State.OutputIndex);
}

int64_t mincc_java_encode(Encoding Form, const char16_t *Chars, int From, int To, char *Destination,
                          int Capacity) {
  Cursor State{Form, From, 0};
  char Discarded[512];
  int64_t Length = 0;
  while (encode(State, Chars, To, Destination, Capacity, Mode::ReplaceToEnd) == Overflow) {
    Length += std::exchange(State.OutputIndex, 0);
    Destination = Discarded;
    Capacity = sizeof(Discarded);
  }
  return Length + State.OutputIndex;
}

} // extern "C"

} // namespace mincc::java
