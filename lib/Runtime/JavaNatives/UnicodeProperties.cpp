// Look-ups in the tables of scripts, blocks and binary properties, and their natives.
#include "UnicodeProperties.h"

#include "Unicode.h"

#include <algorithm>
#include <ranges>

namespace mincc::java {
namespace {

// A table of names has a semicolon after each script or block, and commas between its aliases.
#include "UnicodePropertyTables.inc"

/// Any alias may be written without its spaces.
bool matchesAlias(std::ranges::range auto Alias, Text Name) {
  auto IsNotSpace = [](char C) { return C != ' '; };
  auto Matches = [](char Expected, char16_t Actual) { return Expected == toUpperCase(Actual); };
  return std::ranges::equal(Alias, Name, Matches) ||
         std::ranges::equal(Alias | std::views::filter(IsNotSpace), Name, Matches);
}

int findName(std::string_view Table, Text Name) {
  int Index = 0;
  for (auto Aliases : std::views::split(Table, ';')) {
    for (auto Alias : std::views::split(Aliases, ','))
      if (matchesAlias(Alias, Name))
        return Index;
    ++Index;
  }
  return -1;
}

} // namespace

bool hasProperty(BinaryProperty Property, int32_t C) {
  return lookUpValue(BinaryPropertyRuns, C) >> static_cast<int>(Property) & 1;
}

int getScript(int32_t C) { return lookUpValue(ScriptRuns, C); }
int getBlock(int32_t C) { return lookUpValue(BlockRuns, C) - 1; }
int findScript(Text Name) { return findName(ScriptNames, Name); }
int findBlock(Text Name) { return findName(BlockNames, Name); }

extern "C" {

bool mincc_java_has_property(BinaryProperty Property, int32_t C) {
  return hasProperty(Property, C);
}
int mincc_java_directionality(int32_t C) { return lookUpValue(DirectionalityRuns, C) - 1; }
int mincc_java_script(int32_t C) { return getScript(C); }
int mincc_java_block(int32_t C) { return getBlock(C); }

int mincc_java_find_script(const char16_t *Name, int Length) {
  return findScript(makeText(Name, 0, Length));
}

int mincc_java_find_block(const char16_t *Name, int Length) {
  return findBlock(makeText(Name, 0, Length));
}

/// Writes the first alias of each block, each followed by a semicolon.
int mincc_java_block_names(char16_t *Destination, int Capacity) {
  TextWriter Out(Destination, Capacity);
  bool IsFirstAlias = true;
  for (char C : std::string_view(BlockNames)) {
    IsFirstAlias = C == ';' || (IsFirstAlias && C != ',');
    if (IsFirstAlias)
      Out.add(C);
  }
  return Out.size();
}

} // extern "C"

} // namespace mincc::java
