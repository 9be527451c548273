// Generates the top level of the program: the global declarations, then `main`.
#include "Generator.h"

namespace mincc::smith {

using enum Feature;

constexpr size_t MaxKernelRoutines = 5;

void Generator::declareMain(unsigned Size) {
  Ctx.Level = 2;
  Node Body = collectBlock([&] {
    // Inputs come first, since other globals are computed from them.
    std::vector<const Symbol *> Globals;
    for (const Node &Declaration : P.Root.Children)
      if (Declaration.Kind == NodeKind::Variable)
        Globals.push_back(Declaration.Sym);
    std::vector<const Symbol *> SavedVisible = std::exchange(Ctx.Visible, {});
    for (const Symbol *Global : Globals) {
      if (Global->IsBounded)
        emit({NodeKind::Assign,
              nullptr,
              {makeName(Global), {NodeKind::Read, P.Int, {}, {}, Global->Min}}});
      else
        emitInitialization(makeName(Global));
      addVisibleSymbol(Global);
    }
    Ctx.Visible = SavedVisible;

    std::vector<const Type *> RequiredTypes = {P.Int};
    for (const Type *T : Types)
      if (Size > 4 && R.testChance(T->isScalar() ? 40 : 85))
        RequiredTypes.push_back(T);
    emitInput();
    emitLocals(RequiredTypes);
    emitStatements(Size - KernelRoutines.size());
    for (const Symbol *Routine : KernelRoutines)
      emitKernelCalls(Routine);
    for (const Symbol *S : std::vector(Ctx.Visible))
      if (S->Kind == SymbolKind::Variable)
        emitDump(makeName(S), 3);
    if (has(CheckedFailures) && R.testChance(20))
      emit(makeFailingStatement());
  });
  const Symbol *Main = P.addSymbol({"main", SymbolKind::Routine, P.addType({TypeKind::Routine})});
  P.Root.Children.push_back({NodeKind::Function, nullptr, {Body}, Main});
}

Program Generator::run(unsigned Size) {
  addScalarTypes();
  bool HasMemoryLimit = P.Rules.MaxDataWords != SIZE_MAX;
  Lengths = {R.getInRange(2, 5), HasMemoryLimit ? R.getInRange(3, 6) : R.getInRange(6, 12)};
  if (!HasMemoryLimit && R.testChance(50)) // Long enough for a vectorised loop to run.
    Lengths.push_back(R.getInRange(17, 50));
  auto DeclareGlobal = [&](Symbol *S) {
    if (R.testChance(20))
      assignLibraryName(*S);
    P.Root.Children.push_back({NodeKind::Variable, nullptr, {}, S});
    addVisibleSymbol(S);
  };
  if (has(Globals) && has(Input)) {
    int64_t Number = R.getInRange(1, 9);
    DeclareGlobal(makeBoundedVariable("k", Number, Number));
  }

  if (Size > 4 && (has(Heap) || has(Aggregates)) && R.testChance(60))
    declareMatrix();
  if (Size > 4 && has(Methods) && R.testChance(80))
    declareHierarchy();

  // Types come mostly before functions, so that most functions can use most types.
  unsigned Count = std::min(Size, 20 + Size / 4);
  for (unsigned I = 0; I < Count; ++I) {
    unsigned EarlyCount = std::min(Count / 2, 24U);
    bool IsEarly = I < EarlyCount;
    if (I == EarlyCount && has(Exceptions))
      declareThrowingRoutine();
    if (!IsEarly && !HasMemoryLimit && KernelRoutines.size() < MaxKernelRoutines)
      declareKernelRoutine();
    if (IsEarly ? R.testChance(has(ClassesFirst) ? 100 : 85)
                : !has(ClassesFirst) && R.testChance(I < 40 ? 15 : 0)) {
      if ((has(Heap) || has(Aggregates)) && R.testChance(50))
        declareArray();
      else if (has(RoutineParameters) && R.testChance(20))
        declareSignature();
      else if (has(Heap))
        declareClass();
      else if (has(Records) && Types.size() < 10)
        declareRecord();
      if (has(Globals) && R.testChance(50))
        DeclareGlobal(
            makeSymbol("v", SymbolKind::Variable, R.testChance(50) ? Types.back() : P.Int));
    } else if (IsEarly || R.testChance(70)) {
      P.Root.Children.push_back(declareRoutine());
      addVisibleSymbol(P.Root.Children.back().Sym);
    }
  }
  declareMain(Size);
  return std::move(P);
}

} // namespace mincc::smith
