// Generates kernels over objects of several classes: virtual calls that can be inlined, and
// accesses to a subclass's fields that are valid only after a type test or a cast has succeeded.
#include "Generator.h"

namespace mincc::smith {

using enum Feature;

/// The variables of a loop over receivers.
struct ReceiverLoop {
  Node Array, Accumulator;
  Node Receiver;                  ///< A variable, or an element of Array.
  const Type *Subclass = nullptr; ///< The target of most casts.
  std::optional<Node> TestResult; ///< A variable that caches `Receiver instanceof Subclass`.
};

/// Returns the subtypes of \p Base, including itself, that are not interfaces.
std::vector<const Type *> Generator::findConcreteClasses(const Type *Base) const {
  std::vector<const Type *> Classes;
  for (const Type *T : Types)
    if (T->isSubtypeOf(Base) && !T->Implementer)
      Classes.push_back(T);
  return Classes;
}

/// Returns a random proper subtype of \p Base, which must have one.
const Type *Generator::pickSubclass(const Type *Base) {
  return pickType([&](const Type *T) { return T != Base && T->isSubtypeOf(Base); });
}

Node Generator::makeTypeTest(const Node &Reference, const Type *Class) const {
  return {NodeKind::InstanceOf, P.Bool, {makeLoad(Reference)}, Class->This};
}

/// Returns true if \p T is an array type whose elements can have different classes.
bool Generator::isReceiverArray(const Type *T) const {
  return T->isArray() && T->Element->Kind == TypeKind::Class &&
         findConcreteClasses(T->Element).size() > 1;
}

Generator::MaybeNode Generator::makeReceiverKernel() {
  const Type *ArrayType =
      pickType([&](const Type *T) { return isReceiverArray(T) && canRepeat(T->Length); });
  if (!ArrayType || Ctx.TripCount > 1)
    return std::nullopt;
  return makeScope([&] { emitReceiverKernel(findOrDeclareVariable(ArrayType)); });
}

void Generator::emitReceiverKernel(const Node &Array) {
  Node Accumulator = declareVariable(P.Int);
  int64_t Index = R.getInRange(0, Array.Ty->Length - 1);
  for (const Type *Class : findConcreteClasses(Array.Ty->Element)) {
    Node Element = makeElement(Array, makeOpaque(Index++ % Array.Ty->Length));
    Node Object{NodeKind::New, Class, {makeOpaque(R.getInRange(-9, 99))}};
    emit(makeStore(Element, makeConversion(Object, Element.Ty)));
  }
  // The set-up and the output are longer than a loop nest, so a routine's nests share them.
  for (int64_t Count = Ctx.Routine && Ctx.Nesting == 1 ? R.getInRange(2, 3) : 1; Count > 0;
       --Count) {
    emitKernel(Array, [&] { emitReceiverLoops({Array, Accumulator}); });
    emit(makePrint(makeLoad(Accumulator)));
  }
  emitForElements(Array, [&](const Node &Element) { emitObjectState(Element); });
}

/// In the innermost loop, the receiver is either invariant or another element in each iteration.
void Generator::emitReceiverLoops(ReceiverLoop Loop) {
  auto EmitBody = [&] {
    if (MaybeNode Call = R.testChance(80) ? makeVirtualCallStatement(Loop) : std::nullopt)
      emit(*Call);
    // A compiler merges two tests of one class unless there is some code between them.
    for (int64_t Count = R.pick<int64_t>({0, 1, 1, 1, 2}); Count > 0; --Count)
      emit(makeHashStep(Loop.Accumulator));
    // Compilers transform short bodies most, so half have only one more statement.
    if (has(Casts) && R.testChance(50))
      emitKernelBody(1, [&] { emit(makeDowncastAccess(Loop)); });
    else
      emitKernelBody(R.getInRange(1, 3), [&] { emitReceiverStatement(Loop); });
  };
  auto EmitInvariantLoop = [&](const Node &Element) {
    bindReceiver(Loop, Element);
    Ctx.Nesting = 1; // The loop over the receivers leaves the body its full depth.
    int64_t Count = canRepeat(Lengths.back()) ? Lengths.back() : Lengths[1]; // Rarely unrolled.
    emit(makeCountedLoop({0, Count - 1}, [&](const Symbol *) { EmitBody(); }));
  };
  if (R.testChance(15))
    return EmitInvariantLoop(makeRandomElement(Loop.Array));
  emitForElements(Loop.Array, [&](const Node &Element) {
    if (R.testChance(75))
      return EmitInvariantLoop(Element);
    bindReceiver(Loop, Element);
    EmitBody();
  });
}

/// Returns `sum = sum * 31 + sum / 7 - i`, with random constants. It needs no run-time check.
Node Generator::makeHashStep(const Node &Accumulator) {
  Node Product = makeOperation(Op::Multiply, {makeLoad(Accumulator), makeInt(R.getInRange(3, 99))});
  Node Quotient = makeOperation(Op::Divide, {makeLoad(Accumulator), makeInt(R.getInRange(3, 99))});
  Node Sum = makeOperation(Op::Add, {Product, Quotient});
  return makeStore(Accumulator, makeOperation(Op::Subtract, {Sum, makeLoad(Ctx.Counter)}));
}

void Generator::bindReceiver(ReceiverLoop &Loop, const Node &Element) {
  Loop.Receiver = R.testChance(80) ? declareVariable(makeLoad(Element)) : Element;
  Loop.Subclass = pickSubclass(Element.Ty);
  if (!has(Casts) || !R.testChance(30))
    return;
  const Symbol *Result = makeSymbol("v", SymbolKind::Constant, P.Bool);
  emitVariable(Result, makeTypeTest(Loop.Receiver, Loop.Subclass));
  Loop.TestResult = makeName(Result);
}

void Generator::emitReceiverStatement(const ReceiverLoop &Loop) {
  auto Select = [&] {
    const Type *Class = pickSubclass(Loop.Receiver.Ty);
    Node Field = makeIntegerLoad(makeConversion(makeLoad(Loop.Receiver), Class));
    Node Test = makeTypeTest(Loop.Receiver, Class);
    return makeAccumulation(Loop.Accumulator,
                            {NodeKind::Conditional, P.Int, {Test, Field, makeValue(P.Int, 1)}});
  };
  auto Reassign = [&] {
    Node Store = makeStore(Loop.Receiver, makeLoad(makeRandomElement(Loop.Array)));
    return makeIfThen(makeValue(P.Bool, 1), {NodeKind::Block, nullptr, {Store}});
  };
  MaybeNode Statement = R.choose<Node>({
      {3, [&] { return makeVirtualCallStatement(Loop); }},
      {getWeight(Casts, 12), [&] { return makeDowncastAccess(Loop); }},
      {getWeight(Casts, 2), Select},
      {!Loop.TestResult, Reassign},
      {3, [&] { return makeStatement(); }},
  });
  if (Statement)
    emit(*Statement);
}

/// Returns an `if` statement that downcasts the receiver, and reads and writes the subclass's
/// fields.
Node Generator::makeDowncastAccess(const ReceiverLoop &Loop) {
  bool UsesTestResult = Loop.TestResult && R.testChance(60);
  const Type *Class =
      UsesTestResult || R.testChance(75) ? Loop.Subclass : pickSubclass(Loop.Receiver.Ty);
  Node Test = UsesTestResult ? makeLoad(*Loop.TestResult) : makeTypeTest(Loop.Receiver, Class);
  auto RarelyTrue = [&] {
    return makeOperation(Op::Equal,
                         {makeLoad(Loop.Accumulator), makeInt(R.getInRange(1000, 99999))});
  };
  // Only a type test implies that the cast succeeds.
  Node Condition = *R.choose<Node>({
      {4, [&] { return Test; }},
      {1, [&] { return makeOperation(Op::And, {Test, makeValue(P.Bool, 1)}); }},
      {1, [&] { return makeOperation(Op::And, {makeValue(P.Bool, 1), Test}); }},
      {8, RarelyTrue},
      {Ctx.ExpectsFailure * 6, [&] { return makeValue(P.Bool, 1); }},
  });
  Node Then = makeScope([&] {
    Node Object = makeConversion(makeLoad(Loop.Receiver), Class);
    if (R.testChance(30))
      Object = declareVariable(Object);
    Ctx.PreferredBases = {Object};
    MaybeNode Field = R.testChance(35) ? findIntegerSubobject(Object) : std::nullopt;
    emit(Field ? makeAccumulation(*Field, makeValue(P.Int, 1))
               : makeAccumulation(Loop.Accumulator, makeIntegerLoad(Object)));
    emitStatements(R.testChance(20));
  });
  Node If = makeIfThen(Condition, Then);
  if (Ctx.Nesting < MaxNesting && R.testChance(20))
    If.Children[2] = makeScope([&] { emitReceiverStatement(Loop); });
  return If;
}

/// Returns a call of a method of \p Receiver whose result is `int` or void.
Generator::MaybeNode Generator::makeVirtualCall(const Node &Receiver) {
  std::vector<const Symbol *> Methods;
  for (const Symbol *Method : Receiver.Ty->Methods)
    if (const Type *Result = Method->Ty->Element;
        (!Result || Result == P.Int) && canCall(Method, Result))
      Methods.push_back(Method);
  if (Methods.empty())
    return std::nullopt;
  const Symbol *Method = R.pick(Methods);
  return addArguments({NodeKind::MethodCall, Method->Ty->Element, {Receiver}, Method}, 1);
}

Generator::MaybeNode Generator::makeVirtualCallStatement(const ReceiverLoop &Loop) {
  MaybeNode Call = makeVirtualCall(Loop.Receiver);
  return Call && Call->Ty ? makeAccumulation(Loop.Accumulator, *Call) : Call;
}

/// Prints the fields that the dynamic class of \p Object adds, or without casts a method's result.
void Generator::emitObjectState(const Node &Object) {
  if (!has(Casts)) {
    if (MaybeNode Call = makeVirtualCall(Object); Call && Call->Ty)
      emit(makePrint(*Call));
    return;
  }
  for (const Type *Class : findConcreteClasses(Object.Ty)) {
    Node Fields = makeScope([&] {
      size_t InheritedCount = Class == Object.Ty ? 0 : Class->Parent->Members.size();
      for (const Symbol *Field : ArrayRef(Class->Members).drop_front(InheritedCount))
        if (!Class->isRecursiveField(Field) && canDump(Field->Ty))
          emitDump(makeField(makeConversion(makeLoad(Object), Class), Field), 1);
    });
    emit(makeIfThen(makeTypeTest(Object, Class), Fields));
  }
}

} // namespace mincc::smith
