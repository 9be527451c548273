// Generates calls. A null result type requests a statement.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

using enum Feature;

bool Generator::canCall(const Symbol *Routine, const Type *Result) const {
  if (Routine->Kind != SymbolKind::Routine || Routine->Order >= Ctx.CalleeOrderLimit)
    return false;
  if (Routine->Cost * Ctx.TripCount > (Ctx.Routine ? 600 : 4000))
    return false;
  return Routine->Ty->Element == Result || (!Result && has(DiscardedResults));
}

Generator::MaybeNode Generator::makeCall(const Type *Result, int Depth) {
  std::vector<const Symbol *> Routines = findVisible([&](const Symbol *S) {
    return canCall(S, Result) ||
           (!Result && S->Kind == SymbolKind::Routine && canCall(S, S->Ty->Element));
  });
  if (Routines.empty())
    return std::nullopt;
  const Symbol *Routine = R.pick(Routines);
  const Type *ReturnType = Routine->Ty->Element;
  bool UsesResult = !Result && ReturnType && (!has(DiscardedResults) || R.testChance(75));
  Node PartialCall{NodeKind::Call, UsesResult ? ReturnType : Result, {}, Routine};
  if (Routine->IsRecursive)
    PartialCall.Children.push_back(makeOpaque(R.getInRange(0, Routine->Ty->Members[0]->Max)));
  MaybeNode Call = addArguments(PartialCall, Depth);
  return Call && UsesResult ? makeResultUse(*Call) : Call;
}

Generator::MaybeNode Generator::makeMethodCall(const Type *Result, int Depth) {
  auto IsCallable = [&](const Symbol *S) { return canCall(S, Result ? Result : S->Ty->Element); };
  auto HasMethod = [&](const Type *T) { return llvm::any_of(T->Methods, IsCallable); };
  const Symbol *Overridden = Ctx.Routine ? Ctx.Routine->Original : nullptr;
  Node PartialCall{NodeKind::MethodCall};
  if (Overridden && (!Result || Result == Overridden->Ty->Element) && Ctx.TripCount == 1 &&
      R.testChance(40)) {
    PartialCall = {NodeKind::SuperCall, nullptr, {makeName(Ctx.Class->This)}, Overridden};
  } else {
    MaybeNode Receiver = findPlace(HasMethod, Use::Read);
    if (const Type *Class = has(Casts) && R.testChance(20) ? pickType(HasMethod) : nullptr)
      Receiver = makeValue(Class, Depth);
    if (!Receiver)
      return std::nullopt;
    PartialCall.Children = {*Receiver};
    do
      PartialCall.Sym = R.pick(Receiver->Ty->Methods);
    while (!IsCallable(PartialCall.Sym));
  }
  PartialCall.Ty = PartialCall.Sym->Ty->Element;
  MaybeNode Call = addArguments(PartialCall, Depth);
  return Call && !Result && PartialCall.Ty ? makeResultUse(*Call) : Call;
}

/// Returns a statement that prints or stores the result of \p Call.
Generator::MaybeNode Generator::makeResultUse(const Node &Call) {
  MaybeNode Place = findPlace(Call.Ty, Use::Write);
  if (Call.Ty->isScalar() && (!Place || R.testChance(60)))
    return makePrint(Call);
  return Place ? MaybeNode({NodeKind::Assign, nullptr, {*Place, Call}}) : std::nullopt;
}

Generator::MaybeNode Generator::makeArgument(const Symbol *Parameter, int Depth) {
  if (Parameter->Kind == SymbolKind::Reference)
    return findPlace(Parameter->Ty, Use::Write);
  if (Parameter->Kind != SymbolKind::Routine)
    return makeValue(Parameter->Ty, Depth);
  std::vector<const Symbol *> Routines = findVisible([&](const Symbol *S) {
    return S->Ty->isSubtypeOf(Parameter->Ty) && canCall(S, S->Ty->Element);
  });
  return Routines.empty() ? std::nullopt : MaybeNode(makeName(R.pick(Routines)));
}

/// Appends the missing arguments of \p Call.
Generator::MaybeNode Generator::addArguments(Node Call, int Depth) {
  ArrayRef<const Symbol *> Parameters = Call.Sym->Ty->Members;
  llvm::SaveAndRestore Effects(Ctx.AllowsEffects,
                               Ctx.AllowsEffects && (has(OrderedEffects) || Parameters.size() < 2));
  for (const Symbol *Parameter :
       Parameters.drop_front(Call.Kind == NodeKind::Call ? Call.Children.size() : 0)) {
    MaybeNode Argument = makeArgument(Parameter, std::min(Depth, 1));
    if (!Argument)
      return std::nullopt;
    Call.Children.push_back(std::move(*Argument));
  }
  EstimatedCost += Ctx.TripCount * Call.Sym->Cost;
  return Call;
}

} // namespace mincc::smith
