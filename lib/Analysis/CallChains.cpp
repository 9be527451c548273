// A breadth-first search of the call graph. The targets of a virtual call are those that type-flow
// analysis found, restricted as in rapid type analysis to the classes that the search instantiates.
#include "mincc/Analysis/CallChains.h"

#include "mincc/AST/Walk.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc {
namespace analysis {
namespace {

/// Returns false for a class that the library lacks, since all its constructors fail.
bool mayHaveInstances(const Type *T) {
  const auto *Class = dyn_cast<ClassType>(T);
  return !Class || !Class->Class->IsMissing || Class->Class->isInterface();
}

/// Returns false if the Boolean expression \p E never evaluates to \p Value.
bool mayEvaluateTo(const Expr *E, bool Value) {
  if (const auto *Constant = dyn_cast<ConstantExpr>(E))
    return (Constant->Bits != 0) == Value;
  if (const auto *Not = dyn_cast<UnaryExpr>(E))
    return mayEvaluateTo(Not->Operand, !Value);
  if (const auto *Block = dyn_cast<BlockExpr>(E))
    return mayEvaluateTo(Block->Value, Value);
  if (const auto *InstanceOf = dyn_cast<InstanceOfExpr>(E))
    return !Value || mayHaveInstances(InstanceOf->Target);
  const auto *Logical = dyn_cast<LogicalExpr>(E);
  if (!Logical)
    return true;
  if (Value == (Logical->Op == LogicalOp::Or))
    return mayEvaluateTo(Logical->Left, Value) || mayEvaluateTo(Logical->Right, Value);
  return mayEvaluateTo(Logical->Right, Value) && mayEvaluateTo(Logical->Left, Value);
}

/// A native method of the library has a body only if that is generated for reflection.
bool isReflectiveDispatch(const FunctionDecl *Function) {
  return Function->Modifiers.has(Modifier::Native) && Function->Class->IsLibrary;
}

class CallChainSearch {
public:
  CallChainSearch(const Program &P, ASTContext &AST) : P(P), AST(AST) {
    for (const auto &[Class, Use] : P.Classes)
      for (const FunctionDecl *SlotOwner : llvm::make_first_range(Use.Implementations))
        ImplementingClasses[SlotOwner].push_back(Class);
  }

  CallChains run() {
    // Chains is the worklist. The handler comes second, so that a chain starts at the entry point
    // if it can.
    size_t Next = 0;
    for (const FunctionDecl *Root : {P.Entry, P.Handlers.Uncaught}) {
      addFunction(Root, {});
      for (; Next != Chains.size(); ++Next) {
        Current = Chains.begin()[Next].first;
        if (!isReflectiveDispatch(Current))
          scanStmt(Current->Body);
      }
    }
    return std::move(Chains);
  }

private:
  void addFunction(const FunctionDecl *Function, CallEdge Edge) {
    if (!Function || !P.isEnabled(Function) || !Chains.insert({Function, Edge}).second)
      return;
    if (Function->Class && Function->isStatic())
      addInitializers(Function->Class, Edge);
    if (Function->EnabledFeature.str() == ThreadsFeature)
      addFunction(P.ThreadEntry, Edge);
  }

  void addInitializers(const ClassDecl *Class, CallEdge Edge) {
    if (!InitializedClasses.insert(Class).second)
      return;
    for (const ClassDecl *Supertype : Class->InitializeFirst)
      addInitializers(Supertype, Edge);
    addFunction(P.getInitializer(Class), Edge);
  }

  void addInstantiatedClass(const ClassDecl *Class, CallEdge Edge) {
    if (!InstantiatedClasses.insert(Class).second)
      return;
    addInitializers(Class, Edge);
    for (auto [Target, Call] : PendingTargets.lookup(Class))
      addFunction(Target, Call);
  }

  void addVirtualTargets(ArrayRef<const ClassDecl *> Receivers, const FunctionDecl *SlotOwner,
                         CallEdge Edge) {
    for (const ClassDecl *Class : Receivers) {
      const FunctionDecl *Target = P.getImplementation(Class, SlotOwner);
      // The runtime and the failure handlers also instantiate library classes.
      if (Class->IsLibrary || InstantiatedClasses.contains(Class))
        addFunction(Target, Edge);
      else
        PendingTargets[Class].emplace_back(Target, Edge);
    }
  }

  void scanVirtualCall(const CallExpr *Call, CallEdge Edge) {
    const FunctionDecl *SlotOwner = P.getSlotOwner(Call);
    if (auto Receivers = P.Receivers.find(Call); Receivers != P.Receivers.end())
      return addVirtualTargets(Receivers->second, SlotOwner, Edge);
    const auto *Erased = dyn_cast<ClassType>(AST.erase(Call->Receiver->Type));
    const ClassDecl *StaticClass = Erased ? Erased->Class : SlotOwner->Class;
    if (!SaturatedCalls.insert({StaticClass, SlotOwner}).second)
      return;
    auto IsReceiver = [&](const ClassDecl *Class) { return Class->derivesFrom(StaticClass); };
    addVirtualTargets(llvm::filter_to_vector<8>(ImplementingClasses[SlotOwner], IsReceiver),
                      SlotOwner, Edge);
  }

  /// Adds what \p E itself calls or initialises.
  void addCallees(const Expr *E) {
    if (const auto *Call = dyn_cast<CallExpr>(E)) {
      CallEdge Edge{Current, {getExprLoc(Call), E->Range.End}};
      if (Call->DispatchKind == Dispatch::Virtual)
        scanVirtualCall(Call, Edge);
      else
        addFunction(Call->Callee, Edge);
    } else if (const auto *New = dyn_cast<NewExpr>(E)) {
      addInstantiatedClass(New->Class, {Current, E->Range});
      addFunction(New->Constructor, {Current, E->Range});
    } else if (const auto *Routine = dyn_cast<RoutineExpr>(E)) {
      addFunction(Routine->Function, {Current, E->Range});
    } else if (const auto *Variable = dyn_cast<VariableExpr>(E);
               Variable && Variable->Variable->Class) {
      addInitializers(Variable->Variable->Class, {Current, E->Range});
    }
  }

  template <typename Node>
  void scanChildren(const Node *Parent) {
    forEachChild(Parent,
                 {[&](const Expr *E) { scanExpr(E); }, [&](const Stmt *S) { scanStmt(S); }});
  }

  void scanExpr(const Expr *E) {
    if (const auto *Logical = dyn_cast<LogicalExpr>(E)) {
      scanExpr(Logical->Left);
      if (mayEvaluateTo(Logical->Left, Logical->Op == LogicalOp::And))
        scanExpr(Logical->Right);
    } else if (const auto *Conditional = dyn_cast<ConditionalExpr>(E)) {
      scanExpr(Conditional->Condition);
      if (mayEvaluateTo(Conditional->Condition, true))
        scanExpr(Conditional->Then);
      if (mayEvaluateTo(Conditional->Condition, false))
        scanExpr(Conditional->Else);
    } else {
      scanChildren(E);
      addCallees(E);
    }
  }

  /// Returns false if the optional \p S cannot complete normally.
  bool scanStmt(const Stmt *S) {
    if (!S)
      return true;
    if (const auto *Block = dyn_cast<BlockStmt>(S))
      return llvm::all_of(Block->Body, [&](const Stmt *Child) { return scanStmt(Child); }) ||
             Block->IsBreakTarget;
    if (const auto *If = dyn_cast<IfStmt>(S)) {
      scanExpr(If->Condition);
      bool ThenCompletes = mayEvaluateTo(If->Condition, true) && scanStmt(If->Then);
      return (mayEvaluateTo(If->Condition, false) && scanStmt(If->Else)) || ThenCompletes;
    }
    if (const auto *Try = dyn_cast<TryStmt>(S)) {
      scanStmt(Try->Body);
      for (const CatchClause &Clause : Try->Catches)
        if (llvm::any_of(Clause.Classes, mayHaveInstances))
          scanStmt(Clause.Body);
      return scanStmt(Try->Finally);
    }
    scanChildren(S);
    return !isa<ReturnStmt, ThrowStmt, BreakStmt, ContinueStmt>(S);
  }

  const Program &P;
  ASTContext &AST;
  CallChains Chains;
  const FunctionDecl *Current = nullptr; ///< The function that is being scanned.
  llvm::DenseSet<const ClassDecl *> InitializedClasses, InstantiatedClasses;
  /// The classes in which each slot owner has an implementation.
  llvm::DenseMap<const FunctionDecl *, SmallVector<const ClassDecl *, 2>> ImplementingClasses;
  /// The static receiver class and slot owner of each scanned call without Program::Receivers.
  llvm::DenseSet<std::pair<const ClassDecl *, const FunctionDecl *>> SaturatedCalls;
  /// The methods of each class that are called if it is instantiated.
  llvm::DenseMap<const ClassDecl *, SmallVector<std::pair<const FunctionDecl *, CallEdge>, 0>>
      PendingTargets;
};

} // namespace
} // namespace analysis

CallChains findCallChains(const Program &P, ASTContext &AST) {
  return analysis::CallChainSearch(P, AST).run();
}

} // namespace mincc
