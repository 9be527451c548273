// Sorts arrays of Java's primitives: by comparison if they are short, and otherwise by radix, so
// that no input takes more than n log n steps. Another thread may store to the array meanwhile,
// which must not lead to an access outside it.
#include "../Core/Thread.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <span>
#include <type_traits>
#include <utility>

namespace mincc::java {
namespace {

/// An unsigned integer that orders as the value does, with -0.0 before 0.0. NaN is excluded.
template <typename T>
auto getKey(T Value) {
  if constexpr (std::is_floating_point_v<T>) {
    auto Bits = std::bit_cast<std::conditional_t<sizeof(T) == 4, int32_t, int64_t>>(Value);
    return getKey(Bits < 0 ? Bits ^ std::numeric_limits<decltype(Bits)>::max() : Bits);
  } else {
    return static_cast<std::make_unsigned_t<T>>(Value ^ std::numeric_limits<T>::min());
  }
}

constexpr auto IsLess = [](auto A, auto B) { return getKey(A) < getKey(B); };

/// One pass of the radix sort: a stable counting sort into \p Out by the key's byte at \p Shift.
template <typename T>
void sortByByte(std::span<T> Values, T *Out, unsigned Shift) {
  auto GetByte = [Shift](T Value) { return static_cast<uint8_t>(getKey(Value) >> Shift); };
  std::array<uint32_t, 256> Offsets{};
  for (T Value : Values)
    ++Offsets[GetByte(Value)];
  std::exclusive_scan(Offsets.begin(), Offsets.end(), Offsets.begin(), 0u);
  for (T Value : Values) {
    size_t Index = Offsets[GetByte(Value)]++;
    Out[runtime::HasThreads ? std::min(Index, Values.size() - 1) : Index] = Value;
  }
}

/// Returns false if there is no memory for a second array.
template <typename T>
bool sortByRadix(std::span<T> Values) {
  // A race may leave elements of the buffer unwritten, and the result must not expose stale memory.
  T *Buffer = static_cast<T *>(runtime::HasThreads ? std::calloc(Values.size(), sizeof(T))
                                                   : std::malloc(Values.size_bytes()));
  if (!Buffer)
    return false;
  decltype(getKey(T())) VaryingBits = 0;
  for (T Value : Values)
    VaryingBits |= getKey(Value) ^ getKey(Values[0]);
  T *From = Values.data(), *To = Buffer;
  for (unsigned Shift = 0; Shift < 8 * sizeof(T); Shift += 8) {
    if (static_cast<uint8_t>(VaryingBits >> Shift) == 0)
      continue;
    sortByByte(std::span(From, Values.size()), To, Shift);
    std::swap(From, To);
  }
  if (From == Buffer)
    std::copy_n(Buffer, Values.size(), Values.data());
  std::free(Buffer);
  return true;
}

/// Radix sorting makes a pass for each byte, so wide values need a longer array to gain by it.
template <typename T>
constexpr size_t MinRadixLength = 24 * sizeof(T);

/// The inner loops of std::sort rely on sentinel values, so with threads it sorts a private copy.
/// Heapsort checks every index.
template <typename T>
void sortByComparison(std::span<T> Values) {
  if constexpr (!runtime::HasThreads) {
    std::sort(Values.begin(), Values.end(), IsLess);
  } else if (Values.size() < MinRadixLength<T>) {
    T Copy[MinRadixLength<T>];
    std::sort(Copy, std::ranges::copy(Values, Copy).out, IsLess);
    std::copy_n(Copy, Values.size(), Values.data());
  } else {
    std::partial_sort(Values.begin(), Values.end(), Values.end(), IsLess);
  }
}

template <typename T>
void sortRange(T *Array, int32_t From, int32_t To) {
  std::span<T> Values(Array + From, Array + To);
  if constexpr (std::is_floating_point_v<T>)
    Values = {Values.begin(), std::partition(Values.begin(), Values.end(),
                                             [](T Value) { return !std::isnan(Value); })};
  if (std::is_sorted(Values.begin(), Values.end(), IsLess))
    return;
  if (Values.size() < MinRadixLength<T> || !sortByRadix(Values))
    sortByComparison(Values);
}

/// Moves the values that satisfy \p Predicate to the front, and returns their count. Unlike
/// std::partition, it has no branch that depends on a value.
template <typename T>
size_t partitionBranchless(std::span<T> Values, auto Predicate) {
  size_t Count = 0;
  for (T &Slot : Values) {
    T Value = std::exchange(Slot, Values[Count]);
    Values[Count] = Value;
    Count += Predicate(Value);
  }
  return Count;
}

/// Partitions a non-empty range at the median of a sample, so that the two parts can be sorted
/// independently. Returns the index of the second part, or -1 if the range is already sorted.
template <typename T>
int32_t partitionRange(T *Array, int32_t From, int32_t To) {
  using Key = decltype(getKey(T()));
  auto GetTotalKey = [](T Value) {
    return std::isnan(Value) ? std::numeric_limits<Key>::max() : getKey(Value);
  };
  std::span<T> Values(Array + From, Array + To);
  if (std::ranges::is_sorted(Values, {}, GetTotalKey))
    return -1;
  std::array<Key, 1023> Sample;
  for (size_t I = 0; I < Sample.size(); ++I)
    Sample[I] = GetTotalKey(Values[uint64_t{I} * Values.size() / Sample.size()]);
  std::ranges::nth_element(Sample, Sample.begin() + Sample.size() / 2);
  Key Pivot = Sample[Sample.size() / 2];
  return From + static_cast<int32_t>(partitionBranchless(
                    Values, [&](T Value) { return GetTotalKey(Value) < Pivot; }));
}

} // namespace

extern "C" {

void mincc_java_sort_byte(int8_t *A, int32_t From, int32_t To) { sortRange(A, From, To); }
void mincc_java_sort_char(uint16_t *A, int32_t From, int32_t To) { sortRange(A, From, To); }
void mincc_java_sort_short(int16_t *A, int32_t From, int32_t To) { sortRange(A, From, To); }
void mincc_java_sort_int(int32_t *A, int32_t From, int32_t To) { sortRange(A, From, To); }
void mincc_java_sort_long(int64_t *A, int32_t From, int32_t To) { sortRange(A, From, To); }
void mincc_java_sort_float(float *A, int32_t From, int32_t To) { sortRange(A, From, To); }
void mincc_java_sort_double(double *A, int32_t From, int32_t To) { sortRange(A, From, To); }

int32_t mincc_java_partition_byte(int8_t *A, int32_t From, int32_t To) {
  return partitionRange(A, From, To);
}
int32_t mincc_java_partition_char(uint16_t *A, int32_t From, int32_t To) {
  return partitionRange(A, From, To);
}
int32_t mincc_java_partition_short(int16_t *A, int32_t From, int32_t To) {
  return partitionRange(A, From, To);
}
int32_t mincc_java_partition_int(int32_t *A, int32_t From, int32_t To) {
  return partitionRange(A, From, To);
}
int32_t mincc_java_partition_long(int64_t *A, int32_t From, int32_t To) {
  return partitionRange(A, From, To);
}
int32_t mincc_java_partition_float(float *A, int32_t From, int32_t To) {
  return partitionRange(A, From, To);
}
int32_t mincc_java_partition_double(double *A, int32_t From, int32_t To) {
  return partitionRange(A, From, To);
}

} // extern "C"

} // namespace mincc::java
