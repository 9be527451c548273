// Converts natural numbers to and from digits. A long number is split at a power of the radix, so
// a conversion costs only a few multiplications of its full size.
#include "Natural.h"

#include <algorithm>
#include <array>
#include <bit>

namespace mincc::java::natural {
namespace {

/// Numbers of fewer limbs are converted a limb at a time.
constexpr size_t SplitThreshold = 24;

class Converter {
  unsigned Radix;
  /// The maximum number of digits that always fit in a limb, and the radix to that power.
  size_t ChunkDigits = 0;
  Limb ChunkBase = 1;
  /// ChunkBase, its square, the square of that, and so on, each computed on first use.
  std::array<Scratch, 32> Powers;

  Number getPower(unsigned Level) {
    if (Level == 0)
      return {&ChunkBase, 1};
    if (Powers[Level].get().empty()) {
      Number Root = getPower(Level - 1);
      multiply(Powers[Level].allocate(2 * Root.size()), Root, Root);
    }
    return trim(Powers[Level].get());
  }

  /// The level of the power that splits a number of this many chunks most evenly.
  static unsigned getSplitLevel(size_t Chunks) { return std::bit_width(Chunks / 3); }

  /// \p Radix is a parameter so that, after inlining, radix 10 is a division by a constant.
  [[gnu::always_inline]] static void writeChunk(char16_t *End, Limb Chunk, unsigned Radix) {
    for (; Chunk != 0; Chunk /= Radix)
      *--End = "0123456789abcdefghijklmnopqrstuvwxyz"[Chunk % Radix];
  }

  void writeShort(char16_t *End, Number A) const {
    std::array<Limb, SplitThreshold> Copy;
    Limbs Rest(Copy.data(), A.size());
    for (assign(Rest, A); !Rest.empty(); Rest = trim(Rest), End -= ChunkDigits) {
      Limb Chunk = divideByLimb(Rest, Rest, ChunkBase);
      Radix == 10 ? writeChunk(End, Chunk, 10) : writeChunk(End, Chunk, Radix);
    }
  }

  void readShort(Limbs Out, std::span<const uint8_t> Digits) const {
    assign(Out, {});
    while (!Digits.empty()) {
      size_t Count = (Digits.size() - 1) % ChunkDigits + 1;
      DoubleLimb Carry = 0;
      for (uint8_t Digit : Digits.first(Count))
        Carry = Limb(Carry) * Radix + Digit;
      for (Limb &Part : Out) {
        Carry += DoubleLimb(Part) * ChunkBase;
        Part = Limb(Carry);
        Carry >>= LimbBits;
      }
      Digits = Digits.subspan(Count);
    }
  }

public:
  explicit Converter(unsigned Radix) : Radix(Radix) {
    for (Limb Next; !__builtin_mul_overflow(ChunkBase, Radix, &Next); ++ChunkDigits)
      ChunkBase = Next;
  }

  /// Writes the digits before End, over text that is all zeros.
  void write(char16_t *End, Number A) {
    if (A.size() < SplitThreshold)
      return writeShort(End, A);
    unsigned Level = getSplitLevel(A.size());
    Number Power = getPower(Level);
    Scratch High(A.size() - Power.size() + 1), Low(Power.size());
    divide(High.get(), Low.get(), A, Power);
    write(End, trim(Low.get()));
    write(End - (ChunkDigits << Level), trim(High.get()));
  }

  void read(Limbs Out, std::span<const uint8_t> Digits) {
    size_t Chunks = (Digits.size() + ChunkDigits - 1) / ChunkDigits;
    if (Chunks < SplitThreshold)
      return readShort(Out, Digits);
    unsigned Level = getSplitLevel(Chunks);
    Number Power = getPower(Level);
    Scratch High(Chunks - (size_t(1) << Level)), Low(Power.size());
    read(High.get(), Digits.first(Digits.size() - (ChunkDigits << Level)));
    read(Low.get(), Digits.last(ChunkDigits << Level));
    Scratch Sum(High.get().size() + Power.size());
    multiply(Sum.get(), High.get(), Power);
    add(Sum.get(), Sum.get(), Low.get());
    assign(Out, trim(Sum.get()));
  }
};

} // namespace

void writeDigits(std::span<char16_t> Text, Number A, unsigned Radix) {
  std::fill(Text.begin(), Text.end(), u'0');
  Converter(Radix).write(Text.data() + Text.size(), A);
}

void readDigits(Limbs Out, std::span<const uint8_t> Digits, unsigned Radix) {
  Converter(Radix).read(Out, Digits);
}

} // namespace mincc::java::natural
