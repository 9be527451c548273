// HotSpot describes a parameter as a local variable once it may have been assigned. This finds such
// reads by a single forward data-flow pass over the method.
#include "NullMessages.h"

#include "mincc/AST/Walk.h"

namespace mincc::sema::java {
namespace {

class AssignmentTracker {
public:
  explicit AssignmentTracker(const FunctionDecl *Method) : Parameters(Method->Parameters) {}

  void walk(const Stmt *S) {
    if (!S)
      return;
    visitWithSugar(S, [&](const auto *Node) { walkNode(Node); });
    Assigned |= ExitStates.lookup(S);
  }

  llvm::DenseSet<const Expr *> Reads;

private:
  /// A bit for each of the first 64 parameters. It is empty in unreachable code.
  using ParameterSet = uint64_t;

  ParameterSet getBit(const Expr *Place) const {
    const auto *Use = dyn_cast<VariableExpr>(Place);
    if (!Use || Use->Variable->Storage != StorageClass::Parameter || !Use->Variable->IsAssigned)
      return 0;
    size_t Index = llvm::find(Parameters, Use->Variable) - Parameters.begin();
    return Index < 64 ? ParameterSet{1} << Index : 0;
  }

  /// `i++` and `i += 2` compile to `iinc`, which HotSpot does not count as an assignment.
  static bool isIncrement(const UpdateExpr *E) {
    const auto *Sum = dyn_cast<BinaryExpr>(E->Value);
    return Sum && (Sum->Op == BinaryOp::Add || Sum->Op == BinaryOp::Subtract) &&
           isa<ConstantExpr>(Sum->Right);
  }

  void walk(const Expr *E) {
    if (!E)
      return;
    if (Assigned & getBit(E))
      Reads.insert(E);
    walkChildren(E);
    if (const auto *Assign = dyn_cast<AssignExpr>(E))
      Assigned |= getBit(Assign->Target);
    else if (const auto *Update = dyn_cast<UpdateExpr>(E); Update && !isIncrement(Update))
      Assigned |= getBit(Update->Target);
  }

  template <typename Node>
  void walkChildren(const Node *Parent) {
    forEachChild(Parent, {[&](const Expr *E) { walk(E); }, [&](const Stmt *S) { walk(S); }});
  }

  /// Analyses the branch \p S from the state \p Start, and joins the result into the current state.
  void walkAlternative(const Stmt *S, ParameterSet Start) {
    ParameterSet Other = std::exchange(Assigned, Start);
    walk(S);
    Assigned |= Other;
  }

  void walkNode(const Stmt *S) {
    walkChildren(S);
    if (isa<ReturnStmt, ThrowStmt, ContinueStmt>(S))
      Assigned = 0;
  }

  void walkNode(const BreakStmt *S) { ExitStates[S->Target] |= std::exchange(Assigned, 0); }

  void walkNode(const YieldStmt *S) {
    walk(S->Value);
    ExitStates[S->Target] |= std::exchange(Assigned, 0);
  }

  void walkNode(const IfStmt *S) {
    walk(S->Condition);
    ParameterSet Start = Assigned;
    walk(S->Then);
    walkAlternative(S->Else, Start);
  }

  void walkNode(const LoopStmt *S) {
    walk(S->Before);
    walk(S->Condition);
    ParameterSet AtExit = Assigned;
    walk(S->After);
    walk(S->Step);
    Assigned = AtExit;
  }

  void walkNode(const ForEachStmt *S) {
    walk(S->Sequence);
    ParameterSet AtExit = Assigned;
    walk(S->Body);
    Assigned = AtExit;
  }

  void walkNode(const SourceSwitchStmt *S) {
    walk(S->Selector);
    ParameterSet Start = Assigned;
    for (const SourceCase &Case : S->Cases) {
      walk(Case.Guard);
      walk(Case.Body);
      if (Case.IsArrow)
        ExitStates[S] |= std::exchange(Assigned, 0);
      Assigned |= Start;
    }
  }

  void walkNode(const TryStmt *S) {
    walk(S->Body);
    for (const CatchClause &Clause : S->Catches)
      walkAlternative(Clause.Body, 0);
    walk(S->Finally);
  }

  ArrayRef<VarDecl *> Parameters;
  ParameterSet Assigned = 0;
  llvm::DenseMap<const Stmt *, ParameterSet> ExitStates; ///< The join of the jumps out of each.
};

} // namespace

llvm::DenseSet<const Expr *> findReadsAfterAssignment(const FunctionDecl *Method) {
  AssignmentTracker Tracker(Method);
  if (llvm::any_of(Method->Parameters, [](const VarDecl *D) { return D->IsAssigned; }))
    Tracker.walk(Method->getCheckedBody());
  return std::move(Tracker.Reads);
}

} // namespace mincc::sema::java
