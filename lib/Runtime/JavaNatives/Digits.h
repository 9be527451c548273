// The digits of an integer.
#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>

namespace mincc::java {

/// The digits of an unsigned number, in lower case.
class Digits {
  char Buffer[64];
  char *End;

public:
  explicit Digits(uint64_t Value) : End(std::to_chars(Buffer, std::end(Buffer), Value).ptr) {}
  Digits(uint64_t Value, int Radix)
      : End(std::to_chars(Buffer, std::end(Buffer), Value, Radix).ptr) {}
  Digits(const Digits &) = delete;

  std::string_view text() const { return {Buffer, End}; }
  int size() const { return static_cast<int>(End - Buffer); }
};

inline uint64_t getMagnitude(int64_t Value) {
  return Value < 0 ? -static_cast<uint64_t>(Value) : Value;
}

} // namespace mincc::java
