// Recognises common link errors by the text of lld's messages.
#include "LinkerMessages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"

using llvm::StringRef;

namespace mincc::driver {

void printLinkerMessages(StringRef Messages) {
  for (StringRef Line : llvm::split(Messages, '\n'))
    if (!Line.empty() && !(Line.starts_with(">>> ") && Line.contains("/proc/self/fd/")))
      llvm::errs() << Line << '\n';
  StringRef Symbol = Messages.split("undefined symbol: ").second.split('\n').first;
  if (!Symbol.empty() && Symbol != "main")
    llvm::WithColor::note(llvm::errs(), "mincc")
        << "link the library that defines '" << Symbol
        << "' with '-l', or add its object file or C file\n";
  if (Messages.contains(" is incompatible with "))
    llvm::WithColor::note(llvm::errs(), "mincc")
        << "compile every input with '-m32', or none of them\n";
}

} // namespace mincc::driver
