// The parsed command line.
#pragma once

#include "mincc/Backend/Target.h"
#include "mincc/Frontend/Language.h"
#include "mincc/Inspect/View.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace mincc::driver {

enum class Action : uint8_t {
  Help,
  Version,
  Check,
  Dump,
  Explore,
  EmitIR,
  EmitAssembly,
  EmitObject,
  Link,
  Run,
};

enum class DiagnosticFormat : uint8_t { Text, Course, Sarif };

struct DiagnosticOptions {
  DiagnosticFormat Format = DiagnosticFormat::Text;
  bool Verify = false;
  bool SuppressWarnings = false;
  bool WarningsAreErrors = false;
  llvm::StringSet<> SuppressedWarnings;
  unsigned ErrorLimit = 20;  ///< Zero is no limit.
  std::optional<bool> Color; ///< By default, on a terminal.
};

struct Options {
  Action Goal = Action::Link;
  std::vector<std::string> Inputs;
  std::optional<std::string> Output;
  const Language *ForcedLanguage = nullptr;
  std::string MainClass;
  std::vector<std::string> SourcePath;
  std::vector<std::string> ResourcePath;
  bool EnablesAssertions = false;
  bool DefersUnsupported = false;
  std::optional<int64_t> TriangleMaxInt;

  inspect::View DumpedView = inspect::View::Tokens;
  bool ShowsLibrary = false;

  backend::Target Target;
  bool EmitsDebugInfo = false;
  DiagnosticOptions Diagnostics;
  bool ReportTimes = false;

  std::vector<std::string> CHeaders;
  std::vector<std::string> PreprocessorArguments; ///< Each `-I` and `-D`.

  std::vector<std::string> LibraryArguments; ///< Each `-L` and `-l`.
  std::string SystemRoot;
  bool LinkStatically = false;

  std::vector<std::string> ProgramArguments; ///< For Action::Run.
};

/// \p Arguments excludes the program name.
llvm::Expected<Options> parseOptions(ArrayRef<const char *> Arguments);

std::string getHelp();

} // namespace mincc::driver
