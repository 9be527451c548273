// Generates loops. All are counted, and the generator knows each counter's range.
#include "Generator.h"

namespace mincc::smith {

using enum Feature;

bool Generator::canRepeat(int64_t TripCount) const {
  return Ctx.TripCount * TripCount <= (Ctx.Routine ? 100 : 400);
}

Node Generator::makeLoopTest(const Symbol *Counter, const Range &Bounds, bool IsUpward) {
  Node Count = makeLoad(Counter);
  int64_t Last = IsUpward ? Bounds.Max : Bounds.Min;
  if (R.testChance(30))
    return makeOperation(IsUpward ? Op::LessEqual : Op::GreaterEqual, {Count, makeOpaque(Last)});
  Node End = IsUpward && Bounds.End ? *Bounds.End : makeOpaque(Last + (IsUpward ? 1 : -1));
  if (Bounds.Step == 1 && R.testChance(15))
    return makeOperation(Op::NotEqual, {Count, End});
  if (R.testChance(15))
    return makeOperation(IsUpward ? Op::Greater : Op::Less, {End, Count});
  return makeOperation(IsUpward ? Op::Less : Op::Greater, {Count, End});
}

Node Generator::makeLoopStep(const Symbol *Counter, int64_t Step, bool IsUpward) {
  if (Step == 1 && has(Increment) && R.testChance(70))
    return {NodeKind::Increment,
            nullptr,
            {makeName(Counter)},
            {},
            0,
            IsUpward ? Op::Add : Op::Subtract};
  return {NodeKind::Assign,
          nullptr,
          {makeName(Counter), makeOffset(makeLoad(Counter), IsUpward ? Step : -Step)}};
}

/// Returns an ascending or descending loop in one of the dialect's forms. It may first emit the
/// declaration of the counter.
Node Generator::makeCountedLoop(const Range &Bounds, LoopBody EmitContents) {
  const Symbol *Counter = makeBoundedVariable("i", Bounds.Min, Bounds.Max);
  bool IsUpward = R.testChance(65);
  Node First = makeOpaque(IsUpward ? Bounds.Min : Bounds.Max);
  Node Step = makeLoopStep(Counter, Bounds.Step, IsUpward);
  NodeKind Form =
      *R.choose<NodeKind>({{4, [] { return NodeKind::While; }},
                           {getWeight(For, 16), [] { return NodeKind::For; }},
                           {getWeight(DoWhile, 1), [] { return NodeKind::DoWhile; }},
                           {getWeight(MidTestLoop, 1), [] { return NodeKind::MidTestLoop; }}});
  Node Loop{Form, nullptr, {makeLoopTest(Counter, Bounds, IsUpward)}};
  Loop.Sym = makeSymbol("L", SymbolKind::Label, nullptr);
  Loop.Children.push_back(makeScope([&] {
    Ctx.TripCount *= (Bounds.Max - Bounds.Min) / Bounds.Step + 1;
    if (Form == NodeKind::For) // In the other forms, `continue` would skip the step.
      Ctx.Loops.push_back(Loop.Sym);
    Ctx.Counter = Counter;
    Ctx.Stride = IsUpward ? Bounds.Step : -Bounds.Step;
    addVisibleSymbol(Counter);
    EmitContents(Counter);
    if (Form != NodeKind::For)
      emit(Step);
  }));
  if (Form == NodeKind::For) {
    Loop.Children.insert(Loop.Children.end(),
                         {Step, {NodeKind::Variable, nullptr, {First}, Counter}});
    return Loop;
  }
  if (Form == NodeKind::MidTestLoop)
    Loop.Children.push_back(R.testChance(30) && !Ctx.IsKernel && Ctx.TripCount == 1
                                ? Node{NodeKind::Block, nullptr, {makePrint(makeLoad(Counter))}}
                                : Node{NodeKind::Block});
  emitVariable(Counter, First);
  return Loop;
}

void Generator::emitForElements(const Node &Array, llvm::function_ref<void(const Node &)> Visit) {
  emit(makeCountedLoop({0, Array.Ty->Length - 1}, [&](const Symbol *Counter) {
    Visit(makeElement(Array, makeLoad(Counter)));
  }));
}

Generator::MaybeNode Generator::makeLoop() {
  int64_t Count = R.testChance(50) ? R.pick(Lengths) : R.getInRange(1, 6);
  if (!canRepeat(Count))
    return std::nullopt;
  int64_t Min = R.testChance(70) ? 0 : R.getInRange(-3, 3);
  return makeCountedLoop({Min, Min + Count - 1, R.testChance(80) ? 1 : 2}, [&](const Symbol *) {
    if (R.testChance(50))
      emitLocals({});
    emitStatements(R.getInRange(1, 3));
  });
}

Generator::MaybeNode Generator::makeForEach() {
  MaybeNode Array =
      findPlace([&](const Type *T) { return T->isArray() && canRepeat(T->Length); }, Use::Read);
  if (!Array)
    return std::nullopt;
  const Symbol *Label = makeSymbol("L", SymbolKind::Label, nullptr);
  Symbol *Element = makeSymbol("e", SymbolKind::Variable, Array->Ty->Element);
  Node Body = makeScope([&] {
    Element->Level = Ctx.Level;
    Ctx.TripCount *= Array->Ty->Length;
    Ctx.Loops.push_back(Label);
    addVisibleSymbol(Element);
    emitStatements(R.getInRange(1, 2));
  });
  return Node{NodeKind::ForEach,
              nullptr,
              {makeLoad(*Array), Body, {NodeKind::Variable, nullptr, {}, Element}},
              Label};
}

/// Returns a kernel over one array, as a test of bounds-check elimination.
Generator::MaybeNode Generator::makeKernel() {
  auto IsArray = [&](const Type *T) { return T->isArray() && canRepeat(T->Length); };
  MaybeNode Array = findPlace(IsArray, Use::Write);
  if (!Array)
    return std::nullopt;
  return makeScope([&] { emitKernel(*Array, [&] { emit(makeArrayTraversal(*Array)); }); });
}

Node Generator::makeArrayTraversal(const Node &Array) {
  int64_t Length = Array.Ty->Length;
  int64_t Margin = R.getInRange(0, std::min<int64_t>(2, Length - 1));
  Range Bounds{R.getInRange(0, Margin), 0, R.testChance(80) ? 1 : R.getInRange(2, 3)};
  Bounds.Max = Bounds.Min + Length - 1 - Margin;
  if (R.testChance(10)) { // Near the limits of `int`, with offsets that are still valid literals.
    int64_t Shift = R.testChance(50) ? P.Int->Max - Bounds.Step - std::max<int64_t>(Bounds.Max, 3)
                                     : Bounds.Step + 3 - P.Int->Max;
    Bounds.Min += Shift;
    Bounds.Max += Shift;
  } else if (has(ArrayValues) && R.testChance(60)) {
    Bounds.End = makeOffset({NodeKind::Length, P.Int, {Array}}, Bounds.Max + 1 - Length);
  }
  return makeCountedLoop(Bounds, [&](const Symbol *Counter) {
    int64_t IndexError = Ctx.ProvokesFailures && R.testChance(50) ? R.getInRange(-2, 2) : 0;
    Node Index = makeOffset(makeLoad(Counter), R.getInRange(0, Margin) - Bounds.Min + IndexError);
    Node Element = makeElement(Array, Index);
    if (Element.Ty->isArray() && canRepeat(Element.Ty->Length))
      return emit(makeArrayTraversal(Element));
    auto IsScalar = [](const Type *T) { return T->isScalar(); };
    if (R.testChance(25)) {
      emit(makeGuardedStore(Array, Counter));
    } else if (canReachType(Element.Ty, IsScalar, 2)) {
      Node Place = extendAccessPath(Element, IsScalar, 2);
      emit({NodeKind::Assign, nullptr, {Place, makeValue(Place.Ty, 2)}});
    }
    if (int64_t Count = R.getInRange(Ctx.ExpectsFailure, 2))
      emitKernelBody(Count, [&] { emitStatements(1); });
  });
}

/// Returns a guarded store whose index is out of bounds in the iterations that the guard skips.
Node Generator::makeGuardedStore(const Node &Array, const Symbol *Counter) {
  bool IsAbove = R.testChance(50);
  Node Index = makeOffset(makeLoad(Counter), (IsAbove ? 3 : -2) - Counter->Min);
  Node InBounds = IsAbove ? makeOperation(Op::Less, {Index, makeOpaque(Array.Ty->Length)})
                          : makeOperation(Op::GreaterEqual, {Index, makeOpaque(0)});
  Node Store = makeStore(makeElement(Array, Index), makeValue(Array.Ty->Element, 2));
  return makeIfThen(InBounds, {NodeKind::Block, nullptr, {Store}});
}

} // namespace mincc::smith
