// Allocates, copies and compares values, and resolves a place to its storage cell.
#include "Evaluator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

static const Type *getCellType(const Type *T, size_t I) {
  return T->isArray() ? T->Element : T->Members[I]->Ty;
}

Value Evaluator::makeDefaultValue(const Type *T) {
  if (T->isAggregate())
    return makeObject(T, T->isArray() ? T->Length : T->Members.size());
  return {0, nullptr, Rules.has(Feature::ZeroInitialization)};
}

Value Evaluator::makeObject(const Type *T, int64_t Count) {
  Object *Allocated = &Objects.emplace_back(T);
  for (int64_t I = 0; I < Count; ++I)
    Allocated->Cells.push_back(makeDefaultValue(getCellType(T, I)));
  StepCount += Count;
  return {0, Allocated};
}

Value Evaluator::copyValue(const Value &V, const Type *T) {
  if (!V.IsInitialized)
    abortEvaluation();
  if (!isRunning() || !T->isAggregate())
    return V;
  Object *Allocated = &Objects.emplace_back(T);
  for (const Value &Cell : V.Storage->Cells)
    Allocated->Cells.push_back(copyValue(Cell, getCellType(T, Allocated->Cells.size())));
  StepCount += Allocated->Cells.size();
  return {0, Allocated};
}

/// An aggregate is overwritten cell by cell, since reference parameters may point into it.
void Evaluator::storeValue(Value &To, const Value &From, const Type *T) {
  if (!isRunning())
    return;
  if (!T->isAggregate()) {
    To = From;
    return;
  }
  for (size_t I = 0; I < To.Storage->Cells.size(); ++I)
    storeValue(To.Storage->Cells[I], From.Storage->Cells[I], getCellType(T, I));
}

bool Evaluator::areEqual(const Value &Left, const Value &Right, const Type *T) {
  if (!T->isAggregate())
    return Left.Number == Right.Number && Left.Storage == Right.Storage;
  for (size_t I = 0; I < Left.Storage->Cells.size(); ++I)
    if (!areEqual(Left.Storage->Cells[I], Right.Storage->Cells[I], getCellType(T, I)))
      return false;
  return true;
}

void Evaluator::bindSymbol(Frame &Scope, const Symbol *S, const Value &V) {
  Scope.Bindings[S] = &Variables.emplace_back(V);
  DataWords += S->Ty->ScalarCount;
  if (DataWords > Rules.MaxDataWords / 2) { // The other half is for the operands of expressions.
    IsDataLimitExceeded = true;
    abortEvaluation();
  }
}

Value &Evaluator::lookupSymbol(const Symbol *S) {
  for (Frame *F = CurrentFrame;; F = F->StaticLink)
    if (Value *Cell = F->Bindings.lookup(S))
      return *Cell;
}

Value Evaluator::evaluateBase(const Node &N) {
  Value Base = N.isPlace() ? evaluatePlace(N) : evaluate(N);
  if (!Base.IsInitialized)
    abortEvaluation();
  return Base;
}

Access Evaluator::evaluateAccess(const Node &Place) {
  if (Place.Kind == NodeKind::Name)
    return {};
  Value Base = evaluateBase(Place.Children[0]);
  if (Place.Kind == NodeKind::Index)
    return {Base, evaluate(Place.Children[1]).Number};
  const auto &Fields = Place.Children[0].Ty->Members;
  return {Base, llvm::find(Fields, Place.Sym) - Fields.begin()};
}

Value &Evaluator::resolveAccess(const Node &Place, const Access &A) {
  if (Place.Kind == NodeKind::Name)
    return lookupSymbol(Place.Sym);
  if (!A.Base.Storage)
    raiseFailure(NullReference);
  else if (A.Index < 0 || A.Index >= std::ssize(A.Base.Storage->Cells))
    raiseFailure(IndexOutOfBounds);
  return isRunning() ? A.Base.Storage->Cells[A.Index] : DummyCell;
}

} // namespace mincc::smith
