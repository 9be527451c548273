// Definite assignment (JLS 16): a forward data-flow analysis of two bit vectors, the variables that
// are assigned on every path and those assigned on none. In unreachable code all bits are set.
#include "../../Classes/ClassInfo.h"
#include "../../Core/Notes.h"
#include "../../Core/Reachability.h"
#include "../State.h"
#include "Flow.h"

#include "mincc/AST/Sugar.h"
#include "mincc/AST/Walk.h"
#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallBitVector.h"

namespace mincc::sema::java {
namespace {

struct State {
  llvm::SmallBitVector Assigned, Unassigned;

  void join(const State &Other) {
    Assigned &= Other.Assigned;
    Unassigned &= Other.Unassigned;
  }
  /// Applies the effect of a `finally` block whose end state is \p Final.
  void applyFinally(const State &Final) {
    Assigned |= Final.Assigned;
    Unassigned &= Final.Unassigned;
  }
};

struct ConditionState {
  State True, False;
};

class DefiniteAssignment {
public:
  DefiniteAssignment(Checker &C, FunctionDecl *Function)
      : C(C), Function(Function), Class(getInfo(Function->Class)) {}

  void run() {
    trackFields();
    trackLocals(Function->Body);
    if (BitIndices.empty() && C.JavaState.EffectivelyFinalUses.empty())
      return;
    Current = {llvm::SmallBitVector(Tracked.size()), llvm::SmallBitVector(Tracked.size(), true)};
    AssignedInTry.resize(Tracked.size());
    analyze(Function->Body);
    for (const PendingJump &Return : PendingJumps)
      checkFields(Return.At, Return.Target->Range);
    checkFields(Current, Function->Body->Range.isValid() && getInfo(Function)->Syntax
                             ? Function->Body->Range.getLastByte()
                             : SourceRange());
  }

private:
  /// A `yield` is two jumps, with the states when its value is true and false (JLS 16.1.6).
  enum class ExitKind : uint8_t { Break, Continue, Return, YieldTrue, YieldFalse };

  /// A jump whose target is still being analysed.
  struct PendingJump {
    ExitKind Kind;
    const Stmt *Target; ///< For a return, the ReturnStmt itself.
    State At;
  };

  void track(const ValueDecl *D) {
    if (!BitIndices.try_emplace(D, NextBit).second)
      return;
    if (NextBit++ == Tracked.size())
      Tracked.push_back(D);
  }

  void trackFields() {
    bool IsStatic = Function->Role == FunctionRole::ClassInitializer;
    if (!IsStatic && Function->Role != FunctionRole::Constructor)
      return;
    for (const auto &[Name, Members] : Class->Members)
      for (const Decl *Member : Members)
        if (const auto *Field = dyn_cast<ValueDecl>(Member))
          if (Field->isFinal() && Field->IsBlank && Field->isStatic() == IsStatic)
            Fields.push_back(Field);
    llvm::sort(Fields,
               [](const Decl *A, const Decl *B) { return A->Range.Begin < B->Range.Begin; });
    for (const ValueDecl *Field : Fields)
      track(Field);
  }

  /// A variable with an initialiser is tracked only if that reads it, or a case label skips it.
  void trackLocals(const Stmt *S) {
    if (const auto *Declare = dyn_cast<DeclareStmt>(S)) {
      const VarDecl *Variable = Declare->Variable;
      if (Variable->IsBlank || (Variable->IsRead && S->Range.contains(Variable->FirstRead.Begin)))
        track(Variable);
    } else if (const auto *Switch = dyn_cast<SourceSwitchStmt>(S)) {
      for (const SourceCase &Case : Switch->Cases)
        for (const VarDecl *Variable : getDeclaredVariables(Case))
          track(Variable);
    }
    unsigned FirstInnerBit = NextBit;
    trackChildren(S);
    // The bits of a scope's variables are reused after it, which keeps the vectors short.
    if (isa<BlockStmt, SourceSwitchStmt, TryWithResourcesStmt>(S) && S->Range.isValid())
      NextBit = FirstInnerBit;
  }

  template <typename Node>
  void trackChildren(const Node *N) {
    forEachChild(
        N, {[&](const Expr *E) { trackChildren(E); }, [&](const Stmt *S) { trackLocals(S); }});
  }

  static SmallVector<const VarDecl *, 2> getDeclaredVariables(const SourceCase &Case) {
    SmallVector<const VarDecl *, 2> Variables;
    for (const Stmt *S : Case.Body->Body)
      if (const auto *Declare = dyn_cast<DeclareStmt>(S))
        Variables.push_back(Declare->Variable);
    return Variables;
  }

  void checkFields(const State &At, SourceRange End) {
    if (Function == Class->InstanceInitializer && Class->Name) {
      for (const ValueDecl *Field : Fields) {
        if (At.Assigned[BitIndices.at(Field)])
          Class->Initialized.push_back(Field);
        if (!At.Unassigned[BitIndices.at(Field)])
          Class->MaybeInitialized.push_back(Field);
      }
      return;
    }
    for (const ValueDecl *Field : Fields)
      if (!At.Assigned[BitIndices.at(Field)])
        noteDeclaration(C.report(End.isValid() ? End : Field->Range, diag::FinalNotAssigned, Field),
                        End.isValid() ? Field : nullptr);
  }

  /// Returns the variable or the field of `this` that \p Place denotes, or null.
  const ValueDecl *getDenotedDecl(const Expr *Place) const {
    if (const auto *Variable = dyn_cast<VariableExpr>(Place))
      return Variable->Variable;
    const auto *Field = dyn_cast<FieldExpr>(Place);
    const auto *Object = Field ? dyn_cast<LoadExpr>(Field->Base) : nullptr;
    return Object && Function->This && getRootVariable(Object->Place) == Function->This
               ? Field->Field
               : nullptr;
  }

  /// A loop body may be analysed twice, but each location is diagnosed once.
  void report(SourceRange Range, const TypedDiagnosticKind<const Decl *> &Kind, const Decl *D) {
    if (DiagnosedOffsets.insert(Range.Begin.Offset).second)
      noteDeclaration(C.report(Range, Kind, D), D);
  }

  /// JLS 16: the rule covers only a static field's simple name; `A.x` may read its default value.
  static bool isQualified(const ValueDecl *D, SourceRange Use) {
    return D->isStatic() && Use.End.Offset - Use.Begin.Offset > D->Name.str().size();
  }

  void checkRead(const ValueDecl *D, SourceRange Range) {
    auto Bit = BitIndices.find(D);
    if (Bit == BitIndices.end() || Current.Assigned[Bit->second] || isQualified(D, Range))
      return;
    report(Range, diag::MayBeUnassigned, D);
    Current.Assigned.set(Bit->second);
  }

  void setAssigned(unsigned Bit) {
    if (!Current.Assigned[Bit] || !Current.Unassigned[Bit]) // Otherwise this is unreachable.
      AssignedInTry.set(Bit);
    Current.Assigned.set(Bit);
    Current.Unassigned.reset(Bit);
  }

  /// Records an assignment to \p D, which may be null. As in javac, a variable stays effectively
  /// final if it is definitely unassigned here, even if it has an initialiser that a case label
  /// skips.
  void checkWrite(const ValueDecl *D, SourceRange Range) {
    if (!D)
      return;
    auto Bit = BitIndices.find(D);
    bool IsFirst = Bit != BitIndices.end() && Current.Unassigned[Bit->second];
    if (!IsFirst && Bit != BitIndices.end() && D->isFinal())
      report(Range, diag::MayBeAssigned, D);
    if (auto Use = C.JavaState.EffectivelyFinalUses.find(dyn_cast<VarDecl>(D));
        !IsFirst && Use != C.JavaState.EffectivelyFinalUses.end() &&
        DiagnosedOffsets.insert(Use->second.Range.Begin.Offset).second)
      C.report(Use->second.Range, *Use->second.IfReassigned, D).note(Range, diag::AssignedHere);
    if (Bit != BitIndices.end())
      setAssigned(Bit->second);
  }

  void declare(const VarDecl *Variable) {
    if (auto Bit = BitIndices.find(Variable); Bit != BitIndices.end()) {
      Tracked[Bit->second] = Variable;
      Current.Assigned.reset(Bit->second);
      Current.Unassigned.set(Bit->second);
    }
  }

  State getUnreachableState() const {
    return {llvm::SmallBitVector(Tracked.size(), true), llvm::SmallBitVector(Tracked.size(), true)};
  }

  //===--- Expressions ---===//

  ConditionState analyzeCondition(const Expr *E) {
    if (!E || isa<ConstantExpr>(E))
      return !E || isConstantTrue(E) ? ConditionState{Current, getUnreachableState()}
                                     : ConditionState{getUnreachableState(), Current};
    if (const auto *Not = dyn_cast<UnaryExpr>(E)) {
      auto [True, False] = analyzeCondition(Not->Operand);
      return {False, True};
    }
    if (const auto *Switch = dyn_cast<SwitchExpr>(E))
      return analyzeSwitchExpr(Switch);
    if (const auto *Block = dyn_cast<BlockExpr>(E)) {
      analyze(Block->Body);
      return analyzeCondition(Block->Value);
    }
    if (const auto *Logical = dyn_cast<LogicalExpr>(E)) {
      bool IsAnd = Logical->Op == LogicalOp::And;
      ConditionState Left = analyzeCondition(Logical->Left);
      Current = IsAnd ? Left.True : Left.False;
      ConditionState Right = analyzeCondition(Logical->Right);
      (IsAnd ? Right.False : Right.True).join(IsAnd ? Left.False : Left.True);
      return Right;
    }
    if (const auto *Conditional = dyn_cast<ConditionalExpr>(E)) {
      ConditionState Test = analyzeCondition(Conditional->Condition);
      Current = Test.True;
      ConditionState Then = analyzeArm(Conditional->Then);
      Current = Test.False;
      ConditionState Else = analyzeArm(Conditional->Else);
      Then.True.join(Else.True);
      Then.False.join(Else.False);
      return Then;
    }
    analyze(E);
    return {Current, Current};
  }

  /// JLS 16.1.6: a variable is assigned when \p E is true if it is when each yielded value is true.
  ConditionState analyzeSwitchExpr(const SwitchExpr *E) {
    size_t First = PendingJumps.size();
    analyze(E->Switch);
    resolveJumps(ExitKind::YieldTrue, First, E->Switch);
    State True = std::exchange(Current, getUnreachableState());
    resolveJumps(ExitKind::YieldFalse, First, E->Switch);
    return {True, Current};
  }

  ConditionState analyzeArm(const Expr *E) {
    if (E->Type->isBoolean())
      return analyzeCondition(E);
    analyze(E);
    return {Current, Current};
  }

  void analyzeChildren(const Expr *E) {
    forEachChild(E, {[&](const Expr *Child) { analyze(Child); },
                     [&](const Stmt *Child) { analyze(Child); }});
  }

  /// Applies the field assignments of another constructor or of the instance initialiser.
  void analyzeConstructorCall(const CallExpr *Call) {
    bool IsInitializer = Call->Callee == Class->InstanceInitializer;
    bool IsKnown = IsInitializer && Class->InstanceInitializer->BodyState == CompletionState::Done;
    for (const ValueDecl *Field : IsInitializer ? ArrayRef(Class->MaybeInitialized) : Fields) {
      if (!Current.Unassigned[BitIndices.at(Field)])
        report(Call->Range, diag::MayBeAssigned, Field);
      Current.Unassigned.reset(BitIndices.at(Field));
    }
    for (const ValueDecl *Field : IsKnown ? ArrayRef(Class->Initialized) : Fields)
      Current.Assigned.set(BitIndices.at(Field));
  }

  void analyze(const Expr *E) {
    if (isa<LogicalExpr, ConditionalExpr, SwitchExpr>(E)) {
      ConditionState Result = analyzeCondition(E);
      Current = std::move(Result.True);
      Current.join(Result.False);
    } else if (const auto *Update = dyn_cast<UpdateExpr>(E)) {
      analyze(Update->Target);
      checkRead(getDenotedDecl(Update->Target), Update->Target->Range);
      analyze(Update->Value);
      checkWrite(getDenotedDecl(Update->Target), Update->Target->Range);
    } else {
      analyzeChildren(E);
    }
    if (const auto *Load = dyn_cast<LoadExpr>(E))
      checkRead(getDenotedDecl(Load->Place), Load->Range);
    else if (const auto *Assign = dyn_cast<AssignExpr>(E))
      checkWrite(getDenotedDecl(Assign->Target), Assign->Target->Range);
    else if (const auto *New = dyn_cast<NewExpr>(E))
      for (auto [Field, Range] : getInfo(New->Class)->BlankFinalReads)
        checkRead(Field, Range);
    else if (const auto *Call = dyn_cast<CallExpr>(E))
      if (Call->Callee->Role == FunctionRole::Constructor && Call->Callee->Class == Class &&
          !Fields.empty() && !Function->isStatic())
        analyzeConstructorCall(Call);
  }

  //===--- Statements ---===//

  void analyze(const Stmt *S) {
    if (S)
      visitWithSugar(S, [&](const auto *Node) { analyzeNode(Node); });
  }

  void recordJump(ExitKind Kind, const Stmt *Target) {
    PendingJumps.push_back({Kind, Target, std::exchange(Current, getUnreachableState())});
  }

  /// Removes the pending jumps of \p Kind to \p Target from index \p First on, and joins their
  /// states into the current one.
  void resolveJumps(ExitKind Kind, size_t First, const Stmt *Target) {
    PendingJumps.erase(std::remove_if(PendingJumps.begin() + First, PendingJumps.end(),
                                      [&](const PendingJump &J) {
                                        bool IsMatch = J.Kind == Kind && J.Target == Target;
                                        if (IsMatch)
                                          Current.join(J.At);
                                        return IsMatch;
                                      }),
                       PendingJumps.end());
  }

  void analyzeNode(const ExprStmt *S) { analyze(S->Value); }
  void analyzeNode(const BreakStmt *S) { recordJump(ExitKind::Break, S->Target); }
  void analyzeNode(const ContinueStmt *S) { recordJump(ExitKind::Continue, S->Target); }
  static void analyzeNode(const SwitchStmt *) { llvm_unreachable("only Desugar builds this node"); }

  void analyzeNode(const YieldStmt *S) {
    ConditionState Value = analyzeArm(S->Value);
    PendingJumps.push_back({ExitKind::YieldTrue, S->Target, std::move(Value.True)});
    Current = std::move(Value.False);
    recordJump(ExitKind::YieldFalse, S->Target);
  }

  /// JLS 16.2.8: assertions may be disabled, and the message is evaluated only before a throw.
  void analyzeNode(const AssertStmt *S) {
    State Disabled = Current;
    ConditionState Test = analyzeCondition(S->Condition);
    Current = std::move(Test.False);
    if (S->Message)
      analyze(S->Message);
    Current = std::move(Test.True);
    Current.join(Disabled);
  }

  void analyzeNode(const SynchronizedStmt *S) {
    analyze(S->Lock);
    analyze(S->Body);
  }

  void analyzeNode(const TryWithResourcesStmt *S) {
    for (const Resource &Opened : S->Resources)
      analyze(Opened.Declaration);
    analyze(S->Body);
  }

  void analyzeNode(const ReturnStmt *S) {
    if (S->Value)
      analyze(S->Value);
    if (Fields.empty())
      Current = getUnreachableState();
    else
      recordJump(ExitKind::Return, S);
  }

  void analyzeNode(const ThrowStmt *S) {
    analyze(S->Value);
    Current = getUnreachableState();
  }

  void analyzeNode(const DeclareStmt *S) {
    declare(S->Variable);
    if (!S->Initializer)
      return;
    analyze(S->Initializer);
    if (BitIndices.contains(S->Variable))
      checkWrite(S->Variable, S->Variable->Range);
  }

  void analyzeNode(const BlockStmt *S) {
    size_t First = PendingJumps.size();
    for (const Stmt *Child : S->Body)
      analyze(Child);
    if (S->IsBreakTarget)
      resolveJumps(ExitKind::Break, First, S);
  }

  void analyzeNode(const IfStmt *S) {
    ConditionState Test = analyzeCondition(S->Condition);
    Current = std::move(Test.True);
    analyze(S->Then);
    std::swap(Current, Test.False);
    analyze(S->Else);
    Current.join(Test.False);
  }

  void analyzeNode(const LoopStmt *S) {
    size_t First = PendingJumps.size();
    analyzeLoop(S, [&] {
      analyze(S->Before);
      resolveJumps(ExitKind::Continue, First, S);
      ConditionState Test = analyzeCondition(S->Condition);
      Current = std::move(Test.True);
      analyze(S->After);
      resolveJumps(ExitKind::Continue, First, S);
      analyze(S->Step);
      return std::move(Test.False);
    });
  }

  void analyzeNode(const ForEachStmt *S) {
    analyze(S->Sequence);
    size_t First = PendingJumps.size();
    analyzeLoop(S, [&] {
      State AtExit = Current;
      analyze(S->Body);
      resolveJumps(ExitKind::Continue, First, S);
      return AtExit;
    });
  }

  /// \p AnalyzeIteration advances the current state to the back edge, and returns the state on the
  /// exit edge. A variable that it may assign is not definitely unassigned in the next iteration,
  /// so the loop gets a second pass if that can cause a diagnostic.
  void analyzeLoop(const Stmt *Loop, llvm::function_ref<State()> AnalyzeIteration) {
    size_t First = PendingJumps.size();
    bool IsLastPass = IsSecondPass;
    llvm::SaveAndRestore Restorer(IsSecondPass);
    for (State Start = Current;; PendingJumps.truncate(First)) {
      State AtExit = AnalyzeIteration();
      llvm::SmallBitVector AssignedInLoop = Start.Unassigned;
      AssignedInLoop.reset(Current.Unassigned);
      if (IsLastPass || !hasOuterFinalVariable(AssignedInLoop, Loop)) {
        Current = std::move(AtExit);
        return resolveJumps(ExitKind::Break, First, Loop);
      }
      Start.Unassigned &= Current.Unassigned;
      Current = Start;
      IsSecondPass = true;
    }
  }

  /// Returns true if one of the \p Variables must be (effectively) final and is outside \p Loop.
  bool hasOuterFinalVariable(const llvm::SmallBitVector &Variables, const Stmt *Loop) const {
    return llvm::any_of(Variables.set_bits(), [&](unsigned Bit) {
      const ValueDecl *D = Tracked[Bit];
      return !Loop->Range.contains(D->Range.Begin) &&
             (D->isFinal() || C.JavaState.EffectivelyFinalUses.contains(dyn_cast<VarDecl>(D)));
    });
  }

  void analyzeNode(const SourceSwitchStmt *S) {
    size_t First = PendingJumps.size();
    analyze(S->Selector);
    for (const SourceCase &Case : S->Cases)
      for (const VarDecl *Variable : getDeclaredVariables(Case))
        declare(Variable);
    State AfterSelector = std::exchange(Current, getUnreachableState());
    for (const SourceCase &Case : S->Cases) {
      State FallThrough = std::exchange(Current, AfterSelector);
      if (Case.Guard)
        Current = analyzeCondition(Case.Guard).True;
      Current.join(FallThrough);
      analyze(Case.Body);
      if (Case.IsArrow)
        recordJump(ExitKind::Break, S);
    }
    if (!S->hasDefault())
      Current.join(AfterSelector);
    resolveJumps(ExitKind::Break, First, S);
  }

  void analyzeNode(const TryStmt *S) {
    size_t First = PendingJumps.size();
    llvm::SmallBitVector Outer = std::exchange(AssignedInTry, llvm::SmallBitVector(Tracked.size()));
    // An exception can occur at any point, so a handler starts with what holds throughout the body.
    State Throughout = Current;
    analyze(S->Body);
    State End = Current;
    Throughout.Unassigned.reset(AssignedInTry);
    for (const CatchClause &Clause : S->Catches) {
      Current = Throughout;
      analyze(Clause.Body);
      End.join(Current);
    }
    if (S->Finally) {
      size_t Last = PendingJumps.size();
      Current = Throughout;
      Current.Unassigned.reset(AssignedInTry);
      llvm::SmallBitVector UnassignedBefore = Current.Unassigned;
      analyze(S->Finally);
      Current.Unassigned |= ~UnassignedBefore;
      End.applyFinally(Current);
      for (PendingJump &Interrupted :
           llvm::make_range(PendingJumps.begin() + First, PendingJumps.begin() + Last))
        Interrupted.At.applyFinally(Current);
      if (!canCompleteNormally(S->Finally)) {
        End = getUnreachableState();
        PendingJumps.erase(PendingJumps.begin() + First, PendingJumps.begin() + Last);
      }
    }
    Current = std::move(End);
    AssignedInTry |= Outer;
  }

  Checker &C;
  FunctionDecl *Function;
  ClassInfo *Class;
  llvm::DenseMap<const ValueDecl *, unsigned> BitIndices;
  SmallVector<const ValueDecl *> Tracked; ///< The variable that each bit currently represents.
  unsigned NextBit = 0;
  SmallVector<const ValueDecl *> Fields; ///< The blank finals that this function must assign.
  State Current;
  llvm::SmallBitVector AssignedInTry; ///< Assigned since the innermost `try` began.
  SmallVector<PendingJump> PendingJumps;
  /// True in the second pass over a loop, during which the loops nested in it need only one.
  bool IsSecondPass = false;
  llvm::DenseSet<uint32_t> DiagnosedOffsets;
};

} // namespace

void checkDefiniteAssignment(Checker &C, FunctionDecl *Function) {
  DefiniteAssignment(C, Function).run();
}

} // namespace mincc::sema::java
