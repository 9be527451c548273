// Decides whether a load with an invariant address can move from a versioned loop to its guard, and
// adds the tests that make it safe.
//
// The load must be non-atomic or unordered, and both of these must hold:
//  - It cannot trap in the guard. Either the first iteration is guaranteed to execute it, or LLVM
//    knows that it is speculatable, or it reads a field or an element of a known object (see
//    Speculation.h). In the last case the guard tests that the object is not null, that its type
//    has the location, and that an index is in bounds.
//  - No instruction of the loop modifies the location. A store to an element of another invariant
//    array is allowed: the guard tests that the two arrays differ.
#pragma once

#include "LoopGuard.h"
#include "mincc/IRSupport/AccessTable.h"

#include "llvm/Analysis/AliasAnalysis.h"

namespace mincc::optimizer {

struct HeapAccess;

/// Whether the first iteration executes an instruction, given that the guard has passed.
enum class Execution : uint8_t { Guaranteed, Conditional };

class InvariantLoads {
public:
  /// \p Writers are all the instructions that can write memory while the loop runs.
  InvariantLoads(const llvm::Loop &L, LoopGuard &Guard, llvm::AAResults &Aliases,
                 const llvm::DominatorTree &Dominators, const AccessTable &Accesses,
                 llvm::SmallVector<llvm::Instruction *> Writers)
      : L(L), Guard(Guard), Aliases(Aliases), Dominators(Dominators), Accesses(Accesses),
        Writers(std::move(Writers)) {}

  /// Adds the tests after which \p Load can run in the guard. Returns false, and adds none, if it
  /// cannot be hoisted.
  bool makeSafeToHoist(llvm::LoadInst &Load, Execution Executed);

  /// If false, makeSafeToHoist rejects the loads that would need a null test and a type test.
  bool MayAddTypeTests = false;

private:
  void requireOwnerType(const HeapAccess &Access);

  const llvm::Loop &L;
  LoopGuard &Guard;
  llvm::AAResults &Aliases;
  const llvm::DominatorTree &Dominators;
  const AccessTable &Accesses;
  llvm::SmallVector<llvm::Instruction *> Writers;
  /// The pairs of pointers that the guard has tested to be unequal. The second may be null.
  llvm::DenseSet<std::pair<llvm::Value *, llvm::Value *>> DistinctPairs;
};

} // namespace mincc::optimizer
