// The message digests: MD5 (RFC 1321), SHA-1 and SHA-2 (FIPS 180-4), and SHA-3 (FIPS 202).
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

namespace mincc::java {

/// java.security.NativeDigest has the same list.
enum class DigestFamily : int32_t { Md5, Sha1, Sha256, Sha512, Sha3, Shake };

/// A long[] holds it, so it has no pointers.
struct DigestContext {
  union {
    uint32_t Words32[8];
    uint64_t Words64[25];
  };
  uint64_t Length; ///< Of the input so far, in bytes.
  DigestFamily Family;
  uint32_t DigestSize, BlockSize;
  uint8_t Block[168];
};
static_assert(sizeof(DigestContext) <= 49 * sizeof(int64_t), "NativeDigest.CONTEXT_LENGTH");

namespace {

using std::rotl;
using std::rotr;

/// The first 32 bits of the fraction of |sin(i + 1)|.
constexpr uint32_t Sines[] = {
    0xD76AA478, 0xE8C7B756, 0x242070DB, 0xC1BDCEEE, 0xF57C0FAF, 0x4787C62A, 0xA8304613, 0xFD469501,
    0x698098D8, 0x8B44F7AF, 0xFFFF5BB1, 0x895CD7BE, 0x6B901122, 0xFD987193, 0xA679438E, 0x49B40821,
    0xF61E2562, 0xC040B340, 0x265E5A51, 0xE9B6C7AA, 0xD62F105D, 0x02441453, 0xD8A1E681, 0xE7D3FBC8,
    0x21E1CDE6, 0xC33707D6, 0xF4D50D87, 0x455A14ED, 0xA9E3E905, 0xFCEFA3F8, 0x676F02D9, 0x8D2A4C8A,
    0xFFFA3942, 0x8771F681, 0x6D9D6122, 0xFDE5380C, 0xA4BEEA44, 0x4BDECFA9, 0xF6BB4B60, 0xBEBFBC70,
    0x289B7EC6, 0xEAA127FA, 0xD4EF3085, 0x04881D05, 0xD9D4D039, 0xE6DB99E5, 0x1FA27CF8, 0xC4AC5665,
    0xF4292244, 0x432AFF97, 0xAB9423A7, 0xFC93A039, 0x655B59C3, 0x8F0CCC92, 0xFFEFF47D, 0x85845DD1,
    0x6FA87E4F, 0xFE2CE6E0, 0xA3014314, 0x4E0811A1, 0xF7537E82, 0xBD3AF235, 0x2AD7D2BB, 0xEB86D391};

/// The first 64 bits of the fractions of the square roots, and of the cube roots, of the primes.
constexpr uint64_t SquareRoots[] = {
    0x6A09E667F3BCC908, 0xBB67AE8584CAA73B, 0x3C6EF372FE94F82B, 0xA54FF53A5F1D36F1,
    0x510E527FADE682D1, 0x9B05688C2B3E6C1F, 0x1F83D9ABFB41BD6B, 0x5BE0CD19137E2179,
    0xCBBB9D5DC1059ED8, 0x629A292A367CD507, 0x9159015A3070DD17, 0x152FECD8F70E5939,
    0x67332667FFC00B31, 0x8EB44A8768581511, 0xDB0C2E0D64F98FA7, 0x47B5481DBEFA4FA4};
constexpr uint64_t CubeRoots[] = {
    0x428A2F98D728AE22, 0x7137449123EF65CD, 0xB5C0FBCFEC4D3B2F, 0xE9B5DBA58189DBBC,
    0x3956C25BF348B538, 0x59F111F1B605D019, 0x923F82A4AF194F9B, 0xAB1C5ED5DA6D8118,
    0xD807AA98A3030242, 0x12835B0145706FBE, 0x243185BE4EE4B28C, 0x550C7DC3D5FFB4E2,
    0x72BE5D74F27B896F, 0x80DEB1FE3B1696B1, 0x9BDC06A725C71235, 0xC19BF174CF692694,
    0xE49B69C19EF14AD2, 0xEFBE4786384F25E3, 0x0FC19DC68B8CD5B5, 0x240CA1CC77AC9C65,
    0x2DE92C6F592B0275, 0x4A7484AA6EA6E483, 0x5CB0A9DCBD41FBD4, 0x76F988DA831153B5,
    0x983E5152EE66DFAB, 0xA831C66D2DB43210, 0xB00327C898FB213F, 0xBF597FC7BEEF0EE4,
    0xC6E00BF33DA88FC2, 0xD5A79147930AA725, 0x06CA6351E003826F, 0x142929670A0E6E70,
    0x27B70A8546D22FFC, 0x2E1B21385C26C926, 0x4D2C6DFC5AC42AED, 0x53380D139D95B3DF,
    0x650A73548BAF63DE, 0x766A0ABB3C77B2A8, 0x81C2C92E47EDAEE6, 0x92722C851482353B,
    0xA2BFE8A14CF10364, 0xA81A664BBC423001, 0xC24B8B70D0F89791, 0xC76C51A30654BE30,
    0xD192E819D6EF5218, 0xD69906245565A910, 0xF40E35855771202A, 0x106AA07032BBD1B8,
    0x19A4C116B8D2D0C8, 0x1E376C085141AB53, 0x2748774CDF8EEB99, 0x34B0BCB5E19B48A8,
    0x391C0CB3C5C95A63, 0x4ED8AA4AE3418ACB, 0x5B9CCA4F7763E373, 0x682E6FF3D6B2B8A3,
    0x748F82EE5DEFB2FC, 0x78A5636F43172F60, 0x84C87814A1F0AB72, 0x8CC702081A6439EC,
    0x90BEFFFA23631E28, 0xA4506CEBDE82BDE9, 0xBEF9A3F7B2C67915, 0xC67178F2E372532B,
    0xCA273ECEEA26619C, 0xD186B8C721C0C207, 0xEADA7DD6CDE0EB1E, 0xF57D4F7FEE6ED178,
    0x06F067AA72176FBA, 0x0A637DC5A2C898A6, 0x113F9804BEF90DAE, 0x1B710B35131C471B,
    0x28DB77F523047D84, 0x32CAAB7B40C72493, 0x3C9EBE0A15C9BEBC, 0x431D67C49C100D4C,
    0x4CC5D4BECB3E42B6, 0x597F299CFC657E2A, 0x5FCB6FAB3AD6FAEC, 0x6C44198C4A475817};

template <typename Word>
Word loadLittleEndian(const uint8_t *Block, size_t Index) {
  Word Value;
  memcpy(&Value, Block + Index * sizeof(Word), sizeof(Word));
  return Value;
}

template <typename Word>
Word loadBigEndian(const uint8_t *Block, size_t Index) {
  return std::byteswap(loadLittleEndian<Word>(Block, Index));
}

auto choose(auto X, auto Y, auto Z) { return Z ^ (X & (Y ^ Z)); }
auto getMajority(auto X, auto Y, auto Z) { return (X & Y) | (Z & (X | Y)); }

void compressMd5(uint32_t *State, const uint8_t *Block) {
  constexpr int Rotations[] = {7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
  auto Load = [&](int Index) { return loadLittleEndian<uint32_t>(Block, Index % 16); };
  uint32_t A = State[0], B = State[1], C = State[2], D = State[3];
#pragma GCC unroll 64
  for (int I = 0; I != 64; ++I) {
    uint32_t Sum = I < 16   ? choose(B, C, D) + Load(I)
                   : I < 32 ? choose(D, B, C) + Load(5 * I + 1)
                   : I < 48 ? (B ^ C ^ D) + Load(3 * I + 5)
                            : (C ^ (B | ~D)) + Load(7 * I);
    Sum = B + rotl(A + Sum + Sines[I], Rotations[I / 16 * 4 + I % 4]);
    A = D, D = C, C = B, B = Sum;
  }
  State[0] += A, State[1] += B, State[2] += C, State[3] += D;
}

void compressSha1(uint32_t *State, const uint8_t *Block) {
  uint32_t W[80], A = State[0], B = State[1], C = State[2], D = State[3], E = State[4];
#pragma GCC unroll 80
  for (int I = 0; I != 80; ++I) {
    W[I] = I < 16 ? loadBigEndian<uint32_t>(Block, I)
                  : rotl(W[I - 3] ^ W[I - 8] ^ W[I - 14] ^ W[I - 16], 1);
    uint32_t Sum = I < 20   ? choose(B, C, D) + 0x5A827999
                   : I < 40 ? (B ^ C ^ D) + 0x6ED9EBA1
                   : I < 60 ? getMajority(B, C, D) + 0x8F1BBCDC
                            : (B ^ C ^ D) + 0xCA62C1D6;
    Sum += rotl(A, 5) + E + W[I];
    E = D, D = C, C = rotl(B, 30), B = A, A = Sum;
  }
  State[0] += A, State[1] += B, State[2] += C, State[3] += D, State[4] += E;
}

template <typename Word>
void compressSha2(Word *State, const uint8_t *Block) {
  constexpr bool IsWide = sizeof(Word) == 8;
  constexpr int RoundCount = IsWide ? 80 : 64;
  // The distances of the two sigma functions of the schedule, and of the two of a round.
  constexpr auto R = IsWide ? std::array{1, 8, 7, 19, 61, 6, 28, 34, 39, 14, 18, 41}
                            : std::array{7, 18, 3, 17, 19, 10, 2, 13, 22, 6, 11, 25};
  auto Sigma = [&](Word X, int Index) {
    return rotr(X, R[Index]) ^ rotr(X, R[Index + 1]) ^
           (Index < 6 ? X >> R[Index + 2] : rotr(X, R[Index + 2]));
  };
  Word W[RoundCount];
  for (int I = 0; I != RoundCount; ++I)
    W[I] = I < 16 ? loadBigEndian<Word>(Block, I)
                  : W[I - 16] + Sigma(W[I - 15], 0) + W[I - 7] + Sigma(W[I - 2], 3);
  Word A = State[0], B = State[1], C = State[2], D = State[3], E = State[4], F = State[5],
       G = State[6], H = State[7];
#pragma GCC unroll 8
  for (int I = 0; I != RoundCount; ++I) {
    Word Sum = H + Sigma(E, 9) + choose(E, F, G) +
               static_cast<Word>(CubeRoots[I] >> (IsWide ? 0 : 32)) + W[I];
    H = G, G = F, F = E, E = D + Sum;
    Sum += Sigma(A, 6) + getMajority(A, B, C);
    D = C, C = B, B = A, A = Sum;
  }
  for (Word Variable : {A, B, C, D, E, F, G, H})
    *State++ += Variable;
}

/// Keccak-f[1600]. Lane (X, Y) is at index X + 5 * Y.
void permuteKeccak(uint64_t *Lanes) {
  uint8_t Register = 1; // The linear-feedback shift register of the round constants.
  for (int Round = 0; Round != 24; ++Round) {
    uint64_t Parities[5], Moved[25];
    for (int X = 0; X != 5; ++X)
      Parities[X] = Lanes[X] ^ Lanes[X + 5] ^ Lanes[X + 10] ^ Lanes[X + 15] ^ Lanes[X + 20];
    auto Theta = [&](int X, int Y) {
      return Lanes[X + 5 * Y] ^ Parities[(X + 4) % 5] ^ rotl(Parities[(X + 1) % 5], 1);
    };
    Moved[0] = Theta(0, 0);
#pragma GCC unroll 24
    for (int Step = 1, X = 1, Y = 0; Step != 25; ++Step) {
      uint64_t Lane = rotl(Theta(X, Y), Step * (Step + 1) / 2);
      X = std::exchange(Y, (2 * X + 3 * Y) % 5);
      Moved[X + 5 * Y] = Lane;
    }
#pragma GCC unroll 25
    for (int I = 0; I != 25; ++I)
      Lanes[I] = Moved[I] ^ (~Moved[I / 5 * 5 + (I + 1) % 5] & Moved[I / 5 * 5 + (I + 2) % 5]);
    for (int Bit = 0; Bit != 7; ++Bit) {
      Lanes[0] ^= uint64_t{Register & 1U} << ((1 << Bit) - 1);
      Register = Register << 1 ^ (Register >> 7) * 0x71;
    }
  }
}

void compress(DigestContext &Context, const uint8_t *Block) {
  switch (Context.Family) {
  case DigestFamily::Md5:
    return compressMd5(Context.Words32, Block);
  case DigestFamily::Sha1:
    return compressSha1(Context.Words32, Block);
  case DigestFamily::Sha256:
    return compressSha2(Context.Words32, Block);
  case DigestFamily::Sha512:
    return compressSha2(Context.Words64, Block);
  case DigestFamily::Sha3:
  case DigestFamily::Shake:
    for (size_t I = 0; I != Context.BlockSize / 8; ++I)
      Context.Words64[I] ^= loadLittleEndian<uint64_t>(Block, I);
    return permuteKeccak(Context.Words64);
  }
}

void update(DigestContext &Context, const uint8_t *Bytes, size_t Count) {
  size_t Used = Context.Length % Context.BlockSize;
  Context.Length += Count;
  for (; Used + Count >= Context.BlockSize; Used = 0) {
    size_t Taken = Context.BlockSize - Used;
    if (Used != 0)
      memcpy(Context.Block + Used, Bytes, Taken);
    compress(Context, Used != 0 ? Context.Block : Bytes);
    Bytes += Taken;
    Count -= Taken;
  }
  memcpy(Context.Block + Used, Bytes, Count);
}

/// Compresses the last block or two.
void addPadding(DigestContext &Context) {
  size_t Used = Context.Length % Context.BlockSize;
  uint8_t *Block = Context.Block, *End = Block + Context.BlockSize;
  std::fill(Block + Used, End, 0);
  if (Context.Family >= DigestFamily::Sha3) {
    Block[Used] = Context.Family == DigestFamily::Sha3 ? 0x06 : 0x1F;
    End[-1] |= 0x80;
  } else {
    Block[Used] = 0x80;
    if (Used >= Context.BlockSize - Context.BlockSize / 8) { // The length takes the last eighth.
      compress(Context, Block);
      std::fill(Block, End, 0);
    }
    uint64_t BitCount = 8 * Context.Length;
    BitCount = Context.Family == DigestFamily::Md5 ? BitCount : std::byteswap(BitCount);
    memcpy(End - sizeof(BitCount), &BitCount, sizeof(BitCount));
  }
  compress(Context, Block);
}

void initializeSha512(DigestContext &Context) {
  std::copy_n(SquareRoots + (Context.DigestSize == 48 ? 8 : 0), 8, Context.Words64);
  if (Context.DigestSize >= 48)
    return;
  // A truncated variant starts from a hash of its name.
  for (int I = 0; I != 8; ++I)
    Context.Words64[I] ^= 0xA5A5A5A5A5A5A5A5;
  std::string_view Name = Context.DigestSize == 28 ? "SHA-512/224" : "SHA-512/256";
  update(Context, reinterpret_cast<const uint8_t *>(Name.data()), Name.size());
  addPadding(Context);
  Context.Length = 0;
}

} // namespace

extern "C" {

void mincc_java_digest_reset(DigestContext *Context, DigestFamily Family, uint32_t DigestSize) {
  *Context = {.Words64 = {},
              .Length = 0,
              .Family = Family,
              .DigestSize = DigestSize,
              .BlockSize = 64,
              .Block = {}};
  switch (Family) {
  case DigestFamily::Md5:
  case DigestFamily::Sha1:
    std::ranges::copy(
        std::array<uint32_t, 5>{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0},
        Context->Words32);
    break;
  case DigestFamily::Sha256:
    for (int I = 0; I != 8; ++I)
      Context->Words32[I] = DigestSize == 32 ? SquareRoots[I] >> 32 : SquareRoots[I + 8];
    break;
  case DigestFamily::Sha512:
    Context->BlockSize = 128;
    initializeSha512(*Context);
    break;
  case DigestFamily::Sha3:
  case DigestFamily::Shake:
    Context->BlockSize =
        sizeof(Context->Words64) - (Family == DigestFamily::Sha3 ? 2 : 1) * DigestSize;
    break;
  }
}

void mincc_java_digest_update(DigestContext *Context, const uint8_t *Bytes, int From, int Count) {
  update(*Context, Bytes + From, Count);
}

/// Leaves \p Context in need of a reset.
void mincc_java_digest_finish(DigestContext *Context, uint8_t *Destination) {
  addPadding(*Context);
  DigestFamily Family = Context->Family;
  // Reverses the bytes of each big-endian word.
  size_t IndexMask = Family == DigestFamily::Sha512                                   ? 7
                     : Family == DigestFamily::Sha1 || Family == DigestFamily::Sha256 ? 3
                                                                                      : 0;
  for (size_t I = 0; I != Context->DigestSize; ++I)
    Destination[I] = reinterpret_cast<const uint8_t *>(Context->Words64)[I ^ IndexMask];
}

} // extern "C"

} // namespace mincc::java
