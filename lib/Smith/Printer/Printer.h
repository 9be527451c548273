// The printers' base class: lines, indentation and the line numbers of injected errors.
#pragma once

#include "mincc/Smith/Smith.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

namespace mincc::smith {

class Printer {
protected:
  explicit Printer(const Program &P) : P(P) {}

  const Program &P;
  Listing Result;
  unsigned Indent = 0;

  void printLine(const llvm::Twine &Text) {
    Result.Source.append(2 * Indent, ' ');
    Result.Source += Text.str() + "\n";
    ++LineCount;
  }
  /// Appends \p Text to the last line.
  void appendToLine(StringRef Text) { Result.Source.insert(Result.Source.size() - 1, Text); }
  /// Records the line of an injected error. Call it before printing each statement or declaration.
  void recordErrorLine(const Node &N) {
    if (N.HasInjectedError)
      Result.ErrorLines.push_back(LineCount + 1);
  }

  template <typename Range, typename Function>
  static std::string join(const Range &Items, Function Spell, StringRef Separator = ", ") {
    std::string Text;
    llvm::interleave(
        Items, [&](const auto &Item) { Text += Spell(Item); }, [&] { Text += Separator; });
    return Text;
  }

private:
  unsigned LineCount = 0;
};

Listing printMinim(const Program &P);
Listing printTriangle(const Program &P);
Listing printSimpleJava(const Program &P);
Listing printJava(const Program &P);

} // namespace mincc::smith
