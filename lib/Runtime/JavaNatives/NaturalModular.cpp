// Greatest common divisors and modular powers of natural numbers.
#include "Natural.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace mincc::java::natural {
namespace {

using SignedLimb = std::make_signed_t<Limb>;

/// Some steps of Euclid's algorithm, as the matrix that takes (X, Y) to (A X + B Y, C X + D Y).
struct EuclidSteps {
  SignedLimb A = 1, B = 0, C = 0, D = 1;

  /// Lehmer's algorithm: the leading bits determine the first quotients. X and Y have the same
  /// length.
  EuclidSteps(Number X, Number Y) {
    auto GetLeadingBits = [Zeros = std::countl_zero(X.back())](Number N) {
      DoubleLimb Top = DoubleLimb(N.back()) << LimbBits | N[N.size() - 2];
      return SignedLimb(Top << Zeros >> (LimbBits + 2));
    };
    SignedLimb U = GetLeadingBits(X), V = GetLeadingBits(Y);
    while (V + C != 0 && V + D != 0) {
      SignedLimb Quotient = (U + A) / (V + C);
      if (Quotient != (U + B) / (V + D))
        break;
      A = std::exchange(C, A - Quotient * C);
      B = std::exchange(D, B - Quotient * D);
      U = std::exchange(V, U - Quotient * V);
    }
  }

  bool isEmpty() const { return B == 0; }

  void apply(Limbs X, Limbs Y) const {
    SignedDoubleLimb NewX = 0, NewY = 0;
    for (size_t I = 0; I < X.size(); ++I, NewX >>= LimbBits, NewY >>= LimbBits) {
      NewX += SignedDoubleLimb(X[I]) * A + SignedDoubleLimb(Y[I]) * B;
      NewY += SignedDoubleLimb(X[I]) * C + SignedDoubleLimb(Y[I]) * D;
      X[I] = Limb(NewX);
      Y[I] = Limb(NewY);
    }
  }
};

/// Multiplies residues, each as long as the modulus. For an odd modulus they are in Montgomery's
/// form, in which a product is reduced without dividing.
class ResidueRing {
  Number Modulus;
  bool IsOdd;
  /// The negated inverse of the modulus, modulo 2^LimbBits.
  Limb NegatedInverse;
  Scratch Product;

  void reduceProduct(Limbs Out) {
    Limbs Wide = Product.get();
    if (!IsOdd)
      return divide({}, Out, Wide, Modulus);
    // Each step clears a low limb, which then holds that step's carry.
    size_t N = Modulus.size();
    for (size_t I = 0; I < N; ++I)
      Wide[I] = addMultiple(Wide.subspan(I), Modulus, Wide[I] * NegatedInverse);
    if (add(Out, Wide.last(N), Wide.first(N)) || !isLess(Out, Modulus))
      subtract(Out, Out, Modulus);
  }

public:
  explicit ResidueRing(Number Modulus)
      : Modulus(Modulus), IsOdd(Modulus[0] & 1), Product(2 * Modulus.size()) {
    // Newton's iteration doubles the number of correct bits, of which there are three at first.
    Limb Inverse = Modulus[0];
    for (unsigned CorrectBits = 3; CorrectBits < LimbBits; CorrectBits *= 2)
      Inverse *= 2 - Inverse * Modulus[0];
    NegatedInverse = -Inverse;
  }

  void toResidue(Limbs Out, Number Value) {
    assign(Product.get(), {});
    assign(Product.get().subspan(IsOdd ? Modulus.size() : 0), Value);
    divide({}, Out, Product.get(), Modulus);
  }

  void fromResidue(Limbs Residue) {
    assign(Product.get(), Residue);
    reduceProduct(Residue);
  }

  void multiply(Limbs Out, Number A, Number B) {
    natural::multiply(Product.get(), A, B);
    reduceProduct(Out);
  }
};

} // namespace

void computeGCD(Limbs Out, Number A, Number B) {
  size_t Size = std::max(A.size(), B.size());
  Scratch Storage(2 * Size);
  Limbs X = Storage.get().first(Size), Y = Storage.get().last(Size);
  assign(X, A);
  assign(Y, B);
  if (isLess(X, Y))
    std::swap(X, Y);
  while (trim(Y).size() > 1) {
    X = trim(X);
    Y = Y.first(X.size());
    if (EuclidSteps Steps(X, Y); !Steps.isEmpty()) {
      Steps.apply(X, Y);
    } else {
      divide({}, X, X, trim(Y));
      std::swap(X, Y);
    }
  }
  if (Y[0] == 0)
    return assign(Out, trim(X));
  Limb Divisor = std::gcd(Y[0], divideByLimb({}, X, Y[0]));
  assign(Out, {&Divisor, 1});
}

void computeModularPower(Limbs Out, Number Base, Number Exponent, Number Modulus) {
  // Fixed-window exponentiation, with a table of the base's first powers.
  const unsigned Window = Exponent.size_bytes() > 8 ? 4 : 2;
  size_t N = Modulus.size();
  ResidueRing Ring(Modulus);
  Scratch Table(N << Window);
  auto GetPower = [&](size_t Index) { return Table.get().subspan(Index * N, N); };
  const Limb One = 1;
  Ring.toResidue(GetPower(0), {&One, 1});
  Ring.toResidue(GetPower(1), Base);
  for (size_t I = 2; I < 1u << Window; ++I)
    Ring.multiply(GetPower(I), GetPower(I - 1), GetPower(1));

  Limbs Result = Out.first(N);
  assign(Out, GetPower(0));
  size_t Bits =
      Exponent.empty() ? 0 : Exponent.size() * LimbBits - std::countl_zero(Exponent.back());
  for (size_t I = (Bits + Window - 1) / Window; I-- > 0;) {
    for (unsigned J = 0; J < Window; ++J)
      Ring.multiply(Result, Result, Result);
    if (Limb Digit = (Exponent[I * Window / LimbBits] >> I * Window % LimbBits) % (1u << Window))
      Ring.multiply(Result, Result, GetPower(Digit));
  }
  Ring.fromResidue(Result);
}

} // namespace mincc::java::natural
