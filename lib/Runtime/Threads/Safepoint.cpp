// The handshake between the collecting thread and the others. The collector sets
// mincc_stop_requested and then reads each IsRunning; a mutator sets its IsRunning and then reads
// mincc_stop_requested. Both are sequentially consistent, so at least one sees the other's store.
#include "Safepoint.h"

#include "../Core/ProcessorCount.h"
#include "../Core/ServiceThread.h"
#include "../GC/Marker.h"
#include "Futex.h"
#include "IntrusiveList.h"
#include "SpinLock.h"

#include <pthread.h>

namespace mincc::runtime {

extern "C" {
/// Every poll reads it, so it shares its cache line with no other variable.
struct alignas(64) StopFlag : std::atomic<uint32_t> {
} mincc_stop_requested;
}

namespace {

/// The thread that stops the world holds the lock until it resumes it.
pthread_mutex_t MutatorsLock = PTHREAD_MUTEX_INITIALIZER;
IntrusiveList<Mutator> Mutators;

int Parallelism;
std::atomic<int> HelperCount;  ///< The threads in helpCollector.
std::atomic<int> SleeperCount; ///< The threads that sleep on mincc_stop_requested.
int WorkerCount;               ///< The threads that run runWorker.
std::atomic<uint32_t> WakeCount;

/// Most collections end sooner than a sleeping thread could be woken. So one thread for each other
/// processor stays awake, and marks whatever work the collector shares.
void helpCollector() {
  constexpr unsigned MaxIdleCount = 1000;
  if (++HelperCount < Parallelism)
    for (unsigned IdleCount = 0; mincc_stop_requested && IdleCount != MaxIdleCount;) {
      IdleCount = helpMarking() ? 0 : IdleCount + 1;
      if (IdleCount != 0)
        yieldProcessor();
    }
  --HelperCount;
}

void *runWorker(void * /*Unused*/) {
  for (;;) {
    uint32_t Count = WakeCount;
    helpCollector();
    waitOnFutex(WakeCount, Count);
  }
}

[[gnu::noinline]] void waitForResumption() {
  do {
    CurrentMutator.IsRunning.store(false, std::memory_order_release);
    helpCollector();
    ++SleeperCount;
    while (mincc_stop_requested)
      waitOnFutex(mincc_stop_requested, 1);
    --SleeperCount;
    CurrentMutator.IsRunning = true;
  } while (mincc_stop_requested);
}

} // namespace

void addCurrentMutator() {
  pthread_mutex_lock(&MutatorsLock);
  if (Parallelism == 0)
    Parallelism = getProcessorCount();
  CurrentMutator.IsRunning = true;
  Mutators.pushBack(&CurrentMutator);
  pthread_mutex_unlock(&MutatorsLock);
}

void enterIdle() {
  CurrentMutator.Frame = nullptr;
  CurrentMutator.IsRunning = false;
}

void removeCurrentMutator() {
  pthread_mutex_lock(&MutatorsLock);
  Mutators.remove(&CurrentMutator);
  pthread_mutex_unlock(&MutatorsLock);
}

void enterBlocking(const FrameCursor &Frame, RuntimeEntry Entry) {
  CurrentMutator.Frame = &Frame;
  CurrentMutator.Entry = Entry;
  CurrentMutator.IsRunning.store(false, std::memory_order_release);
}

void leaveBlocking() {
  CurrentMutator.IsRunning = true;
  if (mincc_stop_requested) [[unlikely]]
    waitForResumption();
}

bool tryStopOtherMutators(RuntimeEntry Entry) {
  if (mincc_stop_requested.exchange(1) != 0) {
    BlockingScope Stopped(Entry);
    return false;
  }
  pthread_mutex_lock(&MutatorsLock);
  forEachMutator([](const Mutator &Other) {
    while (&Other != &CurrentMutator && Other.IsRunning)
      yieldProcessor();
  });
  return true;
}

void resumeOtherMutators() {
  pthread_mutex_unlock(&MutatorsLock);
  mincc_stop_requested.store(0);
  if (SleeperCount != 0)
    wakeFutex(mincc_stop_requested);
}

Mutator *getNextMutator(const Mutator *Current) {
  return Current ? Mutators.getNext(Current) : Mutators.getFirst();
}

void wakeIdleMarkers() {
  int IdleCount = Parallelism - 1 - HelperCount;
  if (IdleCount <= 0)
    return;
  ++WakeCount;
  wakeFutex(WakeCount, IdleCount);
  if (WorkerCount < IdleCount && startServiceThread("mincc-marker", runWorker))
    ++WorkerCount;
}

int getParallelism() { return Parallelism; }

extern "C" {

void mincc_safepoint() { BlockingScope Stopped({__builtin_dwarf_cfa()}); }

static_assert(sizeof(FrameCursor) <= abi::CapturedFrameWordCount * sizeof(uintptr_t));

/// \p Frame is that of the wrapper of a blocking native. It holds no references, and is skipped.
void mincc_enter_blocking(const FrameCursor *Frame) {
  enterBlocking(*Frame, {reinterpret_cast<const char *>(Frame->Registers[StackPointer]) + 1});
}

void mincc_leave_blocking() { leaveBlocking(); }

} // extern "C"

} // namespace mincc::runtime
