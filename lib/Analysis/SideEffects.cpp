// Finds the functions that directly modify a non-local variable, and propagates that property from
// callees to callers. Methods, constructors and C functions are assumed to have it.
#include "mincc/Analysis/SideEffects.h"

#include "mincc/AST/Walk.h"

namespace mincc {

/// Returns the place that \p E stores to, or null if it is not an assignment.
static const Expr *getAssignedPlace(const Expr *E) {
  if (const auto *Assign = dyn_cast<AssignExpr>(E))
    return Assign->Target;
  const auto *Update = dyn_cast<UpdateExpr>(E);
  return Update ? Update->Target : nullptr;
}

/// Returns true if \p Place is within a local variable or by-value parameter of \p Function.
static bool isLocalTo(const Expr *Place, const FunctionDecl *Function) {
  const VarDecl *Root = getRootVariable(Place);
  return Root && Root->Owner == Function && Root->Mode != PassingMode::Variable;
}

void SideEffectAnalysis::computeModifyingFunctions() {
  if (std::exchange(HasRun, true))
    return;
  // In this call graph, one node is the callee of every indirect call, and it calls every function
  // whose address is taken.
  const FunctionDecl *const IndirectCallee = nullptr;
  llvm::DenseMap<const FunctionDecl *, SmallVector<const FunctionDecl *, 2>> Callers;
  SmallVector<const FunctionDecl *> Worklist;
  for (const FunctionDecl *Function : P.Functions) {
    auto AddCall = [&](const FunctionDecl *Callee, ExprList Arguments) {
      Callers[Callee].push_back(Function);
      // An argument that is a place is passed by reference.
      for (const Expr *Argument : Arguments)
        if (Argument->isPlace() && !isLocalTo(Argument, Function))
          Worklist.push_back(Function);
    };
    auto OnExpr = [&](const Expr *E) {
      const Expr *Place = getAssignedPlace(E);
      const auto *Call = dyn_cast<CallExpr>(E);
      if ((Place && !isLocalTo(Place, Function)) || isa<NewExpr>(E) ||
          (Call && (Call->Receiver || Call->Callee->IsForeign)))
        Worklist.push_back(Function);
      else if (Call)
        AddCall(Call->Callee, Call->Arguments);
      else if (const auto *IndirectCall = dyn_cast<RoutineCallExpr>(E))
        AddCall(IndirectCallee, IndirectCall->Arguments);
      else if (const auto *Routine = dyn_cast<RoutineExpr>(E))
        Callers[Routine->Function].push_back(IndirectCallee);
    };
    forEachNode(Function->Body, {OnExpr, [](const Stmt *) {}});
  }
  while (!Worklist.empty()) {
    const FunctionDecl *Function = Worklist.pop_back_val();
    if (ModifyingFunctions.insert(Function).second)
      llvm::append_range(Worklist, Callers.lookup(Function));
  }
}

bool SideEffectAnalysis::callMayModifyVariables(const FunctionDecl *Callee, ExprList Arguments) {
  computeModifyingFunctions();
  return ModifyingFunctions.contains(Callee) || (Callee && (Callee->This || Callee->IsForeign)) ||
         llvm::any_of(Arguments, [](const Expr *Argument) { return Argument->isPlace(); });
}

bool SideEffectAnalysis::mayModifyVariables(const Expr *E) {
  const auto *Call = dyn_cast<CallExpr>(E);
  const auto *IndirectCall = dyn_cast<RoutineCallExpr>(E);
  bool MayModify = isa<AssignExpr, UpdateExpr, NewExpr>(E) ||
                   (Call && callMayModifyVariables(Call->Callee, Call->Arguments)) ||
                   (IndirectCall && callMayModifyVariables(nullptr, IndirectCall->Arguments));
  forEachChild(E, {[&](const Expr *Child) { MayModify = MayModify || mayModifyVariables(Child); },
                   [&](const Stmt *) { MayModify = true; }});
  return MayModify;
}

} // namespace mincc
