// Generates places (lvalues): a visible variable, and an access path through fields and elements.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

constexpr int MaxPathLength = 3;

bool Generator::canReachType(const Type *From, TypePredicate Test, int Depth) const {
  if (From->Kind == TypeKind::Routine)
    return false;
  if (Test(From))
    return true;
  if (Depth == 0)
    return false;
  if (From->isArray())
    return canReachType(From->Element, Test, Depth - 1);
  for (const Symbol *Field : From->Members)
    if (!From->isRecursiveField(Field) && canReachType(Field->Ty, Test, Depth - 1))
      return true;
  return false;
}

Generator::MaybeNode Generator::findPlace(const Type *T, Use UseKind) {
  return findPlace([&](const Type *Other) { return Other == T; }, UseKind);
}

Generator::MaybeNode Generator::findPlace(TypePredicate Test, Use UseKind) {
  if (!Ctx.PreferredBases.empty() && R.testChance(60))
    if (MaybeNode Subobject = findSubobject(R.pick(Ctx.PreferredBases), Test))
      return Subobject;
  bool PrefersArray = Ctx.IsKernel && R.testChance(65);
  std::vector<const Symbol *> Roots = findVisible([&](const Symbol *S) {
    if (UseKind == Use::Write && S->Kind == SymbolKind::Constant)
      return false;
    return canReachType(S->Ty, Test, MaxPathLength);
  });
  if (Roots.empty())
    return std::nullopt;
  // The minimum of two random indexes favours the most recently declared names.
  int64_t Last = std::ssize(Roots) - 1, Pick = R.getInRange(0, Last);
  const Symbol *Root = Roots[std::min(Pick, R.getInRange(0, Last))];
  for (int Attempt = 0; PrefersArray && !Root->Ty->isArray() && Attempt < 6; ++Attempt)
    Root = R.pick(Roots);
  return extendAccessPath(makeName(Root), Test, MaxPathLength);
}

/// Extends the access path \p Place until its type satisfies \p Test. Such a type must be reachable
/// in \p Depth steps.
Node Generator::extendAccessPath(Node Place, TypePredicate Test, int Depth) {
  const Type *T = Place.Ty;
  if (Depth == 0 || (Test(T) && R.testChance(65)))
    return Place;
  if (T->isArray() && canReachType(T->Element, Test, Depth - 1))
    return extendAccessPath(makeElement(Place, makeIndex(T->Length)), Test, Depth - 1);
  std::vector<const Symbol *> Fields;
  for (const Symbol *Field : T->Members)
    if ((Ctx.ProvokesFailures || !T->isRecursiveField(Field)) &&
        canReachType(Field->Ty, Test, Depth - 1))
      Fields.push_back(Field);
  return Fields.empty() ? Place
                        : extendAccessPath(makeField(Place, R.pick(Fields)), Test, Depth - 1);
}

/// Returns a field or element of \p Base, at any depth, whose type satisfies \p Test.
Generator::MaybeNode Generator::findSubobject(const Node &Base, TypePredicate Test) {
  auto IsSubobject = [&](const Type *T) { return T != Base.Ty && Test(T); };
  if (!canReachType(Base.Ty, IsSubobject, MaxPathLength - 1))
    return std::nullopt;
  return extendAccessPath(Base, IsSubobject, MaxPathLength - 1);
}

Generator::MaybeNode Generator::findIntegerSubobject(const Node &Base) {
  return findSubobject(Base, [](const Type *T) { return T->Kind == TypeKind::Integer; });
}

/// Returns an `int` loaded through \p Base, or a literal if no integer is reachable from it.
Node Generator::makeIntegerLoad(const Node &Base) {
  MaybeNode Subobject = findIntegerSubobject(Base);
  return Subobject ? makeConversion(makeLoad(*Subobject), P.Int) : makeScalarLiteral(P.Int);
}

/// Returns an element of \p Array whose index is loop-invariant and in bounds.
Node Generator::makeRandomElement(const Node &Array) {
  return makeElement(Array, makeOpaque(R.getInRange(0, Array.Ty->Length - 1)));
}

Node Generator::makeIndex(int64_t Length) {
  // An index may contain indexed places; IndexDepth bounds the nesting.
  llvm::SaveAndRestore Nested(IndexDepth, IndexDepth + 1);
  return *R.choose<Node>({
      {Ctx.IsKernel ? 40 : 12, [&] { return makeLinearIndex(Length); }},
      {5, [&] { return makeOpaque(R.getInRange(0, Length - 1)); }},
      {IndexDepth == 1 ? 3 : 0, [&] { return makeValueInRange(Length, 1); }},
      {Ctx.ProvokesFailures, [&] { return makeOpaque(R.pick<int64_t>({-1, Length, P.Int->Max})); }},
  });
}

/// Returns `i + c`, `c - i` or `2 * i + c`, for a counter whose range is smaller than \p Length.
Generator::MaybeNode Generator::makeLinearIndex(int64_t Length) {
  std::vector<const Symbol *> Counters = findVisible([&](const Symbol *S) {
    return S->IsBounded && S->Min != S->Max && S->Max - S->Min < Length;
  });
  if (Counters.empty())
    return std::nullopt;
  const Symbol *Counter = R.testChance(60) ? Counters[0] : R.pick(Counters);
  int64_t Span = Counter->Max - Counter->Min;
  int64_t IndexError = Ctx.ProvokesFailures && R.testChance(25) ? R.getInRange(-2, 2) : 0;
  if (std::abs(Counter->Min) > 100)
    return makeOffset(makeLoad(Counter), -Counter->Min);
  if (2 * Span < Length && R.testChance(30))
    return makeOffset(makeOperation(Op::Multiply, {makeInt(2), makeLoad(Counter)}),
                      R.getInRange(0, Length - 1 - 2 * Span) - 2 * Counter->Min + IndexError);
  int64_t Lowest = R.getInRange(0, Length - 1 - Span) + IndexError;
  if (R.testChance(20))
    return makeOperation(Op::Subtract, {makeOpaque(Lowest + Counter->Max), makeLoad(Counter)});
  if (R.testChance(20))
    return makeOperation(Op::Add, {makeLoad(Counter), makeOpaque(Lowest - Counter->Min)});
  return makeOffset(makeLoad(Counter), Lowest - Counter->Min);
}

} // namespace mincc::smith
