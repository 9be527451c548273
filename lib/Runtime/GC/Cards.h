// The card table, in which the write barrier records where references were stored. It is indexed by
// the low 32 bits of an address, so the barrier needs no base and no test. Addresses 4 GB apart
// share a card, which only causes redundant scanning.
#pragma once

#include "mincc/Runtime/ABI.h"

extern "C" uint8_t mincc_cards[];

namespace mincc::runtime {

inline constexpr size_t CardSize = size_t{1} << abi::CardShift;
inline constexpr size_t CardCount = size_t{1} << (32 - abi::CardShift);

inline uint8_t &getCard(uintptr_t Address) {
  return mincc_cards[static_cast<uint32_t>(Address) >> abi::CardShift];
}

/// Visits the address of each card that overlaps \p Size bytes at \p Begin.
template <typename VisitFn>
void forEachCard(const char *Begin, size_t Size, VisitFn Visit) {
  auto First = reinterpret_cast<uintptr_t>(Begin);
  for (uintptr_t Card = First / CardSize * CardSize; Card < First + Size; Card += CardSize)
    Visit(Card);
}

} // namespace mincc::runtime
