// Applies the warning options, which are common to all diagnostic formats.
#include "mincc/Driver/DiagnosticConsumers.h"

namespace mincc::driver {

std::vector<Diagnostic> filterDiagnostics(ArrayRef<Diagnostic> Diagnostics,
                                          const DiagnosticOptions &Opts) {
  std::vector<Diagnostic> Selected;
  llvm::copy_if(Diagnostics, std::back_inserter(Selected), [&](const Diagnostic &Diag) {
    return Diag.Kind->Level != Severity::Warning ||
           !(Opts.SuppressWarnings || Opts.SuppressedWarnings.contains(Diag.Kind->Flag));
  });
  if (Opts.Format == DiagnosticFormat::Course)
    return Selected; // The course format defines its own order.
  // The phases do not report in source order. Diagnostics without a location go last.
  auto GetKey = [](const Diagnostic &D) { return std::pair(!D.Range.isValid(), D.Range.Begin); };
  std::ranges::stable_sort(Selected, {}, GetKey);
  return Selected;
}

Severity getSeverity(const Diagnostic &Diag, const DiagnosticOptions &Opts) {
  Severity Level = Diag.Kind->Level;
  return Level == Severity::Warning && Opts.WarningsAreErrors ? Severity::Error : Level;
}

StringRef getName(Severity Level) {
  switch (Level) {
  case Severity::Note:
    return "note";
  case Severity::Warning:
    return "warning";
  case Severity::Error:
    return "error";
  }
  llvm_unreachable("unknown severity");
}

ArrayRef<Diagnostic> takeUpToErrorLimit(ArrayRef<Diagnostic> Diagnostics,
                                        const DiagnosticOptions &Opts) {
  unsigned Errors = 0;
  return Diagnostics.take_until([&](const Diagnostic &Diag) {
    return Opts.ErrorLimit != 0 && getSeverity(Diag, Opts) == Severity::Error &&
           ++Errors > Opts.ErrorLimit;
  });
}

} // namespace mincc::driver
