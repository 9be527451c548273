// A function pass may read only the cached result of a module analysis.
#include "AccessTableAnalysis.h"

using namespace llvm;

namespace mincc::optimizer {

AnalysisKey AccessTableAnalysis::Key;

const AccessTable &getAccessTable(Function &F, FunctionAnalysisManager &Analyses) {
  return *Analyses.getResult<ModuleAnalysisManagerFunctionProxy>(F)
              .getCachedResult<AccessTableAnalysis>(*F.getParent());
}

} // namespace mincc::optimizer
