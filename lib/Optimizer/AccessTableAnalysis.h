// Makes the module's AccessTable available to function passes.
#pragma once

#include "mincc/IRSupport/AccessTable.h"

#include "llvm/IR/PassManager.h"

namespace mincc::optimizer {

/// runPipeline computes this before the first pass.
struct AccessTableAnalysis : llvm::AnalysisInfoMixin<AccessTableAnalysis> {
  struct Result : AccessTable {
    /// No pass changes the table's metadata, so it stays valid.
    bool invalidate(llvm::Module &, const llvm::PreservedAnalyses &,
                    llvm::ModuleAnalysisManager::Invalidator &) {
      return false;
    }
  };

  Result run(llvm::Module &M, llvm::ModuleAnalysisManager &) { return {AccessTable(M)}; }

  static llvm::AnalysisKey Key;
};

const AccessTable &getAccessTable(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);

} // namespace mincc::optimizer
