// A test case: a program's source, input and expected results.
#pragma once

#include "mincc/Smith/Tester.h"

namespace mincc::smith {

struct TestCase {
  explicit TestCase(const Program &P);

  /// Writes the source to \p Path, and the rest to files with the same stem.
  llvm::Error write(StringRef Path) const;

  Listing Text;
  Behavior Expected; ///< Empty if the program has injected errors.
};

std::string getCasePath(StringRef Directory, const Dialect &Rules, uint64_t Seed);
std::string replaceSuffix(StringRef Path, StringRef Suffix);
llvm::Error createDirectory(StringRef Directory);
llvm::Error writeFile(const std::string &Path, StringRef Contents);

} // namespace mincc::smith
