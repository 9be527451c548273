// Computing the tables of a multi-byte encoding. utils/CharsetTables.java has the same steps.
#include "MultiByteTable.h"

#include <algorithm>
#include <cstdlib>
#include <iconv.h>

namespace mincc::java {
namespace {

/// Returns U+FFFD unless the sequence of \p Code is exactly one character.
char16_t convertCode(iconv_t Converter, int Code, int MaxLength) {
  char Bytes[] = {static_cast<char>(MultiByteTable::TriplePrefix),
                  static_cast<char>(Code >> 8 | 0x80), static_cast<char>(Code)};
  size_t InputSize = Code < 0x100 ? 1 : Code >= 0x8000 ? 2 : 3, OutputSize = sizeof(char16_t);
  if (static_cast<int>(InputSize) > MaxLength)
    return ReplacementCharacter;
  char16_t Result = 0;
  char *Input = std::end(Bytes) - InputSize, *Output = reinterpret_cast<char *>(&Result);
  iconv(Converter, &Input, &InputSize, &Output, &OutputSize);
  return InputSize == 0 && OutputSize == 0 ? Result : ReplacementCharacter;
}

template <typename Element>
void applyCorrections(Element *Table, Text Pairs) {
  for (size_t I = 0; I < Pairs.size(); I += 2)
    Table[Pairs[I]] = Pairs[I + 1];
}

bool computeChars(MultiByteTable &Table, const MultiByteRecipe &Recipe) {
  iconv_t Converter = iconv_open("UTF-16LE", Recipe.IconvName);
  if (Converter == reinterpret_cast<iconv_t>(-1))
    return false;
  for (int Code = 0; Code <= 0xFFFF; ++Code)
    Table.Chars[Code] = convertCode(Converter, Code, Recipe.MaxLength);
  iconv_close(Converter);
  applyCorrections(Table.Chars, Recipe.CharCorrections);
  uint32_t Hash = 0;
  for (char16_t C : Table.Chars)
    Hash = 31 * Hash + C;
  return Hash == Recipe.Hash;
}

} // namespace

const MultiByteTable *createMultiByteTable(const MultiByteRecipe &Recipe) {
  auto *Table = static_cast<MultiByteTable *>(calloc(1, sizeof(MultiByteTable)));
  if (!Table || !computeChars(*Table, Recipe)) {
    free(Table);
    return nullptr;
  }
  std::ranges::fill(Table->Codes, MultiByteTable::NoCode);
  for (int Code = 0xFFFF; Code >= 0; --Code) {
    if (Table->Chars[Code] != ReplacementCharacter) {
      Table->Codes[Table->Chars[Code]] = Code;
      Table->IsLeadByte[Code >> 8] = Code >= 0x8000;
    }
  }
  applyCorrections(Table->Codes, Recipe.CodeCorrections);
  return Table;
}

} // namespace mincc::java
