// Compares a command's result with the expected result of a test case.
#pragma once

#include "Command.h"
#include "TestCase.h"

namespace mincc::smith {

enum class Verdict : uint8_t {
  Passed,
  WrongOutput,
  WrongStatus,
  Crashed,
  TimedOut,
  OutputLimitExceeded,
  MissedError,
  ExtraError,
};

struct TestResult {
  Verdict Kind = Verdict::Passed;
  std::string Reason;
};

TestResult compareResult(const TestCase &Test, const CommandResult &Actual,
                         const TestOptions &Options);

} // namespace mincc::smith
