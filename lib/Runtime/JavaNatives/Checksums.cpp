// The natives of CRC32, CRC32C and Adler32. Each returns the checksum after some more bytes.
#include "Zlib.h"

#include <array>
#include <cstdint>
#include <cstring>

namespace mincc::java {
namespace {

/// For slicing-by-8: entry [K][B] is the CRC-32C remainder of byte B followed by K zero bytes.
constexpr auto CastagnoliTables = [] {
  constexpr uint32_t ReversedPolynomial = 0x82F63B78;
  std::array<std::array<uint32_t, 256>, 8> Tables{};
  for (uint32_t Byte = 0; Byte < 256; ++Byte) {
    uint32_t Remainder = Byte;
    for (auto &Table : Tables) {
      for (int Bit = 0; Bit < 8; ++Bit)
        Remainder = Remainder >> 1 ^ (Remainder & 1 ? ReversedPolynomial : 0);
      Table[Byte] = Remainder;
    }
  }
  return Tables;
}();

} // namespace

extern "C" {

uint32_t mincc_java_update_crc32(uint32_t Value, const Bytef *Bytes, int32_t From, int32_t Count) {
  return crc32(Value, Bytes + From, Count);
}

uint32_t mincc_java_update_adler32(uint32_t Value, const Bytef *Bytes, int32_t From,
                                   int32_t Count) {
  return adler32(Value, Bytes + From, Count);
}

uint32_t mincc_java_update_crc32c(uint32_t Value, const Bytef *Bytes, int32_t From, int32_t Count) {
  uint32_t Remainder = ~Value;
  for (Bytes += From; Count >= 8; Bytes += 8, Count -= 8) {
    uint64_t Word = 0;
    memcpy(&Word, Bytes, sizeof(Word));
    Word ^= Remainder;
    Remainder = 0;
#pragma GCC unroll 8
    for (int I = 0; I < 8; ++I)
      Remainder ^= CastagnoliTables[7 - I][Word >> 8 * I & 0xFF];
  }
  for (; Count > 0; --Count)
    Remainder = Remainder >> 8 ^ CastagnoliTables[0][(Remainder ^ *Bytes++) & 0xFF];
  return ~Remainder;
}

} // extern "C"

} // namespace mincc::java
