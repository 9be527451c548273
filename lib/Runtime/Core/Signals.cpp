// All handlers run on an alternate signal stack, so they work after a stack overflow in C, and
// leave no words on the program's stack for the collector to find.
#include "Signals.h"

#include "Output.h"

#include <cerrno>
#include <csignal>
#include <ctime>
#include <initializer_list>
#include <unistd.h>
#include <utility>

namespace mincc::runtime {

void (*FlushBeforeTermination)() = flushOutputAsynchronously;
void (*CleanUpBeforeTermination)();

namespace {

/// Its default action is to ignore it, and debuggers pass it on without stopping.
constexpr int TimerSignal = SIGURG;
/// How long a termination signal waits for a reader of standard output that has stalled.
constexpr unsigned TerminationTimeoutSeconds = 2;

std::atomic<int> TerminationSignal;
timer_t Timer;
void (*TimerCallback)(); ///< Null unless Timer exists.

using SignalHandler = void (*)(int, siginfo_t *, void *);

/// Returns the previous action.
struct sigaction setHandler(int Signal, SignalHandler Handler) {
  struct sigaction Action{}, Previous{};
  Action.sa_sigaction = Handler;
  // The timeout must be able to interrupt the handler of an earlier SIGALRM.
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | (Signal == SIGALRM ? SA_NODEFER : 0);
  sigaction(Signal, &Action, &Previous);
  return Previous;
}

void unblockSignal(int Signal) {
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, Signal);
  sigprocmask(SIG_UNBLOCK, &Signals, nullptr);
}

void handleTimer(int /*Signal*/, siginfo_t * /*Info*/, void * /*Context*/) {
  int SavedErrno = errno;
  if (TimerCallback)
    TimerCallback();
  errno = SavedErrno;
}

/// Returns only if it has interrupted a flush or C's stdio; the process then ends just after that.
void handleTermination(int Signal, siginfo_t * /*Info*/, void * /*Context*/) {
  if (int Earlier = 0; !TerminationSignal.compare_exchange_strong(Earlier, Signal)) {
    if (Signal == SIGALRM)
      terminateBySignal(Earlier);
    return; // `timeout` sends its signal twice.
  }
  int SavedErrno = errno;
  setHandler(SIGALRM, handleTermination);
  unblockSignal(SIGALRM);
  alarm(TerminationTimeoutSeconds);
  FlushBeforeTermination();
  errno = SavedErrno;
}

void handleCrash(int Signal, siginfo_t *Info, void *Context) {
  // A signal from another process is asynchronous.
  if (Info->si_code <= 0 && Info->si_pid != getpid()) {
    handleTermination(Signal, Info, Context);
    return;
  }
  signal(Signal, SIG_DFL);
  flushOutputAsynchronously();
  raise(Signal); // Delivered on return, so that a core dump shows the faulting instruction.
}

void replaceDefaultActions(std::initializer_list<int> Signals, SignalHandler Handler) {
  for (int Signal : Signals)
    if (struct sigaction Previous = setHandler(Signal, Handler); Previous.sa_handler != SIG_DFL)
      sigaction(Signal, &Previous, nullptr); // As under `nohup`.
}

} // namespace

void installSignalHandlers() {
  static bool IsInstalled;
  if (std::exchange(IsInstalled, true))
    return;
  static char HandlerStack[128 << 10];
  stack_t Stack{.ss_sp = HandlerStack, .ss_size = sizeof(HandlerStack)};
  sigaltstack(&Stack, nullptr);
  replaceDefaultActions({SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU}, handleTermination);
  replaceDefaultActions({SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}, handleCrash);
}

bool armFlushTimer(void (*Callback)()) {
  // Unlike setitimer, this preserves an alarm that the parent process set as a time limit.
  if (!TimerCallback) {
    sigevent Event{.sigev_signo = TimerSignal, .sigev_notify = SIGEV_SIGNAL};
    if (timer_create(CLOCK_MONOTONIC, &Event, &Timer) != 0)
      return false;
    setHandler(TimerSignal, handleTimer);
    unblockSignal(TimerSignal);
  }
  TimerCallback = Callback;
  itimerspec Delay{.it_value = {.tv_nsec = FlushDelayNanoseconds}};
  return timer_settime(Timer, 0, &Delay, nullptr) == 0;
}

void deleteFlushTimer() {
  if (std::exchange(TimerCallback, nullptr)) {
    timer_delete(Timer);
    signal(TimerSignal, SIG_DFL);
  }
}

int getTerminationSignal() { return TerminationSignal; }

void terminateBySignal(int Signal) {
  if (CleanUpBeforeTermination)
    CleanUpBeforeTermination();
  signal(Signal, SIG_DFL);
  unblockSignal(Signal);
  raise(Signal);
  _exit(128 + Signal); // The default action does not apply to the first process of a container.
}

} // namespace mincc::runtime
