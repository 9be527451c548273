// Parses the command line that Options.td describes, and rejects invalid combinations.
#include "mincc/Driver/Options.h"

#include "UsageError.h"

#include "llvm/Option/ArgList.h"
#include "llvm/Option/OptTable.h"

using namespace llvm;
using namespace llvm::opt;

namespace mincc::driver {
namespace {

enum OptionID : uint8_t {
  OPT_INVALID, // NOLINT(readability-identifier-naming): the generated table uses this name.
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE

#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info OptionEntries[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable() : GenericOptTable(OptionStrTable, OptionPrefixesTable, OptionEntries) {}
};

} // namespace

static Error makeInvalidValueError(const Arg &A, StringRef Expected) {
  return usageError("invalid value '{2}' for '{0}'; expected {1}", A.getSpelling(), Expected,
                    A.getValue());
}

/// Sets \p Result to the enumerator whose name, in \p Names, is the option's value.
template <typename Enum>
static Error parseEnumValue(const Arg &A, ArrayRef<StringRef> Names, Enum &Result) {
  const StringRef *Match = find(Names, A.getValue());
  if (Match == Names.end())
    return makeInvalidValueError(A, join(Names.drop_back(), ", ") + " or " + Names.back().str());
  Result = static_cast<Enum>(Match - Names.begin());
  return Error::success();
}

static Error makeUnknownOptionError(StringRef Spelling) {
  std::string Nearest;
  if (OptionTable().findNearest(Spelling, Nearest, /*FlagsToInclude=*/0, /*FlagsToExclude=*/0,
                                /*MinimumLength=*/3) <= Spelling.size() / 4)
    return usageError("unknown option '{0}'; did you mean '{1}'?", Spelling, Nearest);
  return usageError("unknown option '{0}'; 'mincc --help' lists the options", Spelling);
}

/// Handles the options whose values need validation.
static Error applyOption(const Arg &A, Options &Result) {
  switch (A.getOption().getID()) {
  case OPT_UNKNOWN:
    return makeUnknownOptionError(A.getValue());
  case OPT_Optimize:
    if (A.containsValue("")) {
      Result.Target.Level = backend::OptLevel::O1;
      return Error::success();
    }
    return parseEnumValue(A, {"0", "1", "2", "3"}, Result.Target.Level);
  case OPT_Syntax:
    return parseEnumValue(A, {"att", "intel"}, Result.Target.Syntax);
  case OPT_Format:
    return parseEnumValue(A, {"text", "course", "sarif"}, Result.Diagnostics.Format);
  case OPT_Dump:
    return parseEnumValue(A, {"tokens", "syntax", "ast", "symbols", "layouts"}, Result.DumpedView);
  case OPT_ErrorLimit:
    if (!to_integer(A.getValue(), Result.Diagnostics.ErrorLimit, 10))
      return makeInvalidValueError(A, "a non-negative integer");
    return Error::success();
  case OPT_MaxInt:
    if (!to_integer(A.getValue(), Result.TriangleMaxInt.emplace(), 10) || Result.TriangleMaxInt < 1)
      return makeInvalidValueError(A, "a positive 64-bit integer");
    return Error::success();
  case OPT_Language:
    Result.ForcedLanguage = findLanguageByName(A.getValue());
    return Result.ForcedLanguage
               ? Error::success()
               : makeInvalidValueError(A, "one of " + listLanguages(&Language::Name));
  case OPT_ImportC:
    // Clang puts the name between the quotes of an `#include`.
    if (A.containsValue("") || StringRef(A.getValue()).find_first_of("\"\\\r\n") != StringRef::npos)
      return makeInvalidValueError(A, "the name of a header");
    return Error::success();
  case OPT_IncludeDirectory:
  case OPT_Define:
  case OPT_Output:
  case OPT_Library:
  case OPT_LibraryDirectory:
  case OPT_MainClass:
  case OPT_SourcePath:
  case OPT_ResourcePath:
    return A.containsValue("") ? makeInvalidValueError(A, "a non-empty string") : Error::success();
  default:
    return Error::success();
  }
}

/// As with `cc`, the action that stops earliest wins.
static Action chooseAction(const ArgList &Args) {
  static constexpr std::pair<OptionID, Action> Actions[] = {
      {OPT_Help, Action::Help},
      {OPT_Version, Action::Version},
      {OPT_Dump, Action::Dump},
      {OPT_Explore, Action::Explore},
      {OPT_Check, Action::Check},
      {OPT_EmitIR, Action::EmitIR},
      {OPT_EmitAssembly, Action::EmitAssembly},
      {OPT_EmitObject, Action::EmitObject},
      {OPT_Run, Action::Run}};
  for (auto [ID, Goal] : Actions)
    if (Args.hasArg(ID))
      return Goal;
  return Action::Link;
}

static void readDiagnosticOptions(const ArgList &Args, DiagnosticOptions &Result) {
  Result.Verify = Args.hasArg(OPT_Verify);
  Result.SuppressWarnings = Args.hasArg(OPT_NoWarnings);
  Result.WarningsAreErrors = Args.hasFlag(OPT_WarningsAsErrors, OPT_WarningsAsWarnings, false);
  Result.SuppressedWarnings.insert_range(Args.getAllArgValues(OPT_NoWarning));
  if (const Arg *Color = Args.getLastArg(OPT_Color, OPT_NoColor))
    Result.Color = Color->getOption().matches(OPT_Color);
}

/// Returns the non-empty elements of the ':'-separated values of a repeatable option.
static std::vector<std::string> readSearchPath(const ArgList &Args, OptionID ID) {
  SmallVector<StringRef> Elements;
  for (const Arg *A : Args.filtered(ID))
    SplitString(A->getValue(), Elements, ":");
  return {Elements.begin(), Elements.end()};
}

static Options readUnvalidatedOptions(const ArgList &Args) {
  Options Result;
  Result.Goal = chooseAction(Args);
  Result.Inputs = Args.getAllArgValues(OPT_INPUT);
  if (Args.hasArg(OPT_Output))
    Result.Output = Args.getLastArgValue(OPT_Output);
  Result.MainClass = Args.getLastArgValue(OPT_MainClass);
  Result.SourcePath = readSearchPath(Args, OPT_SourcePath);
  Result.ResourcePath = readSearchPath(Args, OPT_ResourcePath);
  Result.EnablesAssertions = Args.hasArg(OPT_EnableAssertions);

  Result.ShowsLibrary = Args.hasArg(OPT_ShowLibrary);
  Result.EmitsDebugInfo = Args.hasArg(OPT_Debug);
  if (Result.EmitsDebugInfo)
    Result.Target.Level = backend::OptLevel::O0;
  if (Args.hasFlag(OPT_M32, OPT_M64, false))
    Result.Target.Arch = backend::Architecture::IA32;
  Result.Target.CPU = Args.getLastArgValue(OPT_CPU);
  readDiagnosticOptions(Args, Result.Diagnostics);
  Result.DefersUnsupported = Args.hasArg(OPT_DeferUnsupported);
  Result.ReportTimes = Args.hasArg(OPT_TimeReport);

  Result.CHeaders = Args.getAllArgValues(OPT_ImportC);
  for (const Arg *A : Args.filtered(OPT_IncludeDirectory, OPT_Define))
    llvm::append_values(Result.PreprocessorArguments, A->getSpelling().str(), A->getValue());
  for (const Arg *A : Args.filtered(OPT_LibraryDirectory, OPT_Library))
    Result.LibraryArguments.push_back((A->getSpelling() + A->getValue()).str());
  Result.SystemRoot = Args.getLastArgValue(OPT_SystemRoot);
  Result.LinkStatically = Args.hasArg(OPT_Static);
  Result.ProgramArguments = Args.getAllArgValues(OPT_ProgramArguments);
  return Result;
}

static Error checkCombinations(const ArgList &Args, const Options &Parsed) {
  if (Parsed.Goal == Action::Help || Parsed.Goal == Action::Version)
    return Error::success();
  if (!Args.hasArg(OPT_Run) && Args.hasArg(OPT_ProgramArguments))
    return usageError("the arguments after '--' are for the program; add '--run'");
  if (Args.hasArg(OPT_Run))
    if (const Arg *Other = Args.getLastArg(OPT_Output, OPT_Check, OPT_Verify, OPT_EmitIR,
                                           OPT_EmitAssembly, OPT_EmitObject, OPT_Dump, OPT_Explore))
      return usageError("'--run' cannot be combined with '{0}'", Other->getSpelling());
  if (Args.hasArg(OPT_Dump) && Args.hasArg(OPT_Explore))
    return usageError("'--explore' cannot be combined with '--dump'");
  if (Parsed.ShowsLibrary && !Args.hasArg(OPT_Dump, OPT_Explore))
    return usageError("'--show-library' requires '--dump' or '--explore'");
  if (!Parsed.Target.hasKnownCPU())
    return usageError("unknown CPU '{0}' for this target; try '-march=native'", Parsed.Target.CPU);
  if (Parsed.Inputs.empty() && !Parsed.SourcePath.empty() && Parsed.MainClass.empty())
    return usageError("no input files; name the file with 'main', or add '--main-class'");
  if (Parsed.Inputs.empty() && Parsed.SourcePath.empty())
    return usageError("no input files; 'mincc --help' shows the usage");
  return Error::success();
}

Expected<Options> parseOptions(ArrayRef<const char *> Arguments) {
  OptionTable Table;
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  InputArgList Args = Table.ParseArgs(Arguments, MissingIndex, MissingCount);
  if (MissingCount != 0)
    return usageError("'{0}' requires an argument", Arguments[MissingIndex]);

  Options Result = readUnvalidatedOptions(Args);
  for (const Arg *A : Args)
    if (Error Failure = applyOption(*A, Result))
      return Failure;
  if (Error Failure = checkCombinations(Args, Result))
    return Failure;
  if (Result.Goal == Action::Run && Result.Target.CPU.empty())
    Result.Target.CPU = "native";
  return Result;
}

std::string getHelp() {
  std::string Help;
  raw_string_ostream Out(Help);
  OptionTable().printHelp(Out,
                          "mincc [options] FILE... [-o OUT]\n"
                          "       mincc --run [options] FILE... [-- ARGUMENTS]",
                          "compiles minim, Triangle, SimpleJava and Java to native code");
  Out << "\nA FILE is a source (" << listLanguages(&Language::Suffix)
      << "), a directory of Java sources,\na Maven or Gradle project, a C file, an object file or "
         "library, or '-' for standard input.\n";
  return Help;
}

} // namespace mincc::driver
