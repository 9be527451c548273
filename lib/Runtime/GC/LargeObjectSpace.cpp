// Allocates, finds and frees large objects.
#include "LargeObjectSpace.h"

#include "../Core/Pages.h"
#include "Cards.h"

#include <algorithm>
#include <malloc.h>

namespace mincc::runtime {

/// Reusing memory is much faster than mapping it again, so only larger arrays get their own
/// mapping.
constexpr int MappingThreshold = sizeof(void *) == 4 ? 4 << 20 : 32 << 20;
/// How much freed memory is kept for reuse.
constexpr int MaxRetainedFreeSize = 96 << 20;
constexpr size_t MinSizeForHugePages = 4 << 20;

Object *LargeObjectSpace::allocateMemory(size_t Size, const BlockSpace &Small) {
  static std::atomic<bool> IsConfigured;
  if (!IsConfigured.load(std::memory_order_relaxed)) {
    mallopt(M_MMAP_THRESHOLD, MappingThreshold);
    mallopt(M_TRIM_THRESHOLD, MaxRetainedFreeSize);
    IsConfigured.store(true, std::memory_order_relaxed);
  }
  auto *Memory = static_cast<Header *>(calloc(1, sizeof(Header) + Size));
  // With few addresses left, the system may reuse those of unmapped blocks.
  if (!Memory || Small.overlaps(reinterpret_cast<uintptr_t>(Memory), sizeof(Header) + Size)) {
    free(Memory);
    return nullptr;
  }
  auto *O = reinterpret_cast<Object *>(Memory + 1);
  if (Size >= MinSizeForHugePages)
    preferHugePages(getBytes(O), getBytes(O) + Size);
  return O;
}

void LargeObjectSpace::add(Object *O) {
  Objects.push(O);
  IsSorted = false;
}

void LargeObjectSpace::sort() {
  if (!IsSorted)
    Objects.sortByKey<[](const Object *O) { return reinterpret_cast<uintptr_t>(O); }>();
  IsSorted = true;
  LowAddress = AddressSpan = 0;
  if (!Objects.empty()) {
    LowAddress = reinterpret_cast<uintptr_t>(Objects[0]);
    AddressSpan =
        reinterpret_cast<uintptr_t>(Objects.back()) + getSize(Objects.back()) - LowAddress;
  }
}

Object *LargeObjectSpace::findObject(uintptr_t Address) const {
  auto AddressOf = [](const Object *O) { return reinterpret_cast<uintptr_t>(O); };
  if (Objects.empty() || Address < AddressOf(*Objects.begin()))
    return nullptr;
  Object *O = std::ranges::upper_bound(Objects, Address, {}, AddressOf)[-1];
  return Address - AddressOf(O) < getSize(O) ? O : nullptr;
}

void LargeObjectSpace::clearMarks() {
  for (const Object *O : Objects)
    getMark(O) = false;
}

void LargeObjectSpace::sweep() {
  size_t FreedSize = 0;
  OccupiedSize = 0;
  int LiveCount = 0;
  for (Object *O : Objects) {
    if (mayContainReferences(O))
      forEachCard(getBytes(O), getSize(O), [](uintptr_t Card) { getCard(Card) = 0; });
    if (getMark(O)) {
      OccupiedSize += getSize(O);
      Objects[LiveCount++] = O;
    } else {
      FreedSize += getSize(O);
      free(getHeader(O));
    }
  }
  Objects.truncate(LiveCount);
  // Without malloc_trim, the C library releases only the top of its heap.
  PeakSize = std::max(PeakSize, OccupiedSize + FreedSize);
  if (PeakSize - OccupiedSize > MaxRetainedFreeSize)
    shrinkToFit();
}

void LargeObjectSpace::shrinkToFit() {
  malloc_trim(0);
  PeakSize = OccupiedSize;
}

} // namespace mincc::runtime
