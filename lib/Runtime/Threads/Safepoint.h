// Stops all threads, so that one of them can collect. A *mutator* is a thread that runs compiled
// code. It is either running, or stopped at a call whose frame has a stack map: in a poll, in an
// allocation, or in a native that blocks. A stopped mutator waits for the end of a collection
// before it runs again. Without threads, all of this reduces to the one mutator.
#pragma once

#include "../Core/Thread.h"
#include "../Unwind/FrameCursor.h"

#include <atomic>

namespace mincc::runtime {

/// The boundary between compiled code's frames and the runtime's. The runtime's frames are not
/// scanned, because their unused words hold stale addresses.
struct RuntimeEntry {
  const void *CFA; ///< The stack pointer of the compiled code.
  /// An object that the runtime uses after the collection, or null.
  const abi::Object *Operand = nullptr;
};

struct Mutator {
  // These two are valid while it is stopped.
  const FrameCursor *Frame; ///< Null if it has no frames left.
  RuntimeEntry Entry;

  std::atomic<bool> IsRunning;
  Mutator *Next, *Previous;
};
extern constinit MINCC_THREAD_LOCAL Mutator CurrentMutator;

/// Returns \p Owner's copy of \p Variable, which is one of the calling thread's MINCC_THREAD_LOCAL
/// variables. Each thread has the same layout of those.
template <typename T>
T &getVariableOf(Mutator &Owner, T &Variable) {
  if constexpr (!HasThreads)
    return Variable;
  uintptr_t Distance =
      reinterpret_cast<uintptr_t>(&Owner) - reinterpret_cast<uintptr_t>(&CurrentMutator);
  return *reinterpret_cast<T *>(reinterpret_cast<uintptr_t>(&Variable) + Distance);
}

/// The size of the frames of compiled code on the stack of \p Stopped.
inline size_t getStackDepth(Mutator &Stopped) {
  return getVariableOf(Stopped, CurrentThread).StackTop -
         static_cast<const char *>(Stopped.Entry.CFA);
}

void addCurrentMutator();
/// Stops the calling thread, which has no frames of compiled code, until leaveBlocking.
void enterIdle();
/// The calling thread must be idle.
void removeCurrentMutator();

/// Stops the calling thread at \p Frame, which must stay active until leaveBlocking. Meanwhile, the
/// thread must not use the collector's state or any reference that is in an object.
void enterBlocking(const FrameCursor &Frame, RuntimeEntry Entry);
void leaveBlocking();

/// enterBlocking, for the lifetime of a variable.
class BlockingScope {
public:
  [[gnu::always_inline]] explicit BlockingScope(RuntimeEntry Entry) {
    captureFrame(&Frame);
    enterBlocking(Frame, Entry);
  }
  BlockingScope(const BlockingScope &) = delete;
  BlockingScope &operator=(const BlockingScope &) = delete;
  ~BlockingScope() { leaveBlocking(); }

private:
  FrameCursor Frame;
};

/// The parts of the functions below that only a program with threads has.
bool tryStopOtherMutators(RuntimeEntry Entry);
void resumeOtherMutators();
Mutator *getNextMutator(const Mutator *Current);

/// Stops every other mutator and returns true, or else waits until another thread that is doing so
/// has resumed them, and returns false.
inline bool tryStopTheWorld(RuntimeEntry Entry) {
  if constexpr (HasThreads)
    if (!tryStopOtherMutators(Entry))
      return false;
  CurrentMutator.Entry = Entry;
  return true;
}

inline void stopTheWorld(RuntimeEntry Entry) {
  while (!tryStopTheWorld(Entry)) {
  }
}

inline void resumeTheWorld() {
  if constexpr (HasThreads)
    resumeOtherMutators();
}

/// Requires that the calling thread has stopped the world.
void forEachMutator(auto Visit) {
  if constexpr (HasThreads) {
    for (Mutator *Next = nullptr; (Next = getNextMutator(Next));)
      Visit(*Next);
  } else {
    Visit(CurrentMutator);
  }
}

/// Wakes more threads to call helpMarking, if any processor is idle.
void wakeIdleMarkers();

/// Returns getProcessorCount() as of the start of the program.
int getParallelism();

} // namespace mincc::runtime
