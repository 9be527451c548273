// Declares mincc's passes, for LLVM's new pass manager. PassRegistry.def defines their names,
// and each one's file opens with its transformation and legality conditions.
#pragma once

#include "llvm/IR/PassManager.h"

namespace llvm {
class CallInst;
} // namespace llvm

namespace mincc::optimizer {

/// The base of a pass that also runs on `optnone` functions.
template <typename DerivedT>
struct RequiredPassMixin : llvm::PassInfoMixin<DerivedT> {
  static bool isRequired() { return true; }

private:
  RequiredPassMixin() = default;
  friend DerivedT;
};

/// Returns the analyses preserved by a pass that updates none of them.
inline llvm::PreservedAnalyses preserveAllUnless(bool Changed) {
  return Changed ? llvm::PreservedAnalyses::none() : llvm::PreservedAnalyses::all();
}

// Checks/: removal of run-time checks.

/// Versions innermost loops, so that one version has no checks.
struct LoopCheckHoistingPass : llvm::PassInfoMixin<LoopCheckHoistingPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

// Scalar/: other optimisations, and the limits on compile time.

/// Inlines a small function with several self-recursive calls into itself, once.
struct RecursiveInliningPass : llvm::PassInfoMixin<RecursiveInliningPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Marks `optnone` the functions that are cold or too large to optimise.
struct MarkOptNonePass : llvm::PassInfoMixin<MarkOptNonePass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);
};

/// In a large module, marks `optsize` the functions without nested loops.
struct MarkOptSizePass : llvm::PassInfoMixin<MarkOptSizePass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);
};

/// Marks `noinline` the calls that would grow a function beyond the inlining limits.
struct LimitInliningPass : llvm::PassInfoMixin<LimitInliningPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Marks the functions that are called only a few times.
struct StaticCallCountsPass : llvm::PassInfoMixin<StaticCallCountsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);
};

/// Replaces each large switch by a binary search over small ones.
struct SplitLargeSwitchesPass : RequiredPassMixin<SplitLargeSwitchesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

// GC/: stack promotion, and the lowering that the collector needs.

/// Replaces small allocations that do not escape by allocas.
struct HeapToStackPass : llvm::PassInfoMixin<HeapToStackPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Removes the `memory` attributes, which GC lowering makes false.
struct StripMemoryAttributesPass : RequiredPassMixin<StripMemoryAttributesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);
};

/// Requests unwind tables, and removes CodeGen's `llvm.fake.use` calls.
struct PrepareGCLoweringPass : RequiredPassMixin<PrepareGCLoweringPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Keeps an array's base pointer live across safepoints while its elements are in use.
struct KeepArraysAlivePass : RequiredPassMixin<KeepArraysAlivePass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Compares references before a safepoint if only the result is needed after it.
struct EarlyComparisonsPass : RequiredPassMixin<EarlyComparisonsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Adds a card-marking write barrier to each store of a reference.
struct WriteBarriersPass : RequiredPassMixin<WriteBarriersPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Adds a bump-pointer fast path to each allocation.
struct InlineAllocationPass : RequiredPassMixin<InlineAllocationPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

// Threads/: the lowering that a program with threads needs.

/// Relaxes the orderings that only the optimiser needed.
struct LowerSharedAccessesPass : RequiredPassMixin<LowerSharedAccessesPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

/// Adds a safepoint poll to each loop and stack check.
struct InsertPollsPass : RequiredPassMixin<InsertPollsPass> {
  llvm::PreservedAnalyses run(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
};

// Conditions.cpp: the conditions of the `if-...` adaptors. None changes the IR.

bool isSelfRecursive(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
/// Returns true if \p F has a loop and is smaller than LoopPassLimit.
bool canOptimizeLoops(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
/// Returns true if, in addition, \p F is not `optsize` and has no large switch.
bool canDuplicateLoops(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses);
bool hasNoHugeFunction(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);
bool needsCollector(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);
bool hasThreads(llvm::Module &M, llvm::ModuleAnalysisManager &Analyses);

/// Returns the `call` instructions in \p F whose callee is \p F.
llvm::SmallVector<llvm::CallInst *, 2> findSelfRecursiveCalls(llvm::Function &F);

} // namespace mincc::optimizer
