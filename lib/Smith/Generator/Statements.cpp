// Generates blocks, and statements other than loops.
#include "Generator.h"

namespace mincc::smith {

using enum Feature;

/// Returns a block of the nodes that \p EmitContents emits, without opening a scope.
Node Generator::collectBlock(llvm::function_ref<void()> EmitContents) {
  BlockContents Contents;
  llvm::SaveAndRestore Outer(Ctx.CurrentBlock, &Contents);
  EmitContents();
  std::ranges::move(Contents.Statements, std::back_inserter(Contents.Declarations));
  return {NodeKind::Block, nullptr, std::move(Contents.Declarations)};
}

Node Generator::makeScope(llvm::function_ref<void()> EmitContents) {
  Scope Saved(Ctx);
  ++Ctx.Level;
  ++Ctx.Nesting;
  return collectBlock(EmitContents);
}

Node Generator::makeBlock(int MaxStatements) {
  return makeScope([&] {
    if (!Ctx.IsKernel && R.testChance(40))
      emitLocals({});
    emitStatements(R.getInRange(1, MaxStatements));
  });
}

Node Generator::makePrint(const Node &Value) {
  auto Print = [](const Node &N) { return Node{NodeKind::Print, nullptr, {N}}; };
  auto Block = [&](int64_t N) { return Node{NodeKind::Block, nullptr, {Print(makeInt(N))}}; };
  if (Value.Ty == Character && Value.Kind != NodeKind::Literal)
    return Print(makeConversion(Value, P.Int)); // An unassigned character is not printable.
  if (Value.Ty != P.Bool)
    return Print(Value);
  if (has(Conditional))
    return Print({NodeKind::Conditional, P.Int, {Value, makeInt(1), makeInt(0)}});
  return has(Strings) ? Print(Value) : Node{NodeKind::If, nullptr, {Value, Block(1), Block(0)}};
}

void Generator::emitStatements(int Count) {
  for (; Count > 0; --Count)
    if (MaybeNode Statement = makeStatement())
      emit(std::move(*Statement));
}

Generator::MaybeNode Generator::makeStatement() {
  int CanNest = Ctx.Nesting < MaxNesting, OutsideKernel = !Ctx.IsKernel, InMain = !Ctx.Routine;
  auto Dump = [&]() -> MaybeNode {
    auto IsSmall = [&](const Type *T) { return T->ScalarCount * Ctx.TripCount <= 40; };
    MaybeNode Place = findPlace(IsSmall, Use::Read);
    return Place ? MaybeNode(makeScope([&] { emitDump(*Place, 2); })) : std::nullopt;
  };
  auto PrintLiteral = [&] {
    return makePrint(makeScalarLiteral(Character ? Character : StringType));
  };
  return R.choose<Node>({
      {24, [&] { return makeAssignment(nullptr, 3); }},
      {getWeight(Increment, 4), [&] { return makeIncrement(nullptr); }},
      {OutsideKernel * 9,
       [&] { return makePrint(makeValue(R.testChance(80) ? R.pick(Integers) : P.Bool, 3)); }},
      {OutsideKernel * 4, Dump},
      {OutsideKernel * (has(Strings) || has(Characters)), PrintLiteral},
      {OutsideKernel * (8 + InMain * 10), [&] { return makeCall(nullptr, 2); }},
      {OutsideKernel * getWeight(Methods, 6 + InMain * 6),
       [&] { return makeMethodCall(nullptr, 2); }},
      {CanNest * 9, [&] { return makeIf(); }},
      {CanNest * OutsideKernel * 8, [&] { return makeLoop(); }},
      {CanNest * OutsideKernel * 12, [&] { return makeKernel(); }},
      {CanNest * OutsideKernel * getWeight(Methods, 6), [&] { return makeReceiverKernel(); }},
      {CanNest * OutsideKernel * 4, [&] { return makeRowKernel(); }},
      {CanNest * OutsideKernel * getWeight(ArrayValues, 2), [&] { return makeForEach(); }},
      {CanNest * OutsideKernel * getWeight(Null, 3), [&] { return makeNullTest(); }},
      {CanNest * OutsideKernel * getWeight(Jumps, 2), [&] { return makeSwitch(); }},
      {CanNest * OutsideKernel * getWeight(Exceptions, 10), [&] { return makeTry(); }},
      {CanNest * OutsideKernel * 2, [&] { return makeBlock(3); }},
      {getWeight(Jumps, 3), [&] { return makeJump(); }},
      {getWeight(EarlyReturn, 2), [&] { return makeReturn(); }},
      {Ctx.ProvokesFailures * getWeight(Exceptions, 2),
       [&] { return Node{NodeKind::Throw, nullptr, {makeValue(P.Bool, 1)}}; }},
  });
}

Node Generator::makeIf() {
  return {NodeKind::If,
          nullptr,
          {makeValue(P.Bool, 2), makeBlock(3),
           R.testChance(55) ? makeBlock(2) : Node{NodeKind::Block}}};
}

Node Generator::makeSwitch() {
  int64_t Count = R.getInRange(2, 5);
  Node Switch{NodeKind::Switch, nullptr, {makeValueInRange(Count, 1)}};
  for (int64_t I = 0; I < Count; ++I) {
    Switch.Children.push_back(makeBlock(1));
    Switch.Number |= int64_t(R.testChance(30)) << I;
  }
  return Switch;
}

Node Generator::makeTry() {
  int64_t CaughtFailures =
      R.testChance(50) ? int64_t(AnyFailure) : R.getInRange(1, AnyFailure) | IndexOutOfBounds;
  auto MakeBody = [&] {
    llvm::SaveAndRestore SavedProvokesFailures(Ctx.ProvokesFailures, true);
    return makeBlock(3);
  };
  return makeTry(CaughtFailures, MakeBody());
}

Node Generator::makeTry(int64_t CaughtFailures, const Node &Body) {
  Node Try{NodeKind::Try, nullptr, {Body}, nullptr, CaughtFailures};
  Try.Children.push_back(makeScope([&] {
    emit(makePrint(makeInt(R.getInRange(1000, 9999))));
    emitStatements(R.getInRange(0, 1));
  }));
  Try.Children.push_back(R.testChance(25) ? makeBlock(1) : Node{NodeKind::Block});
  return Try;
}

Generator::MaybeNode Generator::makeJump() {
  if (Ctx.Loops.empty())
    return std::nullopt;
  NodeKind Kind = R.testChance(50) ? NodeKind::Break : NodeKind::Continue;
  return Node{Kind, nullptr, {makeValue(P.Bool, 1)}, R.pick(Ctx.Loops)};
}

Generator::MaybeNode Generator::makeReturn() {
  if (!Ctx.Routine)
    return std::nullopt;
  Node Return{NodeKind::Return, nullptr, {makeValue(P.Bool, 1)}};
  if (const Type *Result = Ctx.Routine->Ty->Element)
    Return.Children.push_back(makeValue(Result, 2));
  return Return;
}

/// Returns `if (a.b != null)`, with a block that copies `a.b` to a variable.
Generator::MaybeNode Generator::makeNullTest() {
  MaybeNode Place = findPlace([](const Type *T) { return T->Kind == TypeKind::Class; }, Use::Read);
  if (!Place)
    return std::nullopt;
  for (const Symbol *Field : Place->Ty->Members)
    if (Place->Ty->isRecursiveField(Field)) {
      Place = makeField(*Place, Field);
      break;
    }
  Node Then = makeScope([&] {
    declareVariable(makeLoad(*Place));
    emitStatements(2);
  });
  Node Else{NodeKind::Block};
  if (Place->Kind != NodeKind::Name)
    Else.Children.push_back({NodeKind::Assign, nullptr, {*Place, makeValue(Place->Ty, 1)}});
  Node Test = makeOperation(Op::NotEqual, {makeLoad(*Place), makeLiteral(Place->Ty, 0)});
  return Node{NodeKind::If, nullptr, {Test, Then, Else}};
}

/// Returns a final statement that is likely to fail a run-time check.
Node Generator::makeFailingStatement() {
  Scope Saved(Ctx);
  Ctx.ProvokesFailures = R.testChance(50);
  Ctx.ExpectsFailure = true;
  Ctx.AllowsEffects = false;
  MaybeNode Statement = R.choose<Node>({{3, [&] { return makeKernel(); }},
                                        {1, [&] { return makeRowKernel(); }},
                                        {1, [&] { return makeReceiverKernel(); }}});
  if (!Statement)
    Statement = makePrint(makeOperation(Op::Divide, {makeValue(P.Int, 2), makeOpaque(0)}));
  Statement->MayFail = true;
  return *Statement;
}

} // namespace mincc::smith
