// Generates expressions of a given type, other than calls. Depth bounds their height.
#include "../Arithmetic.h"
#include "Generator.h"

namespace mincc::smith {

using enum Feature;

Node Generator::makeOperation(Op Operator, std::vector<Node> Operands) const {
  const Type *T = isComparison(Operator) ? P.Bool : Operands[0].Ty;
  return {Operands.size() == 1 ? NodeKind::Unary : NodeKind::Binary,
          T,
          std::move(Operands),
          {},
          0,
          Operator};
}

Node Generator::makeConversion(Node Value, const Type *To) {
  return Value.Ty == To ? Value : Node{NodeKind::Convert, To, {std::move(Value)}};
}

Node Generator::makeOffset(Node Base, int64_t Offset) {
  if (Offset == 0)
    return Base;
  return makeOperation(Offset > 0 ? Op::Add : Op::Subtract,
                       {std::move(Base), makeInt(std::abs(Offset))});
}

/// Returns an expression equal to \p Number, often computed from the input to prevent constant
/// folding.
Node Generator::makeOpaque(int64_t Number) {
  std::vector<const Symbol *> KnownValues = findVisible([&](const Symbol *S) {
    Int128 Offset = Int128(Number) - S->Min;
    return S->IsBounded && S->Min == S->Max && Offset <= P.Int->Max && -Offset <= P.Int->Max;
  });
  if (KnownValues.empty() || R.testChance(45))
    return makeInt(Number);
  const Symbol *S = R.pick(KnownValues);
  return makeOffset(makeLoad(S), Number - S->Min);
}

Node Generator::makeValue(const Type *T, int Depth) {
  EstimatedCost += Ctx.TripCount;
  if (Depth-- <= 0)
    return makeLeaf(T);
  int EffectsWeight = Ctx.AllowsEffects, OutsideKernel = !Ctx.IsKernel;
  auto MakeConditional = [&] {
    return Node{
        NodeKind::Conditional, T, {makeValue(P.Bool, 1), makeValue(T, Depth), makeValue(T, Depth)}};
  };
  auto MakeLetter = [&] { return makeConversion(makeOffset(makeValueInRange(26, Depth), 'a'), T); };
  return *R.choose<Node>({
      {T == P.Bool ? 2 : 8, [&] { return makeLeaf(T); }},
      {T->Kind == TypeKind::Integer ? 30 : 0, [&] { return makeInteger(T, Depth); }},
      {T == P.Bool ? 30 : 0, [&] { return makeCondition(Depth); }},
      {T == Character ? 8 : 0, MakeLetter},
      {T->isScalar()
           ? 0
           : 6 * OutsideKernel * (has(Methods) || has(Aggregates)) * (T->ScalarCount <= 30),
       [&] { return makeNewValue(T, Depth); }},
      {T->Kind == TypeKind::Class ? getWeight(Casts, 3) : 0, [&] { return makeCast(T, Depth); }},
      {EffectsWeight * 7, [&] { return makeCall(T, Depth); }},
      {EffectsWeight * getWeight(Methods, 7), [&] { return makeMethodCall(T, Depth); }},
      {EffectsWeight * getWeight(AssignmentValues, 1), [&] { return makeAssignment(T, Depth); }},
      {EffectsWeight * getWeight(CompoundAssignment, 1), [&] { return makeIncrement(T); }},
      {getWeight(Conditional, 2), MakeConditional},
      {OutsideKernel * getWeight(Constants, 1), [&] { return makeLet(T, Depth); }},
  });
}

Node Generator::makeLeaf(const Type *T) {
  if (T->isReference() && Ctx.ProvokesFailures && has(Null) && R.testChance(8))
    return makeLiteral(T, 0);
  auto IsCompatible = [&](const Type *Other) {
    return Other == T || (Other->isSubtypeOf(T) && (!T->isArray() || has(Casts)));
  };
  if (MaybeNode Place =
          !T->isScalar() || R.testChance(80) ? findPlace(IsCompatible, Use::Read) : std::nullopt)
    return makeConversion(makeLoad(*Place), T);
  return T->isScalar() ? makeScalarLiteral(T) : makeNewValue(T, 0);
}

Node Generator::makeScalarLiteral(const Type *T) {
  if (T->Kind != TypeKind::Integer)
    return makeLiteral(T, R.getInRange(T->Min, T->Max));
  if (R.testChance(has(WrappingArithmetic) ? 75 : 92))
    return makeLiteral(
        T, wrapToRange(R.testChance(75) ? R.getInRange(-3, 12) : R.getInRange(-150, 150), *T));
  // Instruction selection has special cases for a type's limits and for powers of two.
  Int128 BoundaryValue =
      R.pick<Int128>({T->Max, T->Min, Int128(1) << R.getInRange(4, llvm::Log2_64(T->Max)),
                      R.getInRange(0, T->Max), -R.getInRange(0, T->Max)});
  return makeLiteral(T, wrapToRange(BoundaryValue + R.pick<int>({-1, 0, 0, 1}), *T));
}

Generator::MaybeNode Generator::makeInteger(const Type *T, int Depth) {
  if (T->Max < P.Int->Max) // There is no arithmetic on the narrow types.
    return makeConversion(makeValue(R.pick(Integers), Depth), T);
  auto Prefix = [&](Op Operator) { return makeOperation(Operator, {makeValue(T, Depth)}); };
  auto FieldOfValue = [&]() -> MaybeNode {
    auto HasExpectedType = [&](const Type *Other) { return Other == T; };
    const Type *Class = pickType([&](const Type *Other) {
      return Other->Kind == TypeKind::Class && canReachType(Other, HasExpectedType, 1);
    });
    if (!Class)
      return std::nullopt;
    return makeLoad(extendAccessPath(makeValue(Class, Depth), HasExpectedType, 1));
  };
  return R.choose<Node>({
      {24, [&] { return makeArithmetic(T, Depth); }},
      {getWeight(Negation, 2), [&] { return Prefix(Op::Negate); }},
      {getWeight(Bitwise, 1), [&] { return Prefix(Op::Complement); }},
      {getWeight(Scaling, 1), [&] { return Prefix(Op::MultiplyBy100); }},
      {getWeight(SizedIntegers, 5),
       [&] { return makeConversion(makeValue(R.pick(Integers), Depth), T); }},
      {getWeight(Characters, 1), [&] { return makeConversion(makeValue(Character, Depth), T); }},
      {Ctx.IsKernel ? 0 : getWeight(Casts, 3), FieldOfValue},
  });
}

Op Generator::pickArithmetic() {
  if (has(Bitwise) && R.testChance(30))
    return static_cast<Op>(R.getInRange(int(Op::BitAnd), int(Op::ShiftUnsigned)));
  if (R.testChance(Ctx.IsKernel ? 8 : 22))
    return has(Remainder) && R.testChance(50) ? Op::Remainder : Op::Divide;
  return R.pick<Op>({Op::Add, Op::Add, Op::Subtract, Op::Subtract, Op::Multiply});
}

Node Generator::makeRightOperand(Op Operator, const Type *T, int Depth) {
  if (isShift(Operator))
    return R.testChance(60) ? makeOpaque(R.getInRange(-2, 66)) : makeValue(P.Int, Depth);
  if ((Operator == Op::Divide || Operator == Op::Remainder) &&
      R.testChance(Ctx.ProvokesFailures ? 40 : 80))
    return makeConversion(makeOpaque(R.pick<int64_t>({-8, -3, -1, -1, 1, 2, 3, 4, 7, 10, 16, 100})),
                          T);
  return makeValue(T, Depth);
}

Node Generator::makeArithmetic(const Type *T, int Depth) {
  Op Operator = pickArithmetic();
  Node Result =
      makeOperation(Operator, {makeValue(T, Depth), makeRightOperand(Operator, T, Depth)});
  // Where overflow is a failure, products are mostly kept small.
  if (Operator == Op::Multiply && !has(WrappingArithmetic) && R.testChance(60))
    return makeOperation(has(Remainder) ? Op::Remainder : Op::Divide,
                         {Result, makeInt(R.getInRange(7, 199))});
  return Result;
}

/// Returns a computed value in [0, Limit).
Node Generator::makeValueInRange(int64_t Limit, int Depth) {
  Node Modulus = makeInt(Limit);
  if (has(Remainder)) {
    Node Signed = makeOperation(Op::Remainder, {makeValue(P.Int, Depth), Modulus});
    return makeOperation(Op::Remainder, {makeOperation(Op::Add, {Signed, Modulus}), Modulus});
  }
  // Computes `x % h + h - 1` for h = Limit / 2, rounded up. The expression x is duplicated, so it
  // must have no side effects.
  llvm::SaveAndRestore Pure(Ctx.AllowsEffects, false);
  Node X = makeLeaf(P.Int), Half = makeInt((Limit + 1) / 2);
  Node Multiple = makeOperation(Op::Multiply, {makeOperation(Op::Divide, {X, Half}), Half});
  return makeOffset(makeOperation(Op::Subtract, {X, Multiple}), Half.Number - 1);
}

Generator::MaybeNode Generator::makeCondition(int Depth) {
  auto MakeComparison = [&] {
    const Type *T = R.pick(Integers);
    Op Operator = static_cast<Op>(R.getInRange(int(Op::Less), int(Op::NotEqual)));
    return makeOperation(Operator, {makeValue(T, Depth), makeValue(T, Depth)});
  };
  auto MakeLogical = [&] {
    Op Operator = has(Bitwise) && R.testChance(20) ? R.pick<Op>({Op::BitAnd, Op::BitOr, Op::BitXor})
                                                   : R.pick<Op>({Op::And, Op::Or});
    return makeOperation(Operator, {makeValue(P.Bool, Depth), makeValue(P.Bool, Depth)});
  };
  auto MakeInstanceOf = [&]() -> MaybeNode {
    const Type *Class = pickType([](const Type *T) { return T->Parent; });
    if (!Class)
      return std::nullopt;
    return Node{NodeKind::InstanceOf, P.Bool, {makeValue(Class->Parent, Depth)}, Class->This};
  };
  return R.choose<Node>({
      {12, MakeComparison},
      {Depth > 0 ? 10 : 2, MakeLogical},
      {2, [&] { return makeOperation(Op::Not, {makeValue(P.Bool, Depth)}); }},
      {3, [&] { return makeEquality(Depth); }},
      {getWeight(Casts, 2), MakeInstanceOf},
  });
}

Generator::MaybeNode Generator::makeEquality(int Depth) {
  Op Operator = R.testChance(50) ? Op::Equal : Op::NotEqual;
  if (has(StringEquality) && R.testChance(30))
    return makeOperation(Operator, {makeLiteral(StringType, R.getInRange(1, 3)),
                                    makeLiteral(StringType, R.getInRange(1, 3))});
  // The SimpleJava course's compilers compare only integers.
  if (has(Heap) && !has(Null))
    return std::nullopt;
  const Type *T = pickType([&](const Type *Candidate) { return isPassable(Candidate); });
  if (T->isScalar())
    return makeOperation(Operator, {makeValue(T, Depth), makeValue(T, Depth)});
  MaybeNode Left = findPlace(T, Use::Read), Right = findPlace(T, Use::Read);
  if (!Left)
    return std::nullopt;
  return makeOperation(Operator, {makeLoad(*Left), makeLoad(*Right)});
}

/// Returns a downcast to \p T, which is certain to succeed only if it reverses an upcast.
Generator::MaybeNode Generator::makeCast(const Type *T, int Depth) {
  if (!T->Parent)
    return std::nullopt;
  const Type *From = Ctx.ProvokesFailures || R.testChance(30) ? T->Parent : T;
  return makeConversion(makeConversion(makeValue(From, Depth), T->Parent), T);
}

/// Returns a new object, array or aggregate.
Node Generator::makeNewValue(const Type *T, int Depth) {
  EstimatedCost += Ctx.TripCount * T->ScalarCount;
  if (T->Kind == TypeKind::Class) {
    const Type *Class =
        pickType([&](const Type *Other) { return Other->isSubtypeOf(T) && !Other->Implementer; });
    Node New{NodeKind::New, Class};
    if (has(Methods))
      New.Children.push_back(Depth > 0 ? makeValue(P.Int, Depth)
                                       : makeOpaque(R.getInRange(-9, 99)));
    return makeConversion(New, T);
  }
  if (T->isReference() && (!has(ArrayValues) || T->Length > 5)) {
    Node New{
        NodeKind::New,
        T,
        {makeOpaque(Ctx.ProvokesFailures && R.testChance(15) ? R.getInRange(-1, 1) : T->Length)}};
    if (has(ArrayValues) && T->Element->isArray())
      New.Children.push_back(makeOpaque(T->Element->Length));
    return New;
  }
  Node Aggregate{NodeKind::Aggregate, T};
  for (int64_t I = 0; I < T->Length; ++I)
    Aggregate.Children.push_back(makeLeaf(T->Element));
  for (const Symbol *Field : T->Members)
    Aggregate.Children.push_back(makeValue(Field->Ty, Depth));
  return Aggregate;
}

Node Generator::makeLet(const Type *T, int Depth) {
  Scope Saved(Ctx);
  ++Ctx.Level;
  return {NodeKind::Let, T, {collectBlock([&] { emitConstant(); }), makeValue(T, Depth)}};
}

/// Returns an assignment expression of type \p T, or an assignment statement if \p T is null.
Generator::MaybeNode Generator::makeAssignment(const Type *T, int Depth) {
  bool PrefersScalar = R.testChance(Ctx.IsKernel ? 90 : 65);
  MaybeNode Place = findPlace(
      [&](const Type *Candidate) {
        return T ? Candidate == T : PrefersScalar ? Candidate->isScalar() : isPassable(Candidate);
      },
      Use::Write);
  if (!Place)
    return std::nullopt;
  const Type *Candidate = Place->Ty;
  if (Candidate->Kind != TypeKind::Integer || R.testChance(55))
    return Node{
        NodeKind::Assign, T, {*Place, makeValue(Candidate, Candidate->isScalar() ? Depth : 1)}};
  // Most updates depend on the old value, so that a wrong value propagates to the output.
  Op Operator = pickArithmetic();
  Node Right =
      makeRightOperand(Operator, Candidate->Max > P.Int->Max ? Candidate : P.Int, Depth - 1);
  Node Update = makeUpdate(*Place, Operator, Right);
  Update.Ty = T;
  return Update;
}

/// Returns `Place = Place Operator Right`, as a compound assignment if the dialect has those.
Node Generator::makeUpdate(const Node &Place, Op Operator, const Node &Right) const {
  if (has(CompoundAssignment))
    return {NodeKind::Assign, nullptr, {Place, Right}, nullptr, 0, Operator};
  return makeStore(Place, makeOperation(Operator, {makeLoad(Place), Right}));
}

/// Returns an update of the integer \p Place that depends on every bit of \p Value within its
/// width.
Node Generator::makeAccumulation(const Node &Place, const Node &Value) {
  Op Operator = has(Bitwise) && R.testChance(20) ? Op::BitXor : R.pick<Op>({Op::Add, Op::Subtract});
  return makeUpdate(Place, Operator, makeConversion(Value, P.Int));
}

Generator::MaybeNode Generator::makeIncrement(const Type *T) {
  llvm::SaveAndRestore Effects(Ctx.AllowsEffects, Ctx.AllowsEffects && has(OrderedEffects));
  MaybeNode Place = findPlace(
      [&](const Type *Candidate) {
        return Candidate->Kind == TypeKind::Integer && (!T || Candidate == T);
      },
      Use::Write);
  if (!Place)
    return std::nullopt;
  Op Operator =
      has(Scaling) && R.testChance(25) ? Op::Multiply : R.pick<Op>({Op::Add, Op::Subtract});
  return Node{NodeKind::Increment, T, {*Place}, nullptr, 0, Operator};
}

} // namespace mincc::smith
