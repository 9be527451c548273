// LLVM prints the crash report. Asynchronous signals keep their inherited dispositions.
#include "Signals.h"

#include "mincc/Basic/CrashLocationScope.h"
#include "mincc/Driver/Driver.h"

#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <array>

using namespace llvm;

namespace mincc::driver {

static constexpr std::array Interrupts = {SIGINT,  SIGTERM, SIGHUP, SIGQUIT,
                                          SIGALRM, SIGUSR2, SIGXCPU};

static void reportOutOfMemory(void * /*Data*/, const char * /*Reason*/, bool /*IsBug*/) {
  errs() << "mincc: error: out of memory\n";
  std::_Exit(std::to_underlying(ExitStatus::UsageError));
}

void installCrashHandlers(const char *ProgramName) {
  std::array<struct sigaction, Interrupts.size()> Inherited{};
  for (auto [Signal, Action] : zip(Interrupts, Inherited))
    sigaction(Signal, nullptr, &Action);

  setBugReportMsg("mincc: internal error: this is a bug in mincc, not an error in your program.\n"
                  "Please report it with your program and the text below.\n");
  EnablePrettyStackTrace();
  sys::PrintStackTraceOnErrorSignal(ProgramName);
  install_bad_alloc_error_handler(reportOutOfMemory);
  install_out_of_memory_new_handler();

  // LLVM would treat some of these as crashes, and handle those that `nohup` ignores.
  for (auto [Signal, Action] : zip(Interrupts, Inherited))
    sigaction(Signal, &Action, nullptr);
  std::signal(SIGXFSZ, SIG_IGN); // The write fails, and that is reported.
}

void removeCrashHandlers() { sys::unregisterHandlers(); }

void PhaseInCrashReport::print(raw_ostream &Out) const {
  Out << Name;
  if (SourceLoc Loc = CrashLocationScope::find(Sources); Loc.isValid()) {
    const SourceFile &File = Sources.getFile(Loc);
    auto [Line, Column] = File.getLineAndColumn(Loc);
    Out << " at " << File.getPath() << ':' << Line << ':' << Column;
  }
  Out << '\n';
}

DeferredInterrupts::DeferredInterrupts() {
  sigset_t Deferred;
  sigemptyset(&Deferred);
  for (int Signal : Interrupts)
    sigaddset(&Deferred, Signal);
  pthread_sigmask(SIG_BLOCK, &Deferred, &PreviousMask);
}

} // namespace mincc::driver
