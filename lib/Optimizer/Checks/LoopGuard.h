// Builds the guard of a versioned loop: a chain of run-time tests in front of its preheader. If any
// test fails, control goes to the unmodified clone, so the loop may assume all that they test.
#pragma once

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

namespace mincc::optimizer {

/// Each `require` function adds tests to the guard.
class LoopGuard {
public:
  /// \p Fallback is the preheader of the clone.
  LoopGuard(llvm::Loop &L, llvm::BasicBlock *Fallback, llvm::ScalarEvolution &SE,
            llvm::DominatorTree &Dominators, llvm::LoopInfo &Loops)
      : L(L), SE(SE), Dominators(Dominators), Loops(Loops), Fallback(Fallback),
        Expander(SE, "guard") {}

  /// Code inserted here runs after all the tests so far have passed.
  llvm::Instruction *getInsertionPoint() const { return L.getLoopPreheader()->getTerminator(); }

  /// Requires that \p Condition, which is defined outside the loop, equals \p Expected.
  void require(llvm::Value *Condition, bool Expected);

  /// Tries to derive the backedge-taken count from \p Exiting, which dominates the latch and leaves
  /// the loop unless \p Test equals \p ContinueValue. Unlike ScalarEvolution, it may add tests that
  /// the induction variable does not wrap. Does nothing if the count is already known.
  void computeBackedgeTakenCount(llvm::ICmpInst &Test, bool ContinueValue,
                                 llvm::BasicBlock *Exiting);

  bool hasBackedgeTakenCount() const { return BackedgeTakenCount != nullptr; }

  /// If ScalarEvolution cannot compute the count that the guard knows, rewrites the exit test to
  /// use a canonical induction variable (linear function test replacement), so that it can.
  void rewriteExitCondition();

  /// A comparison of an induction variable, and the value that it has on every path to some block.
  using DominatingCondition = std::pair<llvm::ICmpInst *, bool>;

  /// Requires that \p Test equals \p Expected on every iteration that satisfies \p Conditions.
  /// Returns false if the guard cannot express that.
  bool requireOnAllIterations(llvm::ICmpInst &Test, bool Expected,
                              llvm::ArrayRef<DominatingCondition> Conditions = {});
  /// Requires that \p Operation overflows on no iteration. Returns false if the guard cannot
  /// express that.
  bool requireNoOverflow(llvm::WithOverflowInst &Operation);

  /// Returns true if an operand of \p Test is an affine induction variable of the loop.
  bool comparesInductionVariable(llvm::ICmpInst &Test) const;

private:
  /// A value on the first and the last iteration, in 64 bits. All its other values lie between.
  using IterationBounds = std::array<const llvm::SCEV *, 2>;

  /// A value that equals Start + Step * iteration for as long as that fits in 32 bits: an induction
  /// variable or, if Step is zero, a loop invariant. Start and Step have 64 bits.
  struct AffineValue {
    const llvm::SCEV *Start, *Step;
    bool MustBeNonNegative; ///< It is zero-extended or compared as unsigned.
    bool Is64Bit; ///< The recurrence has type i64, so the formula holds beyond 32 bits too.
  };

  /// An induction variable on the left and a loop invariant on the right.
  struct Comparison {
    AffineValue Left;
    llvm::CmpInst::Predicate Predicate;
    const llvm::SCEV *Right;
  };

  std::optional<AffineValue> getAffineValue(llvm::Value *V) const;
  /// Returns the comparison that holds if \p Test equals \p Expected.
  std::optional<Comparison> getComparison(llvm::ICmpInst &Test, bool Expected) const;
  /// Returns the bounds of \p V over the iterations that reach \p User. May add a test.
  IterationBounds computeBounds(const AffineValue &V, const llvm::Instruction &User);
  IterationBounds narrowBounds(IterationBounds Bounds, const AffineValue &V,
                               const Comparison &Condition, const llvm::Instruction &User);
  const llvm::SCEV *getConstant(int64_t Number) const;

  void require(llvm::CmpInst::Predicate Predicate, const llvm::SCEV *Left, const llvm::SCEV *Right);
  void requireFitsInt32(const llvm::SCEV *Number, bool NonNegative = false);

  llvm::Loop &L;
  llvm::ScalarEvolution &SE;
  llvm::DominatorTree &Dominators;
  llvm::LoopInfo &Loops;
  llvm::BasicBlock *Fallback;
  llvm::SCEVExpander Expander;
  llvm::DenseSet<std::tuple<unsigned, const llvm::SCEV *, const llvm::SCEV *>> EmittedTests;

  /// The index of the last iteration, on which the loop exits at CountedExitingBlock. It is an
  /// upper bound if the loop has other exits.
  const llvm::SCEV *BackedgeTakenCount = nullptr;
  llvm::BasicBlock *CountedExitingBlock = nullptr;
};

} // namespace mincc::optimizer
