// Extends LLVM's pipeline parser with the names of PassRegistry.def and Pipeline.cpp, and runs a
// parsed pipeline with the analyses that it needs.
#include "AccessTableAnalysis.h"
#include "GC/Safepoints.h"
#include "Passes.h"
#include "Pipeline.h"
#include "mincc/IRSupport/Attributes.h"
#include "mincc/Optimizer/Optimizer.h"

#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"

#include <mutex>

using namespace llvm;

namespace mincc::optimizer {
namespace {

/// Runs Passes on a function or a module for which Condition returns true.
template <typename IRUnitT>
struct ConditionalAdaptor : PassInfoMixin<ConditionalAdaptor<IRUnitT>> {
  bool (*Condition)(IRUnitT &, AnalysisManager<IRUnitT> &) = nullptr;
  PassManager<IRUnitT> Passes;

  PreservedAnalyses run(IRUnitT &Unit, AnalysisManager<IRUnitT> &Analyses) {
    return Condition(Unit, Analyses) ? Passes.run(Unit, Analyses) : PreservedAnalyses::all();
  }
};

/// `if-changed(pass,cleanup...)` runs the first pass, and the others only if it invalidates an
/// analysis. Most functions are not changed, and so do not pay for the cleanup.
struct IfChangedAdaptor : PassInfoMixin<IfChangedAdaptor> {
  FunctionPassManager Transformation, Cleanup;

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    PreservedAnalyses Preserved = Transformation.run(F, Analyses);
    if (!Preserved.areAllPreserved())
      Preserved.intersect(Cleanup.run(F, Analyses));
    return Preserved;
  }
};

using PipelineElements = ArrayRef<PassBuilder::PipelineElement>;

/// Turns \p Elements back into text, since PassBuilder's parser for elements is private.
std::string getPipelineText(PipelineElements Elements) {
  std::string Text;
  for (const auto &[Name, Inner] : Elements) {
    Text += (Text.empty() ? "" : ",") + Name.str();
    if (!Inner.empty())
      Text += "(" + getPipelineText(Inner) + ")";
  }
  return Text;
}

/// PassBuilder calls this for each name that it does not know.
class PipelineParser {
public:
  explicit PipelineParser(PassBuilder &Builder) : Builder(Builder) {
    Builder.registerPipelineParsingCallback(
        [this](StringRef Name, ModulePassManager &Passes, PipelineElements Inner) {
          return parseModulePass(Name, Passes, Inner);
        });
    Builder.registerPipelineParsingCallback(
        [this](StringRef Name, FunctionPassManager &Passes, PipelineElements Inner) {
          return parseFunctionPass(Name, Passes, Inner);
        });
  }

  Error parse(ModulePassManager &Passes, StringRef Text) {
    return parseInto(Passes, Text) ? Error::success() : createStringError(FirstErrorMessage);
  }

private:
  /// A callback can return only false, so this saves the message of the innermost error.
  template <typename IRUnitT>
  bool parseInto(PassManager<IRUnitT> &Passes, StringRef Text) {
    Error Failure = Builder.parsePassPipeline(Passes, Text);
    if (!Failure)
      return true;
    if (std::string Message = toString(std::move(Failure)); FirstErrorMessage.empty())
      FirstErrorMessage = std::move(Message);
    return false;
  }

  /// PassBuilder passes no \p Elements when it only asks whether a name is known.
  template <typename IRUnitT>
  bool parseInto(PassManager<IRUnitT> &Passes, PipelineElements Elements) {
    return Elements.empty() || parseInto(Passes, StringRef(getPipelineText(Elements)));
  }

  template <typename IRUnitT>
  bool parseNamedPipeline(StringRef Name, PassManager<IRUnitT> &Passes,
                          ArrayRef<NamedPipeline> Pipelines) {
    const auto *Entry = find_if(Pipelines, [&](const NamedPipeline &P) { return P.Name == Name; });
    return Entry != Pipelines.end() && parseInto(Passes, Entry->Passes);
  }

  template <typename IRUnitT>
  bool parseConditional(bool (*Condition)(IRUnitT &, AnalysisManager<IRUnitT> &),
                        PassManager<IRUnitT> &Passes, PipelineElements Inner) {
    ConditionalAdaptor<IRUnitT> Adaptor;
    Adaptor.Condition = Condition;
    if (!parseInto(Adaptor.Passes, Inner))
      return false;
    Passes.addPass(std::move(Adaptor));
    return true;
  }

  bool parseIfChanged(FunctionPassManager &Passes, PipelineElements Inner) {
    IfChangedAdaptor Adaptor;
    if (!Inner.empty() && (!parseInto(Adaptor.Transformation, Inner.take_front()) ||
                           !parseInto(Adaptor.Cleanup, Inner.drop_front())))
      return false;
    Passes.addPass(std::move(Adaptor));
    return true;
  }

#define PARSE_PASS(PassName, Constructor)                                                          \
  if (Name == PassName && Inner.empty()) {                                                         \
    Passes.addPass(Constructor);                                                                   \
    return true;                                                                                   \
  }
#define PARSE_CONDITIONAL(AdaptorName, Condition)                                                  \
  if (Name == AdaptorName)                                                                         \
    return parseConditional(Condition, Passes, Inner);

  bool parseModulePass(StringRef Name, ModulePassManager &Passes, PipelineElements Inner) {
#define MODULE_PASS PARSE_PASS
#define MODULE_CONDITION PARSE_CONDITIONAL
#include "PassRegistry.def"
    return Inner.empty() && parseNamedPipeline(Name, Passes, getModulePipelines());
  }

  bool parseFunctionPass(StringRef Name, FunctionPassManager &Passes, PipelineElements Inner) {
#define FUNCTION_PASS PARSE_PASS
#define FUNCTION_CONDITION PARSE_CONDITIONAL
#include "PassRegistry.def"
    if (Name == "if-changed")
      return parseIfChanged(Passes, Inner);
    return Inner.empty() && parseNamedPipeline(Name, Passes, getFunctionPipelines());
  }

  PassBuilder &Builder;
  std::string FirstErrorMessage;
};

} // namespace

/// Sets the thresholds that LLVM takes only as command-line options, unless they are already set.
static void setThresholds() {
  // The first two options double the inlining threshold for a call in a loop. The third doubles the
  // unrolling threshold: checks double the size of a loop, but most fold when it is fully unrolled.
  for (auto [Name, Value] :
       {std::pair("hot-callsite-rel-freq", "8"), std::pair("locally-hot-callsite-threshold", "450"),
        std::pair("unroll-threshold-default", "300")})
    if (cl::Option *Option = cl::getRegisteredOptions().lookup(Name); !Option->getNumOccurrences())
      Option->addOccurrence(0, Name, Value);
}

/// Returns LLVM's default alias analyses without GlobalsAA. That one concludes that a global is
/// unchanged by a call that never names it, even if the callee synchronises with another thread.
static AAManager createThreadSafeAliasAnalyses(PassBuilder &Builder) {
  AAManager Aliases;
  cantFail(Builder.parseAAPipeline(Aliases, "basic-aa,scoped-noalias-aa,tbaa"));
  return Aliases;
}

Error runPipeline(Module &M, TargetMachine &Machine, StringRef Pipeline) {
  static std::once_flag ThresholdsFlag;
  std::call_once(ThresholdsFlag, setThresholds);

  PassInstrumentationCallbacks Callbacks;
  OptNoneInstrumentation SkipOptNone(/*DebugLogging=*/false);
  SkipOptNone.registerCallbacks(Callbacks);

  PipelineTuningOptions Tuning;
  Tuning.SLPVectorization = true;
  PassBuilder Builder(&Machine, Tuning, std::nullopt, &Callbacks);

  LoopAnalysisManager LoopAnalyses;
  FunctionAnalysisManager FunctionAnalyses;
  CGSCCAnalysisManager CGSCCAnalyses;
  ModuleAnalysisManager ModuleAnalyses;
  if (usesThreads(M)) // The first registration takes precedence.
    FunctionAnalyses.registerPass([&] { return createThreadSafeAliasAnalyses(Builder); });
  Builder.registerModuleAnalyses(ModuleAnalyses);
  Builder.registerCGSCCAnalyses(CGSCCAnalyses);
  Builder.registerFunctionAnalyses(FunctionAnalyses);
  Builder.registerLoopAnalyses(LoopAnalyses);
  Builder.crossRegisterProxies(LoopAnalyses, FunctionAnalyses, CGSCCAnalyses, ModuleAnalyses);
  ModuleAnalyses.registerPass([] { return AccessTableAnalysis(); });
  ModuleAnalyses.registerPass([] { return SafepointAnalysis(); });
  FunctionAnalyses.registerPass([] { return SafepointRegionsAnalysis(); });

  PipelineParser Parser(Builder);
  ModulePassManager Passes;
  if (Error Failure = Parser.parse(Passes, Pipeline))
    return Failure;
  ModuleAnalyses.getResult<AccessTableAnalysis>(M);
  Passes.run(M, ModuleAnalyses);
  return Error::success();
}

void printPassNames(raw_ostream &Out) {
#define PRINT_PASS(Name, Constructor) Out << "  " Name "\n";
#define PRINT_ADAPTOR(Name, Condition) Out << "  " Name "(...)\n";
  Out << "Module passes:\n";
#define MODULE_PASS PRINT_PASS
#define MODULE_CONDITION PRINT_ADAPTOR
#include "PassRegistry.def"
  Out << "Function passes:\n";
#define FUNCTION_PASS PRINT_PASS
#define FUNCTION_CONDITION PRINT_ADAPTOR
#include "PassRegistry.def"
  Out << "  if-changed(...)\n";
  for (auto [Title, Pipelines] : {std::pair("Module pipelines:\n", getModulePipelines()),
                                  std::pair("Function pipelines:\n", getFunctionPipelines())}) {
    Out << Title;
    for (const NamedPipeline &Pipeline : Pipelines)
      Out << "  " << Pipeline.Name << " = " << Pipeline.Passes << "\n";
  }
}

} // namespace mincc::optimizer
