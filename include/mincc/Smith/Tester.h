// Writes generated programs as test cases, and tests commands on them.
#pragma once

#include "mincc/Smith/Smith.h"

#include "llvm/Support/Error.h"

namespace mincc::smith {

/// The parameters of a range of programs with consecutive seeds.
struct Series {
  Dialect Rules;
  uint64_t FirstSeed = 1;
  unsigned Count = 1, Size = 20, ErrorCount = 0;
  ErrorKinds Kinds = ErrorKinds::Both;

  Program generateProgram(uint64_t Seed) const;
};

struct Limits {
  double Seconds = 10;
  size_t OutputBytes = 1 << 20;
};

struct TestOptions {
  std::vector<std::string> Commands; ///< Shell commands, with `{}` for the program's path.
  Limits PerRun;
  double ReductionSeconds = 60;
  std::string ErrorPattern; ///< Matches an error message; the first matched group is the line.
  bool AllowsRepeatedErrors = false;
  std::string Directory; ///< Where a failing program is saved.
};

/// Flushes \p Out, then returns and clears its error, which would be fatal in the destructor.
llvm::Error takeWriteError(llvm::raw_fd_ostream &Out, StringRef Name);

/// Writes each program into \p Directory, with its input and expected results.
llvm::Error writeSeries(const Series &Programs, StringRef Directory);

/// Returns true if every command passes on every program. Stops at the first failure, which it
/// reduces, saves and describes on standard output.
llvm::Expected<bool> testSeries(const Series &Programs, const TestOptions &Options);

} // namespace mincc::smith
