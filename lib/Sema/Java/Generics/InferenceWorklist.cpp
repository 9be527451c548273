// Orders the lambdas of one expression by the dependencies between their input and output variables
// (JLS 18.5.2.2).
#include "../Lambdas/FunctionalExpr.h"
#include "Inference.h"
#include "Solver.h"

namespace mincc::sema::java {

size_t InferenceWorklist::chooseTask() {
  if (Tasks.size() == 1)
    return 0;
  std::optional<size_t> Independent;
  for (auto [Index, Next] : llvm::enumerate(Tasks)) {
    SmallVector<InferenceVariable *, 8> Inputs;
    Next.Function->listInputs(Next.Target, Inputs);
    if (Inputs.empty())
      return Index;
    addDependencies(Inputs);
    auto ProducesInput = [&](const Task &Other) {
      SmallVector<InferenceVariable *, 4> Outputs;
      if (Other.Function != Next.Function)
        Other.Function->listOutputs(Other.Target, Outputs);
      return llvm::any_of(Outputs,
                          [&](auto *Output) { return llvm::is_contained(Inputs, Output); });
    };
    if (!Independent && llvm::none_of(Tasks, ProducesInput))
      Independent = Index;
  }
  return Independent.value_or(0);
}

void InferenceWorklist::run() {
  while (!Tasks.empty()) {
    size_t Index = chooseTask();
    Task Next = Tasks[Index];
    Tasks.erase(Tasks.begin() + Index);
    Next.Function->check(Next.Target, *this);
  }
  for (InferenceVariable *Variable : Variables)
    resolve(C, Variable);
}

} // namespace mincc::sema::java
