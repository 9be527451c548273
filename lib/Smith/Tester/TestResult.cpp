// Checks a command's termination, and then its output or the errors that it reported.
#include "TestResult.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <set>

namespace mincc::smith {

using llvm::formatv;

static std::multiset<unsigned> findErrorLines(StringRef Messages, StringRef Pattern) {
  llvm::Regex Error(Pattern);
  std::multiset<unsigned> Lines;
  for (StringRef Message : llvm::split(Messages, '\n')) {
    SmallVector<StringRef> Groups;
    if (!Error.match(Message, &Groups))
      continue;
    for (StringRef Group : llvm::drop_begin(Groups))
      if (unsigned Line = 0; llvm::to_integer(Group, Line, 10)) {
        Lines.insert(Line);
        break;
      }
  }
  return Lines;
}

static TestResult compareErrorLines(ArrayRef<unsigned> ExpectedLines, const CommandResult &Actual,
                                    const TestOptions &Options) {
  std::multiset<unsigned> Reported =
      findErrorLines(Actual.Output + "\n" + Actual.Errors, Options.ErrorPattern);
  for (unsigned Line : ExpectedLines) {
    size_t Count = Reported.erase(Line);
    if (Count == 0)
      return {Verdict::MissedError, formatv("the error on line {0} was not reported", Line)};
    if (Count > 1 && !Options.AllowsRepeatedErrors)
      return {Verdict::ExtraError,
              formatv("the error on line {0} was reported {1} times", Line, Count)};
  }
  if (Reported.empty())
    return {};
  return {Verdict::ExtraError,
          formatv("line {0} has no error, but one was reported", *Reported.begin())};
}

static std::string quoteFirstLine(StringRef Rest) {
  if (Rest.empty())
    return "end of output";
  std::string Escaped;
  llvm::raw_string_ostream(Escaped).write_escaped(Rest.split('\n').first.take_front(60));
  return "'" + Escaped + "'";
}

/// Ignores trailing whitespace, which simulators add.
static TestResult compareOutput(StringRef Expected, StringRef Actual) {
  if (Expected.rtrim() == Actual.rtrim())
    return {};
  unsigned Line = 1;
  for (; Expected.split('\n').first == Actual.split('\n').first; ++Line) {
    Expected = Expected.split('\n').second;
    Actual = Actual.split('\n').second;
  }
  return {Verdict::WrongOutput, formatv("output line {0}: expected {1}, got {2}", Line,
                                        quoteFirstLine(Expected), quoteFirstLine(Actual))};
}

TestResult compareResult(const TestCase &Test, const CommandResult &Actual,
                         const TestOptions &Options) {
  constexpr int FirstSignal = 129, LastSignal = 192;
  if (Actual.TerminatedBy == CommandResult::Termination::TimedOut)
    return {Verdict::TimedOut,
            formatv("timed out after {0} s", llvm::format("%g", Options.PerRun.Seconds))};
  if (Actual.TerminatedBy == CommandResult::Termination::OutputLimitExceeded)
    return {Verdict::OutputLimitExceeded,
            formatv("output exceeded the limit of {0} bytes", Options.PerRun.OutputBytes)};
  if (Actual.Status >= FirstSignal && Actual.Status <= LastSignal)
    return {Verdict::Crashed, formatv("terminated by signal {0}", Actual.Status - 128)};
  if (!Test.Text.ErrorLines.empty()) // Some courses' compilers exit with 0 after errors.
    return compareErrorLines(Test.Text.ErrorLines, Actual, Options);
  bool ShouldFail = Test.Expected.End == Termination::Failed;
  if (!ShouldFail && Actual.Status != 0)
    return {Verdict::WrongStatus, formatv("expected exit status 0, got {0}", Actual.Status)};
  TestResult Output = compareOutput(Test.Expected.Output, Actual.Output);
  if (Output.Kind == Verdict::Passed && ShouldFail && Actual.Status == 0)
    return {Verdict::WrongStatus, "expected a failed run-time check, got exit status 0"};
  return Output;
}

} // namespace mincc::smith
