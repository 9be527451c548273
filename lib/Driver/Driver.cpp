// Prepares the process for a compilation: its stack, its streams and its signals.
#include "mincc/Driver/Driver.h"

#include "Compilation.h"
#include "Output.h"
#include "Signals.h"
#include "mincc/Basic/Process.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/thread.h"

using namespace llvm;

namespace mincc::driver {

static Expected<ExitStatus> print(StringRef Text) {
  if (Error Failure = writeOutput("-", Text, OutputKind::Data))
    return Failure;
  return ExitStatus::Success;
}

static Expected<ExitStatus> execute(ArrayRef<const char *> Arguments) {
  Expected<Options> Opts = parseOptions(Arguments.drop_front());
  if (!Opts)
    return Opts.takeError();
  if (Opts->Goal == Action::Help)
    return print(getHelp());
  if (Opts->Goal == Action::Version)
    return print("mincc " MINCC_VERSION " (LLVM " LLVM_VERSION_STRING ")\n");

  // Leaked on purpose: process exit frees the memory far faster than destructors would.
  auto *Job = new Compilation(std::move(*Opts), Arguments.front());
  BuryPointer(Job);
  return Job->run();
}

ExitStatus runCompiler(ArrayRef<const char *> Arguments) {
  // If a standard stream is closed, a file that mincc opens must not reuse its descriptor.
  std::ignore = sys::Process::FixupStandardFileDescriptors();
  ExitStatus Status = ExitStatus::UsageError;
  DeferredInterrupts Interrupts; // Only the worker knows when it has a temporary file.
  llvm::thread Worker(std::make_optional(chooseStackSize()), [&] {
    Interrupts.allowOnThisThread();
    installCrashHandlers(Arguments.front());
    if (Error Failure = execute(Arguments).moveInto(Status))
      WithColor::error(errs(), "mincc") << toString(std::move(Failure)) << '\n';
  });
  Worker.join();
  errs().clear_error(); // A failed write to stderr cannot be reported, and LLVM would abort.
  return Status;
}

} // namespace mincc::driver
