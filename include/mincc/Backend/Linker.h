// Links object code with the runtime and the C library, by calling lld in this process.
#pragma once

#include "mincc/Backend/Backend.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

#include <future>
#include <string>
#include <vector>

namespace mincc::backend {

struct LinkOptions {
  Architecture Arch = Architecture::X64;
  /// Has a subdirectory for each architecture, which contains the runtime's archive.
  std::string RuntimeDirectory;
  /// The prefix of the directories that are searched for the C library (`--sysroot`).
  std::string SystemRoot;
  /// The user's object files and `-L` and `-l` options, in order.
  std::vector<std::string> Arguments;
  bool IsStatic = false;
  bool UsesThreads = false; ///< Selects the runtime's archive for programs with threads.
};

/// Fails, with the name of the package to install, if the system has no C library for \p Arch.
llvm::Error checkCLibrary(Architecture Arch, const std::string &SystemRoot);

class Linker {
public:
  /// Starts the search for the C library in the background. Fails if the runtime is not installed.
  static llvm::Expected<Linker> create(const LinkOptions &Options);

  /// Returns the executable, or null if lld has written errors to \p Messages. Fails if the C
  /// library is not installed, or on an I/O error. Call it exactly once.
  llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> link(llvm::ArrayRef<Bytes> Objects,
                                                           llvm::raw_ostream &Messages);

private:
  struct CommandLine {
    std::vector<std::string> BeforeObjects, AfterObjects;
  };
  static llvm::Expected<CommandLine> buildCommandLine(const LinkOptions &Options);

  std::future<llvm::Expected<CommandLine>> Command;
};

} // namespace mincc::backend
