// Has Clang's driver plan a link, which is never run, and reads its toolchain and command line.
#include "CLibrary.h"

#include "clang/Basic/DiagnosticOptions.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace mincc::backend {

/// Returns the argument after \p Option, which \p Job must have.
static std::string getOptionValue(const clang::driver::Command &Job, StringRef Option) {
  const auto *Argument = find(Job.getArguments(), Option);
  assert(Argument != Job.getArguments().end() && "the link command lacks the option");
  return Argument[1];
}

Expected<CLibrary> findCLibrary(Architecture Arch, const std::string &SystemRoot) {
  clang::DiagnosticOptions DiagnosticOptions;
  clang::IgnoringDiagConsumer Consumer;
  clang::DiagnosticsEngine Diagnostics(clang::DiagnosticIDs::create(), DiagnosticOptions, &Consumer,
                                       /*ShouldOwnClient=*/false);
  // No path exists below /dev/null, so the driver finds neither a Clang nor a GCC installation.
  // mincc needs neither: it installs its own copy of libgcc.
  clang::driver::Driver Driver("/dev/null/bin/clang", Target{Arch}.getTriple().str(), Diagnostics);
  Driver.SysRoot = SystemRoot;
  // `-lc` is the input that makes it plan a link. The other options avoid file-system searches.
  std::unique_ptr<clang::driver::Compilation> Plan(
      Driver.BuildCompilation({"clang", "-lc", "--gcc-toolchain=/dev/null", "--no-default-config",
                               "--ld-path=/proc/self/exe", "-nostdlib"}));

  ArrayRef<std::string> Directories = Plan->getDefaultToolChain().getFilePaths();
  const auto *StartFileDirectory = find_if(Directories, [](const std::string &Directory) {
    return sys::fs::exists(Directory + "/crt1.o");
  });
  if (StartFileDirectory == Directories.end())
    return createStringError(Arch == Architecture::X64
                                 ? "the 64-bit C library is missing; install libc6-dev"
                                 : "the 32-bit C library is missing; install libc6-dev-i386");

  const clang::driver::Command &Link = *Plan->getJobs().begin();
  return CLibrary{*StartFileDirectory, Directories.vec(), getOptionValue(Link, "-m"),
                  getOptionValue(Link, "-dynamic-linker")};
}

} // namespace mincc::backend
