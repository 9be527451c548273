// The natives of java.lang.ref. A reference holds its referent's address in an integer field, which
// marking ignores. A weak list has each reference that is not cleared, and the collector clears
// and enqueues those whose referents are dead.
#include "../GC/WeakList.h"
#include "../Threads/Events.h"
#include "../Threads/IntrusiveList.h"
#include "../Threads/SpinLock.h"

#include <utility>

namespace mincc::java {

using namespace runtime;

struct ReferenceQueue;

// These three have the layouts of the Java classes.

struct Reference : Object {
  uint64_t ReferentAddress : 63;
  uint64_t IsSoft : 1;
  ReferenceQueue *Queue;  ///< Null once the reference has been enqueued.
  Reference *NextInQueue; ///< Null unless it is enqueued. The last one points to itself.

  Object *getReferent() const {
    return reinterpret_cast<Object *>(static_cast<uintptr_t>(ReferentAddress));
  }
};

struct SoftReference : Reference {
  Object *RetainedReferent;
};

struct ReferenceQueue : Object {
  Reference *Head;
};

namespace {

/// A thread in ReferenceQueue.remove. It is on that thread's stack.
struct Waiter {
  const ReferenceQueue *Queue;
  ThreadEvents *Events;
  Waiter *Next = nullptr, *Previous = nullptr;
};

/// Guards Waiters and all queues. The collector takes it too, because a waiter is not stopped.
constinit SpinLock QueueLock;
IntrusiveList<Waiter> Waiters;

void wakeWaiters(const ReferenceQueue *Queue) {
  if constexpr (HasThreads)
    for (Waiter *Each = Waiters.getFirst(); Each; Each = Waiters.getNext(Each))
      if (Each->Queue == Queue && Each->Events->post(MonitorEvent))
        wakeFutex(Each->Events->Bits);
}

template <typename T>
void storeWithBarrier(T *&Field, T *Value) {
  Field = Value;
  getCard(reinterpret_cast<uintptr_t>(&Field)) = 1;
}

void clear(Reference *Cleared) {
  Cleared->ReferentAddress = 0;
  if (Cleared->IsSoft)
    static_cast<SoftReference *>(Cleared)->RetainedReferent = nullptr;
}

bool clearAndEnqueue(Reference *Cleared) {
  clear(Cleared);
  if (!Cleared->Queue)
    return false;
  std::scoped_lock Guard(QueueLock);
  ReferenceQueue *Queue = std::exchange(Cleared->Queue, nullptr);
  if (!Queue)
    return false;
  if (!Queue->Head)
    wakeWaiters(Queue);
  storeWithBarrier(Cleared->NextInQueue, Queue->Head ? Queue->Head : Cleared);
  storeWithBarrier(Queue->Head, Cleared);
  return true;
}

bool sweepReference(const Spaces &Heap, Object *Element) {
  auto *Swept = static_cast<Reference *>(Element);
  if (!isMarked(Heap, Swept) || !Swept->getReferent())
    return false;
  if (!isMarked(Heap, Swept->getReferent())) {
    clearAndEnqueue(Swept);
    return false;
  }
  if (Swept->IsSoft) // Undoes weakenReference.
    static_cast<SoftReference *>(Swept)->RetainedReferent = Swept->getReferent();
  return true;
}

void weakenReference(Object *Element) {
  static_cast<SoftReference *>(Element)->RetainedReferent = nullptr;
}

constinit WeakList WeakReferences(sweepReference), SoftReferences(sweepReference, weakenReference);

} // namespace

extern "C" {

void mincc_reference_set_weak(Reference *Weak, Object *Referent) {
  Weak->ReferentAddress = reinterpret_cast<uintptr_t>(Referent);
  WeakReferences.add(Weak);
}

void mincc_reference_set_soft(SoftReference *Soft, Object *Referent) {
  Soft->ReferentAddress = reinterpret_cast<uintptr_t>(Referent);
  Soft->IsSoft = true;
  storeWithBarrier(Soft->RetainedReferent, Referent);
  SoftReferences.add(Soft);
}

Object *mincc_reference_get(const Reference *Value) { return Value->getReferent(); }
void mincc_reference_clear(Reference *Value) { clear(Value); }
bool mincc_reference_enqueue(Reference *Value) { return clearAndEnqueue(Value); }
bool mincc_reference_is_enqueued(const Reference *Value) { return Value->NextInQueue != nullptr; }

Reference *mincc_reference_dequeue(ReferenceQueue *Queue) {
  std::scoped_lock Guard(QueueLock);
  Reference *Head = Queue->Head;
  if (Head) {
    Reference *Next = std::exchange(Head->NextInQueue, nullptr);
    storeWithBarrier(Queue->Head, Next == Head ? nullptr : Next);
  }
  return Head;
}

#if MINCC_THREADS
/// Waits until \p Queue is not empty, for an interrupt, or for a timeout that is not negative.
void mincc_reference_wait(const ReferenceQueue *Queue, int64_t Nanoseconds) {
  Waiter Self{Queue, CurrentEvents};
  CurrentEvents->clear(MonitorEvent);
  std::unique_lock Guard(QueueLock);
  if (Queue->Head)
    return;
  Waiters.pushBack(&Self);
  Guard.unlock();
  Deadline Time = getDeadlineAfter(Nanoseconds);
  CurrentEvents->setWaiting(Time);
  CurrentEvents->waitFor(MonitorEvent | InterruptEvent, Time);
  CurrentEvents->setStatus(ThreadStatus::Runnable);
  Guard.lock();
  Waiters.remove(&Self);
}
#endif

} // extern "C"

} // namespace mincc::java
