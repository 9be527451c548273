// The `mincc-lsp` command: the language server.
#include "mincc/Basic/Process.h"
#include "mincc/LSP/Server.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/thread.h"

namespace cl = llvm::cl;

int main(int Count, const char **Arguments) {
  llvm::InitLLVM Init(Count, Arguments);
  llvm::setBugReportMsg("mincc-lsp: internal error. Please report it with the text below.\n");
  cl::OptionCategory Options("Connection");
  cl::opt<bool> Stdio("stdio", cl::cat(Options),
                      cl::desc("Use standard input and output (the only transport)"));
  cl::HideUnrelatedOptions(Options);
  cl::SetVersionPrinter([](llvm::raw_ostream &Out) { Out << "mincc-lsp " MINCC_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(Count, Arguments,
                                   "language server for minim, Triangle, SimpleJava and Java\n",
                                   &llvm::errs()))
    return 2;

  // An editor may resolve symbolic links in the path of a library file, so use the real path.
  std::string LibraryPath = mincc::findInstallation(Arguments[0]) + mincc::LibraryDirectory;
  llvm::SmallString<256> Library;
  if (std::error_code Failure = llvm::sys::fs::real_path(LibraryPath, Library)) {
    llvm::WithColor::error(llvm::errs(), "mincc-lsp")
        << "cannot read the Java library in '" << LibraryPath << "': " << Failure.message() << '\n';
    return 2;
  }

  bool WasShutDown = false;
  llvm::thread Worker(std::optional(mincc::chooseStackSize()),
                      [&] { WasShutDown = mincc::lsp::serve(std::string(Library)); });
  Worker.join();
  return WasShutDown ? 0 : 1;
}
