// Traverses the call graph in post-order, summing the sizes of the frames between two checks.
#include "StackChecks.h"

#include "FrameCheck.h"
#include "mincc/AST/Program.h"
#include "mincc/Runtime/ABI.h"

namespace mincc::codegen {

StackChecks::StackChecks(const Program &Source)
    : MaxUncheckedDepth((Source.hasThreads() ? abi::ThreadStackReserve : abi::StackReserve) / 4) {}

unsigned StackChecks::getNode(Callee Key) {
  auto [Entry, IsNew] = NodeIndex.try_emplace(Key, Nodes.size());
  if (IsNew)
    Nodes.emplace_back();
  return Entry->second;
}

void StackChecks::addFunction(llvm::Function *F, SourceLoc Loc) {
  Node &Added = Nodes[getNode(F)];
  Added.Function = F;
  Added.Loc = Loc;
}

void StackChecks::addCall(Callee From, Callee To) {
  unsigned Target = getNode(To);
  Nodes[getNode(From)].Callees.push_back(Target);
}

void StackChecks::finishNode(Node &Caller) {
  uint64_t CalleeDepth = 0;
  for (unsigned Index : Caller.Callees) {
    Node &Target = Nodes[Index];
    // Every cycle has a back edge to an active node, and at least one of its ends is a function.
    if (Target.State != VisitState::Done)
      (Caller.Function ? Caller : Target).NeedsCheck = true;
    CalleeDepth = std::max(CalleeDepth, Target.UncheckedDepth);
  }
  Caller.State = VisitState::Done;
  Caller.UncheckedDepth = CalleeDepth;
  if (!Caller.Function)
    return;
  Caller.UncheckedDepth += estimateFrameSize(*Caller.Function);
  Caller.NeedsCheck |= Caller.UncheckedDepth > MaxUncheckedDepth || hasLargeFrame(*Caller.Function);
  if (Caller.NeedsCheck)
    Caller.UncheckedDepth = 0;
}

/// An iterative depth-first search, because a call chain can be as long as the program.
void StackChecks::visitFrom(unsigned Start) {
  struct Visit {
    Node *Caller;
    unsigned NextCallee = 0;
  };
  SmallVector<Visit> Path;
  auto Enter = [&](Node &Next) {
    if (Next.State == VisitState::Unvisited) {
      Next.State = VisitState::Active;
      Path.push_back({&Next});
    }
  };
  Enter(Nodes[Start]);
  while (!Path.empty()) {
    auto &[Caller, NextCallee] = Path.back();
    if (NextCallee != Caller->Callees.size())
      Enter(Nodes[Caller->Callees[NextCallee++]]);
    else
      finishNode(*Path.pop_back_val().Caller);
  }
}

void StackChecks::insertCheckEarly(ModuleEmitter &M, llvm::Function &F) {
  Node &Caller = Nodes[getNode(&F)];
  finishNode(Caller);
  if (std::exchange(Caller.NeedsCheck, false))
    insertStackCheck(M, F, Caller.Loc);
}

void StackChecks::insertChecks(ModuleEmitter &M) {
  for (unsigned Index = 0; Index != Nodes.size(); ++Index)
    visitFrom(Index);
  // Emitting a check can add a function, which needs none.
  for (size_t Index = 0, Count = Nodes.size(); Index != Count; ++Index)
    if (Nodes[Index].NeedsCheck)
      insertStackCheck(M, *Nodes[Index].Function, Nodes[Index].Loc);
}

} // namespace mincc::codegen
