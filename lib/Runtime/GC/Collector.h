// Finds the live objects and frees the rest. Objects never move, so the stack can be scanned
// conservatively: any live word that points into an object is a root.
#pragma once

#include "BlockSpace.h"
#include "IdentityHashes.h"
#include "LargeObjectSpace.h"

namespace mincc::runtime {

enum class Collection : uint8_t {
  Minor, ///< Assumes that old objects are live, and scans only those on dirty cards.
  Full
};

struct Spaces {
  BlockSpace Small;
  LargeObjectSpace Large;
  IdentityHashTable SmallHashes;

  size_t getOccupiedSize() const {
    return Small.getOccupiedSize() + Large.getOccupiedSize() + SmallHashes.getOccupiedSize();
  }
};

struct CollectionResult {
  size_t MarkedSize;    ///< Of the objects that were not marked before.
  size_t RescannedSize; ///< Of the dirty cards of old objects.
  size_t StackSize;     ///< Of all threads.
};

/// Requires that the calling thread has stopped the world.
CollectionResult collect(Spaces &Heap, Collection Kind);

/// Terminates the program unless every reference in a live object or a global points to a live
/// object. Call it just after a collection.
void verifyHeap(const Spaces &Heap);

/// Returns true if \p O is a literal in the executable. Such objects refer only to each other.
bool isStatic(const Object *O);

} // namespace mincc::runtime
