// Evaluates expressions other than calls.
#include "../Arithmetic.h"
#include "Evaluator.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::smith {

Value Evaluator::evaluate(const Node &N) {
  if (++StepCount > MaxStepsPerStatement)
    abortEvaluation();
  if (!isRunning())
    return {};
  Value V = evaluateByKind(N);
  if (N.Ty)
    recordInvalidNode(N);
  return V;
}

Value Evaluator::evaluateByKind(const Node &N) {
  switch (N.Kind) {
  case NodeKind::Literal:
    return {N.Number};
  case NodeKind::Read:
    Result.Input += std::to_string(N.Number) + "\n";
    return {N.Number};
  case NodeKind::Load:
    return copyValue(evaluatePlace(N.Children[0]), N.Ty);
  case NodeKind::Unary:
    return applyOperator(N.Operator, evaluate(N.Children[0]).Number, 0, N.Ty);
  case NodeKind::Binary:
    return evaluateBinary(N);
  case NodeKind::Conditional:
    return evaluate(N.Children[evaluateCondition(N.Children[0]) ? 1 : 2]);
  case NodeKind::Let: {
    llvm::SaveAndRestore SavedDataWords(DataWords);
    executeAll(N.Children[0]);
    return evaluate(N.Children[1]);
  }
  case NodeKind::Convert:
    return evaluateConvert(N);
  case NodeKind::InstanceOf: {
    Object *Operand = evaluate(N.Children[0]).Storage;
    return {Operand && Operand->Ty->isSubtypeOf(N.Sym->Ty)};
  }
  case NodeKind::Length:
    if (Object *Array = evaluateBase(N.Children[0]).Storage)
      return {std::ssize(Array->Cells)};
    raiseFailure(NullReference);
    return {};
  case NodeKind::Aggregate:
    return {0, &Objects.emplace_back(N.Ty, evaluateAll(N.Children))};
  case NodeKind::New:
    return evaluateNew(N);
  case NodeKind::Call:
    return evaluateCall(N);
  case NodeKind::MethodCall:
  case NodeKind::SuperCall:
    return evaluateMethodCall(N);
  case NodeKind::Assign:
  case NodeKind::Increment:
    return evaluateAssign(N);
  default:
    llvm_unreachable("not a value");
  }
}

Value Evaluator::applyOperator(Op Operator, int64_t Left, int64_t Right, const Type *T) {
  if ((Operator == Op::Divide || Operator == Op::Remainder) && Right == 0)
    raiseFailure(ArithmeticError);
  if (!isRunning())
    return {};
  Int128 Exact = computeExact(Operator, Left, Right, T->Max > INT32_MAX ? 64 : 32);
  if (Exact >= T->Min && Exact <= T->Max)
    return {static_cast<int64_t>(Exact)};
  if (Rules.has(Feature::WrappingArithmetic))
    return {wrapToRange(Exact, *T)};
  if (Exact == Int128(T->Min) - 1) // Representable in two's complement, so it may not trap.
    abortEvaluation();
  raiseFailure(ArithmeticError);
  return {};
}

static bool isCall(const Node &N) {
  return N.Kind >= NodeKind::New && N.Kind <= NodeKind::SuperCall;
}

Value Evaluator::evaluateBinary(const Node &N) {
  Value Left = evaluate(N.Children[0]);
  bool CanShortCircuit = N.Operator == (Left.Number ? Op::Or : Op::And);
  if (CanShortCircuit &&
      (Rules.EagerLogic == EagerEvaluation::Never ||
       (Rules.EagerLogic == EagerEvaluation::IfItCalls && !N.Children[1].contains(isCall))))
    return Left;
  Value Right = evaluate(N.Children[1]);
  if (isRunning() && (N.Operator == Op::Equal || N.Operator == Op::NotEqual))
    return {areEqual(Left, Right, N.Children[0].Ty) == (N.Operator == Op::Equal)};
  return applyOperator(N.Operator, Left.Number, Right.Number, N.Ty);
}

Value Evaluator::evaluateConvert(const Node &N) {
  Value Operand = evaluate(N.Children[0]);
  if (N.Ty->Kind == TypeKind::Integer)
    return {wrapToRange(Operand.Number, *N.Ty)};
  if (N.Ty->Kind == TypeKind::Character && wrapToRange(Operand.Number, *N.Ty) != Operand.Number)
    abortEvaluation();
  if (Operand.Storage && !Operand.Storage->Ty->isSubtypeOf(N.Ty))
    raiseFailure(InvalidCast);
  return Operand;
}

Value Evaluator::evaluateAssign(const Node &N) {
  const Node &Place = N.Children[0];
  Access A = evaluateAccess(Place);
  if (N.Operator == Op::None) {
    // JLS 15.26.1: the place is checked only after the right side has been evaluated.
    Value New = evaluate(N.Children[1]);
    Value &Cell = resolveAccess(Place, A);
    if (isRunning() && Place.Kind == NodeKind::Index && New.Storage &&
        !New.Storage->Ty->isSubtypeOf(A.Base.Storage->Ty->Element))
      raiseFailure(InvalidArrayStore);
    storeValue(Cell, New, Place.Ty);
    return New;
  }
  Value &Cell = resolveAccess(Place, A);
  Value Old = copyValue(Cell, Place.Ty);
  bool IsIncrement = N.Kind == NodeKind::Increment;
  int64_t Right = !IsIncrement                 ? evaluate(N.Children[1]).Number
                  : N.Operator == Op::Multiply ? 2
                                               : 1;
  Value New = applyOperator(N.Operator, Old.Number, Right, Place.Ty);
  storeValue(Cell, New, Place.Ty);
  return IsIncrement ? Old : New;
}

std::vector<Value> Evaluator::evaluateAll(ArrayRef<Node> Nodes) {
  std::vector<Value> Values;
  for (const Node &N : Nodes)
    Values.push_back(N.isPlace() ? evaluatePlace(N) : evaluate(N));
  return Values;
}

Value Evaluator::makeArray(const Type *T, ArrayRef<Value> Lengths) {
  Value Array = makeObject(T, Lengths[0].Number);
  if (Lengths.size() > 1)
    for (Value &Row : Array.Storage->Cells)
      Row = makeArray(T->Element, Lengths.drop_front());
  return Array;
}

Value Evaluator::evaluateNew(const Node &N) {
  std::vector<Value> Arguments = evaluateAll(N.Children);
  if (N.Ty->Kind == TypeKind::Class) {
    Value Allocated = makeObject(N.Ty, N.Ty->Members.size());
    if (!Arguments.empty())
      runConstructors(N.Ty, Allocated, Arguments[0]);
    return Allocated;
  }
  for (const Value &Length : Arguments) {
    if (Length.Number < 0)
      raiseFailure(NegativeLength);
    if (Length.Number > MaxArrayLength)
      abortEvaluation();
  }
  return isRunning() ? makeArray(N.Ty, Arguments) : Value();
}

} // namespace mincc::smith
