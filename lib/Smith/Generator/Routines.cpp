// Generates the signatures and bodies of routines.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

using enum Feature;

/// Returns a signature with new parameter symbols. If \p Model is non-null, the result has the same
/// parameter and result types and is its subtype.
Type *Generator::makeSignature(const Type *Model) {
  Type *T = P.addType({TypeKind::Routine});
  auto Add = [&](SymbolKind Kind, const Type *ParameterType) {
    T->Members.push_back(Kind == SymbolKind::Routine ? makeSymbol("g", Kind, ParameterType)
                                                     : makeLocal("p", Kind, ParameterType));
  };
  if (Model) {
    T->Parent = Model;
    T->Element = Model->Element;
    for (const Symbol *Parameter : Model->Members)
      Add(Parameter->Kind, Parameter->Ty);
    return T;
  }
  auto Pick = [&] {
    return R.testChance(35)
               ? P.Int
               : pickType([&](const Type *ParameterType) { return isPassable(ParameterType); });
  };
  if (R.testChance(has(PureFunctions) ? 50 : 75))
    T->Element = Pick();
  if (T->Element && T->Element->Kind == TypeKind::HeapArray && !has(ArrayValues))
    T->Element = P.Int;
  // Occasionally there are more arguments than argument registers.
  for (int64_t Count = R.getInRange(0, R.testChance(10) ? 8 : 3); Count > 0; --Count) {
    if (!Signatures.empty() && !Ctx.Class && R.testChance(20))
      Add(SymbolKind::Routine, R.pick(Signatures));
    else if (has(ReferenceParameters) && R.testChance(40))
      Add(SymbolKind::Reference, Pick());
    else
      Add(getValueParameterKind(), Pick());
  }
  return T;
}

/// Returns a signature with at most one `int` parameter, and usually an `int` result.
Type *Generator::makeAccessorSignature() {
  Type *T = P.addType({.Kind = TypeKind::Routine, .Element = R.testChance(80) ? P.Int : nullptr});
  if (R.testChance(40))
    T->Members.push_back(makeSymbol("p", SymbolKind::Variable, P.Int));
  return T;
}

Node Generator::declareRoutine() {
  Symbol *Routine = makeSymbol("f", SymbolKind::Routine, nullptr);
  Scope Saved(Ctx);
  Ctx.Level = std::max(Ctx.Level + 1, 2U);
  Ctx.CalleeOrderLimit = ~0U;
  Type *Signature = R.testChance(20) ? makeLibrarySignature(*Routine) : nullptr;
  if (!Signature) {
    if (R.testChance(15))
      assignLibraryName(*Routine);
    Signature =
        makeSignature(!Signatures.empty() && R.testChance(40) ? R.pick(Signatures) : nullptr);
    Routine->IsRecursive = !Signature->Parent && R.testChance(35);
    if (Routine->IsRecursive)
      Signature->Members.insert(Signature->Members.begin(), makeBoundedVariable("n", -1, 4));
  } else if (!Signature->Members.empty() && Signature->Members[0]->Ty == P.Int &&
             Signature->Members[0]->Kind != SymbolKind::Reference && R.testChance(35)) {
    Routine->IsRecursive = true; // The depth replaces a parameter, so the prototype stays C's.
    Signature->Members[0] = makeBoundedVariable("n", -1, 4);
  }
  Routine->Ty = Signature;
  return defineRoutine(Routine);
}

void Generator::emitRoutine() {
  Ctx.CurrentBlock->Declarations.push_back(declareRoutine());
  addVisibleSymbol(Ctx.CurrentBlock->Declarations.back().Sym);
}

/// Defines \p Routine without calls, loops or output. A method mostly uses the fields of `this`.
Node Generator::defineLeafRoutine(Symbol *Routine) {
  llvm::SaveAndRestore Outer(EstimatedCost, int64_t(1));
  Ctx.Routine = Routine;
  Ctx.IsKernel = true;
  Ctx.AllowsEffects = false;
  Ctx.Nesting = MaxNesting - 1;
  llvm::append_range(Ctx.Visible, Routine->Ty->Members);
  if (Ctx.Class)
    Ctx.PreferredBases = {makeName(Ctx.Class->This)};

  bool HasResult = Routine->Ty->Element;
  Node Body =
      collectBlock([&] { emitStatements(!HasResult || R.testChance(Ctx.Class ? 15 : 80)); });
  Node Definition{NodeKind::Function, nullptr, {Body}, Routine};
  if (HasResult)
    Definition.Children.push_back(Ctx.Class && R.testChance(80)
                                      ? makeIntegerLoad(makeName(Ctx.Class->This))
                                      : makeValue(P.Int, 1));
  Routine->Cost = EstimatedCost;
  return Definition;
}

Node Generator::defineRoutine(Symbol *Routine) {
  const Type *ResultType = Routine->Ty->Element;
  llvm::SaveAndRestore Outer(EstimatedCost, int64_t(1));
  Ctx.Routine = Routine;
  Ctx.Loops.clear();
  Ctx.TripCount = Routine->IsRecursive ? 8 : 1;
  Ctx.ProvokesFailures = false;
  ++Ctx.Nesting;
  llvm::append_range(Ctx.Visible, Routine->Ty->Members);

  MaybeNode Result;
  Node Definition{NodeKind::Function, nullptr, {}, Routine};
  Definition.Children.push_back(collectBlock([&] {
    if (ResultType && has(PureFunctions)) {
      if (R.testChance(40))
        emitConstant();
      if (Ctx.Nesting < MaxNesting && R.testChance(30))
        emitRoutine();
    } else if (!ResultType || R.testChance(70)) { // Small functions are the ones that get inlined.
      emitLocals({});
      emitStatements(R.getInRange(1, 4));
    }
    if (ResultType)
      Result = makeValue(ResultType, 3);
    if (Routine->IsRecursive)
      addRecursion(Routine, Result);
  }));
  if (Result)
    Definition.Children.push_back(*Result);
  Routine->Cost = EstimatedCost;
  return Definition;
}

/// Appends one or two recursive calls, guarded by a test that the first parameter is positive.
void Generator::addRecursion(const Symbol *Routine, MaybeNode &Result) {
  const Type *T = Routine->Ty->Element;
  Node Depth = makeLoad(Routine->Ty->Members[0]);
  Node DepthIsPositive = makeOperation(Op::Greater, {Depth, makeInt(0)});
  MaybeNode First = addArguments({NodeKind::Call, T, {makeOffset(Depth, -1)}, Routine}, 1);
  MaybeNode Second = addArguments({NodeKind::Call, T, {makeOffset(Depth, -2)}, Routine}, 1);
  if (!First || !Second)
    return;
  if (!T) {
    Node Calls{NodeKind::Block, nullptr, {*First}};
    if (R.testChance(40))
      Calls.Children.push_back(*Second);
    return emit({NodeKind::If, nullptr, {DepthIsPositive, Calls, {NodeKind::Block}}});
  }
  if (T == P.Int && R.testChance(75)) {
    Op Operator = R.pick<Op>({Op::Add, Op::Add, Op::Subtract, Op::Multiply});
    First = makeOperation(Operator, {R.testChance(50) ? *Second : makeValue(T, 1), *First});
  }
  if (has(EarlyReturn))
    emit({NodeKind::Return, nullptr, {DepthIsPositive, *First}});
  else
    Result = {NodeKind::Conditional, T, {DepthIsPositive, *First, *Result}};
}

} // namespace mincc::smith
