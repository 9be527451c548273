// Registers and sweeps the weak lists.
#include "WeakList.h"

#include "../Threads/SpinLock.h"

#include <utility>

namespace mincc::runtime {

WeakList *WeakList::First;

bool isMarked(const Spaces &Heap, const Object *O) {
  BlockSpace::Marks Small = Heap.Small.getMarks();
  return Small.contains(O) ? Small.isMarked(O) : isStatic(O) || LargeObjectSpace::getMark(O);
}

void WeakList::add(Object *Element) {
  static constinit SpinLock Lock;
  std::scoped_lock Guard(Lock);
  if (!std::exchange(IsRegistered, true))
    Next = std::exchange(First, this);
  Elements.push(Element);
}

void WeakList::sweepAll(const Spaces &Heap, Collection Kind) {
  for (WeakList *List = First; List; List = List->Next) {
    Vector<Object *> &Elements = List->Elements;
    int KeptCount = Kind == Collection::Minor ? List->OldCount : 0;
    for (int Index = KeptCount; Index != Elements.size(); ++Index)
      if (List->Sweep(Heap, Elements[Index]))
        Elements[KeptCount++] = Elements[Index];
    Elements.truncate(KeptCount);
    List->OldCount = KeptCount;
  }
}

bool WeakList::weakenAll() {
  bool HasWeakened = false;
  for (WeakList *List = First; List; List = List->Next) {
    if (!List->Weaken)
      continue;
    for (Object *Element : List->Elements)
      List->Weaken(Element);
    HasWeakened |= !List->Elements.empty();
  }
  return HasWeakened;
}

} // namespace mincc::runtime
