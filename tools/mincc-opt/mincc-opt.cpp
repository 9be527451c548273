// Runs named passes on a file of LLVM IR and prints the result, as LLVM's `opt -S` does.
#include "mincc/Backend/Target.h"
#include "mincc/Optimizer/Optimizer.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace mincc;

static cl::OptionCategory Category("Options");
static cl::opt<std::string> InputPath(cl::Positional, cl::desc("<input file>"), cl::init("-"),
                                      cl::cat(Category));
static cl::opt<std::string> Pipeline("passes", cl::desc("The passes to run, as for LLVM's opt"),
                                     cl::value_desc("pipeline"), cl::init("verify"),
                                     cl::cat(Category));
static cl::opt<bool> PrintPasses("print-passes", cl::desc("List mincc's passes and pipelines"),
                                 cl::cat(Category));

static int reportError(const Twine &Message) {
  WithColor::error(errs(), "mincc-opt") << Message << "\n";
  return 1;
}

int main(int ArgumentCount, char **Arguments) {
  InitLLVM Initialization(ArgumentCount, Arguments);
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(ArgumentCount, Arguments, "mincc's optimiser, for testing passes\n");
  if (PrintPasses) {
    optimizer::printPassNames(outs());
    return 0;
  }

  LLVMContext Context;
  SMDiagnostic ParseError;
  std::unique_ptr<Module> M = parseIRFile(InputPath, ParseError, Context);
  if (!M) {
    ParseError.print("mincc-opt", errs());
    return 1;
  }
  if (verifyModule(*M, &errs()))
    return reportError("the input is not valid IR");

  backend::Target Target;
  if (M->getTargetTriple().isArch32Bit())
    Target.Arch = backend::Architecture::IA32;
  std::unique_ptr<TargetMachine> Machine = Target.createMachine();
  M->setTargetTriple(Machine->getTargetTriple());
  M->setDataLayout(Machine->createDataLayout());

  if (Error Failure = optimizer::runPipeline(*M, *Machine, Pipeline))
    return reportError(toString(std::move(Failure)));
  if (verifyModule(*M, &errs()))
    return reportError("the passes produced invalid IR");
  outs() << *M;
  return 0;
}
