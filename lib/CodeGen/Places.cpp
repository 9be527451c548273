// Lowers variables, fields and elements, and the assignments to them.
#include "Checks.h"
#include "Foreign.h"
#include "FunctionEmitter.h"
#include "ObjectModel.h"

namespace mincc::codegen {

FunctionEmitter::PlaceOperands FunctionEmitter::emitOperands(const Expr *E) {
  auto EmitBase = [&](const Expr *Base) {
    if (Base->isPlace())
      return emitPlace(Base).Address;
    return Base->Type->isAggregate() ? emitAddress(Base, [] { return true; }) : emitScalar(Base);
  };
  if (const auto *Field = dyn_cast<FieldExpr>(E))
    return {EmitBase(Field->Base)};
  if (const auto *Element = dyn_cast<IndexExpr>(E))
    return {EmitBase(Element->Base), emitScalar(Element->Index)};
  return {};
}

Place FunctionEmitter::resolveField(const FieldExpr *E, Value *Base) {
  const FieldDecl *Field = E->Field;
  const auto *Record = dyn_cast<RecordType>(E->Base->Type);
  if (Record && Record->Foreign)
    return getForeignField(B, Base, Record, Field);
  if (Record)
    return {B.CreateStructGEP(M.Types.getMemoryType(E->Base->Type), Base, Field->Index,
                              Field->Name.str() + ".addr"),
            Field->Type, M.Aliases.get(Field)};
  B.setSourceLoc(getExprLoc(E));
  checkNotNull(B, Base, E);
  return getFieldOfObject(B, Base, Field);
}

Place FunctionEmitter::resolveElement(const IndexExpr *E, Value *Base, Value *Index) {
  B.setSourceLoc(E->Range.Begin);
  if (const auto *Fixed = dyn_cast<FixedArrayType>(E->Base->Type)) {
    checkIndex(B, Index, llvm::ConstantInt::get(Index->getType(), Fixed->Length));
    Value *Address = B.CreateGEP(M.Types.getMemoryType(Fixed), Base,
                                 {B.getInt32(0), B.CreateZExtOrTrunc(Index, M.SizeType)},
                                 "element.addr", llvm::GEPNoWrapFlags::all());
    return {Address, Fixed->Element, M.Aliases.getElementOf(Fixed)};
  }
  checkNotNull(B, Base, E);
  const auto *Type = cast<ArrayType>(M.AST.erase(E->Base->Type));
  checkIndex(B, Index, loadLength(B, Base, Type));
  return getElementOfArray(B, Base, Type, Index);
}

Place FunctionEmitter::resolvePlace(const Expr *E, PlaceOperands Operands) {
  DebugFrame::Region InNode = Debug.enter(E);
  if (const auto *Field = dyn_cast<FieldExpr>(E))
    return resolveField(Field, Operands.Base);
  if (const auto *Element = dyn_cast<IndexExpr>(E))
    return resolveElement(Element, Operands.Base, Operands.Index);
  const VarDecl *Variable = cast<VariableExpr>(E)->Variable;
  if (Variable->Storage == StorageClass::Global && Variable->Class) {
    B.setSourceLoc(E->Range.Begin);
    M.Initialization.emitCheck(B, Variable->Class, Function);
  }
  return Variables.getPlace(Variable);
}

Value *FunctionEmitter::emit(const AssignExpr *E) {
  bool InMemory = isKeptInMemory(E->Target->Type);
  auto EmitValue = [&] {
    return InMemory
               ? emitAddress(E->Value, [&] { return M.SideEffects.mayModifyVariables(E->Target); })
               : emitScalar(E->Value);
  };
  Value *Stored = E->Order == AssignmentOrder::ValueFirst ? EmitValue() : nullptr;
  PlaceOperands Operands = emitOperands(E->Target);
  if (!Stored)
    Stored = EmitValue();
  Place Target = resolvePlace(E->Target, Operands);
  if (InMemory) {
    B.copy(Target.Address, Stored, Target.Type);
    return Target.Address;
  }
  checkArrayStore(B, Stored, Target);
  B.store(Stored, Target);
  return Stored;
}

Value *FunctionEmitter::emit(const UpdateExpr *E) {
  Place Target = emitPlace(E->Target);
  Value *Old = B.load(Target, "old");
  Variables.bindValue(E->Old, Old);
  Value *New = emitScalar(E->Value);
  checkArrayStore(B, New, Target);
  B.store(New, Target);
  return E->YieldsOld ? Old : New;
}

} // namespace mincc::codegen
