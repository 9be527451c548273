// Test-case reduction by removing and simplifying nodes. Each edit preserves types by construction.
// Names and behaviour are validated here, so that the slow test runs only on valid programs.
#include "mincc/Smith/Smith.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {
namespace {

/// Detects references to declarations that reduction has removed.
class NameChecker {
public:
  explicit NameChecker(const Program &P) {
    P.Root.forEach([&](const Node &N) {
      if (N.isDeclaration() || N.isLoop())
        Declared.insert(N.Sym);
      if (N.Kind == NodeKind::Function)
        Declared.insert_range(N.Sym->Ty->Members);
      if (N.Kind == NodeKind::TypeDecl)
        Declared.insert_range(std::array<const void *, 2>{N.Sym->Ty, N.Sym->Ty->This});
      if (N.Kind == NodeKind::TypeDecl && N.Sym->Ty->Kind == TypeKind::Record)
        Declared.insert_range(N.Sym->Ty->Members);
    });
  }

  bool hasDanglingReference(const Node &N) const {
    if (N.Ty && !isDeclared(N.Ty))
      return true;
    if (!N.Sym || N.Sym->Kind == SymbolKind::Undeclared)
      return false;
    if (N.HasInjectedError && N.Kind == NodeKind::Variable && !Declared.contains(N.Sym->Original))
      return true;
    return !Declared.contains(N.Sym) || !isDeclared(N.Sym->Ty);
  }

private:
  llvm::DenseSet<const void *> Declared;

  bool isDeclared(const Type *T) const {
    if (!T || T->isScalar())
      return true;
    if (!T->Name.empty() && !Declared.contains(T))
      return false;
    if (T->Kind == TypeKind::Class) // Its fields are separate declarations.
      return isDeclared(T->Parent);
    return isDeclared(T->Element) &&
           llvm::all_of(T->Members, [&](const Symbol *S) { return isDeclared(S->Ty); });
  }
};

class Reducer {
public:
  Reducer(Program &P, llvm::function_ref<bool(const Program &)> StillFails,
          llvm::function_ref<bool()> ShouldStop)
      : P(P), StillFails(StillFails), ShouldStop(ShouldStop),
        HasInjectedErrors(hasInjectedErrors()) {}
  void run();

private:
  Program &P;
  llvm::function_ref<bool(const Program &)> StillFails;
  llvm::function_ref<bool()> ShouldStop;
  bool HasInjectedErrors, Changed = false;

  bool hasInjectedErrors() const { return P.Root.contains(std::mem_fn(&Node::HasInjectedError)); }
  bool isValid() const;
  bool tryReplacing(Node &N, Node Replacement);
  bool tryRemoving(Node &List, size_t From, size_t To);
  void removeChildren(Node &List);
  void removeUnused();
  void reduceStatements(Node &N);
  void reduceValues(Node &N);
};

} // namespace

static size_t countNodes(const Node &N) {
  size_t Count = 1;
  for (const Node &Child : N.Children)
    Count += countNodes(Child);
  return Count;
}

/// In Java, a constant condition makes the loop's body, or the code after it, unreachable.
static bool isConstantLoop(const Node &N) {
  return N.isLoop() && N.Kind != NodeKind::ForEach &&
         !N.Children[0].contains([](const Node &Operand) { return Operand.isPlace(); });
}

bool Reducer::isValid() const {
  NameChecker Names(P);
  if (P.Root.contains(
          [&](const Node &N) { return Names.hasDanglingReference(N) || isConstantLoop(N); }))
    return false;
  return HasInjectedErrors ? hasInjectedErrors() : evaluate(P).End != Termination::Invalid;
}

bool Reducer::tryReplacing(Node &N, Node Replacement) {
  if (ShouldStop())
    return false;
  Replacement.MayFail = N.MayFail;
  std::swap(N, Replacement);
  if (isValid() && StillFails(P))
    return Changed = true;
  std::swap(N, Replacement);
  return false;
}

bool Reducer::tryRemoving(Node &List, size_t From, size_t To) {
  auto IsNeeded = [&](const Node &N) {
    return &N == &P.Root.Children.back() || (N.Sym && N.Sym->Kind == SymbolKind::Constructor);
  };
  if (ShouldStop() || llvm::any_of(ArrayRef(List.Children).slice(From, To - From), IsNeeded))
    return false;
  Node Shorter = List;
  Shorter.Children.erase(Shorter.Children.begin() + From, Shorter.Children.begin() + To);
  return tryReplacing(List, std::move(Shorter));
}

/// Removes chunks of children, halving the chunk size as delta debugging does. It iterates
/// backwards, so that uses are removed before their declarations.
void Reducer::removeChildren(Node &List) {
  for (size_t ChunkSize = List.Children.size(); ChunkSize > 0; ChunkSize /= 2)
    for (size_t End = List.Children.size(); End > 0;) {
      size_t Begin = End - std::min(ChunkSize, End);
      tryRemoving(List, Begin, End);
      End = Begin;
    }
}

/// Erases the declarations below \p N that are not in \p Referenced and have no side effects.
static void eraseUnreferenced(Node &N, const llvm::DenseSet<const Symbol *> &Referenced) {
  if (N.Kind == NodeKind::Block || N.Kind == NodeKind::TypeDecl)
    llvm::erase_if(N.Children, [&](const Node &Child) {
      bool HasNoEffect = Child.Kind == NodeKind::Function
                             ? Child.Sym->Kind == SymbolKind::Routine
                             : Child.Kind == NodeKind::Variable && Child.Children.empty();
      return HasNoEffect && !Referenced.contains(Child.Sym) &&
             !Referenced.contains(Child.Sym->Original);
    });
  for (Node &Child : N.Children)
    eraseUnreferenced(Child, Referenced);
}

/// Removes all unreferenced declarations at once, which takes only one test.
void Reducer::removeUnused() {
  Node Pruned = P.Root;
  for (size_t Before = 0; std::exchange(Before, countNodes(Pruned)) != countNodes(Pruned);) {
    llvm::DenseSet<const Symbol *> Referenced = {Pruned.Children.back().Sym};
    Pruned.forEach([&](const Node &N) {
      if (N.Sym && (!N.isDeclaration() || N.HasInjectedError))
        Referenced.insert(N.isDeclaration() ? N.Sym->Original : N.Sym);
    });
    eraseUnreferenced(Pruned, Referenced);
  }
  if (countNodes(Pruned) < countNodes(P.Root))
    tryReplacing(P.Root, std::move(Pruned));
}

void Reducer::reduceStatements(Node &N) {
  if (N.Kind == NodeKind::Block || N.Kind == NodeKind::TypeDecl)
    removeChildren(N);
  // Iterate backwards: `main` is last, and a routine that it no longer calls is removed in one
  // step.
  for (size_t I = N.Children.size(); I-- > 0;) {
    Node &Child = N.Children[I];
    if (N.Kind == NodeKind::Block && Child.Kind > NodeKind::Block)
      for (size_t J = 0; J < Child.Children.size(); ++J)
        if (Child.Children[J].Kind == NodeKind::Block && tryReplacing(Child, Child.Children[J]))
          break;
    if (&N != &P.Root || !tryRemoving(N, I, I + 1))
      reduceStatements(N.Children[I]);
  }
}

void Reducer::reduceValues(Node &N) {
  if (N.HasInjectedError)
    return;
  if (N.isValue() && N.Kind != NodeKind::Literal) {
    Node Minimal =
        N.Kind == NodeKind::Read ? makeLiteral(N.Ty, N.Number) : P.makeMinimalValue(N.Ty);
    bool IsSmaller = N.Ty->isScalar() || countNodes(Minimal) < countNodes(N) ||
                     (N.Kind == NodeKind::Load && N.Ty->isReference());
    if (IsSmaller && tryReplacing(N, Minimal))
      return;
    if (N.Ty == P.Bool && tryReplacing(N, makeLiteral(N.Ty, 0)))
      return;
    for (size_t I = 0; I < N.Children.size(); ++I)
      if (N.Children[I].isValue() && N.Children[I].Ty == N.Ty && tryReplacing(N, N.Children[I]))
        return reduceValues(N);
  }
  for (Node &Child : llvm::reverse(N.Children))
    reduceValues(Child);
}

void Reducer::run() {
  do {
    Changed = false;
    removeChildren(P.getMainBlock());
    removeUnused();
    reduceStatements(P.Root);
    Node Flat = P.Root;
    flattenBlocks(Flat);
    if (countNodes(Flat) < countNodes(P.Root))
      tryReplacing(P.Root, std::move(Flat));
    if (!Changed) // Expressions are numerous, so they are reduced after the statements.
      reduceValues(P.Root);
  } while (Changed);
}

void reduce(Program &P, llvm::function_ref<bool(const Program &)> StillFails,
            llvm::function_ref<bool()> ShouldStop) {
  Reducer(P, StillFails, ShouldStop).run();
}

} // namespace mincc::smith
