// Lowers the expressions that allocate and inspect objects and heap arrays.
#include "Atomics.h"
#include "Checks.h"
#include "FunctionEmitter.h"
#include "ObjectModel.h"

namespace mincc::codegen {

/// Returns true for the class of a lambda without captures, which needs only one instance.
static bool isNonCapturingLambda(const ClassDecl *Class) {
  return Class->Fields.empty() && !Class->Methods.empty() &&
         Class->Methods.front()->Role == FunctionRole::Lambda;
}

Value *FunctionEmitter::emit(const NewExpr *E) {
  B.setSourceLoc(E->Range.Begin);
  M.Initialization.emitCheck(B, E->Class, Function);
  if (isNonCapturingLambda(E->Class))
    return M.Globals.getSingleton(E->Class);
  // With the operands evaluated first, no collection can come between allocating the object and
  // initialising it, so those stores need no write barrier.
  auto Captured = llvm::map_to_vector(
      E->Captures, [&](const FieldValue &Capture) { return emitScalar(Capture.Value); });
  ArgumentList Arguments = {nullptr};
  emitArguments(Arguments, E->Arguments, E->Constructor);

  B.setSourceLoc(E->Range.Begin);
  Value *Object = Arguments[0] = allocateObject(B, E->Class);
  for (auto [Capture, Scalar] : llvm::zip_equal(E->Captures, Captured))
    B.store(Scalar, getFieldOfObject(B, Object, Capture.Field));
  if (E->Constructor)
    B.callDirectly(M.Adapters.getCallee(E->Constructor), Arguments);
  freezeFinalFields(B, Object, E->Class);
  return Object;
}

Value *FunctionEmitter::emitNestedArrays(const ArrayType *Type, ArrayRef<Value *> Lengths) {
  Value *Array = allocateArray(B, Type, Lengths[0]);
  if (Lengths.size() > 1)
    B.emitCountedLoop(Lengths[0], [&](Value *Index) {
      Value *Inner = emitNestedArrays(cast<ArrayType>(Type->Element), Lengths.drop_front());
      B.store(Inner, getElementOfArray(B, Array, Type, Index));
    });
  return Array;
}

Value *FunctionEmitter::emit(const NewArrayExpr *E) {
  auto Lengths =
      llvm::map_to_vector(E->Lengths, [&](const Expr *Length) { return emitScalar(Length); });
  B.setSourceLoc(E->Range.Begin);
  for (Value *Length : Lengths)
    checkLength(B, Length);
  return emitNestedArrays(cast<ArrayType>(M.AST.erase(E->Type)), Lengths);
}

Value *FunctionEmitter::emit(const ArrayLiteralExpr *E) {
  const auto *Type = cast<ArrayType>(M.AST.erase(E->Type));
  B.setSourceLoc(E->Range.Begin);
  Value *Array = allocateArray(B, Type, B.getInt32(E->Elements.size()));
  auto GetElement = [&](size_t Index) {
    return getElementOfArray(B, Array, Type, B.getInt32(Index));
  };
  if (llvm::Constant *Table = tryEmitConstantArray(E->Elements)) {
    B.copy(GetElement(0).Address, Table,
           M.AST.getFixedArrayType(Type->Element, E->Elements.size()));
    return Array;
  }
  for (auto [Index, Element] : llvm::enumerate(E->Elements)) {
    Value *Scalar = emitScalar(Element);
    B.store(Scalar, GetElement(Index));
  }
  return Array;
}

Value *FunctionEmitter::emit(const LengthExpr *E) {
  Value *Array = emitScalar(E->Array);
  B.setSourceLoc(E->Range.Begin);
  checkNotNull(B, Array, E);
  return loadLength(B, Array, cast<ArrayType>(M.AST.erase(E->Array->Type)));
}

Value *FunctionEmitter::emit(const InstanceOfExpr *E) {
  Value *Object = emitScalar(E->Operand);
  return B.emitIf(
      emitIsNotNull(B, Object), "instance.test",
      [&] { return emitIsInstance(B, Object, E->Target); }, B.getFalse());
}

Value *FunctionEmitter::emit(const VTableExpr *E) {
  return emitTypeAsInteger(B, M.VTables.get(E->Of));
}

} // namespace mincc::codegen
