// Usage: measure REPORT COMMAND...
// Runs the command under limits, and writes its seconds, CPU seconds and peak bytes to REPORT.
// Python cannot do this itself: a child's peak memory counts that of the process that forked it.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { TimeLimit = 1200, FileLimit = 256 << 20, CannotRun = 127 };

static double getTime(void) {
  struct timespec Time;
  clock_gettime(CLOCK_MONOTONIC, &Time);
  return Time.tv_sec + Time.tv_nsec / 1e9;
}

static double toSeconds(struct timeval Time) { return Time.tv_sec + Time.tv_usec / 1e6; }

int main(int Count, char **Arguments) {
  if (Count < 3)
    return CannotRun;
  double Start = getTime();
  pid_t Child = fork();
  if (Child == 0) {
    alarm(TimeLimit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){FileLimit, FileLimit});
    execvp(Arguments[2], Arguments + 2);
    perror(Arguments[2]);
    _exit(CannotRun);
  }
  int Status;
  struct rusage Usage;
  if (Child < 0 || wait4(Child, &Status, 0, &Usage) < 0)
    return CannotRun;
  double Elapsed = getTime() - Start;

  FILE *Report = fopen(Arguments[1], "w");
  if (!Report)
    return CannotRun;
  fprintf(Report, "%f %f %ld\n", Elapsed, toSeconds(Usage.ru_utime) + toSeconds(Usage.ru_stime),
          Usage.ru_maxrss * 1024);
  return WIFEXITED(Status) ? WEXITSTATUS(Status) : 128 + WTERMSIG(Status);
}
