// Emits the body of one function. A scalar expression yields an LLVM value; an expression that is
// kept in memory yields an address, or is evaluated into a destination address.
#pragma once

#include "DebugFrame.h"
#include "ModuleEmitter.h"

namespace mincc::codegen {

class FunctionEmitter {
public:
  FunctionEmitter(ModuleEmitter &M, const FunctionDecl *Function);

  void emitBody();

private:
  // Statements.cpp
  void emitStmt(const Stmt *S);
  void emit(const BlockStmt *S);
  void emit(const DeclareStmt *S);
  void emit(const ExprStmt *S);
  void emit(const IfStmt *S);
  void emit(const LoopStmt *S);
  void emit(const SwitchStmt *S);
  void emit(const BreakStmt *S);
  void emit(const ContinueStmt *S);
  void emit(const ReturnStmt *S);

  // Exceptions.cpp
  /// The destination of a transfer of control, which may pass through `finally` blocks.
  struct Exit {
    enum ExitKind : uint8_t { Jump, Return, Throw } Kind;
    BasicBlock *Target = nullptr; ///< Only for a Jump.
    size_t FinallyDepth = 0;      ///< The size of Finallies at the destination.
    bool operator==(const Exit &) const = default;
  };
  /// A `finally` block is emitted once. Each branch to it stores in ExitIndex the index in Exits of
  /// its destination.
  struct Finally {
    const TryStmt *Try = nullptr;
    BasicBlock *Entry = nullptr;
    llvm::AllocaInst *ExitIndex = nullptr;
    llvm::AllocaInst *Result = nullptr; ///< The value being returned.
    llvm::AllocaInst *Copy = nullptr;   ///< Optional: see Builder::FinallyCopy.
    SmallVector<Exit> Exits;
    /// If it is not null, there is no block: each exit unlocks this object instead.
    Value *Monitor = nullptr;
  };
  Exit createJumpExit(BasicBlock *Target) const { return {Exit::Jump, Target, Finallies.size()}; }
  /// \p From is as in FinallyCopies::Entrance.
  void emitExit(const Stmt *From, Exit Destination, Value *Result = nullptr);
  void enterFinally(Finally &Block, const Stmt *From, Exit Destination);
  void emit(const ThrowStmt *S);
  void emit(const TryStmt *S);
  void emitTryCatch(const TryStmt *S);

  // Monitors.cpp
  void emit(const SynchronizedStmt *S);
  void emitWithMonitor(Value *Object, const Stmt *Body);
  /// Returns the object that Function, a synchronized method, locks.
  Value *emitMethodLock();

  // Expressions.cpp. These return null for an expression without a value.
  Value *emitScalar(const Expr *E);
  void emitBranch(const Expr *Condition, BasicBlock *IfTrue, BasicBlock *IfFalse);
  Value *emitConditional(const Expr *Condition, llvm::function_ref<Value *()> Then,
                         llvm::function_ref<Value *()> Else);
  void emitStmtInExpression(const Stmt *S);
  Value *emit(const ConstantExpr *E);
  Value *emit(const StringExpr *E);
  Value *emit(const NullExpr *E);
  Value *emit(const LoadExpr *E);
  Value *emit(const UnaryExpr *E);
  Value *emit(const BinaryExpr *E);
  Value *emit(const LogicalExpr *E);
  Value *emit(const ConditionalExpr *E);
  Value *emit(const ConvertExpr *E);
  Value *emit(const BlockExpr *E);
  Value *emit(const Expr *NotScalar);

  // Places.cpp
  /// The evaluated operands of a place, before any check.
  struct PlaceOperands {
    Value *Base = nullptr, *Index = nullptr;
  };
  PlaceOperands emitOperands(const Expr *E);
  Place resolvePlace(const Expr *E, PlaceOperands Operands);
  Place resolveField(const FieldExpr *E, Value *Base);
  Place resolveElement(const IndexExpr *E, Value *Base, Value *Index);
  Place emitPlace(const Expr *E) { return resolvePlace(E, emitOperands(E)); }
  Value *emit(const AssignExpr *E);
  Value *emit(const UpdateExpr *E);

  // Aggregates.cpp
  /// Evaluates \p E into the memory at \p Destination, which \p E must not read.
  void emitInto(const Expr *E, Value *Destination);
  void emitAggregate(const AggregateExpr *E, Value *Destination);
  void emitRoutineValue(const RoutineExpr *E, Value *Destination);
  /// Returns the address of the value of \p E. If \p E loads a place, that is the place's own
  /// address unless \p MayChange returns true, which means that it may be modified before the last
  /// use.
  Value *emitAddress(const Expr *E, llvm::function_ref<bool()> MayChange);
  void emitInitialization(const Expr *E, const Place &Target);
  llvm::Constant *tryEmitConstantArray(ExprList Elements);

  // Calls.cpp
  using ArgumentList = SmallVector<Value *, 8>;
  void emitArguments(ArgumentList &Into, ExprList Arguments, const FunctionDecl *Callee);
  void keepVariablesAlive();
  Value *emitAtomicCall(const CallExpr *E, const Expr *Target);
  Value *emit(const CallExpr *E, Value *ResultAddress = nullptr);
  Value *emit(const RoutineCallExpr *E, Value *ResultAddress = nullptr);

  // Objects.cpp
  Value *emit(const NewExpr *E);
  Value *emit(const NewArrayExpr *E);
  Value *emit(const ArrayLiteralExpr *E);
  Value *emit(const LengthExpr *E);
  Value *emit(const InstanceOfExpr *E);
  Value *emit(const VTableExpr *E);
  Value *emitNestedArrays(const ArrayType *Type, ArrayRef<Value *> Lengths);

  ModuleEmitter &M;
  const FunctionDecl *Function;
  Builder B;
  Frame Variables;
  DebugFrame Debug{B, Variables, Function};
  llvm::DenseMap<const Stmt *, Exit> Breaks, Continues;
  SmallVector<Finally *> Finallies;
  SmallVector<const VarDecl *> LocalsInScope; ///< Those that the enclosing blocks have declared.
  unsigned LoopDepth = 0;
};

} // namespace mincc::codegen
