// The executable is a file in memory, so there is nothing to remove afterwards.
#include "Execute.h"

#include "Signals.h"
#include "UsageError.h"
#include "mincc/Backend/Files.h"

#include "llvm/ADT/SmallVectorExtras.h"

#include <unistd.h>

namespace mincc::driver {

llvm::Error execute(StringRef Executable, const Options &Opts) {
  std::vector<std::string> Strings{Opts.Inputs.empty() ? Opts.MainClass : Opts.Inputs.front()};
  llvm::append_range(Strings, Opts.ProgramArguments);
  auto Arguments = llvm::map_to_vector(Strings, [](std::string &String) { return String.data(); });
  Arguments.push_back(nullptr);

  llvm::ErrorOr<int> File = backend::createMemoryFile(Executable);
  removeCrashHandlers();
  if (File)
    fexecve(*File, Arguments.data(), environ);
  return usageError("cannot run the program: {0}; build it with '-o' instead",
                    (File ? llvm::errnoAsErrorCode() : File.getError()).message());
}

} // namespace mincc::driver
