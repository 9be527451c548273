// The space of objects too large for a block. Each is allocated by the C library, which maps the
// largest ones separately and so returns them to the system when they are freed.
#pragma once

#include "../Core/Objects.h"
#include "../Core/Vector.h"
#include "BlockSpace.h"

namespace mincc::runtime {

class LargeObjectSpace {
public:
  /// Returns zeroed memory for an object, outside the addresses of \p Small, or null.
  /// It needs no lock. Pass the object to add before the next collection.
  static Object *allocateMemory(size_t Size, const BlockSpace &Small);
  void add(Object *O);

  /// Call this before mayContain and findObject, in each collection.
  void sort();
  /// A fast test that rules out most addresses for which findObject returns null.
  bool mayContain(uintptr_t Address) const { return Address - LowAddress < AddressSpan; }
  /// Returns the object that contains \p Address, or null.
  Object *findObject(uintptr_t Address) const;

  /// Like a small object's, the mark stays set until the next full collection.
  static bool &getMark(const Object *O) { return getHeader(O)->IsMarked; }
  /// For the identity hash. It starts as zero.
  static uint32_t &getHashEntry(const Object *O) { return getHeader(O)->HashEntry; }
  void clearMarks();
  /// Frees the unmarked objects, and cleans the cards of all.
  void sweep();
  /// Releases the memory of freed objects to the system.
  void shrinkToFit();

  Object *const *begin() const { return Objects.begin(); }
  Object *const *end() const { return Objects.end(); }
  /// The size of the objects that the last sweep left.
  size_t getOccupiedSize() const { return OccupiedSize; }

private:
  struct alignas(16) Header {
    bool IsMarked;
    uint32_t HashEntry;
  };
  static Header *getHeader(const Object *O) { return reinterpret_cast<Header *>(getBytes(O)) - 1; }

  Vector<Object *> Objects;
  uintptr_t LowAddress = 0, AddressSpan = 0; ///< Of all objects, as of the last sort.
  size_t OccupiedSize = 0;
  size_t PeakSize = 0; ///< Since memory was last released to the system.
  bool IsSorted = true;
};

} // namespace mincc::runtime
