// Chooses and validates the output path, and writes the file.
#include "Output.h"

#include "Signals.h"
#include "UsageError.h"
#include "mincc/Backend/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace mincc::driver {

std::string chooseOutputPath(const Options &Opts, const Inputs &Files) {
  if (Opts.Output)
    return *Opts.Output;
  if (Opts.Goal == Action::Link)
    return "a.out";
  if (Opts.Goal == Action::Dump || (!Opts.Inputs.empty() && Opts.Inputs.front() == "-"))
    return Opts.Goal == Action::EmitObject ? "a.o" : "-";
  std::string Stem = sys::path::stem(Files.Sources.front()->getPath()).str();
  if (Opts.Goal == Action::Explore)
    return Stem + ".html";
  if (Opts.Goal == Action::EmitIR)
    return Stem + ".ll";
  return Stem + (Opts.Goal == Action::EmitAssembly ? ".s" : ".o");
}

Error checkOutputPath(StringRef Path, const SourceManager &Sources, ArrayRef<std::string> Objects) {
  fs::file_status Output;
  if (Path == "-" || fs::status(Path, Output) || !fs::is_regular_file(Output))
    return Error::success();

  SmallVector<StringRef> InputPaths(Objects.begin(), Objects.end());
  for (const auto &File : Sources.getFiles())
    InputPaths.push_back(File->getPath() == StandardInputName ? "/dev/stdin" : File->getPath());
  for (StringRef InputPath : InputPaths)
    if (fs::file_status Input; !fs::status(InputPath, Input) && fs::equivalent(Input, Output))
      return usageError(
          "the output '{0}' would overwrite the input '{1}'; specify another with '-o'", Path,
          InputPath);

  // `mincc -o *.java` is a common typo.
  const Language *Lang = findLanguageByPath(Path);
  if (Lang || Path.ends_with(".c") || Path.ends_with(".h"))
    return usageError("the output '{0}' would overwrite a {1} file; specify another with '-o'",
                      Path, Lang ? Lang->Title : "C");
  return Error::success();
}

static std::error_code writeInPlace(const Twine &Path, StringRef Contents, unsigned Mode,
                                    fs::CreationDisposition Creation) {
  int File = -1;
  if (std::error_code Failure = fs::openFileForWrite(Path, File, Creation, fs::OF_None, Mode))
    return Failure;
  std::error_code WriteFailure = backend::writeAll(File, Contents);
  std::error_code CloseFailure = fs::closeFile(File);
  return WriteFailure ? WriteFailure : CloseFailure;
}

/// Does not use LLVM's TempFile, which treats each '%' in the directory's name as a placeholder.
static std::error_code replaceFile(StringRef Path, StringRef Contents, unsigned Mode) {
  SmallString<128> Temporary = sys::path::parent_path(Path);
  sys::path::append(Temporary, ".mincc-" + utohexstr(sys::Process::GetRandomNumber()));
  DeferredInterrupts Interrupts;
  std::error_code Failure = writeInPlace(Temporary, Contents, Mode, fs::CD_CreateNew);
  if (!Failure)
    Failure = fs::rename(Temporary, Path);
  if (Failure)
    std::ignore = fs::remove(Temporary);
  return Failure;
}

static std::error_code writeFile(StringRef Path, StringRef Contents, unsigned Mode) {
  if (Path == "-" || Path == "/dev/stdout")
    return backend::writeAll(STDOUT_FILENO, Contents);
  if (fs::file_status Status; fs::status(Path, Status, /*Follow=*/false))
    return replaceFile(Path, Contents, Mode);
  if (SmallString<128> Real; !fs::real_path(Path, Real) && fs::is_regular_file(Real))
    return replaceFile(Real, Contents, Mode);
  // A device, a pipe or a dangling symbolic link must not be replaced.
  return writeInPlace(Path, Contents, Mode, fs::CD_CreateAlways);
}

Error writeOutput(StringRef Path, StringRef Contents, OutputKind Kind) {
  unsigned Mode = Kind == OutputKind::Executable ? fs::all_all : fs::all_read | fs::all_write;
  if (std::error_code Failure = writeFile(Path, Contents, Mode))
    return usageError("cannot write '{0}': {1}; specify another output with '-o'", Path,
                      Failure.message());
  return Error::success();
}

} // namespace mincc::driver
