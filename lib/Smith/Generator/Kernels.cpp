// Code common to all kernels. A kernel is a loop nest without output, which an optimiser may
// transform freely. It may fail in mid-iteration, so the variables that it modifies are printed
// after it.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace mincc::smith {

using enum Feature;

/// Emits the loop nest over \p Array that \p EmitLoops generates, sometimes in a `try` statement.
void Generator::emitKernel(const Node &Array, llvm::function_ref<void()> EmitLoops) {
  bool IsCaught = has(Exceptions) && R.testChance(30);
  Node Loops = makeScope([&] {
    Ctx.IsKernel = true;
    Ctx.AllowsEffects = false;
    Ctx.ExpectsFailure |= IsCaught;
    Ctx.Nesting = 1;
    if (!R.testChance(35))
      return EmitLoops();
    // Compilers optimise a loop more aggressively if it is entered repeatedly.
    emit(makeCountedLoop({0, 1}, [&](const Symbol *) {
      Ctx.Nesting = 1;
      EmitLoops();
    }));
  });
  MaybeNode Restore;
  bool ExpectsFailure = IsCaught || Ctx.ExpectsFailure;
  if (ExpectsFailure && has(Null) && Array.Kind == NodeKind::Name &&
      Array.Ty->Element->isReference() && R.testChance(50))
    Restore = invalidateElement(Array);
  emit(IsCaught ? makeTry(AnyFailure, Loops) : Loops);
  if (Restore)
    emit(*Restore);
  if (IsCaught || R.testChance(35))
    emitModifiedVariables(Loops);
}

/// Replaces one element of \p Array by null or a shorter row. Returns the statement that undoes it.
Node Generator::invalidateElement(const Node &Array) {
  const Type *T = Array.Ty->Element;
  Node Element = makeRandomElement(Array);
  const Symbol *Saved = makeSymbol("v", SymbolKind::Constant, T);
  emitVariable(Saved, makeLoad(Element));
  Node Invalid = makeLiteral(T, 0);
  if (T->isArray() && R.testChance(60))
    Invalid = {NodeKind::New, T, {makeOpaque(R.getInRange(0, T->Length - 1))}};
  emit(makeStore(Element, Invalid));
  return makeStore(Element, makeLoad(Saved));
}

/// Emits \p Count statements of the innermost loop, and an injected failure if one is expected.
void Generator::emitKernelBody(int64_t Count, llvm::function_ref<void()> EmitStatement) {
  auto EmitBody = [&] {
    int64_t FailureIndex = Ctx.ExpectsFailure && R.testChance(65) ? R.getInRange(1, Count) : 0;
    for (int64_t Index = 1; Index <= Count; ++Index) {
      EmitStatement();
      if (MaybeNode Failure = Index == FailureIndex ? makeInjectedFailure() : std::nullopt)
        emit(*Failure);
    }
  };
  if (!has(Exceptions) || !R.testChance(7))
    return EmitBody();
  Node Body = makeScope([&] { // The loop continues after the handler.
    Ctx.ExpectsFailure = true;
    EmitBody();
  });
  emit(makeTry(AnyFailure, Body));
}

/// Returns a statement that fails in a random iteration of the innermost loop, after the first.
Generator::MaybeNode Generator::makeInjectedFailure() {
  const Symbol *Counter = Ctx.Counter;
  int64_t Step = std::abs(Ctx.Stride);
  MaybeNode Target = findPlace(P.Int, Use::Write);
  if (!Target || Counter->Max - Counter->Min < Step)
    return std::nullopt;
  int64_t Distance = Step * R.getInRange(1, (Counter->Max - Counter->Min) / Step);
  bool IsUpward = Ctx.Stride > 0;
  Node FailingValue = makeOpaque(IsUpward ? Counter->Min + Distance : Counter->Max - Distance);
  // Zero in the failing iteration. Before it, negative in an upward loop and else positive.
  Node Countdown = makeOperation(Op::Subtract, {makeLoad(Counter), FailingValue});

  auto Throw = [&] {
    return Node{
        NodeKind::Throw, nullptr, {makeOperation(Op::Equal, {makeLoad(Counter), FailingValue})}};
  };
  auto Divide = [&] {
    return makeAccumulation(*Target, makeOperation(Op::Divide, {makeValue(P.Int, 1), Countdown}));
  };
  auto Overrun = [&]() -> MaybeNode {
    auto IsLongEnough = [&](const Type *T) {
      return T->isArray() && T->Element->Kind == TypeKind::Integer && T->Length >= Distance;
    };
    MaybeNode Array = findPlace(IsLongEnough, Use::Write);
    if (!Array)
      return std::nullopt;
    Node Element = makeElement(*Array, makeOffset(Countdown, IsUpward ? Array->Ty->Length : -1));
    return R.testChance(50) ? makeAccumulation(*Target, makeLoad(Element))
                            : makeAccumulation(Element, makeLoad(*Target));
  };
  auto Call = [&]() -> MaybeNode {
    if (!ThrowingRoutine || !canCall(ThrowingRoutine, P.Int))
      return std::nullopt;
    EstimatedCost += Ctx.TripCount * ThrowingRoutine->Cost;
    return makeAccumulation(*Target, {NodeKind::Call, P.Int, {Countdown}, ThrowingRoutine});
  };
  return R.choose<Node>({{getWeight(Exceptions, 2), Throw}, {2, Divide}, {3, Overrun}, {3, Call}});
}

/// Declares a function that throws if its argument is zero, after its other effects.
void Generator::declareThrowingRoutine() {
  Symbol *Routine = makeSymbol("f", SymbolKind::Routine, nullptr);
  Scope Saved(Ctx);
  Ctx.Level = 2;
  const Symbol *Parameter = makeSymbol("p", SymbolKind::Constant, P.Int);
  Routine->Ty = P.addType({.Kind = TypeKind::Routine, .Element = P.Int, .Members = {Parameter}});
  Node Definition = defineLeafRoutine(Routine);
  Definition.Children[0].Children.push_back(
      {NodeKind::Throw, nullptr, {makeOperation(Op::Equal, {makeLoad(Parameter), makeInt(0)})}});
  P.Root.Children.push_back(std::move(Definition));
  ThrowingRoutine = Routine;
}

/// Declares a procedure that runs one kernel over its parameter. Compilers optimise less in a
/// function that is as large as `main` or runs only once.
void Generator::declareKernelRoutine() {
  const Type *ArrayType =
      R.testChance(70) ? pickType([&](const Type *T) { return isReceiverArray(T); }) : nullptr;
  if (!ArrayType && !(ArrayType = pickType(isMatrix)))
    return;
  Symbol *Routine = makeSymbol("f", SymbolKind::Routine, nullptr);
  Scope Saved(Ctx);
  Ctx.Level = 2;
  Ctx.Nesting = 1;
  Ctx.Routine = Routine;
  const Symbol *Parameter =
      makeSymbol("p", has(Heap) ? SymbolKind::Variable : SymbolKind::Reference, ArrayType);
  Routine->Ty = P.addType({.Kind = TypeKind::Routine, .Members = {Parameter}});
  addVisibleSymbol(Parameter);
  Node Body = collectBlock([&] {
    if (!has(Globals))
      emitInput();
    isMatrix(ArrayType) ? emitRowKernel(makeName(Parameter))
                        : emitReceiverKernel(makeName(Parameter));
  });
  P.Root.Children.push_back({NodeKind::Function, nullptr, {Body}, Routine});
  KernelRoutines.push_back(Routine);
}

void Generator::emitKernelCalls(const Symbol *Routine) {
  Node Array = findOrDeclareVariable(Routine->Ty->Members[0]->Ty);
  Node Call{NodeKind::Call, nullptr, {has(Heap) ? makeLoad(Array) : Array}, Routine};
  emit(makeCountedLoop({0, 1}, [&](const Symbol *) { emit(Call); }));
}

/// Returns the variable at which the access path \p N starts, or null if it starts at no variable.
static const Symbol *getRootVariable(const Node &N) {
  if (N.Kind == NodeKind::Name)
    return N.Sym;
  bool IsPath = N.isPlace() || N.Kind == NodeKind::Load || N.Kind == NodeKind::Convert;
  return IsPath ? getRootVariable(N.Children[0]) : nullptr;
}

/// Prints some of the visible variables through which \p Statement stores.
void Generator::emitModifiedVariables(const Node &Statement) {
  constexpr size_t MaxVariables = 3;
  llvm::SmallSetVector<const Symbol *, MaxVariables> Modified;
  Statement.forEach([&](const Node &N) {
    bool IsStore = N.Kind == NodeKind::Assign || N.Kind == NodeKind::Increment;
    const Symbol *Root = IsStore ? getRootVariable(N.Children[0]) : nullptr;
    if (Root && Modified.size() < MaxVariables && canDump(Root->Ty) &&
        llvm::is_contained(Ctx.Visible, Root))
      Modified.insert(Root);
  });
  for (const Symbol *Variable : Modified)
    emitDump(makeName(Variable), 2);
}

} // namespace mincc::smith
