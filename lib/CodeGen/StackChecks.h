// Decides which functions must check for stack overflow: one in each cycle of the call graph, each
// that has a large frame, and enough others that no chain of unchecked frames exceeds
// abi::StackReserve. It needs frame sizes, so it works on the emitted IR.
#pragma once

#include "mincc/Basic/Source.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Function.h"

namespace mincc {
struct Program;
} // namespace mincc

namespace mincc::codegen {

class ModuleEmitter;

class StackChecks {
public:
  explicit StackChecks(const Program &Source);

  /// A call graph node: an llvm::Function, or any other pointer that identifies the set of
  /// targets of an indirect call.
  using Callee = const void *;

  /// An overflow in \p F is reported at \p Loc.
  void addFunction(llvm::Function *F, SourceLoc Loc);
  /// Adds an edge: the function \p From calls \p To, or the target set \p From contains it.
  void addCall(Callee From, Callee To);

  /// Call this once every function has its body.
  void insertChecks(ModuleEmitter &M);
  /// Decides on \p F immediately, assuming that any callee not yet decided may be recursive.
  void insertCheckEarly(ModuleEmitter &M, llvm::Function &F);

private:
  enum class VisitState : uint8_t { Unvisited, Active, Done };
  struct Node {
    llvm::Function *Function = nullptr;
    SourceLoc Loc;
    SmallVector<unsigned, 4> Callees;
    VisitState State = VisitState::Unvisited;
    bool NeedsCheck = false;     ///< True if a check has yet to be inserted.
    uint64_t UncheckedDepth = 0; ///< The stack bytes that a call may use before the next check.
  };

  unsigned getNode(Callee Key);
  void visitFrom(unsigned Start);
  void finishNode(Node &Caller);

  llvm::DenseMap<Callee, unsigned> NodeIndex;
  std::vector<Node> Nodes;
  const uint64_t MaxUncheckedDepth;
};

} // namespace mincc::codegen
