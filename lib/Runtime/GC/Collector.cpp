// Marks from the stack, the globals and the dirty cards, then sweeps.
#include "Collector.h"

#include "../Core/Process.h"
#include "../Threads/Monitors.h"
#include "Marker.h"
#include "PrefetchQueue.h"
#include "StackRoots.h"
#include "WeakList.h"

// A block's cards fill one cache line, so threads that allocate in different blocks share none.
alignas(64) uint8_t mincc_cards[mincc::runtime::CardCount];

// The linker defines these at the two ends of the executable.
extern "C" const char __executable_start[], _end[]; // NOLINT(*-reserved-identifier,*-naming)

namespace mincc::runtime {

bool isStatic(const Object *O) { return getBytes(O) >= __executable_start && getBytes(O) < _end; }

namespace {

void markFromWord(Spaces &Heap, const Marker &Mark, uintptr_t Word) {
  const auto *Pointee = reinterpret_cast<const Object *>(Word);
  // Most pointers of a deep stack point to old objects, and need no search.
  if (Heap.Small.contains(Word) && !Heap.Small.getMarks().isMarked(Pointee))
    Mark(Heap.Small.findObject(Word));
  else if (Heap.Large.mayContain(Word))
    Mark(Heap.Large.findObject(Word));
}

/// Returns the size of the objects marked.
size_t remarkFromStack(Spaces &Heap, const Marker &Mark) {
  // The previous marks distinguish objects from garbage, so they are read before they are cleared.
  forEachStackRoot([&](uintptr_t Word) {
    if (Heap.Small.contains(Word))
      Heap.Small.ensureStartBits(Word);
  });
  Heap.Small.clearMarks();
  Heap.Large.clearMarks();
  size_t MarkedSize = 0, RootCount = 0;
  forEachStackRoot([&](uintptr_t Word) {
    markFromWord(Heap, Mark, Word);
    if (++RootCount % (Marker::SliceSize / sizeof(Word)) == 0)
      MarkedSize += markReachable(Mark);
  });
  return MarkedSize;
}

/// Returns the size scanned, counting one line for each object.
size_t markFromCards(const Spaces &Heap, const Marker &Mark) {
  size_t Scanned = 0;
  PrefetchQueue Queue;
  auto ScanOldest = [&] {
    auto [O, Card] = Queue.pop();
    forEachReference(O, Mark, Card, Card + CardSize);
    Scanned += BlockSpace::LineSize;
  };
  auto ScanCard = [&](const Object *O, uintptr_t Card) {
    if (Queue.isFull())
      ScanOldest();
    Queue.push(O, Card);
  };
  for (const Object *O : Heap.Large)
    if (LargeObjectSpace::getMark(O) && mayContainReferences(O))
      forEachCard(getBytes(O), getSize(O), [&](uintptr_t Card) {
        if (getCard(Card))
          ScanCard(O, Card);
      });
  Heap.Small.forEachDirtyObject(ScanCard);
  while (!Queue.isEmpty())
    ScanOldest();
  return Scanned;
}

/// A monitor is identified by its object's address, which must not be reused while it is locked.
/// The owner's stack has no reference to the object if the synchronized block can never end.
void markLockedObjects(Spaces &Heap, const Marker &Mark) {
  if constexpr (HasThreads)
    for (Object *Locked : findLockedObjects()) {
      auto Address = reinterpret_cast<uintptr_t>(Locked);
      if (Heap.Small.contains(Address))
        Mark(Locked);
      else
        markFromWord(Heap, Mark, Address);
    }
}

} // namespace

CollectionResult collect(Spaces &Heap, Collection Kind) {
  Heap.Large.sort();
  static constinit MarkStacks Stacks;
  Marker Mark(Heap.Small.getMarks(), Stacks);
  size_t MarkedSize = 0, RescannedSize = 0;
  if (Kind == Collection::Full) {
    MarkedSize = remarkFromStack(Heap, Mark);
  } else {
    // First, while the line marks still delimit the holes.
    forEachStackRoot([&](uintptr_t Word) { markFromWord(Heap, Mark, Word); });
    RescannedSize = markFromCards(Heap, Mark);
  }
  markLockedObjects(Heap, Mark);
  Mark(Process.OutOfMemoryError);
  for (Object **const *Root = Process.Program->Roots; *Root; ++Root)
    Mark(**Root);
  MarkedSize += markReachable(Mark);

  WeakList::sweepAll(Heap, Kind);
  Heap.SmallHashes.sweep(Heap.Small.getMarks());
  Heap.Small.sweep();
  Heap.Large.sweep();
  size_t StackSize = 0;
  forEachStack([&](Mutator &Stopped) { StackSize += getStackDepth(Stopped); });
  return {MarkedSize, RescannedSize, StackSize};
}

} // namespace mincc::runtime
