// Passes the signals that request termination to the thread that starts the shutdown hooks.
#include "../Core/Signals.h"
#include "Futex.h"

#include <cerrno>
#include <csignal>
#include <initializer_list>

namespace mincc::runtime {

static std::atomic<uint32_t> FirstSignal;

static void recordSignal(int Signal) {
  int SavedErrno = errno;
  if (uint32_t None = 0; FirstSignal.compare_exchange_strong(None, Signal))
    wakeFutex(FirstSignal);
  errno = SavedErrno;
}

extern "C" {

void mincc_intercept_shutdown_signals() {
  installSignalHandlers(); // So that no later call replaces these.
  struct sigaction Action{}, Previous{};
  Action.sa_handler = recordSignal;
  Action.sa_flags = SA_ONSTACK | SA_RESTART;
  for (int Signal : {SIGHUP, SIGINT, SIGTERM})
    if (sigaction(Signal, nullptr, &Previous) == 0 && Previous.sa_handler != SIG_IGN)
      sigaction(Signal, &Action, nullptr);
}

int32_t mincc_wait_for_shutdown_signal() {
  while (FirstSignal == 0)
    waitOnFutex(FirstSignal, 0);
  return static_cast<int32_t>(FirstSignal);
}

} // extern "C"

} // namespace mincc::runtime
