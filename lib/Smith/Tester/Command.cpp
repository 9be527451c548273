// Each command runs in its own process group, so that its descendants can be killed with it.
#include "Command.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

#include <chrono>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mincc::smith {

static volatile std::sig_atomic_t Interrupted = 0;

void installInterruptHandlers() {
  for (int Signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE})
    std::signal(Signal, [](int) { Interrupted = 1; });
}

bool isInterrupted() { return Interrupted; }

static std::string replaceAll(StringRef Text, StringRef Old, StringRef New) {
  return llvm::join(llvm::split(Text, Old), New);
}

std::string substitutePath(StringRef Command, StringRef Path) {
  bool IsShellSafe =
      llvm::all_of(Path, [](char C) { return llvm::isAlnum(C) || StringRef("/._-").contains(C); });
  return replaceAll(Command, "{}",
                    IsShellSafe ? Path.str() : "'" + replaceAll(Path, "'", "'\\''") + "'");
}

/// Returns an error number, or 0.
static int spawnShell(const std::string &Command, const std::string &InputPath, int Output,
                      int Errors, pid_t &Shell) {
  posix_spawn_file_actions_t Files;
  posix_spawn_file_actions_init(&Files);
  posix_spawn_file_actions_addopen(&Files, STDIN_FILENO, InputPath.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&Files, Output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&Files, Errors, STDERR_FILENO);
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETPGROUP);
  const char *Arguments[] = {"sh", "-c", Command.c_str(), nullptr};
  int Err =
      posix_spawn(&Shell, "/bin/sh", &Files, &Attributes, const_cast<char **>(Arguments), environ);
  posix_spawnattr_destroy(&Attributes);
  posix_spawn_file_actions_destroy(&Files);
  return Err;
}

/// Does not reap the process, so that its process group ID cannot be reused.
static bool hasExited(pid_t Process) {
  siginfo_t Info{};
  return waitid(P_PID, Process, &Info, WEXITED | WNOHANG | WNOWAIT) != 0 || Info.si_pid != 0;
}

/// Reads both streams until the shell has exited and they are drained, or a limit is exceeded.
static void collectOutput(pid_t Shell, int Output, int Errors, const Limits &RunLimits,
                          CommandResult &Result) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point Start = Clock::now();
  pollfd Streams[] = {{Output, POLLIN}, {Errors, POLLIN}};
  while (!isInterrupted() && Result.TerminatedBy == CommandResult::Termination::Exited) {
    bool HasExited = hasExited(Shell), IsOpen = Streams[0].fd >= 0 || Streams[1].fd >= 0;
    if (poll(Streams, 2, HasExited ? 0 : IsOpen ? 50 : 1) <= 0 && HasExited)
      return;
    for (pollfd &Stream : Streams) {
      if (!Stream.revents)
        continue;
      char Buffer[1 << 14];
      if (ssize_t Count = read(Stream.fd, Buffer, sizeof Buffer); Count > 0)
        (&Stream == Streams ? Result.Output : Result.Errors).append(Buffer, Count);
      else
        Stream.fd = -1;
    }
    if (Result.Output.size() + Result.Errors.size() > RunLimits.OutputBytes)
      Result.TerminatedBy = CommandResult::Termination::OutputLimitExceeded;
    else if (std::chrono::duration<double>(Clock::now() - Start).count() > RunLimits.Seconds)
      Result.TerminatedBy = CommandResult::Termination::TimedOut;
  }
}

llvm::Expected<CommandResult> runCommand(const std::string &Command, const std::string &InputPath,
                                         const Limits &RunLimits) {
  int Output[2] = {-1, -1}, Errors[2] = {-1, -1};
  pid_t Shell = 0;
  int Err = pipe2(Output, O_CLOEXEC) || pipe2(Errors, O_CLOEXEC)
                ? errno
                : spawnShell(Command, InputPath, Output[1], Errors[1], Shell);
  close(Output[1]);
  close(Errors[1]);
  llvm::scope_exit Close([&] {
    close(Output[0]);
    close(Errors[0]);
  });
  if (Err)
    return llvm::createFileError("/bin/sh", std::error_code(Err, std::generic_category()));

  CommandResult Result;
  collectOutput(Shell, Output[0], Errors[0], RunLimits, Result);
  kill(-Shell, SIGKILL);
  int Status = 0;
  waitpid(Shell, &Status, 0);
  Result.Status = WIFSIGNALED(Status) ? 128 + WTERMSIG(Status) : WEXITSTATUS(Status);
  return Result;
}

} // namespace mincc::smith
