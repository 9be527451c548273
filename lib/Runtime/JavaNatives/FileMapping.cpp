// The natives of mincc.file.FileMappings.
#include "../Core/Failure.h"
#include "../Core/Signals.h"
#include "Memory.h"
#include "Posix.h"

#include <csignal>
#include <span>
#include <sys/mman.h>
#include <unistd.h>

namespace mincc::java {
namespace {

struct sigaction PreviousBusErrorAction;

/// A load has no landing pad, so a page that cannot be read or allocated is a fatal error.
void handleBusError(int Signal, siginfo_t *Info, void * /*Context*/) {
  if (Info->si_code == BUS_ADRERR)
    runtime::fail(runtime::NoLine,
                  "cannot access a mapped file: it was truncated, or its disk is full");
  sigaction(Signal, &PreviousBusErrorAction, nullptr);
  raise(Signal);
}

void installBusErrorHandler() {
  static std::atomic<bool> IsInstalled;
  if (IsInstalled.exchange(true))
    return;
  runtime::installSignalHandlers();
  struct sigaction Action{};
  Action.sa_sigaction = handleBusError;
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGBUS, &Action, &PreviousBusErrorAction);
}

/// Extends a range back to the start of its first page.
std::span<char> getPages(const char *Bytes, int64_t Offset, int32_t Size) {
  char *Begin = addOffset(Bytes, Offset);
  size_t Padding = reinterpret_cast<uintptr_t>(Begin) % getpagesize();
  return {Begin - Padding, Padding + Size};
}

} // namespace

extern "C" {

int64_t mincc_java_mmap(int32_t File, int64_t Position, int64_t Size, bool IsWritable,
                        bool IsShared) {
  installBusErrorHandler();
  flushRuntimeBuffers();
  void *Address =
      mmap(nullptr, static_cast<size_t>(Size), PROT_READ | (IsWritable ? PROT_WRITE : 0),
           IsShared ? MAP_SHARED : MAP_PRIVATE, File, Position);
  return Address == MAP_FAILED ? -errno
                               : static_cast<int64_t>(reinterpret_cast<uintptr_t>(Address));
}

int32_t mincc_java_msync(const char *Bytes, int64_t Offset, int32_t Size) {
  std::span Pages = getPages(Bytes, Offset, Size);
  return callSystem([&] { return msync(Pages.data(), Pages.size(), MS_SYNC); });
}

void mincc_java_load_pages(const char *Bytes, int64_t Offset, int32_t Size) {
  std::span Pages = getPages(Bytes, Offset, Size);
  if (madvise(Pages.data(), Pages.size(), MADV_POPULATE_READ) != 0) // Since Linux 5.14.
    madvise(Pages.data(), Pages.size(), MADV_WILLNEED);
}

bool mincc_java_are_pages_loaded(const char *Bytes, int64_t Offset, int32_t Size) {
  std::span Pages = getPages(Bytes, Offset, Size);
  unsigned char States[1024];
  size_t PageSize = getpagesize(), MaxChunkSize = std::size(States) * PageSize;
  for (size_t Index = 0; Index < Pages.size(); Index += MaxChunkSize) {
    size_t ChunkSize = std::min(MaxChunkSize, Pages.size() - Index);
    if (mincore(&Pages[Index], ChunkSize, States) != 0 ||
        !std::all_of(States, States + (ChunkSize + PageSize - 1) / PageSize,
                     [](unsigned char State) { return State & 1; }))
      return false;
  }
  return true;
}

} // extern "C"

} // namespace mincc::java
