// The natives of mincc.Posix: system calls on descriptors, paths and directories.
#include "Posix.h"

#include "../Core/Signals.h"
#include "Memory.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <unistd.h>

namespace mincc::java {
namespace {

constinit thread_local volatile sig_atomic_t IsWritingFile;

/// Lets a write to a file fail with EPIPE or EFBIG. One to standard output still ends the process.
void handleWriteSignal(int Signal) {
  if (!IsWritingFile)
    runtime::terminateBySignal(Signal);
}

void installWriteSignalHandlers() {
  static std::atomic<bool> IsInstalled;
  if (IsInstalled.load(std::memory_order_relaxed) || IsInstalled.exchange(true))
    return;
  for (int Signal : {SIGPIPE, SIGXFSZ})
    if (signal(Signal, handleWriteSignal) == SIG_IGN)
      signal(Signal, SIG_IGN);
}

/// Like callSystem, but waits for \p Events if an inherited descriptor is non-blocking.
template <typename Function>
int32_t callBlocking(int File, short Events, Function SystemCall) {
  for (;;) {
    auto Result = static_cast<int32_t>(callSystem(SystemCall));
    if (Result != -EAGAIN)
      return Result;
    pollfd Request{File, Events, 0};
    poll(&Request, 1, -1);
  }
}

/// Repeats \p Write, which takes the number of bytes written so far, until that is \p Count.
template <typename Function>
int32_t writeFully(int File, int32_t Count, Function Write) {
  installWriteSignalHandlers();
  if (int32_t Error = finishDeferredWrites(File))
    return Error;
  for (int32_t WrittenCount = 0; WrittenCount < Count;) {
    int32_t Result = callBlocking(File, POLLOUT, [&] {
      IsWritingFile = true;
      ssize_t Size = Write(WrittenCount);
      IsWritingFile = false;
      return Size;
    });
    if (Result < 0)
      return Result;
    WrittenCount += Result;
  }
  return Count;
}

/// The order of \p Fields is that of the STAT_ constants of mincc.Posix.
int32_t readStatus(int Directory, const char *Path, int Flags, int64_t *Fields) {
  struct statx Status{};
  int32_t Result = callSystem(
      [&] { return statx(Directory, Path, Flags, STATX_BASIC_STATS | STATX_BTIME, &Status); });
  if (Result < 0)
    return Result;
  for (uint64_t Field : std::initializer_list<uint64_t>{
           Status.stx_mode, Status.stx_size, makedev(Status.stx_dev_major, Status.stx_dev_minor),
           Status.stx_ino, Status.stx_nlink, Status.stx_uid, Status.stx_gid,
           makedev(Status.stx_rdev_major, Status.stx_rdev_minor)})
    *Fields++ = static_cast<int64_t>(Field);
  statx_timestamp Birth = Status.stx_mask & STATX_BTIME ? Status.stx_btime : Status.stx_mtime;
  for (statx_timestamp Time : {Status.stx_atime, Status.stx_mtime, Status.stx_ctime, Birth}) {
    *Fields++ = Time.tv_sec;
    *Fields++ = Time.tv_nsec;
  }
  return 0;
}

DIR *getDirectoryStream(int64_t Handle) {
  return reinterpret_cast<DIR *>(static_cast<uintptr_t>(Handle));
}

} // namespace

extern "C" {

int32_t mincc_java_open(const char *Path, int32_t Flags, int32_t Mode) {
  return callSystem([&] { return open(Path, Flags | O_CLOEXEC, Mode); });
}

int32_t mincc_java_pipe(int32_t *Ends) {
  return callSystem([&] { return pipe2(Ends, O_CLOEXEC); });
}

int32_t mincc_java_close(int32_t File) {
  int32_t DeferredError = finishDeferredWrites(File);
  // A standard descriptor stays allocated, so that no file that is opened later gets its number.
  if (File <= STDERR_FILENO) {
    int32_t Null = mincc_java_open("/dev/null", O_RDWR, 0);
    if (Null >= 0) {
      dup2(Null, File);
      File = Null;
    }
  }
  // Linux releases the descriptor even after EINTR.
  return close(File) == 0 || errno == EINTR ? DeferredError : -errno;
}

void mincc_java_raise_descriptor_limit() {
  if (rlimit Limit{}; getrlimit(RLIMIT_NOFILE, &Limit) == 0) {
    Limit.rlim_cur = Limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &Limit);
  }
}

int32_t mincc_java_read(int32_t File, char *Bytes, int64_t From, int32_t Count) {
  return callBlocking(File, POLLIN, [&] { return read(File, addOffset(Bytes, From), Count); });
}

int32_t mincc_java_pread(int32_t File, char *Bytes, int64_t From, int32_t Count, int64_t Offset) {
  return callBlocking(File, POLLIN,
                      [&] { return pread(File, addOffset(Bytes, From), Count, Offset); });
}

int32_t mincc_java_write(int32_t File, const char *Bytes, int64_t From, int32_t Count) {
  return writeFully(File, Count, [&](int32_t Index) {
    return write(File, addOffset(Bytes, From + Index), Count - Index);
  });
}

int32_t mincc_java_pwrite(int32_t File, const char *Bytes, int64_t From, int32_t Count,
                          int64_t Offset) {
  return writeFully(File, Count, [&](int32_t Index) {
    return pwrite(File, addOffset(Bytes, From + Index), Count - Index, Offset + Index);
  });
}

int64_t mincc_java_lseek(int32_t File, int64_t Offset, int32_t Whence) {
  return callSystem([&] { return lseek(File, Offset, Whence); });
}

int64_t mincc_java_get_available_size(int32_t File) {
  struct stat Status{};
  if (int32_t Result = callSystem([&] { return fstat(File, &Status); }); Result < 0)
    return Result;
  if (int Count = 0; !S_ISREG(Status.st_mode) && ioctl(File, FIONREAD, &Count) == 0)
    return Count;
  int64_t Position = mincc_java_lseek(File, 0, SEEK_CUR);
  return Position < 0 ? Position : std::max<int64_t>(Status.st_size - Position, 0);
}

int32_t mincc_java_ftruncate(int32_t File, int64_t Size) {
  installWriteSignalHandlers();
  return callSystem([&] {
    IsWritingFile = true;
    int Result = ftruncate(File, Size);
    IsWritingFile = false;
    return Result;
  });
}

int32_t mincc_java_fsync(int32_t File, bool IncludesMetadata) {
  if (int32_t Error = finishDeferredWrites(File))
    return Error;
  return callSystem([&] { return IncludesMetadata ? fsync(File) : fdatasync(File); });
}

int32_t mincc_java_stat(const char *Path, bool FollowsLinks, int64_t *Fields) {
  return readStatus(AT_FDCWD, Path, FollowsLinks ? 0 : AT_SYMLINK_NOFOLLOW, Fields);
}

int32_t mincc_java_fstat(int32_t File, int64_t *Fields) {
  return readStatus(File, "", AT_EMPTY_PATH, Fields);
}

int32_t mincc_java_statvfs(const char *Path, int64_t *Fields) {
  struct statvfs Status{};
  int32_t Result = callSystem([&] { return statvfs(Path, &Status); });
  for (uint64_t BlockCount : {Status.f_blocks, Status.f_bfree, Status.f_bavail, fsblkcnt_t{1}})
    *Fields++ = static_cast<int64_t>(BlockCount * Status.f_frsize);
  return Result;
}

int32_t mincc_java_mkdir(const char *Path, int32_t Mode) {
  return callSystem([&] { return mkdir(Path, Mode); });
}

int32_t mincc_java_unlink(const char *Path) {
  return callSystem([&] { return unlink(Path); });
}

int32_t mincc_java_rmdir(const char *Path) {
  return callSystem([&] { return rmdir(Path); });
}

int32_t mincc_java_rename(const char *Source, const char *Target) {
  return callSystem([&] { return rename(Source, Target); });
}

int32_t mincc_java_access(const char *Path, int32_t Mode) {
  return callSystem([&] { return access(Path, Mode); });
}

int32_t mincc_java_chmod(const char *Path, int32_t Mode) {
  return callSystem([&] { return chmod(Path, Mode); });
}

int32_t mincc_java_utimensat(const char *Path, bool FollowsLinks, int64_t AccessSeconds,
                             int32_t AccessNanoseconds, int64_t ModificationSeconds,
                             int32_t ModificationNanoseconds) {
  timespec Times[2] = {{.tv_sec = AccessSeconds, .tv_nsec = AccessNanoseconds},
                       {.tv_sec = ModificationSeconds, .tv_nsec = ModificationNanoseconds}};
  return callSystem(
      [&] { return utimensat(AT_FDCWD, Path, Times, FollowsLinks ? 0 : AT_SYMLINK_NOFOLLOW); });
}

int32_t mincc_java_realpath(const char *Path, char *Destination) {
  return realpath(Path, Destination) ? static_cast<int32_t>(strlen(Destination)) : -errno;
}

int64_t mincc_java_opendir(const char *Path) {
  DIR *Stream = opendir(Path);
  return Stream ? static_cast<int64_t>(reinterpret_cast<uintptr_t>(Stream)) : -errno;
}

int32_t mincc_java_readdir(int64_t Handle, char *Destination, int32_t Capacity) {
  for (;;) {
    errno = 0;
    const dirent *Entry = readdir(getDirectoryStream(Handle));
    if (!Entry)
      return -errno;
    if (std::string_view Name = Entry->d_name; Name != "." && Name != "..")
      return copyOut(Name, Destination, Capacity);
  }
}

void mincc_java_closedir(int64_t Handle) { closedir(getDirectoryStream(Handle)); }

int32_t mincc_java_strerror(int32_t Error, char *Destination, int32_t Capacity) {
  const char *Description = strerrordesc_np(Error);
  return copyOut(Description ? Description : "Unknown error", Destination, Capacity);
}

} // extern "C"

} // namespace mincc::java
