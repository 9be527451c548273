// Formats the message of a diagnostic, and rolls diagnostics back.
#include "mincc/Basic/Diagnostic.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc {

std::string Diagnostic::getMessage() const {
  std::string Message;
  StringRef Rest = Kind->Format;
  while (!Rest.empty()) {
    if (Rest.consume_front("{{")) {
      Message += '{';
    } else if (Rest.size() >= 3 && Rest[0] == '{' && llvm::isDigit(Rest[1])) {
      Message += Arguments[Rest[1] - '0'].Text;
      Rest = Rest.drop_front(3);
    } else {
      Message += Rest.front();
      Rest = Rest.drop_front();
    }
  }
  return Message;
}

void DiagnosticEngine::truncate(size_t Count) {
  for (; Diagnostics.size() > Count; Diagnostics.pop_back())
    ErrorCount -= Diagnostics.back().Kind->Level == Severity::Error;
}

void DiagnosticEngine::discard(size_t Count, SourceRange Range) {
  for (size_t Index = Count; Index != Diagnostics.size(); ++Index)
    if (!Range.contains(Diagnostics[Index].Range.Begin))
      std::swap(Diagnostics[Count++], Diagnostics[Index]);
  truncate(Count);
}

} // namespace mincc
