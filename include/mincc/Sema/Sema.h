// Semantic analysis: from the syntax trees of a program to its typed AST.
#pragma once

#include "mincc/AST/Program.h"
#include "mincc/Basic/Diagnostic.h"
#include "mincc/Sema/Environment.h"

namespace mincc {

struct CompletionRequest;
class SymbolIndex;

enum class AnalysisGoal : uint8_t {
  Check, ///< Only report errors. The program needs no entry point.
  /// Like Check, but if there is an entry point, also report the missing declarations it reaches.
  CheckSupport,
  Build ///< Also find the entry point and all that it can reach.
};

/// The contents of a provider-configuration file of `ServiceLoader`, as binary names.
struct ServiceProviders {
  std::string Service;
  std::vector<std::string> Providers{};
};

struct AnalysisOptions {
  AnalysisGoal Goal = AnalysisGoal::Build;
  StringRef MainClass;          ///< Qualified; empty for the first class that has a `main`.
  SymbolIndex *Index = nullptr; ///< Optional: records every scope, declaration and use.
  /// Optional: receives the candidates if the first unit contains its placeholder.
  CompletionRequest *Completion = nullptr;
  bool EnablesAssertions = false;
  /// True if the order of the units is arbitrary, so that a second `main` gets a warning.
  bool ExpectsOneMain = false;
  ArrayRef<ServiceProviders> Services{};
  /// Whether reaching a missing declaration is a warning, and executing it throws.
  bool DefersUnsupported = false;
};

/// Checks \p Units, which may contain error nodes from the parser. Returns the program if the goal
/// is Build and there is no error, and otherwise null. Env.Context owns the program.
const Program *analyze(ArrayRef<const syntax::Unit *> Units, const Environment &Env,
                       DiagnosticEngine &Diags, const AnalysisOptions &Options);

} // namespace mincc
