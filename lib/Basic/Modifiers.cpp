// The spellings of modifiers in messages.
#include "mincc/Basic/Modifiers.h"

#include <array>

namespace mincc {

std::string spell(Modifier M) {
  static constexpr std::array Spellings = {
      "public",  "protected", "private",    "static",       "abstract",  "final",    "native",
      "default", "sealed",    "non-sealed", "synchronized", "transient", "volatile", "strictfp"};
  static_assert(Spellings.size() == std::to_underlying(Modifier::Last) + 1);
  return std::string("'") + Spellings[static_cast<size_t>(M)] + "'";
}

std::string spell(PassingMode Mode) {
  static constexpr std::array Spellings = {"'const'", "'var'", "'proc'", "'func'"};
  return Spellings[static_cast<size_t>(Mode)];
}

} // namespace mincc
