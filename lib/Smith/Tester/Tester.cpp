// Runs commands on a series of programs, and reduces and saves the first failing one.
#include "ProgressLine.h"
#include "TestResult.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>

namespace mincc::smith {
namespace {

using llvm::Error;
using llvm::Expected;
using llvm::formatv;
namespace fs = llvm::sys::fs;

/// One run of a command on one program.
struct TestRun {
  TestCase Test;
  CommandResult Actual;
  TestResult Result;
};

class Tester {
public:
  Tester(const Series &Programs, const TestOptions &Options, StringRef WorkDirectory)
      : Programs(Programs), Options(Options), WorkDirectory(WorkDirectory) {}
  Expected<bool> run();

private:
  const Series &Programs;
  const TestOptions &Options;
  StringRef WorkDirectory;
  ProgressLine Progress;
  uint64_t Seed = 0;

  Expected<TestRun> runTestCase(const TestCase &Test, StringRef Command);
  Error reduceFailure(Program &P, StringRef Command, TestRun &Smallest);
  Error reportFailure(const TestRun &Failed, StringRef Command, size_t OriginalLines);
};

} // namespace

static size_t countLines(const TestCase &Test) { return StringRef(Test.Text.Source).count('\n'); }

Expected<TestRun> Tester::runTestCase(const TestCase &Test, StringRef Command) {
  // Empty the directory, so that a failed build cannot run a stale executable.
  if (std::error_code Err = fs::remove_directories(WorkDirectory))
    return llvm::createFileError(WorkDirectory, Err);
  std::string Path = getCasePath(WorkDirectory, Programs.Rules, Seed);
  if (Error Err = createDirectory(WorkDirectory))
    return Err;
  if (Error Err = Test.write(Path))
    return Err;
  Expected<CommandResult> Actual =
      runCommand(substitutePath(Command, Path), replaceSuffix(Path, "stdin"), Options.PerRun);
  if (!Actual)
    return Actual.takeError();
  return TestRun{Test, *Actual, compareResult(Test, *Actual, Options)};
}

/// Accepts only programs with the same verdict and exit status, so that reduction keeps the same
/// bug.
Error Tester::reduceFailure(Program &P, StringRef Command, TestRun &Smallest) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point Start = Clock::now();
  Error Err = Error::success();
  auto StillFails = [&](const Program &Smaller) {
    Progress.show(
        formatv("Seed {0} fails. Reducing it: {1} lines", Seed, countLines(Smallest.Test)));
    Expected<TestRun> Next = runTestCase(TestCase(Smaller), Command);
    if (!Next) {
      Err = llvm::joinErrors(std::move(Err), Next.takeError());
      return false;
    }
    if (isInterrupted() || Next->Result.Kind != Smallest.Result.Kind ||
        Next->Actual.Status != Smallest.Actual.Status)
      return false;
    Smallest = std::move(*Next);
    return true;
  };
  reduce(P, StillFails, [&] {
    return Err || isInterrupted() ||
           std::chrono::duration<double>(Clock::now() - Start).count() >= Options.ReductionSeconds;
  });
  return Err;
}

Error Tester::reportFailure(const TestRun &Failed, StringRef Command, size_t OriginalLines) {
  std::string Path = getCasePath(Options.Directory, Programs.Rules, Seed);
  std::string Actual = replaceSuffix(Path, "actual"), Errors = replaceSuffix(Path, "stderr");
  if (Error Err = createDirectory(Options.Directory))
    return Err;
  if (Error Err = Failed.Test.write(Path))
    return Err;
  if (Error Err = llvm::joinErrors(writeFile(Actual, Failed.Actual.Output),
                                   writeFile(Errors, Failed.Actual.Errors)))
    return Err;
  Progress.show("");
  bool IsValid = Failed.Test.Text.ErrorLines.empty();
  llvm::outs() << formatv("Seed {0} fails: {1}.\n", Seed, Failed.Result.Reason)
               << formatv("  program:  {0} ({1} lines, from {2})\n", Path, countLines(Failed.Test),
                          OriginalLines)
               << formatv("  expected: {0}\n", replaceSuffix(Path, IsValid ? "stdout" : "errors"))
               << formatv("  actual:   {0} and {1}\n", Actual, Errors)
               << formatv("  repeat:   ({0}) < {1}\n", substitutePath(Command, Path),
                          substitutePath("{}", replaceSuffix(Path, "stdin")));
  return Error::success();
}

Expected<bool> Tester::run() {
  constexpr int CannotExecute = 126, NotFound = 127;
  for (unsigned CompletedCount = 0; CompletedCount < Programs.Count; ++CompletedCount) {
    Progress.showBar(CompletedCount, Programs.Count);
    Seed = Programs.FirstSeed + CompletedCount;
    Program P = Programs.generateProgram(Seed);
    TestCase Test(P);
    for (const std::string &Command : Options.Commands) {
      Expected<TestRun> First = runTestCase(Test, Command);
      if (!First)
        return First.takeError();
      if (isInterrupted())
        return llvm::createStringError(
            formatv("interrupted after {0} programs had passed", CompletedCount));
      if (First->Result.Kind == Verdict::Passed)
        continue;
      if (int Status = First->Actual.Status;
          !CompletedCount && (Status == CannotExecute || Status == NotFound))
        return llvm::createStringError("cannot run the command: " +
                                       StringRef(First->Actual.Errors).trim());
      if (Error Err = reduceFailure(P, Command, *First))
        return Err;
      if (Error Err = reportFailure(*First, Command, countLines(Test)))
        return Err;
      return false;
    }
  }
  Progress.show("");
  llvm::outs() << formatv("{0} of {0} programs passed.\n", Programs.Count);
  return true;
}

Expected<bool> testSeries(const Series &Programs, const TestOptions &Options) {
  installInterruptHandlers();
  llvm::SmallString<128> TempDirectory;
  if (std::error_code Err = fs::createUniqueDirectory("mincc-smith", TempDirectory))
    return llvm::createStringError("cannot create a temporary directory: " + Err.message());
  llvm::scope_exit Remove([&] { std::ignore = fs::remove_directories(TempDirectory); });
  return Tester(Programs, Options, (TempDirectory + "/case").str()).run();
}

} // namespace mincc::smith
