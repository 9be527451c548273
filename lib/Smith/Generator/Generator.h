// Generates a random well-typed program, which may still have undefined behaviour. generate()
// evaluates it and removes the offending nodes, so accesses and arithmetic need no guards.
//
// No call has two arguments that draw random numbers: C++ leaves their order unspecified.
#pragma once

#include "../Random.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::smith {

struct LibrarySymbol;
struct ReceiverLoop;

class Generator {
public:
  Generator(const Dialect &Rules, uint64_t Seed) : P{Rules}, R(Seed) {}
  Program run(unsigned Size);

private:
  using MaybeNode = std::optional<Node>;
  using TypePredicate = llvm::function_ref<bool(const Type *)>;
  enum class Use : uint8_t { Read, Write };
  static constexpr int MaxNesting = 3;

  struct BlockContents {
    std::vector<Node> Declarations, Statements;
  };

  /// The state that depends on the insertion point. It is saved and restored around each scope.
  struct Context {
    std::vector<const Symbol *> Visible;
    unsigned Level = 0; ///< 0 for globals, 1 for fields, more for locals.
    BlockContents *CurrentBlock = nullptr;
    const Symbol *Routine = nullptr; ///< Null in main.
    const Type *Class = nullptr;
    std::vector<const Symbol *> Loops; ///< Labels that a jump may name.
    int Nesting = 0;
    int64_t TripCount = 1; ///< The product of the trip counts of the enclosing loops.
    /// Only routines with a lower Order are called, to avoid cycles.
    unsigned CalleeOrderLimit = ~0U;
    bool AllowsEffects = true;
    bool ProvokesFailures = false; ///< Failures are caught or expected here, so some are generated.
    /// True in a loop without output or nested side effects, which optimisers transform most.
    bool IsKernel = false;
    bool ExpectsFailure = false;     ///< A kernel here may be made to fail in a chosen iteration.
    const Symbol *Counter = nullptr; ///< The induction variable of the innermost counted loop.
    int64_t Stride = 0;              ///< What each iteration adds to Counter.
    /// Objects and rows at which most access paths start. Empty outside a kernel, where a
    /// declaration could shadow a name that they use.
    std::vector<Node> PreferredBases;
  };
  using Scope = llvm::SaveAndRestore<Context>;

  Program P;
  Random R;
  Context Ctx;
  std::vector<const Type *> Types; ///< The types that a variable may have.
  std::vector<const Type *> Integers, Signatures;
  const Type *Character = nullptr, *StringType = nullptr;
  std::vector<int64_t> Lengths; ///< Arrays share a few lengths, so one loop can index several.
  std::vector<const LibrarySymbol *> UsedLibrarySymbols;
  std::vector<const Symbol *> KernelRoutines;
  const Symbol *ThrowingRoutine = nullptr;
  const Type *HierarchyBase = nullptr;
  unsigned SymbolCount = 0, IndexDepth = 0;
  int64_t EstimatedCost = 0; ///< The estimated steps of the current routine.

  bool has(Feature F) const { return P.Rules.has(F); }
  int getWeight(Feature F, int Weight) const { return has(F) ? Weight : 0; }

  // Generator.cpp
  void declareMain(unsigned Size);

  // Names.cpp
  Symbol *makeSymbol(StringRef Prefix, SymbolKind Kind, const Type *T);
  Symbol *makeBoundedVariable(StringRef Prefix, int64_t Min, int64_t Max);
  Symbol *makeLocal(StringRef Prefix, SymbolKind Kind, const Type *T);
  void addVisibleSymbol(const Symbol *S) { Ctx.Visible.push_back(S); }
  std::vector<const Symbol *> findVisible(llvm::function_ref<bool(const Symbol *)> Test) const;

  // LibraryNames.cpp
  const LibrarySymbol *assignLibraryName(Symbol &S,
                                         llvm::function_ref<bool(const LibrarySymbol &)> Test);
  void assignLibraryName(Symbol &S);
  Type *makeLibrarySignature(Symbol &Routine);

  // Types.cpp
  const Type *pickType(TypePredicate Test);
  const Type *pickLocalType();
  const Type *pickFieldType();
  bool isPassable(const Type *T) const { return !T->isAggregate() || has(Feature::Aggregates); }
  void addScalarTypes();
  Node declareType(Type *T);
  const Type *getArrayType(const Type *Element, int64_t Length);
  void declareArray();
  void declareMatrix();
  void declareRecord();
  void declareSignature();

  // Classes.cpp
  /// An accessor is a method with a few operations on fields, which a compiler inlines.
  enum class MethodStyle : uint8_t { General, Accessor };
  const Type *declareInterface(const Type *Implementer, MethodStyle Style);
  void declareClass();
  const Type *declareClass(const Type *Parent, MethodStyle Style);
  void declareHierarchy();
  Node declareConstructor(const Type *Class);
  Node declareMethod(Type *Class, const Symbol *Overridden, MethodStyle Style);

  // Routines.cpp
  SymbolKind getValueParameterKind() const {
    return has(Feature::Constants) ? SymbolKind::Constant : SymbolKind::Variable;
  }
  Type *makeSignature(const Type *Model);
  Type *makeAccessorSignature();
  Node declareRoutine();
  void emitRoutine();
  Node defineLeafRoutine(Symbol *Routine);
  Node defineRoutine(Symbol *Routine);
  void addRecursion(const Symbol *Routine, MaybeNode &Result);

  // Variables.cpp
  void emitVariable(const Symbol *S, MaybeNode Value);
  void emitConstant();
  void emitInput();
  void emitLocals(std::vector<const Type *> RequiredTypes);
  void emitLocal(const Symbol *S);
  Node declareVariable(const Type *T);
  Node declareVariable(const Node &Value);
  Node findOrDeclareVariable(const Type *T);
  bool canDump(const Type *T) const {
    return T->ScalarCount * Ctx.TripCount <= (Ctx.Routine ? 60 : 200);
  }
  void emitInitialization(const Node &Place);
  void emitDump(const Node &Place, int Depth);

  // Statements.cpp
  void emit(Node Statement) { Ctx.CurrentBlock->Statements.push_back(std::move(Statement)); }
  Node collectBlock(llvm::function_ref<void()> EmitContents);
  Node makeScope(llvm::function_ref<void()> EmitContents);
  Node makeBlock(int MaxStatements);
  void emitStatements(int Count);
  MaybeNode makeStatement();
  Node makePrint(const Node &Value);
  Node makeIf();
  Node makeSwitch();
  Node makeTry();
  Node makeTry(int64_t CaughtFailures, const Node &Body);
  MaybeNode makeJump();
  MaybeNode makeReturn();
  MaybeNode makeNullTest();
  Node makeFailingStatement();

  // Loops.cpp
  struct Range {
    int64_t Min, Max, Step = 1;
    MaybeNode End; ///< Has the value Max + 1, if it is present.
  };
  using LoopBody = llvm::function_ref<void(const Symbol *Counter)>;
  Node makeCountedLoop(const Range &Bounds, LoopBody EmitContents);
  Node makeLoopTest(const Symbol *Counter, const Range &Bounds, bool IsUpward);
  Node makeLoopStep(const Symbol *Counter, int64_t Step, bool IsUpward);
  void emitForElements(const Node &Array, llvm::function_ref<void(const Node &)> Visit);
  bool canRepeat(int64_t Iterations) const;
  MaybeNode makeLoop();
  MaybeNode makeForEach();
  MaybeNode makeKernel();
  Node makeArrayTraversal(const Node &Array);
  Node makeGuardedStore(const Node &Array, const Symbol *Counter);

  // Kernels.cpp
  void emitKernel(const Node &Array, llvm::function_ref<void()> EmitLoops);
  Node invalidateElement(const Node &Array);
  void emitKernelBody(int64_t Count, llvm::function_ref<void()> EmitStatement);
  MaybeNode makeInjectedFailure();
  void declareThrowingRoutine();
  void declareKernelRoutine();
  void emitKernelCalls(const Symbol *Routine);
  void emitModifiedVariables(const Node &Statement);

  // Receivers.cpp
  std::vector<const Type *> findConcreteClasses(const Type *Base) const;
  const Type *pickSubclass(const Type *Base);
  Node makeTypeTest(const Node &Reference, const Type *Class) const;
  bool isReceiverArray(const Type *T) const;
  MaybeNode makeReceiverKernel();
  void emitReceiverKernel(const Node &Array);
  void emitReceiverLoops(ReceiverLoop Loop);
  Node makeHashStep(const Node &Accumulator);
  void bindReceiver(ReceiverLoop &Loop, const Node &Element);
  void emitReceiverStatement(const ReceiverLoop &Loop);
  Node makeDowncastAccess(const ReceiverLoop &Loop);
  MaybeNode makeVirtualCall(const Node &Receiver);
  MaybeNode makeVirtualCallStatement(const ReceiverLoop &Loop);
  void emitObjectState(const Node &Object);

  // Rows.cpp
  static bool isMatrix(const Type *T);
  MaybeNode makeRowKernel();
  void emitRowKernel(const Node &Matrix);
  Node makeRowAssignment(const Node &Matrix);
  void emitRowLoops(const Node &Matrix, const Node &Accumulator);
  void emitRowStatement(const Node &Matrix, const Node &Accumulator);

  // Places.cpp
  bool canReachType(const Type *From, TypePredicate Test, int Depth) const;
  MaybeNode findPlace(TypePredicate Test, Use UseKind);
  MaybeNode findPlace(const Type *T, Use UseKind);
  Node extendAccessPath(Node Place, TypePredicate Test, int Depth);
  MaybeNode findSubobject(const Node &Base, TypePredicate Test);
  MaybeNode findIntegerSubobject(const Node &Base);
  Node makeIntegerLoad(const Node &Base);
  Node makeRandomElement(const Node &Array);
  Node makeIndex(int64_t Length);
  MaybeNode makeLinearIndex(int64_t Length);

  // Values.cpp
  Node makeInt(int64_t Number) const { return makeLiteral(P.Int, Number); }
  Node makeOperation(Op Operator, std::vector<Node> Operands) const;
  static Node makeConversion(Node Value, const Type *To);
  Node makeOffset(Node Base, int64_t Offset);
  Node makeOpaque(int64_t Number);
  Node makeValue(const Type *T, int Depth);
  Node makeLeaf(const Type *T);
  Node makeScalarLiteral(const Type *T);
  MaybeNode makeInteger(const Type *T, int Depth);
  Node makeArithmetic(const Type *T, int Depth);
  Op pickArithmetic();
  Node makeRightOperand(Op Operator, const Type *T, int Depth);
  Node makeValueInRange(int64_t Limit, int Depth);
  MaybeNode makeCondition(int Depth);
  MaybeNode makeEquality(int Depth);
  MaybeNode makeCast(const Type *T, int Depth);
  Node makeNewValue(const Type *T, int Depth);
  Node makeLet(const Type *T, int Depth);
  MaybeNode makeAssignment(const Type *T, int Depth);
  Node makeUpdate(const Node &Place, Op Operator, const Node &Right) const;
  Node makeAccumulation(const Node &Place, const Node &Value);
  MaybeNode makeIncrement(const Type *T);

  // Calls.cpp
  bool canCall(const Symbol *Routine, const Type *Result) const;
  MaybeNode makeCall(const Type *Result, int Depth);
  MaybeNode makeMethodCall(const Type *Result, int Depth);
  MaybeNode makeResultUse(const Node &Call);
  MaybeNode makeArgument(const Symbol *Parameter, int Depth);
  MaybeNode addArguments(Node Call, int Depth);
};

} // namespace mincc::smith
