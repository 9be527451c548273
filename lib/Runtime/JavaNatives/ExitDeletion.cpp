// The native of File.deleteOnExit.
#include "../Core/Signals.h"

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <unistd.h>

namespace mincc::java {
namespace {

struct PendingDeletion {
  PendingDeletion *Previous;
  char *Path;
};

std::atomic<PendingDeletion *> LastDeletion;

/// May run in a signal handler.
void deleteFiles() {
  for (PendingDeletion *Each = LastDeletion.exchange(nullptr); Each; Each = Each->Previous)
    if (unlink(Each->Path) != 0)
      rmdir(Each->Path);
}

} // namespace

extern "C" {

/// Returns false if no memory is available.
bool mincc_java_delete_on_exit(const char *Path) {
  size_t Size = strlen(Path) + 1;
  auto *Deletion = static_cast<PendingDeletion *>(malloc(sizeof(PendingDeletion) + Size));
  if (!Deletion)
    return false;
  *Deletion = {LastDeletion, static_cast<char *>(memcpy(Deletion + 1, Path, Size))};
  while (!LastDeletion.compare_exchange_weak(Deletion->Previous, Deletion))
    continue;
  if (!Deletion->Previous) {
    atexit(deleteFiles);
    runtime::CleanUpBeforeTermination = deleteFiles;
    runtime::installSignalHandlers();
  }
  return true;
}

void mincc_java_cancel_exit_deletions() { LastDeletion = nullptr; }

} // extern "C"

} // namespace mincc::java
