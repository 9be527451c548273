// The consumers of diagnostics: the text and SARIF printers, and the verifier for `-verify`.
#pragma once

#include "mincc/Driver/Options.h"

namespace mincc::driver {

/// Removes the warnings that \p Opts suppresses, and sorts the rest by location.
std::vector<Diagnostic> filterDiagnostics(ArrayRef<Diagnostic> Diagnostics,
                                          const DiagnosticOptions &Opts);

/// Returns the diagnostics before the first error that exceeds `-ferror-limit`.
ArrayRef<Diagnostic> takeUpToErrorLimit(ArrayRef<Diagnostic> Diagnostics,
                                        const DiagnosticOptions &Opts);

/// Returns the severity after applying `-Werror`.
Severity getSeverity(const Diagnostic &Diag, const DiagnosticOptions &Opts);

/// Returns "note", "warning" or "error".
StringRef getName(Severity Level);

/// Prints as Clang does. It uses colour if \p Out has colours enabled.
void printAsText(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                 const DiagnosticOptions &Opts, llvm::raw_ostream &Out);

/// Prints one SARIF 2.1.0 document.
void printAsSarif(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                  const DiagnosticOptions &Opts, llvm::raw_ostream &Out);

/// Returns true if \p Diagnostics match the directives in the user's files. Prints any mismatch.
bool verifyDiagnostics(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                       const DiagnosticOptions &Opts, llvm::raw_ostream &Out);

} // namespace mincc::driver
