// Arithmetic on natural numbers of any size, for java.math.BigInteger.
//
// A number is a span of limbs, least significant first. It may have leading zeros unless a function
// says otherwise. Only the linear-time functions allow their output to be one of their inputs.
#pragma once

#include <cstdint>
#include <span>

namespace mincc::java::natural {

/// A limb is a machine word. Java's long[] reads as either kind, as both targets are little-endian.
#ifdef __SIZEOF_INT128__
using Limb = uint64_t;
using DoubleLimb = __uint128_t;
using SignedDoubleLimb = __int128_t;
#else
using Limb = uint32_t;
using DoubleLimb = uint64_t;
using SignedDoubleLimb = int64_t;
#endif
inline constexpr unsigned LimbBits = 8 * sizeof(Limb);

using Limbs = std::span<Limb>;
using Number = std::span<const Limb>;

/// Zero-initialised temporary storage.
class Scratch {
  Limbs Storage;

public:
  Scratch() = default;
  explicit Scratch(size_t Size) { allocate(Size); }
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;
  ~Scratch();

  /// Allocates \p Size limbs. The object must not have storage yet.
  Limbs allocate(size_t Size);
  Limbs get() const { return Storage; }
};

template <typename T>
std::span<T> trim(std::span<T> A) {
  while (!A.empty() && A.back() == 0)
    A = A.first(A.size() - 1);
  return A;
}

// In these, Out is as long as A, B is no longer, and the return value is the carry, borrow or
// remainder.
Limb add(Limbs Out, Number A, Number B);
Limb subtract(Limbs Out, Number A, Number B);
Limb addMultiple(Limbs Out, Number A, Limb Factor);
Limb shiftLeft(Limbs Out, Number A, unsigned BitsWithinLimb);
void shiftRight(Limbs Out, Number A, unsigned BitsWithinLimb);
Limb divideByLimb(Limbs Out, Number A, Limb Divisor);

/// A and B have the same length.
bool isLess(Number A, Number B);
/// Copies A, and fills the rest of Out with zeros.
void assign(Limbs Out, Number A);
/// Out is as long as A and B together.
void multiply(Limbs Out, Number A, Number B);
/// B has no leading zero. Each output is empty if it is not needed, and otherwise long enough.
/// Remainder may be A.
void divide(Limbs Quotient, Limbs Remainder, Number A, Number B);

/// Out is long enough for the smaller of the two, neither of which is zero.
void computeGCD(Limbs Out, Number A, Number B);
/// No input has a leading zero, and Base is less than Modulus.
void computeModularPower(Limbs Out, Number Base, Number Exponent, Number Modulus);

/// Fills Text, which is long enough, with leading zeros and the digits of A.
void writeDigits(std::span<char16_t> Text, Number A, unsigned Radix);
/// Each of Digits is a value below Radix. Out is long enough.
void readDigits(Limbs Out, std::span<const uint8_t> Digits, unsigned Radix);

} // namespace mincc::java::natural
