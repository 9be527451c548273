// C is compiled for the program's own CPU, or it could not be inlined into the program.
#include "ImportOptions.h"

#include "llvm/Support/Path.h"

namespace mincc::driver {

cimport::ImportOptions makeImportOptions(const Options &Opts, const Inputs &Files,
                                         const std::string &Installation) {
  const backend::Target &Target = Opts.Target;
  std::vector<std::string> Arguments{"--target=" + Target.getTriple().str(),
                                     "-msse2",
                                     "-ffp-contract=off",
                                     "-fno-pic",
                                     "-O" + std::to_string(std::to_underlying(Target.Level)),
                                     "-resource-dir=" + Installation + "/share/mincc/clang"};
  if (!Target.CPU.empty())
    Arguments.push_back("-march=" + Target.CPU);
  else if (Target.Arch == backend::Architecture::IA32)
    Arguments.emplace_back("-march=pentium4");
  // The kernel's headers serve both targets. Debian links them for IA-32 only if GCC is installed.
  if (Target.Arch == backend::Architecture::IA32)
    llvm::append_values(Arguments, "-idirafter", Opts.SystemRoot + "/usr/include/x86_64-linux-gnu");
  if (!Opts.SystemRoot.empty())
    Arguments.push_back("--sysroot=" + Opts.SystemRoot);
  // As for a C file, the source file's directory is on the include path.
  if (!Files.Sources.empty())
    if (StringRef Directory = llvm::sys::path::parent_path(Files.Sources.front()->getPath());
        !Directory.empty())
      llvm::append_values(Arguments, "-iquote", Directory.str());
  llvm::append_range(Arguments, Opts.PreprocessorArguments);
  return {Opts.CHeaders, Files.CSources, std::move(Arguments)};
}

} // namespace mincc::driver
