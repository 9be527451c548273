// Java's integer and floating-point literals (JLS 3.10.1 and 3.10.2).
#include "Lexer.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

#include <bit>
#include <cmath>
#include <cstdlib>

namespace mincc::java {

Tok Lexer::lexNumber(Token &T) {
  unsigned Radix = 10;
  if (*Cursor == '0' && (llvm::toLower(Cursor[1]) == 'x' || llvm::toLower(Cursor[1]) == 'b')) {
    Radix = llvm::toLower(Cursor[1]) == 'x' ? 16 : 2;
    Cursor += 2;
  }
  StringRef Digits = lexDigits(Radix);
  bool HasPoint = Radix != 2 && accept('.');
  bool HasDigits = (HasPoint && !lexDigits(Radix).empty()) || !Digits.empty();
  if (!HasDigits) {
    Diags.report(getRange(Cursor, Cursor), diag::MissingDigits);
    return Tok::BadLiteral;
  }
  char Next = llvm::toLower(*Cursor);
  if (HasPoint || (Radix == 16 && Next == 'p') ||
      (Radix == 10 && (Next == 'e' || Next == 'f' || Next == 'd')))
    return finishFloat(T, Radix);
  return finishInteger(T, Digits, Radix == 10 && Digits.size() > 1 && Digits[0] == '0' ? 8 : Radix);
}

/// Accepts all decimal digits even if \p Radix is smaller, so that an invalid digit gets its own
/// error.
StringRef Lexer::lexDigits(unsigned Radix) {
  const char *First = Cursor;
  while (llvm::isDigit(*Cursor) || *Cursor == '_' || (Radix == 16 && llvm::isHexDigit(*Cursor)))
    ++Cursor;
  StringRef Digits(First, Cursor - First);
  if (Digits.starts_with("_") || Digits.ends_with("_"))
    Diags.report(getRange(First, Cursor), diag::MisplacedUnderscore);
  return Digits;
}

Tok Lexer::finishInteger(Token &T, StringRef Digits, unsigned Radix) {
  bool IsLong = accept('L') || accept('l');
  bool Overflows = false;
  uint64_t Value = 0;
  for (const char &Digit : Digits) {
    if (Digit == '_')
      continue;
    if (llvm::hexDigitValue(Digit) >= Radix) {
      Diags.report(getRange(&Digit, &Digit + 1), diag::BadDigit, Radix);
      break;
    }
    if (!Overflows)
      Value = llvm::SaturatingMultiplyAdd<uint64_t>(Value, Radix, llvm::hexDigitValue(Digit),
                                                    &Overflows);
  }

  // JLS 3.10.1: a decimal literal is at most 2^(Width-1), and that value requires a unary minus.
  // Other radixes may use all Width bits.
  auto GetLimit = [&](unsigned Width) {
    return Radix == 10 ? uint64_t{1} << (Width - 1) : llvm::maxUIntN(Width);
  };
  unsigned Width = IsLong ? 64 : 32;
  if (Overflows || Value > GetLimit(64))
    Diags.report(getTokenRange(), diag::IntegerTooLarge, llvm::maxIntN(Width));
  else if (Value > GetLimit(Width))
    Diags.report(getTokenRange(), diag::NeedsLongSuffix).fix(getRange(Cursor, Cursor), "L");
  T.NeedsMinus = Radix == 10 && Value == GetLimit(Width);
  T.Bits = llvm::SignExtend64(Value, Width);
  return IsLong ? Tok::Long : Tok::Integer;
}

Tok Lexer::finishFloat(Token &T, unsigned Radix) {
  bool IsZero = getTokenText().find_first_not_of("0._xX") == StringRef::npos;
  if (llvm::toLower(*Cursor) == (Radix == 16 ? 'p' : 'e')) {
    Cursor += Cursor[1] == '+' || Cursor[1] == '-' ? 2 : 1;
    if (lexDigits(10).empty())
      Diags.report(getRange(Cursor, Cursor), diag::MissingDigits);
  } else if (Radix == 16) {
    Diags.report(getTokenRange(), diag::MissingBinaryExponent);
  }
  llvm::SmallString<32> Text;
  llvm::copy_if(getTokenText(), std::back_inserter(Text), [](char C) { return C != '_'; });

  bool IsFloat = llvm::toLower(*Cursor) == 'f';
  if (IsFloat || llvm::toLower(*Cursor) == 'd')
    ++Cursor;
  double Value = IsFloat ? std::strtof(Text.c_str(), nullptr) : std::strtod(Text.c_str(), nullptr);
  if (std::isinf(Value) || (Value == 0 && !IsZero))
    Diags.report(getTokenRange(), Value == 0 ? diag::FloatTooSmall : diag::FloatTooLarge,
                 IsFloat ? Tok::KwFloat : Tok::KwDouble);
  T.Bits = std::bit_cast<int64_t>(Value);
  return IsFloat ? Tok::Float : Tok::Double;
}

} // namespace mincc::java
