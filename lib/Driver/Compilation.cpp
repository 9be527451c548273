// Calls the phases in order: parse, check, lower, optimise, generate code, link.
#include "Compilation.h"

#include "Diagnostics.h"
#include "Execute.h"
#include "ImportOptions.h"
#include "LinkerMessages.h"
#include "Output.h"
#include "Signals.h"
#include "UsageError.h"
#include "mincc/Backend/Linker.h"
#include "mincc/Basic/Process.h"
#include "mincc/CImport/Diagnostics.h"
#include "mincc/CodeGen/CodeGen.h"
#include "mincc/Driver/DiagnosticConsumers.h"
#include "mincc/Frontend/Project.h"
#include "mincc/IRSupport/Attributes.h"
#include "mincc/IRSupport/RuntimeSymbols.h"
#include "mincc/Inspect/Inspect.h"
#include "mincc/Sema/ClassDiagnostics.h"
#include "mincc/Sema/Sema.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/WithColor.h"

using llvm::Error;
using llvm::Expected;

namespace mincc::driver {

Compilation::Compilation(Options Opts, const char *ProgramName)
    : Opts(std::move(Opts)), Installation(findInstallation(ProgramName)) {
  if (this->Opts.ReportTimes)
    Times.emplace("mincc", "Compilation time by phase");
}

Compilation::~Compilation() = default;

template <typename Function>
auto Compilation::runPhase(const char *Name, Function Work) {
  PhaseInCrashReport Phase(Name, Sources);
  llvm::TimeRegion Timed(Times ? &Timers.emplace_back(Name, Name, *Times) : nullptr);
  return Work();
}

void Compilation::printTimes() {
  if (Times)
    Times->print(llvm::errs(), /*ResetAfterPrint=*/true);
}

Expected<ExitStatus> Compilation::run() {
  Expected<ExitStatus> Status = build();
  printTimes();
  return Status;
}

/// Rejects globals that exceed IA-32's address space, for which `exec` fails with no message.
static Error checkGlobalsFit(const llvm::Module &IR) {
  const llvm::DataLayout &Layout = IR.getDataLayout();
  if (Layout.getPointerSizeInBits() != 32)
    return Error::success();
  constexpr uint64_t MaxSize = uint64_t{3} << 30;
  uint64_t Size = 0;
  for (const llvm::GlobalVariable &Global : IR.globals())
    Size += Global.hasInitializer() ? Layout.getTypeAllocSize(Global.getValueType()) : 0;
  if (Size <= MaxSize)
    return Error::success();
  return usageError(
      "the global variables need {0} MB, but the limit on IA-32 is {1} MB; remove '-m32'",
      Size >> 20, MaxSize >> 20);
}

Expected<ExitStatus> Compilation::build() {
  if (!llvm::sys::fs::is_directory(Installation + LibraryDirectory))
    return usageError(
        "'{0}' is missing; mincc requires the directories 'lib' and 'share' next to its 'bin'",
        Installation + LibraryDirectory);
  if (Error Failure = readInputs(Opts, Installation + LibraryDirectory, Sources).moveInto(Files))
    return Failure;
  if (!Files.Lang && Files.CSources.empty())
    return link();
  if (Opts.Diagnostics.Format == DiagnosticFormat::Course &&
      !(Files.Lang && Files.Lang->PrintCourseDiagnostics))
    return usageError("{0} has no course format; use '--diagnostics-format=text'",
                      Files.Lang ? Files.Lang->Title : "C");

  if (Error Failure = listResources())
    return Failure;

  importC();
  // After an error in a header, checking the program would only add cascading errors.
  const Program *Checked = Files.Lang && !Diags.hasErrors() ? check() : nullptr;
  if (ImportedC && (Checked || !Files.Lang) && !Diags.hasErrors())
    CModule = runPhase("Compiling C", [&] { return ImportedC->emitModule(Checked); });
  ExitStatus Status = printDiagnostics() ? ExitStatus::Success : ExitStatus::CompileError;
  if (Index)
    return inspect(Checked, Status);
  if (Status != ExitStatus::Success || Opts.Goal == Action::Check || Opts.Diagnostics.Verify)
    return Status;

  lower(Checked);
  if (Error Failure = checkGlobalsFit(*IR))
    return Failure;
  if (Error Failure = embedResources())
    return Failure;
  if (Opts.Goal == Action::Link || Opts.Goal == Action::Run)
    return link();
  return write(runPhase("Generating code", [&] { return emitSingleFile(); }));
}

Error Compilation::listResources() {
  if (Files.ResourceRoots.empty())
    return Error::success();
  if (Error Failure = Resources.addRoots(Files.ResourceRoots, chooseOutputPath(Opts, Files)))
    return Failure;
  for (const std::string &Link : Resources.getSkippedLinks())
    Diags.report({}, diag::ResourceLinkSkipped, Link);
  return Resources.readServices().moveInto(Services);
}

/// Runs after the optimiser, and keeps the bytes out of a module that may be copied to partitions.
Error Compilation::embedResources() {
  if (!readsResources(*IR))
    return Error::success();
  if (Opts.Goal == Action::Link || Opts.Goal == Action::Run) {
    ResourceModule = std::make_unique<llvm::Module>("resources", getIRContext());
    Backend->prepare(*ResourceModule);
  }
  return runPhase("Embedding resources",
                  [&] { return Resources.defineTable(ResourceModule ? *ResourceModule : *IR); });
}

llvm::LLVMContext &Compilation::getIRContext() {
  if (!IRContext) {
    IRContext = std::make_unique<llvm::LLVMContext>();
    IRContext->setDiscardValueNames(Opts.Goal != Action::EmitIR);
  }
  return *IRContext;
}

void Compilation::importC() {
  if (Opts.CHeaders.empty() && Files.CSources.empty())
    return;
  ImportedC = runPhase("Parsing C", [&] {
    return std::make_unique<cimport::Importer>(
        makeImportOptions(Opts, Files, Installation), Env, Sources, Diags,
        Opts.Goal == Action::Check ? nullptr : &getIRContext());
  });
  if (!Opts.CHeaders.empty())
    Env.Foreign = ImportedC.get();
}

/// A program needs an entry point only if the action depends on reachability.
static AnalysisGoal chooseAnalysis(const Options &Opts) {
  bool ShowsOnlySource =
      Opts.Goal == Action::Dump && !Opts.ShowsLibrary && Opts.DumpedView != inspect::View::Layouts;
  if (Opts.Goal == Action::Check)
    return AnalysisGoal::CheckSupport;
  return ShowsOnlySource ? AnalysisGoal::Check : AnalysisGoal::Build;
}

const Program *Compilation::check() {
  if ((Opts.Goal == Action::Dump || Opts.Goal == Action::Explore) && !Opts.Diagnostics.Verify)
    Index = std::make_unique<SymbolIndex>(Sources);
  auto Units = runPhase("Parsing", [&] {
    return llvm::map_to_vector(Files.Sources, [&](const SourceFile *File) {
      return Files.Lang->Parse(*File, ParseContext);
    });
  });
  return runPhase("Checking", [&] {
    Files.Lang->Configure(Env, Units, ParseContext,
                          {.TriangleMaxInt = Opts.TriangleMaxInt,
                           .JavaLibrary = Installation + LibraryDirectory,
                           .CourseDiagnostics = Opts.Diagnostics.Format == DiagnosticFormat::Course,
                           .UserFiles = Files.FileSystem.get(),
                           .SourceRoots = Files.SourceRoots});
    return analyze(Units, Env, Diags,
                   {.Goal = chooseAnalysis(Opts),
                    .MainClass = Files.MainClass,
                    .Index = Index.get(),
                    .EnablesAssertions = Opts.EnablesAssertions,
                    .ExpectsOneMain = Files.StartsWithProject,
                    .Services = Services,
                    .DefersUnsupported = Opts.DefersUnsupported});
  });
}

/// Explains an unresolved package in a project, whose build file may declare it as a dependency.
static void noteDependencies(ArrayRef<Diagnostic> Diagnostics, const SourceManager &Sources,
                             llvm::raw_ostream &Out) {
  const auto *Unresolved = llvm::find_if(
      Diagnostics, [](const Diagnostic &D) { return D.is(diag::NoSuchPackageOrClass); });
  if (Unresolved == Diagnostics.end())
    return;
  if (auto Enclosing = findEnclosingProject(Sources.getFile(Unresolved->Range.Begin).getPath()))
    llvm::WithColor::note(Out, "mincc")
        << "the dependencies in '" << llvm::sys::path::filename(Enclosing->BuildFile)
        << "' are not resolved; give each one's directory or '-sources.jar' with '--source-path'\n";
}

static bool shouldUseColor(const DiagnosticOptions &Opts) {
  if (Opts.Color)
    return *Opts.Color;
  return llvm::errs().has_colors() && llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty();
}

/// Prints or verifies the diagnostics. Returns true if compilation may continue.
bool Compilation::printDiagnostics() {
  const DiagnosticOptions &DiagOpts = Opts.Diagnostics;
  std::vector<Diagnostic> Diagnostics = filterDiagnostics(Diags.getDiagnostics(), DiagOpts);
  llvm::buffer_ostream Out(llvm::errs());
  if (DiagOpts.Verify)
    return verifyDiagnostics(Diagnostics, Sources, DiagOpts, Out);

  bool HasErrors = llvm::any_of(Diagnostics, [&](const Diagnostic &D) {
    return getSeverity(D, DiagOpts) == Severity::Error;
  });
  switch (DiagOpts.Format) {
  case DiagnosticFormat::Text:
    Out.enable_colors(shouldUseColor(DiagOpts));
    printAsText(Diagnostics, Sources, DiagOpts, Out);
    noteDependencies(Diagnostics, Sources, Out);
    if (HasErrors && Files.Lang && !Files.CSources.empty() && Opts.CHeaders.empty())
      llvm::WithColor::note(Out, "mincc")
          << "the definitions in '" << Files.CSources.front()
          << "' are visible only through a header; add '--import-c=HEADER'\n";
    if (llvm::any_of(Diagnostics, [](const Diagnostic &D) { return D.is(diag::ErrorInC); }))
      if (Error Failure = backend::checkCLibrary(Opts.Target.Arch, Opts.SystemRoot))
        llvm::WithColor::note(Out, "mincc") << toString(std::move(Failure)) << '\n';
    break;
  case DiagnosticFormat::Course:
    HasErrors |= Files.Lang->PrintCourseDiagnostics(Diagnostics, Sources, Out);
    break;
  case DiagnosticFormat::Sarif:
    printAsSarif(Diagnostics, Sources, DiagOpts, Out);
    break;
  }
  return !HasErrors;
}

/// A view is written even if the program has errors.
Expected<ExitStatus> Compilation::inspect(const Program *Checked, ExitStatus Status) {
  // Checking may have found more of the user's files.
  llvm::SetVector<const SourceFile *> UserFiles(llvm::from_range, Files.Sources);
  for (const auto &File : Sources.getFiles())
    if (File->getOrigin() == SourceOrigin::User &&
        findLanguageByPath(File->getPath()) == Files.Lang)
      UserFiles.insert(File.get());
  std::string Contents = runPhase("Rendering the views", [&] {
    inspect::CheckedProgram Subject{
        *Files.Lang, UserFiles.getArrayRef(), ParseContext, Env, *Index, Checked,
        Opts.Target, Opts.ShowsLibrary};
    if (Opts.Goal == Action::Dump)
      return inspect::dump(Opts.DumpedView, Subject);
    return inspect::makePage(Subject, filterDiagnostics(Diags.getDiagnostics(), Opts.Diagnostics));
  });
  if (Error Failure = write(Contents).takeError())
    return Failure;
  return Status;
}

/// \p Checked is null if all the sources are C.
void Compilation::lower(const Program *Checked) {
  runPhase("Lowering to IR", [&] {
    // Without its directory, so that the output does not depend on where the source is.
    StringRef Path = Checked ? Files.Sources.front()->getPath() : Files.CSources.front();
    IR = std::make_unique<llvm::Module>(llvm::sys::path::filename(Path), getIRContext());
    Backend.emplace(Opts.Target).prepare(*IR);
    bool MayTranslateEarly =
        (Opts.Goal == Action::Link || Opts.Goal == Action::Run) && !Opts.EmitsDebugInfo && !CModule;
    if (Checked)
      generateIR(
          *Checked, Context, Sources,
          {.Optimize = Opts.Target.Level != backend::OptLevel::O0,
           .DescribeForDebugger = Opts.EmitsDebugInfo,
           .OnFunctionEmitted = MayTranslateEarly ? Backend->getStreamingCallback() : nullptr,
           .EnablesAssertions = Opts.EnablesAssertions},
          *IR);
    if (CModule)
      linkForeignCode(std::move(CModule), *IR);
    assert(!llvm::verifyModule(*IR, &llvm::errs()) && "lowering produced invalid IR");
  });
  runPhase("Optimising", [&] { Backend->simplify(*IR); });
}

backend::Bytes Compilation::emitSingleFile() {
  if (Opts.Goal == Action::EmitIR)
    return Backend->emitIR(*IR);
  return Opts.Goal == Action::EmitAssembly ? Backend->emitAssembly(*IR) : Backend->emitObject(*IR);
}

/// Returns true if \p Path is the object file of a program with threads, or an archive that has it.
static bool startsThreads(const std::string &Path) {
  auto Contents = llvm::MemoryBuffer::getFile(Path);
  return Contents && (*Contents)->getBuffer().contains(ThreadedStartSymbol);
}

Expected<ExitStatus> Compilation::link() {
  backend::LinkOptions Link{Opts.Target.Arch, Installation + "/lib/mincc", Opts.SystemRoot,
                            Files.Objects, Opts.LinkStatically};
  Link.UsesThreads = Files.Lang ? usesThreads(*IR) : llvm::any_of(Files.Objects, startsThreads);
  llvm::append_range(Link.Arguments, Opts.LibraryArguments);
  // A debugger's `break main` should find the user's `main`, and not the one that C calls.
  if (Files.Lang && Opts.EmitsDebugInfo) {
    IR->getFunction("main")->setName("__wrap_main");
    Link.Arguments.emplace_back("--wrap=main");
  }
  Expected<backend::Linker> Linker = backend::Linker::create(Link);
  if (!Linker)
    return Linker.takeError();

  std::vector<backend::Bytes> Objects;
  if (IR)
    Objects = runPhase("Generating code", [&] { return Backend->emitObjects(*IR); });
  if (ResourceModule)
    Objects.push_back(Backend->emitObject(*ResourceModule));
  std::string Messages;
  llvm::raw_string_ostream MessageStream(Messages);
  MessageStream.enable_colors(shouldUseColor(Opts.Diagnostics));
  auto Executable = runPhase("Linking", [&] { return Linker->link(Objects, MessageStream); });
  printLinkerMessages(Messages);
  if (!Executable)
    return Executable.takeError();
  if (!*Executable)
    return ExitStatus::CompileError;
  if (Opts.Goal != Action::Run)
    return write((*Executable)->getBuffer());
  printTimes();
  return execute((*Executable)->getBuffer(), Opts);
}

Expected<ExitStatus> Compilation::write(StringRef Contents) {
  std::string Path = chooseOutputPath(Opts, Files);
  // Only now are all the sources known, since checking can find more of them.
  std::vector<std::string> OtherInputs = Files.Objects;
  llvm::append_range(OtherInputs, Opts.SourcePath);
  llvm::append_range(OtherInputs, Opts.ResourcePath);
  if (ImportedC)
    llvm::append_range(OtherInputs, ImportedC->listFiles());
  if (Error Failure = checkOutputPath(Path, Sources, OtherInputs))
    return Failure;
  OutputKind Kind = Opts.Goal == Action::Link ? OutputKind::Executable : OutputKind::Data;
  if (Error Failure = writeOutput(Path, Contents, Kind))
    return Failure;
  return ExitStatus::Success;
}

} // namespace mincc::driver
