// Builds lld's command line, and runs lld on in-memory files.
#include "mincc/Backend/Linker.h"

#include "CLibrary.h"
#include "mincc/Backend/Files.h"
#include "mincc/Basic/Process.h"

#include "lld/Common/Driver.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"

#include <unistd.h>

LLD_HAS_DRIVER(elf)

using namespace llvm;

/// Replaces the initialisation of the targets that mincc does not link; see StaticLLVM.cmake.
extern "C" void minccSkipTarget() {}

namespace mincc::backend {

Error checkCLibrary(Architecture Arch, const std::string &SystemRoot) {
  return findCLibrary(Arch, SystemRoot).takeError();
}

static std::string getRuntimeDirectory(const LinkOptions &Options) {
  return Options.RuntimeDirectory + (Options.Arch == Architecture::X64 ? "/x86_64" : "/i386");
}

static std::string getRuntimeArchive(const LinkOptions &Options) {
  return getRuntimeDirectory(Options) +
         (Options.UsesThreads ? "/libmincc-rt-threads.a" : "/libmincc-rt.a");
}

Expected<Linker::CommandLine> Linker::buildCommandLine(const LinkOptions &Options) {
  Expected<CLibrary> C = findCLibrary(Options.Arch, Options.SystemRoot);
  if (!C)
    return C.takeError();

  CommandLine Result;
  // Starting lld's threads takes longer than most links.
  Result.BeforeObjects = {"mincc",
                          "--threads=1",
                          "--gc-sections",
                          "--eh-frame-hdr",
                          "--hash-style=gnu",
                          "--sysroot=" + Options.SystemRoot,
                          "--output=-",
                          "-m",
                          C->Emulation,
                          Options.IsStatic ? "-static" : "--dynamic-linker=" + C->DynamicLinker,
                          C->StartFileDirectory + "/crt1.o",
                          C->StartFileDirectory + "/crti.o"};
  std::string Runtime = getRuntimeDirectory(Options);
  Result.AfterObjects = Options.Arguments;
  Result.AfterObjects.push_back("-L" + Runtime);
  for (const std::string &Directory : C->LibraryDirectories)
    Result.AfterObjects.push_back("-L" + Directory);
  append_values(Result.AfterObjects, getRuntimeArchive(Options), "--as-needed", "-lm", "-lc",
                "-lgcc");
  if (Options.IsStatic)
    Result.AfterObjects.emplace_back("-lgcc_eh");
  Result.AfterObjects.push_back(C->StartFileDirectory + "/crtn.o");
  return Result;
}

Expected<Linker> Linker::create(const LinkOptions &Options) {
  std::string Runtime = getRuntimeDirectory(Options);
  if (!sys::fs::exists(getRuntimeArchive(Options)))
    return createStringError("the runtime is missing from '" + Runtime +
                             "'; build or install mincc again");
  if (!sys::fs::exists("/proc/self/fd"))
    return createStringError("linking needs '/proc'; mount it in this container or root");

  // Clang's driver takes about 0.5 ms, 4% of the smallest build, so it overlaps code generation.
  // Under a low `ulimit -v`, the address space for another thread may be missing.
  constexpr uint64_t MinStackBytesForThread = 1 << 30;
  bool UsesThread = getAvailableStackBytes() >= MinStackBytesForThread;
  Linker Result;
  Result.Command = std::async(UsesThread ? std::launch::async : std::launch::deferred,
                              buildCommandLine, Options);
  return Result;
}

static Error createLinkError(std::error_code Code) {
  return createStringError("cannot link: " + Code.message());
}

static std::string getPath(int Descriptor) { return "/proc/self/fd/" + std::to_string(Descriptor); }

/// lld writes only to a named file or to standard output, so that is redirected to \p Output.
static bool runLinker(ArrayRef<std::string> Arguments, int Output, raw_ostream &Messages) {
  auto Pointers = map_to_vector(Arguments, [](const std::string &A) { return A.c_str(); });
  int StandardOutput = dup(STDOUT_FILENO);
  dup2(Output, STDOUT_FILENO);
  bool Linked =
      lld::elf::link(Pointers, Messages, Messages, /*exitEarly=*/false, /*disableOutput=*/false);
  dup2(StandardOutput, STDOUT_FILENO);
  close(StandardOutput);
  return Linked;
}

Expected<std::unique_ptr<MemoryBuffer>> Linker::link(ArrayRef<Bytes> Objects,
                                                     raw_ostream &Messages) {
  Expected<CommandLine> Parts = Command.get();
  if (!Parts)
    return Parts.takeError();
  std::vector<std::string> Arguments = std::move(Parts->BeforeObjects);
  for (const Bytes &Object : Objects) {
    ErrorOr<int> File = createMemoryFile(Object);
    if (!File)
      return createLinkError(File.getError());
    Arguments.push_back(getPath(*File));
  }
  append_range(Arguments, Parts->AfterObjects);

  ErrorOr<int> Output = createMemoryFile("");
  if (!Output)
    return createLinkError(Output.getError());
  if (!runLinker(Arguments, *Output, Messages))
    return nullptr;
  if (std::error_code Failure = outs().error()) {
    outs().clear_error();
    return createLinkError(Failure);
  }
  auto Executable = MemoryBuffer::getFile(getPath(*Output), /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!Executable)
    return createLinkError(Executable.getError());
  return std::move(*Executable);
}

} // namespace mincc::backend
