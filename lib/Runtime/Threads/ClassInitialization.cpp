// The initialisation lock of JLS 12.4.2. A thread comes here at most once for each usable class, so
// one lock serves them all.
#include "Safepoint.h"

#include <pthread.h>
#include <utility>

namespace mincc::runtime {

using abi::InitializationStatus;

static pthread_mutex_t Lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t HasEnded = PTHREAD_COND_INITIALIZER;

extern "C" {

/// \p State is zero at first, then the address of the initialising Mutator, and at the end an
/// InitializationStatus.
InitializationStatus mincc_begin_initialization(std::atomic<uintptr_t> *State) {
  constexpr uintptr_t Usable = std::to_underlying(InitializationStatus::Usable),
                      Failed = std::to_underlying(InitializationStatus::Failed);
  auto Self = reinterpret_cast<uintptr_t>(&CurrentMutator);
  uintptr_t Seen = State->load();
  if (Seen == 0 && State->compare_exchange_strong(Seen, Self))
    return InitializationStatus::Claimed;
  if (Seen > Failed && Seen != Self) {
    BlockingScope Stopped({__builtin_dwarf_cfa()});
    pthread_mutex_lock(&Lock);
    while ((Seen = State->load()) > Failed)
      pthread_cond_wait(&HasEnded, &Lock);
    pthread_mutex_unlock(&Lock);
  }
  return static_cast<InitializationStatus>(Seen == Self ? Usable : Seen);
}

void mincc_end_initialization(std::atomic<uintptr_t> *State, InitializationStatus Status) {
  pthread_mutex_lock(&Lock);
  State->store(std::to_underlying(Status));
  pthread_mutex_unlock(&Lock);
  pthread_cond_broadcast(&HasEnded);
}

} // extern "C"

} // namespace mincc::runtime
