// Models javac's allocation of JVM local variable slots. They form a stack: a variable occupies the
// next one or two throughout its scope, and some constructs allocate temporaries.
#include "../../Classes/ClassInfo.h"
#include "../Java.h"
#include "NullMessages.h"

#include "mincc/AST/Walk.h"

namespace mincc::sema::java {
namespace {

/// Returns the number of leading synthetic parameters of the constructors of \p Class: the
/// enclosing instance, or the name and ordinal of an enum constant.
unsigned countSyntheticParameters(const ClassInfo *Class) {
  if (Class->TagKind == ClassKind::Enum)
    return 2;
  if (Class->NestingKind != Nesting::Local || Class->isStatic())
    return Class->OuterField != nullptr;
  const FunctionDecl *Enclosing = Class->Header->Parent->skipLambdas()->Function;
  return Enclosing && Enclosing->This;
}

bool isLocalRead(const Expr *E) {
  const auto *Load = dyn_cast<LoadExpr>(E);
  return Load && isa<VariableExpr>(Load->Place) && !getRootVariable(Load->Place)->Class;
}

/// Returns the number of operand stack slots that the evaluated \p Operand of \p Parent occupies.
unsigned countStackSlots(const Expr *Operand, const Expr *Parent) {
  if (Operand->isPlace()) // A store keeps the object, or the array and the index.
    return isa<IndexExpr>(Operand) ? 2 : isa<FieldExpr>(Operand);
  return isa<ConcatExpr>(Parent) && isa<StringExpr, ConstantExpr>(Operand)
             ? 0
             : getSlotWidth(Operand->Type);
}

class SlotAllocator {
public:
  SlotAllocation allocate(FunctionDecl *Method) {
    addParameters(Method);
    const Stmt *Body = Method->getCheckedBody();
    walk(Body, {Body->Range, {}});
    // An outer scope is allocated before those that it contains.
    llvm::stable_sort(Ranges, [](const SlotRange &A, const SlotRange &B) {
      return std::pair(A.Scope.Begin, B.Scope.End) < std::pair(B.Scope.Begin, A.Scope.End);
    });
    SmallVector<const SlotRange *> Stack;
    for (const SlotRange &Range : Ranges) {
      while (!Stack.empty() && Stack.back()->Scope.End <= Range.Scope.Begin)
        FreeSlot -= Stack.pop_back_val()->Width;
      Slots[Range.Owner] = {FreeSlot, 0, Range.Width, Range.Scope.Begin};
      FreeSlot += Range.Width;
      Stack.push_back(&Range);
    }
    return {std::move(Slots), HandlerCount != 0};
  }

private:
  /// Consecutive slots, and the source range in which Owner occupies them.
  struct SlotRange {
    const void *Owner;
    SourceRange Scope;
    unsigned Width = 1;
    SourceLoc BlockEnd{}; ///< The end of Scope if a pattern variable is used after its statement.
  };

  struct EnclosingRanges {
    SourceRange Block;
    /// The outermost statement inside Block, before which javac hoists pattern variables. Invalid
    /// where it declares them at the pattern.
    SourceRange Statement;
  };

  void addParameter(const void *Owner, unsigned Width) {
    Slots[Owner] = {FreeSlot, ++ParameterCount};
    FreeSlot += Width;
  }

  void addCaptures(const ClassInfo *Class) {
    for (auto [Variable, Field] : Class->Captures)
      if (Variable != Variable->Owner->This)
        addParameter(Field, getSlotWidth(Variable->Type));
  }

  void addParameters(FunctionDecl *Method) {
    const ClassInfo *Class = getInfo(Method->Class);
    bool IsConstructor = Method->Role == FunctionRole::Constructor;
    if (Method->Role == FunctionRole::Lambda) {
      FreeSlot = llvm::any_of(Class->Captures.keys(),
                              [](const VarDecl *V) { return V == V->Owner->This; });
      addCaptures(Class);
    } else {
      FreeSlot = Method->This != nullptr;
    }
    for (unsigned Count = IsConstructor ? countSyntheticParameters(Class) : 0; Count != 0; --Count)
      addParameter(Class->OuterField, 1);
    // The instance initialiser is a part of each constructor.
    if (Method == Class->InstanceInitializer && !Class->Constructors.empty())
      Method = Class->Constructors.front();
    for (const VarDecl *Parameter : Method->Parameters)
      addParameter(Parameter, getSlotWidth(Parameter->Type));
    if (IsConstructor)
      addCaptures(Class);
  }

  //===--- Patterns ---===//

  /// Adds the variable of \p P, or the temporary of a record pattern. \p Loc is the start of the
  /// top-level pattern.
  void addPatternSlot(const Pattern *P, SourceLoc Loc, EnclosingRanges Enclosing) {
    SourceRange Scope =
        Enclosing.Statement.isValid() ? Enclosing.Statement : SourceRange{Loc, Enclosing.Block.End};
    if (P->isRecordPattern()) {
      Ranges.push_back({P, Scope});
    } else if (P->Variable->Name) {
      PatternVariableIndices[P->Variable] = Ranges.size();
      Ranges.push_back({P->Variable, Scope, getSlotWidth(P->Type), Enclosing.Block.End});
    }
  }

  /// The subpatterns of \p P are allocated in the order of their tests, not in source order.
  void addSubpatternSlots(const Pattern *P, SourceLoc Loc, EnclosingRanges Enclosing) {
    for (const PatternComponent &Component : P->Components)
      addPatternSlot(Component.Subpattern, Loc, Enclosing);
    for (const PatternComponent &Component : P->Components)
      addSubpatternSlots(Component.Subpattern, Loc, Enclosing);
  }

  void addPattern(const Pattern *P, EnclosingRanges Enclosing) {
    addPatternSlot(P, P->Range.Begin, Enclosing);
    addSubpatternSlots(P, P->Range.Begin, Enclosing);
    if (!P->Components.empty()) // All accessor results pass through one temporary.
      Ranges.push_back({&P->Components, P->Range});
  }

  //===--- Expressions ---===//

  void walk(const Expr *E, EnclosingRanges Enclosing) {
    visitWithSugar(E, [&](const auto *Node) { walkNode(Node, Enclosing); });
  }

  /// The default: each operand stays on the operand stack while the later ones are evaluated.
  void walkNode(const Expr *E, EnclosingRanges Enclosing) {
    llvm::SaveAndRestore Depth(StackDepth);
    if (isa<NewExpr>(E))
      StackDepth += 2; // The uninitialised object and its duplicate.
    else if (isa<ArrayLiteralExpr>(E))
      StackDepth += 3; // The array, its duplicate and an index.
    bool KeepsOperands = !isa<LogicalExpr, ConditionalExpr, ArrayLiteralExpr>(E);
    forEachChild(E, {[&](const Expr *Child) {
                       walk(Child, Enclosing);
                       if (KeepsOperands)
                         StackDepth += countStackSlots(Child, E);
                     },
                     [&](const Stmt *Child) { walk(Child, Enclosing); }});
  }

  void walkNode(const VariableExpr *E, EnclosingRanges) {
    if (auto Index = PatternVariableIndices.find(E->Variable);
        Index != PatternVariableIndices.end())
      if (SlotRange &Range = Ranges[Index->second]; Range.Scope.End <= E->Range.Begin)
        Range.Scope.End = Range.BlockEnd;
  }

  /// On a boxed value, `a.b++` saves `a` in a temporary, and `a[i]++` saves `a` and `i`.
  void walkNode(const UpdateExpr *E, EnclosingRanges Enclosing) {
    auto AddTemporary = [&](const Expr *Operand) {
      if (!isa<ConstantExpr>(Operand))
        Ranges.push_back({Operand, E->Range});
    };
    if (getUnboxedType(E->Type))
      forEachChild(E->Target, {AddTemporary, nullptr});
    walkNode(static_cast<const Expr *>(E), Enclosing);
  }

  void walkNode(const InstanceOfPatternExpr *E, EnclosingRanges Enclosing) {
    if (Enclosing.Statement.isValid() && !isLocalRead(E->Operand))
      Ranges.push_back({E, {E->Range.Begin + 1, E->Range.End}}); // After the hoisted variables.
    walk(E->Operand, Enclosing);
    addPattern(E->Match, Enclosing);
  }

  /// An exception handler starts with an empty operand stack. So if \p E contains one, javac spills
  /// the stack to temporaries, and allocates another for the result.
  void walkNode(const SwitchExpr *E, EnclosingRanges Enclosing) {
    size_t Index = Ranges.size();
    Ranges.push_back({E, E->Range, 0});
    unsigned HandlersBefore = HandlerCount, SpilledSlots = StackDepth;
    llvm::SaveAndRestore Depth(StackDepth, 0U);
    walk(E->Switch, Enclosing);
    if (HandlerCount != HandlersBefore)
      Ranges[Index].Width = SpilledSlots + getSlotWidth(E->Type);
  }

  //===--- Statements ---===//

  void walk(const Stmt *S, EnclosingRanges Enclosing) {
    visitWithSugar(S, [&](const auto *Node) { walkNode(Node, Enclosing); });
  }

  void walkNode(const Stmt *S, EnclosingRanges Enclosing) {
    if (!Enclosing.Statement.isValid())
      Enclosing.Statement = S->Range;
    forEachChild(S, {[&](const Expr *Child) { walk(Child, Enclosing); },
                     [&](const Stmt *Child) { walk(Child, Enclosing); }});
    if (isa<BreakStmt, ContinueStmt, ReturnStmt>(S))
      Ranges.push_back({S, S->Range, 0});
  }

  void walkNode(const YieldStmt *S, EnclosingRanges) {
    walk(S->Value, {S->Range, {}});
    Ranges.push_back({S, S->Range, 0});
  }

  void walkNode(const BlockStmt *S, EnclosingRanges Enclosing) {
    for (const Stmt *Child : S->Body)
      walk(Child, {S->Range.isValid() ? S->Range : Enclosing.Block, {}});
  }

  void addVariable(const VarDecl *Variable, SourceRange Block) {
    Ranges.push_back({Variable, {Variable->Range.Begin, Block.End}, getSlotWidth(Variable->Type)});
  }

  void walkNode(const DeclareStmt *S, EnclosingRanges Enclosing) {
    if (S->Variable->Range.isValid()) // javac has no counterpart of Sema's own temporaries.
      addVariable(S->Variable, Enclosing.Block);
    if (S->Initializer)
      walk(S->Initializer, {Enclosing.Block, S->Initializer->Range});
  }

  void walkNode(const ForEachStmt *S, EnclosingRanges) {
    Ranges.push_back({S->Source, S->Range});
    walk(S->Sequence, {S->Range, S->Sequence->Range});
    if (S->Index) {
      Ranges.push_back({S->Length, S->Range});
      Ranges.push_back({S->Index, S->Range});
    }
    addVariable(S->Variable, S->Range);
    walk(S->Body, {S->Range, {}});
  }

  void walkNode(const SynchronizedStmt *S, EnclosingRanges Enclosing) {
    ++HandlerCount;
    walk(S->Lock, {S->Range, Enclosing.Statement});
    Ranges.push_back({S, S->Range}); // The lock.
    walk(S->Body, {S->Range, {}});
  }

  void walkNode(const SourceSwitchStmt *S, EnclosingRanges) {
    EnclosingRanges InSwitch{S->Range, {}};
    if (S->Subject) {
      Ranges.push_back({S->Subject, S->Range});
      Ranges.push_back({S, S->Range}); // The case index.
    }
    walk(S->Selector, {S->Range, S->Subject ? S->Selector->Range : SourceRange()});
    for (const SourceCase &Case : S->Cases) {
      for (const Pattern *P : Case.Patterns)
        addPattern(P, InSwitch);
      if (Case.Guard)
        walk(Case.Guard, InSwitch);
      walk(Case.Body, InSwitch);
    }
  }

  void walkNode(const TryWithResourcesStmt *S, EnclosingRanges) {
    ++HandlerCount;
    for (const Resource &Opened : S->Resources) {
      const DeclareStmt *Declaration = Opened.Declaration;
      if (!Declaration->Variable->Range.isValid()) // javac copies an existing variable too.
        Ranges.push_back({Declaration->Variable, Declaration->Initializer->Range.to(S->Range)});
      walk(Declaration, {S->Range, {}});
    }
    walk(S->Body, {S->Range, {}});
  }

  void walkNode(const TryStmt *S, EnclosingRanges Enclosing) {
    ++HandlerCount;
    Ranges.push_back({S, S->Range, 0});
    walk(S->Body, Enclosing);
    for (const CatchClause &Clause : S->Catches) {
      addVariable(Clause.Variable, Clause.Body->Range);
      walk(Clause.Body, Enclosing);
    }
    if (S->Finally)
      walk(S->Finally, Enclosing);
  }

  LocalSlots Slots;
  SmallVector<SlotRange> Ranges;
  llvm::DenseMap<const VarDecl *, size_t> PatternVariableIndices; ///< Into Ranges.
  unsigned FreeSlot = 0, ParameterCount = 0;
  unsigned StackDepth = 0;   ///< The slots on the JVM operand stack before the current node.
  unsigned HandlerCount = 0; ///< The statements walked so far that have an exception handler.
};

} // namespace

unsigned getSlotWidth(const Type *T) {
  return T->isNumeric() && cast<BuiltinType>(T)->Bits == 64 ? 2 : 1;
}

SlotAllocation allocateLocalSlots(FunctionDecl *Method) { return SlotAllocator().allocate(Method); }

} // namespace mincc::sema::java
