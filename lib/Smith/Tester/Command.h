// Runs a shell command with time and output limits. LLVM's ExecuteAndWait cannot bound output, and
// on a timeout it kills only the shell, not the shell's children.
#pragma once

#include "mincc/Smith/Tester.h"

namespace mincc::smith {

struct CommandResult {
  enum class Termination : uint8_t { Exited, TimedOut, OutputLimitExceeded };
  Termination TerminatedBy = Termination::Exited;
  int Status = 0; ///< As in the shell: 128 + N for signal N.
  std::string Output, Errors;
};

/// Installs handlers so that SIGINT and similar signals kill the running command and set
/// isInterrupted().
void installInterruptHandlers();
bool isInterrupted();

/// Returns \p Command with each `{}` replaced by \p Path, shell-quoted if necessary.
std::string substitutePath(StringRef Command, StringRef Path);

llvm::Expected<CommandResult> runCommand(const std::string &Command, const std::string &InputPath,
                                         const Limits &RunLimits);

} // namespace mincc::smith
