// Looks up records in the locale tables. Each table has its own function, so that the linker keeps
// only those that a program reads. mincc.LocaleData describes the records.
#include "Text.h"

#include <charconv>
#include <cstring>

namespace mincc::java {

#pragma GCC diagnostic ignored "-Woverlength-strings"
#include "FormatTables.inc"

/// Decodes \p Record, which is UTF-8 in which a backslash and four hexadecimal digits are one char.
static void decodeRecord(const char *Record, TextWriter &Out) {
  while (*Record != '\n') {
    int32_t C = static_cast<uint8_t>(*Record++);
    if (C == '\\') {
      Record = std::from_chars(Record, Record + 4, C, 16).ptr;
    } else if (C >= 0x80) {
      int Trailing = 1 + (C >= 0xE0) + (C >= 0xF0);
      for (C &= 0x3F >> Trailing; Trailing > 0; --Trailing)
        C = C << 6 | (*Record++ & 0x3F);
    }
    Out.addCodePoint(C);
  }
}

/// Writes the fields of the record of \p Key and returns their length, or -1 if there is no record.
static int findRecord(const char *Table, Text Key, TextWriter Out) {
  for (const char *Line = Table + 1; *Line; Line = std::strchr(Line, '\n') + 1) {
    size_t Length = 0;
    while (Length < Key.size() && Line[Length] > ' ' &&
           static_cast<unsigned char>(Line[Length]) == Key[Length])
      ++Length;
    if (Length == Key.size() && Line[Length] < ' ') {
      decodeRecord(Line + Length, Out);
      return Out.size();
    }
  }
  return -1;
}

#define DEFINE_LOOKUP(Symbol, Table)                                                               \
  extern "C" int Symbol(const char16_t *Key, int Length, char16_t *Destination, int Capacity) {    \
    return findRecord(Table, makeText(Key, 0, Length), TextWriter(Destination, Capacity));         \
  }

DEFINE_LOOKUP(mincc_java_find_numbers, NumberTable)
DEFINE_LOOKUP(mincc_java_find_currency_symbols, CurrencySymbolTable)
DEFINE_LOOKUP(mincc_java_find_dates, DateTable)
DEFINE_LOOKUP(mincc_java_find_region, RegionTable)
DEFINE_LOOKUP(mincc_java_find_currencies, CurrencyTable)
DEFINE_LOOKUP(mincc_java_find_zone_groups, ZoneGroupTable)
DEFINE_LOOKUP(mincc_java_find_zone_names, ZoneNameTable)

} // namespace mincc::java
