// The `mincc-smith` command: writes random test programs, or tests a compiler on them.
#include "mincc/Smith/Tester.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/WithColor.h"

#include <csignal>

using namespace mincc::smith;
namespace cl = llvm::cl;

namespace {

enum ExitStatus : uint8_t { Success, TestFailed, UsageOrIOError };

cl::OptionCategory GenerationOptions("Programs"), TestingOptions("Testing a compiler");

cl::opt<Language> Lang("x", cl::desc("The language"), cl::Required, cl::cat(GenerationOptions),
                       cl::values(clEnumValN(Language::Minim, "minim", "minim"),
                                  clEnumValN(Language::Triangle, "triangle", "Triangle"),
                                  clEnumValN(Language::SimpleJava, "simplejava", "SimpleJava"),
                                  clEnumValN(Language::Java, "java", "Java")));
cl::opt<uint64_t> Seed("seed", cl::desc("The first program's seed (default 1)"),
                       cl::value_desc("N"), cl::init(1), cl::cat(GenerationOptions));
cl::opt<unsigned> Count("count", cl::desc("The number of programs (default 1, or 100 with --test)"),
                        cl::value_desc("N"), cl::cat(GenerationOptions));
cl::opt<unsigned> Size("size", cl::desc("Statements in the main routine, up to 200 (default 20)"),
                       cl::value_desc("N"), cl::init(20), cl::cat(GenerationOptions));
cl::opt<bool> Course("course", cl::desc("Use only what a course's compiler must handle"),
                     cl::cat(GenerationOptions));
cl::opt<bool> NoInput("no-input", cl::desc("Generate programs that read no input"),
                      cl::cat(GenerationOptions));
cl::opt<unsigned> Errors("errors", cl::desc("Inject N errors into each program, up to 1000"),
                         cl::value_desc("N"), cl::cat(GenerationOptions));
cl::opt<ErrorKinds> ErrorKind("error-kind", cl::desc("The kind of errors to inject"),
                              cl::init(ErrorKinds::Both), cl::cat(GenerationOptions),
                              cl::values(clEnumValN(ErrorKinds::Names, "name", "Name errors"),
                                         clEnumValN(ErrorKinds::Types, "type", "Type errors"),
                                         clEnumValN(ErrorKinds::Both, "both", "The default")));
cl::opt<std::string> Directory("o", cl::desc("Save programs, or the failing one, in DIRECTORY"),
                               cl::value_desc("DIRECTORY"), cl::cat(GenerationOptions));

cl::list<std::string> Commands("test", cl::desc("Run COMMAND, in which {} is the program's path"),
                               cl::value_desc("COMMAND"), cl::cat(TestingOptions));
cl::opt<double> TimeLimit("time-limit", cl::desc("The timeout of each run (default 10)"),
                          cl::value_desc("SECONDS"), cl::init(10), cl::cat(TestingOptions));
cl::opt<uint64_t> OutputLimit("output-limit",
                              cl::desc("The output limit of each run (default 1048576)"),
                              cl::value_desc("BYTES"), cl::init(1 << 20), cl::cat(TestingOptions));
cl::opt<double> ReduceTime("reduce-time", cl::desc("The time limit for reduction (default 60)"),
                           cl::value_desc("SECONDS"), cl::init(60), cl::cat(TestingOptions));
// The default matches the formats of javac and mincc, and of the three courses.
cl::opt<std::string>
    ErrorPattern("error-pattern",
                 cl::desc("Matches a reported error, with its line number as a group"),
                 cl::value_desc("REGEX"), cl::cat(TestingOptions),
                 cl::init(R"(^[^:]*:([0-9]+):([0-9]+:)? error|^([0-9]+):[0-9]+ \*+ERROR)"
                          R"(|^ERROR: .* ([0-9]+)\.\.[0-9]+|^Error in line ([0-9]+))"));

} // namespace

static ExitStatus reportError(const llvm::Twine &Message) {
  llvm::WithColor::error(llvm::errs(), "mincc-smith") << Message << "\n";
  return UsageOrIOError;
}

/// Returns an error message if an option is invalid, and otherwise an empty string.
static std::string validateOptions() {
  std::string Err;
  if (Size > 200)
    return "'--size' can be at most 200";
  if (Errors > 1000)
    return "'--errors' can be at most 1000";
  if (Count.getNumOccurrences() && Count == 0)
    return "'--count' must be at least 1";
  if (Count > 1 && Commands.empty() && Directory.empty())
    return "'--count' above 1 requires '-o' or '--test'";
  if (!(TimeLimit > 0) || !(ReduceTime >= 0))
    return "'--time-limit' must be positive, and '--reduce-time' non-negative";
  if (llvm::Regex Pattern(ErrorPattern); !Pattern.isValid(Err))
    return "'--error-pattern' is not a regular expression: " + Err;
  else if (Pattern.getNumMatches() == 0)
    return "'--error-pattern' needs parentheses around the line number";
  for (llvm::StringRef Command : Commands)
    if (!Command.contains("{}"))
      return "the command of '--test' must contain {} for the program's path";
  return "";
}

static ExitStatus printProgram(const Series &Programs) {
  Listing Text = print(Programs.generateProgram(Seed));
  llvm::outs() << Text.Source;
  if (llvm::Error Err = takeWriteError(llvm::outs(), "the program"))
    return reportError(toString(std::move(Err)));
  for (unsigned Line : Text.ErrorLines)
    llvm::errs() << "injected an error on line " << Line << "\n";
  return Success;
}

int main(int ArgumentCount, const char **Arguments) {
  cl::HideUnrelatedOptions({&GenerationOptions, &TestingOptions});
  cl::SetVersionPrinter([](llvm::raw_ostream &Out) { Out << "mincc-smith " MINCC_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(ArgumentCount, Arguments,
                                   "writes random test programs, and tests a compiler on them\n",
                                   &llvm::errs()))
    return UsageOrIOError;
  if (std::string Err = validateOptions(); !Err.empty())
    return reportError(Err);

  // Turns an oversized file into a write error. Commands would inherit SIG_IGN, but not a handler.
  std::signal(SIGXFSZ, [](int) {});

  unsigned ProgramCount = Count ? Count : Commands.empty() ? 1 : 100;
  Series Programs{Course ? getCourseDialect(Lang) : getDialect(Lang),
                  Seed,
                  ProgramCount,
                  Size,
                  Errors,
                  ErrorKind};
  Programs.Rules.set(Feature::Input, !NoInput);
  if (Commands.empty() && Directory.empty())
    return printProgram(Programs);
  if (Commands.empty()) {
    llvm::Error Err = writeSeries(Programs, Directory);
    return Err ? reportError(toString(std::move(Err))) : Success;
  }
  TestOptions Options{Commands,   {TimeLimit, OutputLimit},
                      ReduceTime, ErrorPattern,
                      Course,     Directory.empty() ? "smith-failures" : Directory.getValue()};
  llvm::Expected<bool> Passed = testSeries(Programs, Options);
  if (llvm::Error Err = Passed ? takeWriteError(llvm::outs(), "the summary") : Passed.takeError())
    return reportError(toString(std::move(Err)));
  return *Passed ? Success : TestFailed;
}
