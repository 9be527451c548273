// String conversion of constants, with the same result as at run time (JLS 5.1.11).
#include "ConstantText.h"

#include <charconv>
#include <cmath>

namespace mincc::sema::java {

/// Formats \p Value as `d.ddde+dd`, with the fewest digits that round-trip, but at least two.
template <typename Number>
static std::string formatScientific(Number Value) {
  std::array<char, 32> Text{};
  char *End = std::to_chars(Text.begin(), Text.end(), Value, std::chars_format::scientific).ptr;
  if (Text[1] != '.')
    End = std::to_chars(Text.begin(), Text.end(), Value, std::chars_format::scientific, 1).ptr;
  return {Text.begin(), End};
}

/// Formats \p Value as `Double.toString` or `Float.toString` does.
static std::string formatFloat(double Value, unsigned Bits) {
  if (std::isnan(Value))
    return "NaN";
  if (std::signbit(Value))
    return "-" + formatFloat(-Value, Bits);
  if (std::isinf(Value))
    return "Infinity";
  std::string Text =
      Bits == 32 ? formatScientific(static_cast<float>(Value)) : formatScientific(Value);
  size_t ExponentStart = Text.find('e');
  int Exponent = std::stoi(Text.substr(ExponentStart + 1));
  if (Exponent < -3 || Exponent >= 7)
    return Text.substr(0, ExponentStart) + "E" + std::to_string(Exponent);
  std::string Digits = StringRef(Text[0] + Text.substr(2, ExponentStart - 2)).rtrim('0').str();
  if (Exponent < 0)
    return "0." + std::string(-Exponent - 1, '0') + Digits;
  Digits.resize(std::max<size_t>(Digits.size(), Exponent + 2), '0');
  return Digits.insert(Exponent + 1, ".");
}

std::optional<std::u16string> getConstantText(const Expr *E) {
  if (const auto *String = dyn_cast<StringExpr>(E))
    return std::u16string(String->Text);
  const auto *Constant = dyn_cast<ConstantExpr>(E);
  if (!Constant)
    return std::nullopt;
  if (E->Type->isBoolean())
    return Constant->Bits != 0 ? u"true" : u"false";
  const auto *T = cast<BuiltinType>(E->Type);
  if (T->Kind != TypeKind::Float && !T->IsSigned)
    return std::u16string(1, static_cast<char16_t>(Constant->Bits));
  std::string Digits = T->Kind == TypeKind::Float ? formatFloat(Constant->getFloat(), T->Bits)
                                                  : std::to_string(Constant->Bits);
  return std::u16string(Digits.begin(), Digits.end());
}

} // namespace mincc::sema::java
