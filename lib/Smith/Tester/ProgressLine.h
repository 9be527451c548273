// A progress line on standard error, shown only if that is a terminal.
#pragma once

#include "llvm/ADT/Twine.h"
#include "llvm/Support/FormatVariadic.h"

namespace mincc::smith {

class ProgressLine {
public:
  ~ProgressLine() { show(""); }

  void show(const llvm::Twine &Text) const {
    if (IsTerminal)
      llvm::errs() << "\r" << Text << "\x1b[K";
  }
  void showBar(uint64_t CompletedCount, uint64_t Total) const {
    constexpr unsigned Width = 30;
    std::string Bar(CompletedCount * Width / Total, '#');
    Bar.resize(Width, '.');
    show(llvm::formatv("[{0}] {1} of {2} programs", Bar, CompletedCount, Total));
  }

private:
  bool IsTerminal = llvm::errs().is_displayed();
};

} // namespace mincc::smith
