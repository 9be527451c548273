// The natives of java.math.Magnitudes. Each number arrives as a long[] and its count of words, and
// each output as a new long[] of sufficient length.
#include "Natural.h"

namespace mincc::java::natural {
namespace {

constexpr size_t LimbsPerWord = sizeof(int64_t) / sizeof(Limb);

Limbs asLimbs(Limb *Words, int32_t Count) { return {Words, Count * LimbsPerWord}; }
Number asTrimmedNumber(Limb *Words, int32_t Count) { return trim(asLimbs(Words, Count)); }

} // namespace

extern "C" {

int64_t mincc_java_big_add(Limb *Out, Limb *A, int32_t ACount, Limb *B, int32_t BCount) {
  return add(asLimbs(Out, ACount), asLimbs(A, ACount), asLimbs(B, BCount));
}

void mincc_java_big_subtract(Limb *Out, Limb *A, int32_t ACount, Limb *B, int32_t BCount) {
  subtract(asLimbs(Out, ACount), asLimbs(A, ACount), asLimbs(B, BCount));
}

void mincc_java_big_multiply(Limb *Out, Limb *A, int32_t ACount, Limb *B, int32_t BCount) {
  Number X = asTrimmedNumber(A, ACount), Y = asTrimmedNumber(B, BCount);
  multiply({Out, X.size() + Y.size()}, X, Y);
}

void mincc_java_big_divide(Limb *Quotient, int32_t QuotientCount, Limb *Remainder,
                           int32_t RemainderCount, Limb *A, int32_t ACount, Limb *B,
                           int32_t BCount) {
  divide(asLimbs(Quotient, QuotientCount), asLimbs(Remainder, RemainderCount), asLimbs(A, ACount),
         asTrimmedNumber(B, BCount));
}

// Natives.def declares other effects for these names.
[[gnu::alias(
    "mincc_java_big_multiply")]] decltype(mincc_java_big_multiply) mincc_java_big_multiply_blocking;
[[gnu::alias(
    "mincc_java_big_divide")]] decltype(mincc_java_big_divide) mincc_java_big_divide_blocking;

void mincc_java_big_gcd(Limb *Out, Limb *A, int32_t ACount, Limb *B, int32_t BCount) {
  computeGCD(asLimbs(Out, ACount < BCount ? ACount : BCount), asLimbs(A, ACount),
             asLimbs(B, BCount));
}

void mincc_java_big_modular_power(Limb *Out, Limb *Base, int32_t BaseCount, Limb *Exponent,
                                  int32_t ExponentCount, Limb *Modulus, int32_t ModulusCount) {
  computeModularPower(asLimbs(Out, ModulusCount), asTrimmedNumber(Base, BaseCount),
                      asTrimmedNumber(Exponent, ExponentCount),
                      asTrimmedNumber(Modulus, ModulusCount));
}

void mincc_java_big_write(char16_t *Text, int32_t Length, Limb *A, int32_t Count, int32_t Radix) {
  writeDigits({Text, static_cast<size_t>(Length)}, asTrimmedNumber(A, Count), Radix);
}

void mincc_java_big_read(Limb *Out, int32_t Count, uint8_t *Digits, int32_t Length, int32_t Radix) {
  readDigits(asLimbs(Out, Count), {Digits, static_cast<size_t>(Length)}, Radix);
}

} // extern "C"

} // namespace mincc::java::natural
