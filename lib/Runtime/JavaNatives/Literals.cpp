// Searches the program's string literals, for String.intern.
#include "mincc/Runtime/EmbeddedTables.h"

#include <algorithm>
#include <span>
#include <string_view>

using namespace mincc;

extern "C" const abi::LiteralTable mincc_literals;

/// The first field of a string is its array of characters.
static std::u16string_view getText(const abi::Object *String) {
  const auto *Characters = *reinterpret_cast<const abi::Array *const *>(String + 1);
  return {reinterpret_cast<const char16_t *>(&Characters->Length + 1),
          static_cast<size_t>(Characters->Length)};
}

/// Returns the literal with this text, or null.
extern "C" abi::Object *mincc_java_find_literal(const char16_t *Characters, int32_t Length) {
  std::u16string_view Text(Characters, Length);
  std::span Literals(mincc_literals.Strings, mincc_literals.Count);
  auto Found = std::ranges::lower_bound(Literals, Text, {}, getText);
  return Found != Literals.end() && getText(*Found) == Text ? *Found : nullptr;
}
