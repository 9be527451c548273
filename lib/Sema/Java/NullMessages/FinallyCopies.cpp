// javac inlines a `finally` block at each exit from its try statement; this enumerates the copies.
// In the copy for a jump, variables are allocated after those in scope at the jump. In the copy for
// an exception, they are allocated after every slot used so far (javac's max_locals).
#include "../../Core/Reachability.h"
#include "NullMessages.h"

#include "mincc/AST/Walk.h"

namespace mincc::sema::java {
namespace {

class CopyEnumerator {
public:
  explicit CopyEnumerator(const LocalSlots &Slots) : Slots(Slots) {}

  void walk(const Stmt *S) {
    markUsed(S);
    if (const auto *Try = dyn_cast<TryStmt>(S))
      return walkTry(Try);
    if (const auto *Try = dyn_cast<TryWithResourcesStmt>(S))
      return walkResources(Try->Resources, Try->Body);
    if (const auto *Loop = dyn_cast<ForEachStmt>(S))
      markUsed(Loop->Variable);
    if (const auto *Switch = dyn_cast<SourceSwitchStmt>(S))
      for (const SourceCase &Case : Switch->Cases)
        for (const Pattern *P : Case.Patterns)
          markPatternUsed(P);
    Enclosing.push_back({S, isa<SynchronizedStmt>(S) ? Cleanup::Unlock : Cleanup::None, Current});
    walkChildren(S);
    Enclosing.pop_back();
    if (const auto *Declare = dyn_cast<DeclareStmt>(S))
      markUsed(Declare->Variable);
    else if (const auto *Break = dyn_cast<BreakStmt>(S))
      walkJump(S, Break->Target, 0);
    else if (const auto *Continue = dyn_cast<ContinueStmt>(S))
      walkJump(S, Continue->Target, 0);
    else if (const auto *Yield = dyn_cast<YieldStmt>(S))
      walkJump(S, Yield->Target, 0);
    else if (const auto *Return = dyn_cast<ReturnStmt>(S))
      walkJump(S, nullptr, Return->Value ? getSlotWidth(Return->Value->Type) : 0);
    else if (isa<SynchronizedStmt>(S))
      ++MaxLocals; // Its handler stores the exception.
  }

  bool isOverLimit() const { return Layout.Copies.size() == MaxCopies; }

  FinallyLayout Layout;

private:
  /// The copy count is exponential in the nesting depth, but this many overflow a class file.
  static constexpr size_t MaxCopies = 1 << 14;

  /// The code that runs when control leaves a construct.
  enum class Cleanup : uint8_t { None, Unlock, Close, Finally };

  struct EnclosingConstruct {
    const void *Node; ///< A Resource for Cleanup::Close, and otherwise a Stmt.
    Cleanup Kind;
    unsigned Copy;                 ///< The copy that contains it.
    const Stmt *Finally = nullptr; ///< Only for Cleanup::Finally.
  };

  /// Returns the slot after those of \p Owner, in the current copy.
  int getEndSlot(const void *Owner) const {
    LocalSlot Slot = Slots.lookup(Owner);
    return static_cast<int>(Slot.Number + Slot.Width) + Layout.Copies[Current].Shift;
  }

  void markUsed(const void *Owner) {
    if (Slots.contains(Owner))
      MaxLocals = std::max(MaxLocals, getEndSlot(Owner));
  }

  /// The temporary for the components of a record pattern follows all its other slots.
  void markPatternUsed(const Pattern *P) {
    markUsed(P->Variable);
    markUsed(P);
    markUsed(&P->Components);
  }

  void walk(const Expr *E) {
    markUsed(E);
    if (const auto *InstanceOf = dyn_cast<InstanceOfPatternExpr>(E))
      markPatternUsed(InstanceOf->Match);
    walkChildren(E);
  }

  template <typename Node>
  void walkChildren(const Node *Parent) {
    forEachChild(Parent, {[&](const Expr *E) { walk(E); }, [&](const Stmt *S) { walk(S); }});
  }

  /// Adds and walks a copy of the cleanup code of \p Try, which \p Cause enters from the current
  /// copy and whose variables start at \p FirstSlot. Returns its index.
  unsigned walkCopy(const EnclosingConstruct &Try, const void *Cause, int FirstSlot) {
    if (isOverLimit())
      return Current;
    unsigned Copy = Layout.Copies.size();
    Layout.Copies.push_back(
        {Try.Finally, FirstSlot - static_cast<int>(Slots.lookup(Try.Node).Number), Try.Copy});
    Layout.Transitions.push_back({Try.Node, Cause, Current, Copy});
    llvm::SaveAndRestore InCopy(Current, Copy);
    if (Try.Finally)
      walk(Try.Finally);
    return Copy;
  }

  /// \p Target is null for a `return`, which saves its value in \p ResultWidth slots meanwhile.
  void walkJump(const Stmt *Jump, const Stmt *Target, unsigned ResultWidth) {
    int FirstSlot = getEndSlot(Jump) + static_cast<int>(ResultWidth);
    llvm::SaveAndRestore AtJump(Current);
    SmallVector<EnclosingConstruct> Exited;
    for (const void *Cause = Jump; !Enclosing.empty() && Enclosing.back().Node != Target;) {
      EnclosingConstruct Construct = Exited.emplace_back(Enclosing.pop_back_val());
      if (Construct.Kind != Cleanup::None)
        MaxLocals = std::max(MaxLocals, FirstSlot);
      if (Construct.Kind == Cleanup::None || Construct.Kind == Cleanup::Unlock)
        continue;
      Current = walkCopy(Construct, std::exchange(Cause, Construct.Node), FirstSlot);
      if (!canCompleteNormally(Construct.Finally))
        break;
    }
    llvm::append_range(Enclosing, llvm::reverse(Exited));
  }

  void walkTry(const TryStmt *S) {
    EnclosingConstruct Try{S, S->Finally ? Cleanup::Finally : Cleanup::None, Current, S->Finally};
    auto WalkProtected = [&](const Stmt *Protected) {
      Enclosing.push_back(Try);
      walk(Protected);
      Enclosing.pop_back();
      if (S->Finally && canCompleteNormally(Protected))
        walkCopy(Try, S, getEndSlot(S));
    };
    WalkProtected(S->Body);
    for (const CatchClause &Clause : S->Catches) {
      markUsed(Clause.Variable);
      WalkProtected(Clause.Body);
    }
    if (S->Finally)
      walkCopy(Try, nullptr, ++MaxLocals); // The handler stores the exception in a new slot.
  }

  void walkResources(ArrayRef<Resource> Resources, const Stmt *Body) {
    for (const Resource &Opened : Resources) {
      walk(Opened.Declaration);
      Enclosing.push_back({&Opened, Cleanup::Close, Current});
    }
    walk(Body);
    bool Completes = canCompleteNormally(Body);
    for (const Resource &Opened : llvm::reverse(Resources)) {
      EnclosingConstruct Try = Enclosing.pop_back_val();
      int FirstSlot = getEndSlot(Opened.Declaration->Variable);
      if (Completes)
        walkCopy(Try, &Opened, FirstSlot);
      MaxLocals = std::max(MaxLocals, FirstSlot + 2); // The handlers store two exceptions.
      walkCopy(Try, nullptr, MaxLocals);
    }
  }

  const LocalSlots &Slots;
  SmallVector<EnclosingConstruct> Enclosing;
  unsigned Current = 0; ///< The index of the copy being walked.
  int MaxLocals = 0;    ///< The number of slots that the code walked so far needs.
};

} // namespace

FinallyLayout layOutFinallyCopies(const FunctionDecl *Method, const LocalSlots &Slots) {
  CopyEnumerator Enumerator(Slots);
  Enumerator.walk(Method->getCheckedBody());
  return Enumerator.isOverLimit() ? FinallyLayout() : std::move(Enumerator.Layout);
}

unsigned getSlotNumber(const LocalSlot &Slot, const FinallyLayout &Layout, unsigned Copy) {
  auto DeclaresSlot = [&](const Stmt *Block) { return Block && Block->Range.contains(Slot.Loc); };
  while (Copy != 0 && !DeclaresSlot(Layout.Copies[Copy].Block))
    Copy = Layout.Copies[Copy].Parent;
  return Slot.Number + Layout.Copies[Copy].Shift;
}

} // namespace mincc::sema::java
