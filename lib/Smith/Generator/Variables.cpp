// Declares, initialises and prints the variables of a block.
#include "Generator.h"

namespace mincc::smith {

using enum Feature;

void Generator::emitVariable(const Symbol *S, MaybeNode Value) {
  Node Declaration{NodeKind::Variable, nullptr, {}, S};
  if (has(Initializers)) {
    if (Value)
      Declaration.Children.push_back(std::move(*Value));
    return emit(std::move(Declaration));
  }
  Ctx.CurrentBlock->Declarations.push_back(std::move(Declaration));
  if (Value)
    emit({NodeKind::Assign, nullptr, {makeName(S), *Value}});
}

/// The initialiser is generated first, so it may use an outer name that the constant shadows.
void Generator::emitConstant() {
  Node Value = makeValue(pickLocalType(), 2);
  const Symbol *S = makeLocal("c", SymbolKind::Constant, Value.Ty);
  Ctx.CurrentBlock->Declarations.push_back({NodeKind::Variable, nullptr, {Value}, S});
  addVisibleSymbol(S);
}

/// Declares a variable read from the input: known to the generator, but not to the compiler.
void Generator::emitInput() {
  if (!has(Input))
    return;
  int64_t Number = R.getInRange(-9, 30);
  const Symbol *S = makeBoundedVariable("k", Number, Number);
  emitVariable(S, Node{NodeKind::Read, P.Int, {}, nullptr, Number});
  addVisibleSymbol(S);
}

/// Opens a block with variables of the \p RequiredTypes types and a few more declarations.
void Generator::emitLocals(std::vector<const Type *> RequiredTypes) {
  bool IsMain = Ctx.Nesting == 0; // `main` shadows no global: it assigns and prints them all.
  if (has(Constants) && !IsMain && R.testChance(35))
    emitConstant();
  if (!has(Globals) && Ctx.TripCount == 1 && R.testChance(40))
    emitInput();
  for (int64_t Count = R.getInRange(1, 2); Count > 0; --Count)
    RequiredTypes.push_back(pickLocalType());
  // Create all the symbols first. If declarations precede statements, each one shadows an outer
  // name in every initialisation.
  SmallVector<const Symbol *> Locals;
  for (const Type *T : RequiredTypes)
    Locals.push_back(IsMain ? makeSymbol("v", SymbolKind::Variable, T)
                            : makeLocal("v", SymbolKind::Variable, T));

  for (const Symbol *S : Locals)
    emitLocal(S);
  while (has(NestedRoutines) && Ctx.Nesting < MaxNesting && R.testChance(35))
    emitRoutine();
}

/// Declares \p S, initialises it and makes it visible.
void Generator::emitLocal(const Symbol *S) {
  if (has(UnassignedLocals) && !S->Ty->isReference() && R.testChance(10)) {
    emitVariable(S, std::nullopt);
  } else if (!has(Initializers)) {
    emitVariable(S, std::nullopt);
    emitInitialization(makeName(S));
  } else {
    std::vector<Node> &Statements = Ctx.CurrentBlock->Statements;
    size_t First = Statements.size();
    emitInitialization(makeName(S));
    Statements[First] = {NodeKind::Variable, nullptr, {Statements[First].Children[1]}, S};
  }
  addVisibleSymbol(S);
}

/// Declares a variable of type \p T that shadows no other, and returns its name.
Node Generator::declareVariable(const Type *T) {
  const Symbol *S = makeSymbol("v", SymbolKind::Variable, T);
  emitLocal(S);
  return makeName(S);
}

/// Declares a variable that is initialised to \p Value, and returns its name.
Node Generator::declareVariable(const Node &Value) {
  const Symbol *S = makeSymbol("v", SymbolKind::Variable, Value.Ty);
  emitVariable(S, Value);
  addVisibleSymbol(S);
  return makeName(S);
}

/// Returns the name of an assignable variable of type \p T: usually a visible one, else a new one.
Node Generator::findOrDeclareVariable(const Type *T) {
  std::vector<const Symbol *> Variables =
      findVisible([&](const Symbol *S) { return S->Ty == T && S->Kind != SymbolKind::Constant; });
  return !Variables.empty() && R.testChance(75) ? makeName(R.pick(Variables)) : declareVariable(T);
}

/// Initialises every scalar of \p Place. For a reference, the first statement assigns \p Place
/// itself.
void Generator::emitInitialization(const Node &Place) {
  const Type *T = Place.Ty;
  auto Assign = [&](const Node &Value) { emit({NodeKind::Assign, nullptr, {Place, Value}}); };
  if (T->isScalar() || (T->Kind == TypeKind::Class && has(Methods)) ||
      (has(Aggregates) && T->ScalarCount <= 8 && R.testChance(60)))
    return Assign(makeValue(T, 1));
  if (T->isReference()) {
    if (MaybeNode Alias = R.testChance(30) ? findPlace(T, Use::Read) : std::nullopt)
      return Assign(makeLoad(*Alias));
    Assign(T->isArray() ? Node{NodeKind::New, T, {makeOpaque(T->Length)}} : P.makeMinimalValue(T));
  }
  if (T->isArray())
    return emitForElements(Place, [&](const Node &Element) { emitInitialization(Element); });
  for (const Symbol *Field : T->Members)
    emitInitialization(makeField(Place, Field));
}

/// Prints the scalars of \p Place, through at most \p Depth references.
void Generator::emitDump(const Node &Place, int Depth) {
  const Type *T = Place.Ty;
  if (T->isScalar())
    return emit(makePrint(makeLoad(Place)));
  if (T->isReference() && Depth-- == 0)
    return;
  if (T->isArray())
    return emitForElements(Place, [&](const Node &Element) { emitDump(Element, Depth); });
  for (const Symbol *Field : T->Members)
    if (!T->isRecursiveField(Field))
      emitDump(makeField(Place, Field), Depth);
}

} // namespace mincc::smith
