// Checks the heap after each collection of the stress mode. A missing write barrier or root appears
// here as a reference to an object that was freed.
#include "Collector.h"

#include "../Core/Process.h"

namespace mincc::runtime {

void verifyHeap(const Spaces &Heap) {
  BlockSpace::Marks Small = Heap.Small.getMarks();
  auto IsLive = [&](const Object *O) {
    if (Small.contains(O))
      return Small.isMarked(O);
    return !O || isStatic(O) || Heap.Large.findObject(reinterpret_cast<uintptr_t>(O)) == O;
  };
  auto Check = [&](const void *Holder, const Object *O) {
    if (!IsLive(O))
      fail(NoLine, "internal error in the collector: %p refers to %p, which was freed", Holder,
           static_cast<const void *>(O));
  };
  auto CheckObject = [&](const Object *Holder) {
    forEachReference(Holder, [&](const Object *O) { Check(Holder, O); });
  };
  for (Object **const *Root = Process.Program->Roots; *Root; ++Root)
    Check(static_cast<const void *>(*Root), **Root);
  Heap.Small.forEachMarkedObject(CheckObject);
  for (const Object *O : Heap.Large)
    CheckObject(O);
}

} // namespace mincc::runtime
