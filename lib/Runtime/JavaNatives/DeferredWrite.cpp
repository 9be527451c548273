// The process-wide buffer of deferred writes, which holds the bytes of one descriptor at a time.
#include "DeferredWrite.h"

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace mincc::java {
namespace {

/// The number of bytes that are written directly before deferral starts, and again after each
/// interruption. A small file, or a loop that alternates between files, would gain nothing.
constexpr int64_t DeferralThreshold = 1 << 20;

/// The descriptor that the buffer and the error belong to, or 0. Written only under Mutex.
std::atomic<int> Owner;
pthread_mutex_t Mutex = PTHREAD_MUTEX_INITIALIZER;
char Buffer[128 << 10];
size_t BufferedSize;
int32_t PendingError;
int64_t DirectSize; ///< Counts towards DeferralThreshold.
bool IsExitHandlerRegistered;

class MutexScope {
public:
  MutexScope() { pthread_mutex_lock(&Mutex); }
  MutexScope(const MutexScope &) = delete;
  MutexScope &operator=(const MutexScope &) = delete;
  ~MutexScope() { pthread_mutex_unlock(&Mutex); }
};

/// Returns true if a write to \p File neither blocks, nor raises a signal, nor has to be durable.
bool allowsDeferral(int File) {
  struct stat Status{};
  rlimit SizeLimit{};
  return File > STDERR_FILENO && fstat(File, &Status) == 0 && S_ISREG(Status.st_mode) &&
         (fcntl(File, F_GETFL) & (O_ACCMODE | O_DSYNC)) == O_WRONLY &&
         getrlimit(RLIMIT_FSIZE, &SizeLimit) == 0 && SizeLimit.rlim_cur == RLIM_INFINITY;
}

/// Empties the buffer. After an error, sets PendingError and discards the remaining bytes.
void writeBuffer() {
  size_t Size = std::exchange(BufferedSize, 0);
  for (size_t Index = 0; Index < Size && PendingError == 0;) {
    if (ssize_t Count = write(Owner, Buffer + Index, Size - Index); Count >= 0)
      Index += Count;
    else if (errno != EINTR)
      PendingError = -errno;
  }
}

/// Makes \p File the owner of the unowned buffer, or counts \p Count bytes towards the threshold.
void tryAcquireBuffer(int File, int32_t Count) {
  if (DirectSize < DeferralThreshold) {
    DirectSize += Count;
    return;
  }
  DirectSize = 0;
  if (!IsExitHandlerRegistered)
    IsExitHandlerRegistered = atexit(flushDeferredWrites) == 0;
  if (IsExitHandlerRegistered && allowsDeferral(File))
    Owner = File;
}

} // namespace

void flushDeferredWrites() {
  if (Owner == 0)
    return;
  MutexScope Lock;
  writeBuffer();
  if (PendingError == 0)
    Owner = 0;
}

int32_t finishDeferredWrites(int File) {
  if (Owner == 0)
    return 0;
  MutexScope Lock;
  if (Owner != File)
    return 0;
  writeBuffer();
  Owner = 0;
  return std::exchange(PendingError, 0);
}

extern "C" bool mincc_java_defer_write(int32_t File, const char *Bytes, int32_t Count) {
  auto Size = static_cast<size_t>(Count);
  if (Size > sizeof(Buffer))
    return false;
  MutexScope Lock;
  if (Owner == 0)
    tryAcquireBuffer(File, Count);
  if (Owner == 0 || Owner != File)
    return false;
  if (Size > sizeof(Buffer) - BufferedSize)
    writeBuffer();
  if (PendingError != 0)
    return false;
  memcpy(Buffer + BufferedSize, Bytes, Size);
  BufferedSize += Size;
  return true;
}

} // namespace mincc::java
