// Starts and ends the program's threads, which are POSIX threads. One that has finished stays idle
// for a short time, because reusing it is many times faster than creating another.
#include "../Core/Failure.h"
#include "../Core/FlushThread.h"
#include "../Core/Limits.h"
#include "../Core/Process.h"
#include "../Core/SystemFile.h"
#include "Events.h"
#include "IntrusiveList.h"
#include "Safepoint.h"
#include "SpinLock.h"

#include <algorithm>
#include <pthread.h>

namespace mincc::runtime {

namespace {

/// IA-32 has addresses for about 2,000 stacks of this size.
constexpr uint64_t DefaultThreadStackLimit = sizeof(void *) == 4 ? 1 << 20 : 8 << 20;

void (*ThreadEntry)(abi::Object *Thread);

/// For the time before mincc_thread_attach, and while the thread is idle.
constinit thread_local ThreadEvents InitialEvents{};

void registerCurrentThread() {
  CurrentEvents = &InitialEvents;
  addCurrentMutator();
}

/// Debuggers and the unwinder treat this as the outermost frame.
[[gnu::naked]] void callAsOutermost(abi::Object * /*Thread*/,
                                    void (* /*Function*/)(abi::Object *)) {
#ifdef __x86_64__
  asm(".cfi_undefined rip\n push %rax\n call *%rsi\n pop %rax\n ret");
#else
  asm(".cfi_undefined eip\n sub $8, %esp\n push 12(%esp)\n call *20(%esp)\n add $12, %esp\n ret");
#endif
}

/// It is on the stack of that thread.
struct IdleThread {
  ThreadEvents *Events;
  abi::Object *Assigned = nullptr;
  IdleThread *Next = nullptr, *Previous = nullptr;
};

constinit SpinLock IdleLock;
IntrusiveList<IdleThread> IdleThreads;
size_t DefaultStackSize; ///< That of every idle thread.
bool ReusesThreads;      ///< False under a debugger, which would list the idle ones.

/// Returns the next thread to run, or null after a timeout.
abi::Object *waitForReuse() {
  constexpr int64_t TimeoutNanoseconds = 10'000'000;
  IdleThread Self{&InitialEvents};
  InitialEvents.clear(PermitEvent);
  std::unique_lock Guard(IdleLock);
  IdleThreads.pushBack(&Self);
  Guard.unlock();
  InitialEvents.waitFor(PermitEvent, getDeadlineAfter(TimeoutNanoseconds));
  Guard.lock();
  if (!Self.Assigned)
    IdleThreads.remove(&Self);
  return Self.Assigned;
}

/// Chooses the thread that became idle last, which may still be spinning.
bool tryReuseIdleThread(abi::Object *Thread) {
  std::unique_lock Guard(IdleLock);
  if (IdleThreads.empty())
    return false;
  IdleThread *Idle = IdleThreads.getLast();
  IdleThreads.remove(Idle);
  Idle->Assigned = Thread;
  ThreadEvents &Events = *Idle->Events;
  bool IsSleeping = Events.post(PermitEvent);
  Guard.unlock();
  if (IsSleeping)
    wakeFutex(Events.Bits);
  return true;
}

/// Sets CurrentThread's bounds, with \p Top as the top. Returns the size of the whole stack.
size_t measureStack(void *Top) {
  pthread_attr_t Attributes;
  void *Bottom = nullptr;
  size_t Size = 0;
  if (pthread_getattr_np(pthread_self(), &Attributes) != 0)
    fail(NoLine, "out of memory: cannot start a thread");
  pthread_attr_getstack(&Attributes, &Bottom, &Size);
  pthread_attr_destroy(&Attributes);
  CurrentThread.StackBottom = static_cast<char *>(Bottom);
  CurrentThread.StackTop = static_cast<char *>(Top);
  CurrentThread.StackLimit =
      CurrentThread.StackTop - CurrentThread.StackBottom - abi::ThreadStackReserve;
  return Size;
}

void *runThreads(void *First) {
  bool IsReusable = measureStack(__builtin_frame_address(0)) == DefaultStackSize && ReusesThreads;
  registerCurrentThread();
  for (auto *Thread = static_cast<abi::Object *>(First);;) {
    resetStackLimit();
    callAsOutermost(Thread, ThreadEntry);
    CurrentEvents = &InitialEvents;
    enterIdle();
    if (!IsReusable || CurrentThread.HasOverflowed || !(Thread = waitForReuse()))
      break;
    leaveBlocking();
  }
  removeCurrentMutator();
  return nullptr;
}

bool tryCreateThread(abi::Object *Thread, size_t StackSize) {
  pthread_attr_t Attributes;
  pthread_attr_init(&Attributes);
  pthread_attr_setdetachstate(&Attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_setstacksize(&Attributes, StackSize);
  pthread_t Created{};
  bool IsCreated = pthread_create(&Created, &Attributes, runThreads, Thread) == 0;
  pthread_attr_destroy(&Attributes);
  return IsCreated;
}

/// Returns the size of a stack whose checks allow \p Limit bytes.
size_t getStackSize(uint64_t Limit) {
  constexpr uint64_t MaxLimit = sizeof(void *) == 4 ? 1000 << 20 : uint64_t{1} << 36;
  return std::min(Limit, MaxLimit) + abi::ThreadStackReserve;
}

} // namespace

extern "C" {

[[noreturn]] void mincc_start_threaded(const abi::Program *Program, int ArgumentCount,
                                       char **Arguments, void (*Entry)(abi::Object *)) {
  ThreadEntry = Entry;
  registerCurrentThread();
  mincc_start(Program, ArgumentCount, Arguments);
}

/// Returns false if the system cannot create another thread.
bool mincc_thread_start(abi::Object *Thread, int64_t RequestedStackSize) {
  if (DefaultStackSize == 0) { // No other thread exists yet.
    DefaultStackSize =
        getStackSize(std::max(DefaultThreadStackLimit, readEnvironmentNumber("MINCC_STACK_LIMIT")));
    ReusesThreads = !isTraced();
    startFlushThread();
  }
  // A frame can be larger than the JDK's, so on x86-64 a requested size is doubled.
  constexpr uint64_t Scale = sizeof(void *) / 4;
  // Under a limit on memory, a smaller stack is better than none.
  for (size_t Size = getStackSize(Scale * std::max<int64_t>(RequestedStackSize, 0));
       Size > DefaultStackSize; Size /= 2)
    if (tryCreateThread(Thread, Size))
      return true;
  return tryReuseIdleThread(Thread) || tryCreateThread(Thread, DefaultStackSize);
}

void mincc_thread_pause() { pauseProcessor(1); }
void mincc_thread_yield() { sched_yield(); }

} // extern "C"

} // namespace mincc::runtime
