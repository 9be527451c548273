// Traverses the call graph from a class's initialiser, including the initialisers that it triggers.
#include "InitializationEscape.h"

#include "mincc/AST/Walk.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::analysis {
namespace {

class InitializationEscapeFinder {
public:
  InitializationEscapeFinder(const Program &P, const ClassDecl *Class) : P(P), Class(Class) {}

  bool findEscape() { return searchUntil(Escapes); }
  bool findThreadStart() { return searchUntil(StartsThread); }

private:
  bool searchUntil(const bool &IsFound) {
    addInitialization(Class);
    for (size_t Next = 0; Next != Worklist.size() && !IsFound; ++Next)
      forEachNode(Worklist[Next]->Body, {[&](const Expr *E) { scanExpr(E); }, [](const Stmt *) {}});
    return IsFound;
  }

  void addFunction(const FunctionDecl *Function) {
    StartsThread |= Function && Function->EnabledFeature.str() == ThreadsFeature;
    if (Function && Function->Body)
      Worklist.insert(Function);
  }

  void addInitialization(const ClassDecl *Initialized) {
    if (!Initialized || !Visited.insert(Initialized).second)
      return;
    Escapes |= Initialized != Class && Initialized->derivesFrom(Class);
    addFunction(Initialized->Initializer);
    for (const ClassDecl *Supertype : Initialized->InitializeFirst)
      addInitialization(Supertype);
  }

  void addImplementations(const FunctionDecl *SlotOwner) {
    if (Visited.insert(SlotOwner).second)
      for (const ClassUse &Use : P.Classes.values())
        addFunction(Use.Implementations.lookup(SlotOwner));
  }

  void scanExpr(const Expr *E) {
    if (const auto *Use = dyn_cast<VariableExpr>(E)) {
      addInitialization(Use->Variable->Class);
    } else if (const auto *New = dyn_cast<NewExpr>(E)) {
      Escapes |= New->Class == Class;
      addInitialization(New->Class);
      addFunction(New->Constructor);
    } else if (const auto *Call = dyn_cast<CallExpr>(E);
               Call && Call->DispatchKind == Dispatch::Virtual) {
      addImplementations(P.getSlotOwner(Call));
    } else if (Call) {
      if (!Call->Receiver)
        addInitialization(Call->Callee->Class);
      addFunction(Call->Callee);
    }
  }

  const Program &P;
  const ClassDecl *Class;
  llvm::SetVector<const FunctionDecl *> Worklist;
  llvm::DenseSet<const Decl *> Visited; ///< Classes and slot owners.
  bool Escapes = false, StartsThread = false;
};

} // namespace

bool mayEscapeDuringInitialization(const Program &P, const ClassDecl *Class) {
  return InitializationEscapeFinder(P, Class).findEscape();
}

bool mayStartThreadDuringInitialization(const Program &P, const ClassDecl *Class) {
  return P.hasThreads() && InitializationEscapeFinder(P, Class).findThreadStart();
}

} // namespace mincc::analysis
