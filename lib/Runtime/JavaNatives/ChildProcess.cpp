// The natives that start, wait for and signal child processes.
#include "Posix.h"

#include <csignal>
#include <cstdlib>
#include <cstring>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mincc::java {
namespace {

/// Fills \p Pointers with the next \p Count strings of \p Strings, and returns the remainder.
char *splitStrings(char *Strings, int32_t Count, char **Pointers) {
  for (int32_t Index = 0; Index < Count; ++Index) {
    Pointers[Index] = Strings;
    Strings += strlen(Strings) + 1;
  }
  return Strings;
}

/// Returns 0 or an errno. \p Directory may be null.
int addFileActions(posix_spawn_file_actions_t &Actions, const int32_t *Descriptors,
                   const char *Directory) {
  for (int Target : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (Descriptors[Target] != Target)
      if (int Error = posix_spawn_file_actions_adddup2(&Actions, Descriptors[Target], Target))
        return Error;
  if (int Error = posix_spawn_file_actions_addclosefrom_np(&Actions, STDERR_FILENO + 1))
    return Error;
  return Directory ? posix_spawn_file_actions_addchdir_np(&Actions, Directory) : 0;
}

/// The child blocks no signal, and is terminated by SIGPIPE even if this process ignores it.
void initializeAttributes(posix_spawnattr_t &Attributes) {
  posix_spawnattr_init(&Attributes);
  sigset_t Signals;
  sigemptyset(&Signals);
  posix_spawnattr_setsigmask(&Attributes, &Signals);
  sigaddset(&Signals, SIGPIPE);
  posix_spawnattr_setsigdefault(&Attributes, &Signals);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
}

} // namespace

extern "C" {

int32_t mincc_java_spawn(char *Strings, int32_t ArgumentCount, int32_t VariableCount,
                         bool ChangesDirectory, const char *Directory, const int32_t *Descriptors) {
  flushRuntimeBuffers();
  // If SIGCHLD were ignored, as a parent can arrange, the kernel would discard the exit status.
  signal(SIGCHLD, SIG_DFL);
  auto **Arguments =
      static_cast<char **>(calloc(ArgumentCount + std::max(VariableCount, 0) + 2, sizeof(char *)));
  if (!Arguments)
    return -ENOMEM;
  char **Variables = Arguments + ArgumentCount + 1;
  splitStrings(splitStrings(Strings, ArgumentCount, Arguments), VariableCount, Variables);

  posix_spawnattr_t Attributes;
  initializeAttributes(Attributes);
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  pid_t Child = 0;
  int Error = addFileActions(Actions, Descriptors, ChangesDirectory ? Directory : nullptr);
  if (!Error)
    Error = posix_spawnp(&Child, Strings, &Actions, &Attributes, Arguments,
                         VariableCount < 0 ? environ : Variables);
  posix_spawn_file_actions_destroy(&Actions);
  posix_spawnattr_destroy(&Attributes);
  free(static_cast<void *>(Arguments));
  return Error ? -Error : Child;
}

/// \p Awaited is a process ID, or -1 for any child.
int32_t mincc_java_wait_for_child(int32_t Awaited, bool Blocks, int32_t *ExitStatus) {
  int Status = 0;
  pid_t Child = callSystem([&] { return waitpid(Awaited, &Status, Blocks ? 0 : WNOHANG); });
  *ExitStatus = WIFSIGNALED(Status) ? 128 + WTERMSIG(Status) : WEXITSTATUS(Status);
  return Child;
}

void mincc_java_kill(int32_t Child, int32_t Signal) { kill(Child, Signal); }

} // extern "C"

} // namespace mincc::java
