// Creates a thread with a small stack and with signals blocked.
#include "ServiceThread.h"

#include <csignal>
#include <pthread.h>

namespace mincc::runtime {

bool startServiceThread(const char *Name, void *(*Function)(void *)) {
  // A signal sent to the process must reach the program. SIGPIPE and SIGXFSZ come from the thread's
  // own writes.
  sigset_t Blocked, Previous;
  sigfillset(&Blocked);
  sigdelset(&Blocked, SIGPIPE);
  sigdelset(&Blocked, SIGXFSZ);
  pthread_sigmask(SIG_BLOCK, &Blocked, &Previous);

  constexpr size_t StackSize = 256 << 10;
  pthread_attr_t Attributes;
  pthread_attr_init(&Attributes);
  pthread_attr_setstacksize(&Attributes, StackSize);
  pthread_t Thread{};
  bool IsCreated = pthread_create(&Thread, &Attributes, Function, nullptr) == 0;
  pthread_attr_destroy(&Attributes);
  pthread_sigmask(SIG_SETMASK, &Previous, nullptr);
  if (IsCreated)
    pthread_setname_np(Thread, Name);
  return IsCreated;
}

} // namespace mincc::runtime
