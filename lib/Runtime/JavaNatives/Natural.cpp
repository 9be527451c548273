// Addition, multiplication and division of natural numbers. Large products use Karatsuba's method,
// and large quotients a recursion that reduces them to products.
#include "Natural.h"

#include "../Core/Failure.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace mincc::java::natural {

/// Below these numbers of limbs, the schoolbook methods are faster.
constexpr size_t KaratsubaThreshold = 48;
constexpr size_t RecursiveDivisionThreshold = 32;

constexpr Limb One[] = {1};

Scratch::~Scratch() { std::free(Storage.data()); }

Limbs Scratch::allocate(size_t Size) {
  auto *Data = static_cast<Limb *>(std::calloc(Size + 1, sizeof(Limb)));
  if (!Data)
    runtime::fail(runtime::NoLine, "out of memory");
  return Storage = {Data, Size};
}

/// Applies \p Operation limb by limb, and propagates its carry.
static Limb applyWithCarry(Limbs Out, Number A, Number B, auto Operation) {
  Limb Carry = 0;
  size_t I = 0;
  // Within a group, the carry stays in the processor's flag.
  constexpr size_t Group = 4;
  for (; I + Group <= B.size(); I += Group)
    for (size_t J = 0; J < Group; ++J)
      Out[I + J] = Operation(A[I + J], B[I + J], Carry);
  for (; I < B.size(); ++I)
    Out[I] = Operation(A[I], B[I], Carry);
  for (; I < A.size() && Carry; ++I)
    Out[I] = Operation(A[I], 0, Carry);
  if (Out.data() != A.data())
    std::copy(A.begin() + I, A.end(), Out.begin() + I);
  return Carry;
}

Limb add(Limbs Out, Number A, Number B) {
  return applyWithCarry(Out, A, B, [](Limb X, Limb Y, Limb &Carry) {
    Limb Sum;
    bool First = __builtin_add_overflow(X, Y, &Sum);
    bool Second = __builtin_add_overflow(Sum, Carry, &Sum);
    Carry = First | Second;
    return Sum;
  });
}

Limb subtract(Limbs Out, Number A, Number B) {
  return applyWithCarry(Out, A, B, [](Limb X, Limb Y, Limb &Borrow) {
    Limb Difference;
    bool First = __builtin_sub_overflow(X, Y, &Difference);
    bool Second = __builtin_sub_overflow(Difference, Borrow, &Difference);
    Borrow = First | Second;
    return Difference;
  });
}

Limb addMultiple(Limbs Out, Number A, Limb Factor) {
  Limb Carry = 0;
  for (size_t I = 0; I < A.size(); ++I) {
    DoubleLimb Sum = DoubleLimb(A[I]) * Factor + Out[I] + Carry;
    Out[I] = Limb(Sum);
    Carry = Limb(Sum >> LimbBits);
  }
  return Carry;
}

static Limb subtractMultiple(Limbs Out, Number A, Limb Factor) {
  Limb Borrow = 0;
  for (size_t I = 0; I < A.size(); ++I) {
    DoubleLimb Product = DoubleLimb(A[I]) * Factor + Borrow;
    Borrow = Limb(Product >> LimbBits) + __builtin_sub_overflow(Out[I], Limb(Product), &Out[I]);
  }
  return Borrow;
}

static DoubleLimb joinLimbs(Limb High, Limb Low) { return DoubleLimb(High) << LimbBits | Low; }

Limb shiftLeft(Limbs Out, Number A, unsigned BitsWithinLimb) {
  Limb Carry = 0;
  for (size_t I = 0; I < A.size(); ++I) {
    DoubleLimb Shifted = DoubleLimb(A[I]) << BitsWithinLimb % LimbBits;
    Out[I] = Limb(Shifted) | Carry;
    Carry = Limb(Shifted >> LimbBits);
  }
  return Carry;
}

void shiftRight(Limbs Out, Number A, unsigned BitsWithinLimb) {
  for (size_t I = 0; I < A.size(); ++I)
    Out[I] = Limb(joinLimbs(I + 1 < A.size() ? A[I + 1] : 0, A[I]) >> BitsWithinLimb % LimbBits);
}

Limb divideByLimb(Limbs Out, Number A, Limb Divisor) {
  Limb Remainder = 0;
  for (size_t I = A.size(); I-- > 0;) {
    Limb Quotient = Limb(joinLimbs(Remainder, A[I]) / Divisor);
    Remainder = A[I] - Quotient * Divisor;
    if (!Out.empty())
      Out[I] = Quotient;
  }
  return Remainder;
}

bool isLess(Number A, Number B) {
  return std::lexicographical_compare(A.rbegin(), A.rend(), B.rbegin(), B.rend());
}

void assign(Limbs Out, Number A) {
  std::fill(std::copy(A.begin(), A.end(), Out.begin()), Out.end(), 0);
}

/// Works column by column, so that each sum stays in three registers.
static void multiplySchoolbook(Limbs Out, Number A, Number B) {
  DoubleLimb Sum = 0;
  for (size_t Column = 0; Column < Out.size(); ++Column) {
    Limb Overflow = 0;
    size_t End = std::min(Column + 1, B.size());
    for (size_t I = Column < A.size() ? 0 : Column + 1 - A.size(); I < End; ++I)
      Overflow += __builtin_add_overflow(Sum, DoubleLimb(B[I]) * A[Column - I], &Sum);
    Out[Column] = Limb(Sum);
    Sum = joinLimbs(Overflow, Limb(Sum >> LimbBits));
  }
}

/// Finds the middle term from one product instead of two: (A0 + A1)(B0 + B1) - A0 B0 - A1 B1.
static void multiplyKaratsuba(Limbs Out, Number A, Number B, size_t Half) {
  Limbs Low = Out.first(2 * Half), High = Out.subspan(2 * Half);
  multiply(Low, A.first(Half), B.first(Half));
  multiply(High, A.subspan(Half), B.subspan(Half));

  Scratch Storage(4 * (Half + 1));
  Limbs SumA = Storage.get().first(Half + 1), SumB = Storage.get().subspan(Half + 1, Half + 1);
  Limbs Middle = Storage.get().last(2 * (Half + 1));
  SumA[Half] = add(SumA.first(Half), A.first(Half), A.subspan(Half));
  SumB[Half] = add(SumB.first(Half), B.first(Half), B.subspan(Half));
  multiply(Middle, SumA, SumB);
  subtract(Middle, Middle, Low);
  subtract(Middle, Middle, High);
  add(Out.subspan(Half), Out.subspan(Half), trim(Middle));
}

void multiply(Limbs Out, Number A, Number B) {
  if (A.size() < B.size())
    std::swap(A, B);
  if (B.size() == 1) {
    assign(Out, {});
    Out.back() = addMultiple(Out, A, B[0]);
    return;
  }
  if (B.size() < KaratsubaThreshold)
    return multiplySchoolbook(Out, A, B);
  size_t Half = (A.size() + 1) / 2;
  if (B.size() > Half)
    return multiplyKaratsuba(Out, A, B, Half);

  // B is too short to be split where A is, so it multiplies each half of A.
  Scratch High(Out.size() - Half);
  multiply(High.get(), A.subspan(Half), B);
  multiply(Out.first(Half + B.size()), A.first(Half), B);
  add(Out.subspan(Half), High.get(), Out.subspan(Half, B.size()));
}

// In the next two functions, B's top bit is set, A is as long as Quotient and B together, and the
// quotient fits. A becomes the remainder.

/// Knuth's algorithm D, for a B of at least two limbs.
static void divideSchoolbook(Limbs Quotient, Limbs A, Number B) {
  size_t N = B.size();
  for (size_t I = Quotient.size(); I-- > 0;) {
    Limbs Window = A.subspan(I, N + 1);
    DoubleLimb Top = joinLimbs(Window[N], Window[N - 1]);
    Limb Estimate = Window[N] == B[N - 1] ? ~Limb(0) : Limb(Top / B[N - 1]);
    for (DoubleLimb Rest = Top - DoubleLimb(Estimate) * B[N - 1];
         Rest >> LimbBits == 0 &&
         DoubleLimb(Estimate) * B[N - 2] > joinLimbs(Limb(Rest), Window[N - 2]);
         Rest += B[N - 1])
      --Estimate;
    if (__builtin_sub_overflow(Window[N], subtractMultiple(Window, B, Estimate), &Window[N])) {
      add(Window, Window, B);
      --Estimate;
    }
    Quotient[I] = Estimate;
  }
}

/// Burnikel and Ziegler's method: the same idea, with digits of half the divisor's size.
static void divideNormalized(Limbs Quotient, Limbs A, Number B) {
  size_t K = Quotient.size(), N = B.size();
  if (std::min(K, N) < RecursiveDivisionThreshold)
    return divideSchoolbook(Quotient, A, B);
  if (K >= N) {
    divideNormalized(Quotient.subspan(K / 2), A.subspan(K / 2), B);
    divideNormalized(Quotient.first(K / 2), A.first(N + K / 2), B);
    return;
  }

  // Dividing by the top of B alone yields a quotient that is too large by at most two.
  Limbs TopA = A.last(2 * K);
  Number TopB = B.last(K);
  if (isLess(TopA.last(K), TopB)) {
    divideNormalized(Quotient, TopA, TopB);
  } else {
    std::fill(Quotient.begin(), Quotient.end(), ~Limb(0));
    assign(TopA.last(K), {});
    add(TopA, TopA, TopB);
  }
  Scratch Excess(N);
  multiply(Excess.get(), Quotient, B.first(N - K));
  for (Limb Borrow = subtract(A, A, Excess.get()); Borrow; Borrow -= add(A, A, B))
    subtract(Quotient, Quotient, One);
}

void divide(Limbs Quotient, Limbs Remainder, Number A, Number B) {
  auto StoreResult = [](Limbs Out, Number Result) {
    if (!Out.empty())
      assign(Out, trim(Result));
  };
  A = trim(A);
  StoreResult(Quotient, {});
  if (A.size() < B.size())
    return StoreResult(Remainder, A);
  if (B.size() == 1) {
    Limb Rest = divideByLimb(Quotient, A, B[0]);
    return StoreResult(Remainder, {&Rest, 1});
  }

  unsigned Shift = std::countl_zero(B.back());
  Scratch Storage(2 * (A.size() + 1));
  Limbs Rest = Storage.get().first(A.size() + 1);
  Limbs Divisor = Storage.get().subspan(Rest.size(), B.size());
  Limbs Result = Storage.get().last(Rest.size() - B.size());
  Rest.back() = shiftLeft(Rest, A, Shift);
  shiftLeft(Divisor, B, Shift);
  divideNormalized(Result, Rest, Divisor);
  shiftRight(Rest, Rest.first(B.size()), Shift);
  StoreResult(Quotient, Result);
  StoreResult(Remainder, Rest.first(B.size()));
}

} // namespace mincc::java::natural
