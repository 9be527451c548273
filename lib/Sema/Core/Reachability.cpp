// Computes which statements are reachable, and which can complete normally (JLS 14.22).
#include "Reachability.h"

#include "mincc/AST/Sugar.h"

namespace mincc::sema {

static bool isConstant(const Expr *E, bool Value) {
  const auto *Constant = dyn_cast<ConstantExpr>(E);
  return Constant && (Constant->Bits != 0) == Value;
}

bool isConstantTrue(const Expr *E) { return isConstant(E, true); }

namespace {

class ReachabilityAnalyzer {
public:
  /// If \p Diags is null, unreachable statements are not diagnosed.
  explicit ReachabilityAnalyzer(DiagnosticEngine *Diags) : Diags(Diags) {}

  /// Returns true if the reachable statement \p S, which may be null, can complete normally.
  bool analyze(const Stmt *S) {
    return !S || visitWithSugar(S, [&](const auto *Node) { return completes(Node); });
  }

private:
  /// As analyze, for a statement that is reachable only if \p IsReachable. A diagnosed statement is
  /// then treated as reachable, so that the diagnostic does not cascade.
  bool analyzeIf(bool IsReachable, const Stmt *S) {
    if (!IsReachable && S && !diagnoseUnreachable(S))
      return false;
    return analyze(S) && (IsReachable || S);
  }

  /// Returns true if it emitted a diagnostic. A synthetic statement gets none.
  bool diagnoseUnreachable(const Stmt *S) {
    if (!Diags)
      return false;
    if (S->Range.isValid()) {
      Diags->report(S->Range, diag::Unreachable);
      return true;
    }
    const auto *Block = dyn_cast<BlockStmt>(S);
    return Block && !Block->Body.empty() && diagnoseUnreachable(Block->Body.front());
  }

  /// Removes the pending jumps to \p Target from index \p First on. Returns true if there were any.
  template <typename Jump>
  bool resolveJumps(size_t First, const Stmt *Target) {
    auto NewEnd =
        std::remove_if(PendingJumps.begin() + First, PendingJumps.end(), [&](const Stmt *S) {
          return isa<Jump>(S) && cast<Jump>(S)->Target == Target;
        });
    bool HasJumps = NewEnd != PendingJumps.end();
    PendingJumps.erase(NewEnd, PendingJumps.end());
    return HasJumps;
  }

  static bool completes(const DeclareStmt *) { return true; }
  static bool completes(const ExprStmt *) { return true; }
  static bool completes(const AssertStmt *) { return true; }
  static bool completes(const ReturnStmt *) { return false; }
  static bool completes(const ThrowStmt *) { return false; }
  static bool completes(const YieldStmt *) { return false; }
  static bool completes(const SwitchStmt *) { llvm_unreachable("only Desugar builds this node"); }
  bool completes(const BreakStmt *S) { return PendingJumps.push_back(S), false; }
  bool completes(const ContinueStmt *S) { return PendingJumps.push_back(S), false; }
  bool completes(const SynchronizedStmt *S) { return analyze(S->Body); }
  bool completes(const TryWithResourcesStmt *S) { return analyze(S->Body); }

  bool completes(const BlockStmt *S) {
    size_t First = PendingJumps.size();
    bool IsReachable = true;
    for (const Stmt *Child : S->Body)
      IsReachable = analyzeIf(IsReachable, Child);
    return (S->IsBreakTarget && resolveJumps<BreakStmt>(First, S)) || IsReachable;
  }

  bool completes(const IfStmt *S) {
    bool ThenCompletes = analyze(S->Then);
    return analyze(S->Else) || ThenCompletes;
  }

  bool completes(const LoopStmt *S) {
    size_t First = PendingJumps.size();
    bool ReachesCondition = analyze(S->Before);
    ReachesCondition |= resolveJumps<ContinueStmt>(First, S);
    analyzeIf(!S->Condition || !isConstant(S->Condition, false), S->After);
    resolveJumps<ContinueStmt>(First, S);
    return resolveJumps<BreakStmt>(First, S) ||
           (ReachesCondition && S->Condition && !isConstantTrue(S->Condition));
  }

  bool completes(const ForEachStmt *S) {
    size_t First = PendingJumps.size();
    analyze(S->Body);
    resolveJumps<ContinueStmt>(First, S);
    resolveJumps<BreakStmt>(First, S);
    return true;
  }

  bool completes(const SourceSwitchStmt *S) {
    size_t First = PendingJumps.size();
    bool Completes = !S->hasDefault();
    for (const SourceCase &Case : S->Cases)
      Completes |= analyze(Case.Body) && (Case.IsArrow || &Case == &S->Cases.back());
    return resolveJumps<BreakStmt>(First, S) || Completes;
  }

  bool completes(const TryStmt *S) {
    size_t First = PendingJumps.size();
    bool Completes = analyze(S->Body);
    for (const CatchClause &Clause : S->Catches)
      Completes |= analyze(Clause.Body);
    size_t Last = PendingJumps.size();
    if (analyze(S->Finally))
      return Completes;
    PendingJumps.erase(PendingJumps.begin() + First, PendingJumps.begin() + Last);
    return false;
  }

  DiagnosticEngine *Diags;
  SmallVector<const Stmt *> PendingJumps; ///< The reachable jumps whose targets are still open.
};

} // namespace

bool canCompleteNormally(const Stmt *S) {
  // The first branch that completes decides, so a chain of `else if` is not traversed to its end.
  if (const auto *If = dyn_cast_if_present<IfStmt>(S))
    return canCompleteNormally(If->Then) || canCompleteNormally(If->Else);
  return ReachabilityAnalyzer(nullptr).analyze(S);
}

bool checkReachability(Checker &C, const Stmt *S) {
  return ReachabilityAnalyzer(&C.Diags).analyze(S);
}

} // namespace mincc::sema
