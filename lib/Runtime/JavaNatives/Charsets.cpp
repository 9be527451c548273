// The natives of java.nio.charset.CharsetRegistry: the names and tables of the JDK's charsets.
#include "Encoding.h"
#include "MultiByteTable.h"

#include <algorithm>
#include <span>

namespace mincc::java {
namespace {

constexpr Encoding Unsupported = 0;

struct Charset {
  /// The historical name, the canonical name and the aliases, each followed by a space.
  std::string_view Names;
  /// At most one of the other fields is set, and none for a charset that mincc lacks.
  Encoding Form = Unsupported;
  ByteTable Table = {};
  MultiByteRecipe Recipe = {};
};

using namespace std::string_view_literals;

constexpr Charset Charsets[] = {
#include "CharsetTables.inc"
};

char16_t foldCase(char16_t C) { return isAsciiLetter(C) ? C | 0x20 : C; }

bool hasName(const Charset &Candidate, Text Name) {
  std::string_view Rest = Candidate.Names;
  Rest.remove_prefix(Rest.find(' ') + 1);
  while (!Rest.empty()) {
    size_t Length = Rest.find(' ');
    if (std::ranges::equal(std::span(Rest).first(Length), Name, {}, foldCase, foldCase))
      return true;
    Rest.remove_prefix(Length + 1);
  }
  return false;
}

} // namespace

extern "C" {

int32_t mincc_java_get_charset_count() { return std::size(Charsets); }

int32_t mincc_java_find_charset(const char16_t *Name, int32_t Length) {
  const Charset *Found = std::ranges::find_if(
      Charsets, [&](const Charset &Each) { return hasName(Each, makeText(Name, 0, Length)); });
  return Found == std::end(Charsets) ? -1 : static_cast<int32_t>(Found - Charsets);
}

int32_t mincc_java_get_charset_names(int32_t Index, char16_t *Destination, int32_t Capacity) {
  TextWriter Out(Destination, Capacity);
  Out.add(Charsets[Index].Names);
  return Out.size();
}

/// Each call for a multi-byte charset allocates its table.
Encoding mincc_java_get_charset_encoding(int32_t Index) {
  const Charset &Found = Charsets[Index];
  if (!Found.Table.Chars.empty())
    return static_cast<Encoding>(reinterpret_cast<uintptr_t>(&Found.Table));
  if (const auto *Table = Found.Recipe.IconvName ? createMultiByteTable(Found.Recipe) : nullptr)
    return static_cast<Encoding>(reinterpret_cast<uintptr_t>(Table)) + Found.Recipe.MaxLength;
  return Found.Form;
}

} // extern "C"

} // namespace mincc::java
