// Wide multiplication on both targets.
#pragma once

#include <cstdint>

namespace mincc::java {

/// The upper half of a 128-bit product. IA-32 has no 128-bit integers.
inline uint64_t multiplyHigh(uint64_t A, uint64_t B) {
#ifdef __SIZEOF_INT128__
  return static_cast<uint64_t>(static_cast<__uint128_t>(A) * B >> 64);
#else
  constexpr uint64_t LowHalf = 0xFFFFFFFF;
  uint64_t Middle = (A >> 32) * (B & LowHalf) + ((A & LowHalf) * (B & LowHalf) >> 32);
  uint64_t Other = (A & LowHalf) * (B >> 32) + (Middle & LowHalf);
  return (A >> 32) * (B >> 32) + (Middle >> 32) + (Other >> 32);
#endif
}

} // namespace mincc::java
