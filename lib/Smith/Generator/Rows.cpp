// Generates kernels over an array of arrays in which different expressions may denote one row, so
// that a store through one changes what a load through another returns.
#include "Generator.h"

namespace mincc::smith {

using enum Feature;

bool Generator::isMatrix(const Type *T) {
  return T->isArray() && T->Element->isArray() && T->Element->Element->Kind == TypeKind::Integer;
}

Generator::MaybeNode Generator::makeRowKernel() {
  const Type *MatrixType =
      pickType([&](const Type *T) { return isMatrix(T) && canRepeat(T->ScalarCount); });
  if (!MatrixType || Ctx.TripCount > 1)
    return std::nullopt;
  return makeScope([&] { emitRowKernel(findOrDeclareVariable(MatrixType)); });
}

void Generator::emitRowKernel(const Node &Matrix) {
  Node Accumulator = declareVariable(P.Int);
  for (int64_t Count = R.getInRange(0, 2); Count > 0; --Count)
    emit(makeRowAssignment(Matrix));
  // Two opaque indexes that are equal select one row, even where arrays are values.
  std::vector<Node> Rows;
  int64_t Index = R.getInRange(0, Matrix.Ty->Length - 1);
  for (int64_t Count = R.getInRange(1, 3); Count > 0; --Count) {
    Node Row = makeElement(Matrix, makeOpaque(Index));
    Rows.push_back(has(Heap) && R.testChance(60) ? declareVariable(makeLoad(Row)) : Row);
    if (R.testChance(50))
      Index = R.getInRange(0, Matrix.Ty->Length - 1);
  }
  emitKernel(Matrix, [&] {
    Ctx.PreferredBases = Rows;
    emitRowLoops(Matrix, Accumulator);
  });
  emit(makePrint(makeLoad(Accumulator)));
  if (canDump(Matrix.Ty))
    emitDump(Matrix, 2);
}

/// Returns `m[a] = m[b]`, which aliases the row if arrays are references, and otherwise copies it.
Node Generator::makeRowAssignment(const Node &Matrix) {
  Node Source = makeElement(Matrix, makeIndex(Matrix.Ty->Length));
  return makeStore(makeRandomElement(Matrix), makeLoad(Source));
}

/// Emits one loop over the columns, or a nest in row-major or column-major order.
void Generator::emitRowLoops(const Node &Matrix, const Node &Accumulator) {
  Range RowIndexes{0, Matrix.Ty->Length - 1}, ColumnIndexes{0, Matrix.Ty->Element->Length - 1};
  ColumnIndexes.Max -= ColumnIndexes.Max > 2 && R.testChance(50); // Allows for `m[i][j + 1]`.
  const Symbol *RowCounter = nullptr;
  auto EmitBody = [&](const Symbol *) {
    if (RowCounter) // As likely as all the other rows together.
      Ctx.PreferredBases.resize(2 * Ctx.PreferredBases.size(),
                                makeElement(Matrix, makeLoad(RowCounter)));
    emitKernelBody(R.getInRange(1, 3), [&] { emitRowStatement(Matrix, Accumulator); });
  };
  auto EmitRowLoop = [&](LoopBody EmitContents) {
    emit(makeCountedLoop(RowIndexes,
                         [&](const Symbol *Counter) { EmitContents(RowCounter = Counter); }));
  };
  auto EmitColumnLoop = [&](LoopBody EmitContents) {
    emit(makeCountedLoop(ColumnIndexes, EmitContents));
  };
  if (R.testChance(25))
    EmitColumnLoop(EmitBody);
  else if (R.testChance(55))
    EmitRowLoop([&](const Symbol *) { EmitColumnLoop(EmitBody); });
  else
    EmitColumnLoop([&](const Symbol *) { EmitRowLoop(EmitBody); });
}

void Generator::emitRowStatement(const Node &Matrix, const Node &Accumulator) {
  auto PickElement = [&] {
    Node Row = R.pick(Ctx.PreferredBases);
    return R.testChance(25) ? makeRandomElement(Row) : makeElement(Row, makeIndex(Row.Ty->Length));
  };
  auto Load = [&] { return makeConversion(makeLoad(PickElement()), P.Int); };
  auto Store = [&] {
    Op Operator = R.pick<Op>({Op::Add, Op::Subtract});
    Node Value = makeOperation(Operator, {Load(), makeValue(P.Int, 1)});
    Node Element = PickElement();
    return R.testChance(50) ? makeAccumulation(Element, Value)
                            : makeStore(Element, makeConversion(Value, Element.Ty));
  };
  auto ReplaceRow = [&] {
    Node Condition = makeValue(P.Bool, 1);
    return makeIfThen(Condition, {NodeKind::Block, nullptr, {makeRowAssignment(Matrix)}});
  };
  MaybeNode Statement = R.choose<Node>({
      {10, Store},
      {5, [&] { return makeAccumulation(Accumulator, Load()); }},
      {1, ReplaceRow},
      {3, [&] { return makeStatement(); }},
  });
  if (Statement)
    emit(*Statement);
}

} // namespace mincc::smith
