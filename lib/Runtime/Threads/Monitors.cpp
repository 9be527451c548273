// Monitors (JLS 17.1 and 17.2). An object has no lock word. Objects never move, so its address
// selects a bucket of a table, which it occupies only while it is locked: one compare-and-swap to
// enter, and plain stores to exit. If another object occupies the bucket, it gets an *overflow*
// record instead, so that unrelated objects never wait for each other.
#include "Monitors.h"

#include "../Core/Failure.h"
#include "../Core/Vector.h"
#include "Events.h"
#include "IntrusiveList.h"
#include "Safepoint.h"
#include "SpinLock.h"

#include <cstdlib>
#include <utility>

namespace mincc::runtime {
namespace {

using abi::Object;

struct OverflowRecord {
  const Object *Key;
  const Mutator *Owner;
  uint32_t Depth;
  OverflowRecord *Next;
};

/// A thread that waits to enter a monitor, or to be notified. It is on that thread's stack.
struct Waiter {
  const Object *Key;
  ThreadEvents *Events;
  IntrusiveList<Waiter> *List = nullptr; ///< Null once it has been woken.
  Waiter *Next = nullptr, *Previous = nullptr;
};

class alignas(64) Bucket {
public:
  static Bucket &get(const Object *O);

  /// Succeeds if the calling thread occupies the bucket with \p O.
  bool tryReenter(const Object *O) {
    // A plain load would fetch the cache line for reading, and tryOccupy then again for writing.
    asm("prefetchw %0" : : "m"(*this));
    if (!isOwnOccupant(O))
      return false;
    ++Depth;
    return true;
  }

  /// The fast path, which fails if the bucket is occupied.
  bool tryOccupy(const Object *O) {
    const Object *Free = nullptr;
    if (!Key.compare_exchange_strong(Free, O))
      return false;
    if (Overflow.load() && isLockedInOverflow(O)) [[unlikely]] {
      vacate(O);
      return false;
    }
    Owner.store(&CurrentMutator, std::memory_order_relaxed);
    return true;
  }

  /// Returns the number of times that the calling thread has re-entered \p O, or null if it does
  /// not own \p O.
  uint32_t *findOwnDepth(const Object *O) {
    return isOwnOccupant(O) ? &Depth : Overflow.load() ? findOwnOverflowDepth(O) : nullptr;
  }

  void exit(const Object *O) {
    if (!isOwnOccupant(O)) [[unlikely]]
      return exitOverflow(O);
    if (Depth != 0) {
      --Depth;
      return;
    }
    Owner.store(nullptr, std::memory_order_relaxed);
    vacate(O);
  }

  bool tryAcquire(const Object *O);
  /// \p WasQueued is true if the caller may have been woken as the successor of an owner.
  void acquire(const Object *O, bool WasQueued);
  /// The caller owns \p O at depth zero. Returns true if it was notified.
  bool wait(const Object *O, Deadline Time);
  void notify(const Object *O, bool NotifiesAll);
  void appendLockedObjects(Vector<Object *> &Locked);

private:
  bool isOwnOccupant(const Object *O) const {
    return Key.load(std::memory_order_relaxed) == O &&
           Owner.load(std::memory_order_relaxed) == &CurrentMutator;
  }

  /// The processor may load NeedsWake before it stores Key. waitInQueue allows for that.
  void vacate(const Object *O) {
    Key.store(nullptr, std::memory_order_release);
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (NeedsWake.load(std::memory_order_relaxed)) [[unlikely]]
      wakeSuccessor(O);
  }

  OverflowRecord *findOverflow(const Object *O) const {
    OverflowRecord *Record = Overflow.load(std::memory_order_relaxed);
    while (Record && Record->Key != O)
      Record = Record->Next;
    return Record;
  }

  bool isLockedInOverflow(const Object *O);
  uint32_t *findOwnOverflowDepth(const Object *O);
  bool tryAcquireInOverflow(const Object *O);
  void removeOverflow(OverflowRecord *Removed);
  void exitOverflow(const Object *O);
  void addEntrant(Waiter &Added);
  void wakeSuccessor(const Object *O);
  bool spinToAcquire(const Object *O);
  bool waitInQueue(const Object *O);

  // The occupant. Only its owner writes Owner and Depth.
  std::atomic<const Object *> Key;
  std::atomic<const Mutator *> Owner;
  uint32_t Depth = 0;
  /// False while a woken entrant has yet to run, which then sets it again for the others.
  std::atomic<bool> NeedsWake;

  SpinLock Lock;                 ///< Guards the members below.
  bool HasMixedEntrants = false; ///< False if all of Entrants have one key.
  std::atomic<OverflowRecord *> Overflow;
  IntrusiveList<Waiter> Entrants, WaitSet;
};

constexpr unsigned IndexBits = 12;
constinit Bucket Table[1 << IndexBits];

Bucket &Bucket::get(const Object *O) {
  // Fibonacci hashing.
  auto Address = static_cast<uint32_t>(reinterpret_cast<uintptr_t>(O) / abi::ObjectAlignment);
  return Table[Address * 0x9E3779B9 >> (32 - IndexBits)];
}

[[gnu::noinline]] bool Bucket::isLockedInOverflow(const Object *O) {
  std::scoped_lock Guard(Lock);
  return findOverflow(O) != nullptr;
}

[[gnu::noinline]] uint32_t *Bucket::findOwnOverflowDepth(const Object *O) {
  std::scoped_lock Guard(Lock);
  OverflowRecord *Record = findOverflow(O);
  return Record && Record->Owner == &CurrentMutator ? &Record->Depth : nullptr;
}

/// This stores Overflow and then loads Key, and tryOccupy does the reverse, so at most one
/// succeeds.
bool Bucket::tryAcquireInOverflow(const Object *O) {
  std::scoped_lock Guard(Lock);
  if (findOverflow(O))
    return false;
  auto *Record = static_cast<OverflowRecord *>(malloc(sizeof(OverflowRecord)));
  if (!Record)
    fail(NoLine, "out of memory");
  *Record = {O, &CurrentMutator, 0, Overflow};
  Overflow = Record;
  if (Key != O)
    return true;
  removeOverflow(Record);
  return false;
}

void Bucket::removeOverflow(OverflowRecord *Removed) {
  if (Overflow == Removed)
    Overflow = Removed->Next;
  for (OverflowRecord *Record = Overflow; Record; Record = Record->Next)
    if (Record->Next == Removed)
      Record->Next = Removed->Next;
  free(Removed);
}

[[gnu::noinline]] void Bucket::exitOverflow(const Object *O) {
  {
    std::scoped_lock Guard(Lock);
    OverflowRecord *Record = findOverflow(O);
    if (Record->Depth-- != 0)
      return;
    removeOverflow(Record);
  }
  wakeSuccessor(O);
}

/// Fails only if another thread owns \p O, or is about to release it.
bool Bucket::tryAcquire(const Object *O) {
  if (Key == O || (Overflow && isLockedInOverflow(O)))
    return false;
  return tryOccupy(O) || (Key != O && tryAcquireInOverflow(O));
}

void Bucket::addEntrant(Waiter &Added) {
  HasMixedEntrants =
      !Entrants.empty() && (HasMixedEntrants || Entrants.getFirst()->Key != Added.Key);
  Added.List = &Entrants;
  Entrants.pushBack(&Added);
  Added.Events->setStatus(ThreadStatus::Blocked);
  NeedsWake = true;
}

[[gnu::noinline]] void Bucket::wakeSuccessor(const Object *O) {
  std::unique_lock Guard(Lock);
  Waiter *Successor = Entrants.getFirst();
  while (Successor && Successor->Key != O)
    Successor = HasMixedEntrants ? Entrants.getNext(Successor) : nullptr;
  if (!Successor)
    return;
  Entrants.remove(Successor);
  Successor->List = nullptr;
  NeedsWake.store(HasMixedEntrants && !Entrants.empty(), std::memory_order_relaxed);
  ThreadEvents &Events = *Successor->Events;
  bool IsSleeping = Events.post(MonitorEvent);
  Guard.unlock();
  if (IsSleeping)
    wakeFutex(Events.Bits);
}

/// The exponential back-off leaves the cache line with the owner, which may re-enter many times.
bool Bucket::spinToAcquire(const Object *O) {
  constexpr unsigned MinPauseCount = 16, MaxPauseCount = 512;
  for (unsigned Count = MinPauseCount; !tryAcquire(O); Count *= 2) {
    if (Count > MaxPauseCount || getParallelism() == 1)
      return false;
    pauseProcessor(Count);
  }
  return true;
}

/// Returns true if it acquired \p O, and false once it has been woken.
bool Bucket::waitInQueue(const Object *O) {
  Waiter Self{O, CurrentEvents};
  CurrentEvents->clear(MonitorEvent);
  {
    std::scoped_lock Guard(Lock);
    addEntrant(Self);
  }
  // An owner that was exiting may have missed NeedsWake, but its store is visible long before this
  // timeout. Any later exit sees the flag.
  constexpr int64_t RecheckNanoseconds = 1'000'000;
  bool IsAcquired = tryAcquire(O) ||
                    (!CurrentEvents->waitFor(MonitorEvent, getDeadlineAfter(RecheckNanoseconds)) &&
                     tryAcquire(O));
  if (!IsAcquired)
    CurrentEvents->waitFor(MonitorEvent, NoDeadline);
  std::scoped_lock Guard(Lock);
  if (Self.List)
    Entrants.remove(&Self);
  return IsAcquired;
}

void Bucket::acquire(const Object *O, bool WasQueued) {
  while (!spinToAcquire(O)) {
    WasQueued = true;
    if (waitInQueue(O))
      break;
  }
  if (!WasQueued)
    return;
  CurrentEvents->setStatus(ThreadStatus::Runnable);
  std::scoped_lock Guard(Lock);
  NeedsWake.store(!Entrants.empty(), std::memory_order_relaxed);
}

bool Bucket::wait(const Object *O, Deadline Time) {
  Waiter Self{O, CurrentEvents, &WaitSet};
  CurrentEvents->clear(MonitorEvent);
  std::unique_lock Guard(Lock);
  WaitSet.pushBack(&Self);
  CurrentEvents->setWaiting(Time);
  Guard.unlock();
  exit(O);
  CurrentEvents->waitFor(MonitorEvent | InterruptEvent, Time);
  Guard.lock();
  bool WasNotified = Self.List != &WaitSet;
  if (Self.List)
    Self.List->remove(&Self);
  Guard.unlock();
  acquire(O, /*WasQueued=*/true);
  return WasNotified;
}

/// A notified thread could not run yet, so it becomes an entrant without being woken.
void Bucket::notify(const Object *O, bool NotifiesAll) {
  if (WaitSet.empty()) // Only an owner of O adds a waiter for it.
    return;
  std::scoped_lock Guard(Lock);
  for (Waiter *Next = WaitSet.getFirst(); Next;) {
    Waiter *Current = std::exchange(Next, WaitSet.getNext(Next));
    if (Current->Key != O)
      continue;
    WaitSet.remove(Current);
    addEntrant(*Current);
    if (!NotifiesAll)
      return;
  }
}

/// A stopped thread may enter or exit a monitor meanwhile, but that object is a root of its stack.
void Bucket::appendLockedObjects(Vector<Object *> &Locked) {
  if (const Object *Occupant = Key.load(std::memory_order_relaxed))
    Locked.push(const_cast<Object *>(Occupant));
  if (!Overflow.load(std::memory_order_relaxed))
    return;
  std::scoped_lock Guard(Lock);
  for (const OverflowRecord *Record = Overflow; Record; Record = Record->Next)
    Locked.push(const_cast<Object *>(Record->Key));
}

[[gnu::noinline]] void enterSlowPath(const Object *O, const void *CFA) {
  Bucket &Entered = Bucket::get(O);
  if (uint32_t *Depth = Entered.findOwnDepth(O)) {
    ++*Depth;
  } else if (!Entered.tryAcquire(O)) {
    BlockingScope Stopped({CFA, O});
    Entered.acquire(O, /*WasQueued=*/false);
  }
}

} // namespace

std::span<Object *const> findLockedObjects() {
  static constinit Vector<Object *> Locked;
  Locked.truncate(0);
  for (Bucket &Scanned : Table)
    Scanned.appendLockedObjects(Locked);
  return {Locked.begin(), Locked.end()};
}

extern "C" {

void mincc_monitor_enter(const Object *O) {
  if (Bucket &Entered = Bucket::get(O); !Entered.tryReenter(O) && !Entered.tryOccupy(O))
      [[unlikely]]
    enterSlowPath(O, __builtin_dwarf_cfa());
}

void mincc_monitor_exit(const Object *O) { Bucket::get(O).exit(O); }

bool mincc_monitor_is_held(const Object *O) { return Bucket::get(O).findOwnDepth(O) != nullptr; }

// The calling thread owns the monitor in these two.

void mincc_monitor_notify(const Object *O, bool NotifiesAll) {
  Bucket::get(O).notify(O, NotifiesAll);
}

/// Returns false after an interrupt or the timeout. A negative \p Nanoseconds means no timeout.
bool mincc_monitor_wait(const Object *O, int64_t Nanoseconds) {
  Bucket &Entered = Bucket::get(O);
  uint32_t Depth = std::exchange(*Entered.findOwnDepth(O), 0);
  bool WasNotified = Entered.wait(O, getDeadlineAfter(Nanoseconds));
  *Entered.findOwnDepth(O) = Depth;
  return WasNotified;
}

} // extern "C"

} // namespace mincc::runtime
