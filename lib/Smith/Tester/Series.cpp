// Generates and saves the programs of a series.
#include "ProgressLine.h"
#include "TestCase.h"

namespace mincc::smith {

Program Series::generateProgram(uint64_t Seed) const {
  Program P = generate(Rules, Seed, Size);
  if (ErrorCount)
    injectErrors(P, Seed, ErrorCount, Kinds);
  return P;
}

llvm::Error writeSeries(const Series &Programs, StringRef Directory) {
  if (llvm::Error Err = createDirectory(Directory))
    return Err;
  ProgressLine Progress;
  for (unsigned CompletedCount = 0; CompletedCount < Programs.Count; ++CompletedCount) {
    Progress.showBar(CompletedCount, Programs.Count);
    uint64_t Seed = Programs.FirstSeed + CompletedCount;
    if (llvm::Error Err = TestCase(Programs.generateProgram(Seed))
                              .write(getCasePath(Directory, Programs.Rules, Seed)))
      return Err;
  }
  return llvm::Error::success();
}

} // namespace mincc::smith
