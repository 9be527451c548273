// One run of the pipeline, from source files to the requested output.
#pragma once

#include "Inputs.h"
#include "Resources.h"
#include "mincc/Backend/Backend.h"
#include "mincc/Driver/Driver.h"

#include "llvm/Support/Timer.h"

#include <deque>

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace mincc {
class SymbolIndex;
struct Program;
namespace cimport {
class Importer;
} // namespace cimport
} // namespace mincc

namespace mincc::driver {

class Compilation {
public:
  Compilation(Options Opts, const char *ProgramName);
  ~Compilation();

  /// Prints the program's diagnostics. Usage and I/O errors are returned instead.
  llvm::Expected<ExitStatus> run();

private:
  llvm::Expected<ExitStatus> build();
  void importC();
  llvm::Error listResources();
  const Program *check();
  bool printDiagnostics();
  llvm::Expected<ExitStatus> inspect(const Program *Checked, ExitStatus Status);
  void lower(const Program *Checked);
  llvm::Error embedResources();
  llvm::LLVMContext &getIRContext();
  backend::Bytes emitSingleFile();
  llvm::Expected<ExitStatus> link();
  llvm::Expected<ExitStatus> write(StringRef Contents);

  /// Runs \p Work under a name that `-ftime-report` and a crash report show.
  template <typename Function>
  auto runPhase(const char *Name, Function Work);
  void printTimes();

  const Options Opts;
  /// The directory that holds `bin`, `lib` and `share`.
  const std::string Installation;
  std::optional<llvm::TimerGroup> Times;
  std::deque<llvm::Timer> Timers;

  SourceManager Sources;
  Inputs Files;
  ResourceSet Resources;
  std::vector<ServiceProviders> Services;
  IdentifierTable Names;
  DiagnosticEngine Diags;
  ASTContext Context{Names};
  const syntax::ParseContext ParseContext{Sources, Names, Context, Diags,
                                          /*StopsAtFirstError=*/Opts.Diagnostics.Format ==
                                              DiagnosticFormat::Course};
  Environment Env{Context};
  std::unique_ptr<SymbolIndex> Index; ///< Null except for `--dump` and `--explore`.

  std::optional<backend::Backend> Backend;
  std::unique_ptr<llvm::LLVMContext> IRContext;
  std::unique_ptr<llvm::Module> IR;
  std::unique_ptr<cimport::Importer> ImportedC; ///< Null unless there are headers or C files.
  std::unique_ptr<llvm::Module> CModule;
  /// Null unless the resources are linked as an object file of their own.
  std::unique_ptr<llvm::Module> ResourceModule;
};

} // namespace mincc::driver
