// An AST interpreter that computes a program's expected output. It also decides validity: on
// behaviour that the dialect leaves undefined, it aborts and records the offending node.
#pragma once

#include "mincc/Smith/Smith.h"

#include "llvm/ADT/DenseMap.h"

namespace mincc::smith {

struct Frame;
struct Object;

struct Value {
  int64_t Number = 0;
  Object *Storage = nullptr; ///< The storage of an aggregate, or the target of a reference.
  bool IsInitialized = true;
  /// A closure: the routine, with its defining frame in StaticLink.
  const Node *Definition = nullptr;
  Frame *StaticLink = nullptr;
};

struct Object {
  const Type *Ty;
  std::vector<Value> Cells;
};

struct Frame {
  Frame *StaticLink = nullptr;
  llvm::SmallDenseMap<const Symbol *, Value *, 16> Bindings{0};
};

/// A place whose operands are evaluated, before its null and bounds checks.
struct Access {
  Value Base;
  int64_t Index = 0;
};

/// While the state is not Normal, every function returns immediately with an unspecified value.
enum class Flow : uint8_t { Normal, Break, Continue, Return, Throw, Abort };

class Evaluator {
public:
  explicit Evaluator(const Program &P) : P(P), Rules(P.Rules) {}
  Behavior run();

private:
  static constexpr int64_t MaxStepsPerStatement = 60'000, MaxCallDepth = 40, MaxArrayLength = 1000;
  static constexpr size_t MaxOutputPerStatement = 8000;

  const Program &P;
  const Dialect &Rules;
  Behavior Result;
  std::deque<Object> Objects;
  std::deque<Value> Variables;
  llvm::DenseMap<const Type *, const Node *> Classes;
  Frame Globals, *CurrentFrame = &Globals;
  Value DummyCell, ReturnValue;
  Flow State = Flow::Normal;
  const Symbol *JumpTarget = nullptr; ///< The label of a pending break or continue.
  unsigned CaughtFailures = 0, RaisedFailure = 0;
  int64_t StepCount = 0, CallDepth = 0;
  size_t DataWords = 0;
  bool IsDataLimitExceeded = false;

  bool isRunning() const { return State == Flow::Normal; }
  void abortEvaluation() { State = isRunning() ? Flow::Abort : State; }
  void raiseFailure(Failure Cause);
  void recordInvalidNode(const Node &N);

  // Storage.cpp
  Value makeDefaultValue(const Type *T);
  Value makeObject(const Type *T, int64_t Count);
  Value copyValue(const Value &V, const Type *T);
  void storeValue(Value &To, const Value &From, const Type *T);
  bool areEqual(const Value &Left, const Value &Right, const Type *T);
  void bindSymbol(Frame &Scope, const Symbol *S, const Value &V);
  Value &lookupSymbol(const Symbol *S);
  Value evaluateBase(const Node &N);
  Access evaluateAccess(const Node &Place);
  Value &resolveAccess(const Node &Place, const Access &A);
  Value &evaluatePlace(const Node &Place) { return resolveAccess(Place, evaluateAccess(Place)); }

  // Values.cpp
  Value evaluate(const Node &N);
  Value evaluateByKind(const Node &N);
  bool evaluateCondition(const Node &N) { return evaluate(N).Number && isRunning(); }
  Value applyOperator(Op Operator, int64_t Left, int64_t Right, const Type *T);
  Value evaluateBinary(const Node &N);
  Value evaluateConvert(const Node &N);
  Value evaluateAssign(const Node &N);
  Value evaluateNew(const Node &N);
  Value makeArray(const Type *T, ArrayRef<Value> Lengths);
  std::vector<Value> evaluateAll(ArrayRef<Node> Nodes);

  // Calls.cpp
  Value evaluateCall(const Node &N);
  Value evaluateMethodCall(const Node &N);
  void runConstructors(const Type *Class, const Value &Receiver, const Value &Argument);
  Value invokeMember(const Node &Definition, const Type *Class, const Value &Receiver,
                     ArrayRef<Value> Arguments);
  Value invokeRoutine(const Node &Definition, Frame &Callee);

  // Statements.cpp
  void execute(const Node &N);
  void executeAll(const Node &Block);
  void executePrint(const Node &N);
  bool executeIteration(const Node &Loop, const Node &Body);
  void executeLoop(const Node &N);
  void executeSwitch(const Node &N);
  void executeTry(const Node &N);
  void executeJump(const Node &N, Flow JumpKind);
};

} // namespace mincc::smith
