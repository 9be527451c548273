// Finds the safepoints: the calls during which the collector may run.
#pragma once

#include "llvm/ADT/DenseSet.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/PassManager.h"

namespace mincc::optimizer {

/// The functions of a module that may collect, directly or through their callees.
class SafepointInfo {
public:
  /// The conservative result: every call is a safepoint.
  SafepointInfo() = default;
  explicit SafepointInfo(const llvm::Module &M);

  /// Returns true if the collector may run during \p I, and compiled code may run afterwards.
  bool isSafepoint(const llvm::Instruction &I) const;
  bool mayCollect(const llvm::Function &F) const {
    return IsConservative || CollectingFunctions.contains(&F);
  }

  /// Function passes share this result, so they must not add safepoints while it is cached.
  bool invalidate(llvm::Module &M, const llvm::PreservedAnalyses &Preserved,
                  llvm::ModuleAnalysisManager::Invalidator &);

private:
  bool IsConservative = true;
  llvm::DenseSet<const llvm::Function *> CollectingFunctions;
};

struct SafepointAnalysis : llvm::AnalysisInfoMixin<SafepointAnalysis> {
  using Result = SafepointInfo;
  Result run(llvm::Module &M, llvm::ModuleAnalysisManager &) { return SafepointInfo(M); }
  static llvm::AnalysisKey Key;
};

/// Returns the result that `require<safepoints>` has cached, or else the conservative one.
const SafepointInfo &getSafepointInfo(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);

/// The blocks and loops of one function that contain a safepoint.
class SafepointRegions {
public:
  SafepointRegions(llvm::Function &F, const SafepointInfo &Safepoints,
                   const llvm::DominatorTree &Dominators, const llvm::LoopInfo &Loops);

  bool mayCollectIn(const llvm::Loop *L) const { return CollectingLoops.contains(L); }
  /// Returns a block of \p L that runs only if a poll stops the thread, or null.
  llvm::BasicBlock *findPollIn(const llvm::Loop *L) const { return Polls.lookup(L); }
  /// Returns true if a safepoint may lie between \p Definition and \p Point, which it dominates.
  bool mayCollectBetween(const llvm::Value *Definition, const llvm::Instruction &Point) const;

  const llvm::DominatorTree &Dominators;
  const llvm::LoopInfo &Loops;

private:
  llvm::DenseSet<const llvm::BasicBlock *> CollectingBlocks;
  llvm::DenseSet<const llvm::Loop *> CollectingLoops;
  llvm::DenseMap<const llvm::Loop *, llvm::BasicBlock *> Polls;
};

/// A pass that preserves this must also preserve the CFG analyses, which the result refers to.
struct SafepointRegionsAnalysis : llvm::AnalysisInfoMixin<SafepointRegionsAnalysis> {
  using Result = SafepointRegions;
  Result run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
  static llvm::AnalysisKey Key;
};

/// Returns the analyses preserved by a pass that changes neither the CFG nor the safepoints.
llvm::PreservedAnalyses preserveCFGAndSafepoints(bool Changed);

} // namespace mincc::optimizer
