// Flushes periodically, under the lock of C's `stdout`.
#include "FlushThread.h"

#include "Output.h"
#include "ServiceThread.h"
#include "Signals.h"
#include "SystemFile.h"

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <pthread.h>

namespace mincc::runtime {
namespace {

/// Set during `exit` and `fork`, which use C's buffer without its lock.
std::atomic<bool> IsSuspended;
std::atomic<bool> IsWaitingForLock;

void sleepFor(long Nanoseconds) {
  timespec Duration{.tv_nsec = Nanoseconds};
  nanosleep(&Duration, nullptr);
}

void *flushPeriodically(void * /*Unused*/) {
  for (;;) {
    sleepFor(FlushDelayNanoseconds);
    if (ftrylockfile(stdout) != 0) {
      IsWaitingForLock = true;
      flockfile(stdout);
      IsWaitingForLock = false;
    }
    if (!IsSuspended)
      flushOutputAsynchronously();
    funlockfile(stdout);
  }
}

/// Runs in a signal handler, and stops the program until the thread has flushed and ended the
/// process. If the interrupted code holds the lock, it has to continue until it releases that.
void waitForFlushThread() {
  while (!IsWaitingForLock && !IsSuspended)
    sleepFor(FlushDelayNanoseconds / 10);
  if (IsSuspended)
    flushOutputAsynchronously();
}

void suspendFlushThread() {
  flockfile(stdout);
  flushOutputAsynchronously();
  IsSuspended = true;
  funlockfile(stdout);
}

void disableBuffering() {
  IsSuspended = true;
  shareOutputWithC(FlushTrigger::Commit);
  setvbuf(stdout, nullptr, _IONBF, 0);
}

} // namespace

void startFlushThread() {
  static bool HasStarted; // The first call precedes the start of any other thread.
  if (HasStarted)
    return;
  HasStarted = true;
  shareOutputWithC(FlushTrigger::Thread);
  // A debugger would announce the thread, and name it at each breakpoint.
  if (isTraced() || !startServiceThread("mincc-flush", flushPeriodically)) {
    disableBuffering();
    return;
  }
  FlushBeforeTermination = waitForFlushThread;
  atexit(suspendFlushThread);
  pthread_atfork(suspendFlushThread, [] { IsSuspended = false; }, disableBuffering);
}

} // namespace mincc::runtime
