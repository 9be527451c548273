// Signal handling: interrupts and crash reports.
#pragma once

#include "mincc/Basic/Source.h"

#include "llvm/Support/PrettyStackTrace.h"

#include <csignal>

namespace mincc::driver {

/// Must be called on the compiler thread, so that its stack overflow can be reported too.
void installCrashHandlers(const char *ProgramName);

/// Restores the signal dispositions that mincc inherited, before `exec`.
void removeCrashHandlers();

/// For its lifetime, adds the phase name and the current source location to a crash report.
class PhaseInCrashReport final : llvm::PrettyStackTraceEntry {
public:
  PhaseInCrashReport(const char *Name, const SourceManager &Sources)
      : Name(Name), Sources(Sources) {}
  void print(llvm::raw_ostream &Out) const override;

private:
  const char *Name;
  const SourceManager &Sources;
};

/// For its lifetime, blocks SIGINT and other termination signals on this thread.
class DeferredInterrupts {
public:
  DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts &) = delete;
  DeferredInterrupts &operator=(const DeferredInterrupts &) = delete;
  ~DeferredInterrupts() { allowOnThisThread(); }

  /// Restores the previous signal mask. A new thread inherits the blocked mask and calls this.
  void allowOnThisThread() const { pthread_sigmask(SIG_SETMASK, &PreviousMask, nullptr); }

private:
  sigset_t PreviousMask;
};

} // namespace mincc::driver
