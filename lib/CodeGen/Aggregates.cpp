// Lowers the values that are kept in memory: records, fixed arrays and routine values. They are
// built in place where possible, and copied with memcpy whatever their size.
#include "Arithmetic.h"
#include "Foreign.h"
#include "FunctionEmitter.h"

namespace mincc::codegen {

void FunctionEmitter::emitInto(const Expr *E, Value *Destination) {
  DebugFrame::Region InNode = Debug.enter(E);
  if (const auto *Aggregate = dyn_cast<AggregateExpr>(E)) {
    emitAggregate(Aggregate, Destination);
  } else if (const auto *Routine = dyn_cast<RoutineExpr>(E)) {
    emitRoutineValue(Routine, Destination);
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    emit(Call, Destination);
  } else if (const auto *Indirect = dyn_cast<RoutineCallExpr>(E)) {
    emit(Indirect, Destination);
  } else if (const auto *Block = dyn_cast<BlockExpr>(E)) {
    emitStmtInExpression(Block->Body);
    emitInto(Block->Value, Destination);
  } else if (const auto *Conditional = dyn_cast<ConditionalExpr>(E)) {
    auto EmitArm = [&](const Expr *Arm) {
      return [&, Arm]() -> Value * {
        Builder::TemporaryScope Temporaries(B);
        emitInto(Arm, Destination);
        return nullptr;
      };
    };
    emitConditional(Conditional->Condition, EmitArm(Conditional->Then), EmitArm(Conditional->Else));
  } else if (const auto *Assign = dyn_cast<AssignExpr>(E)) {
    B.copy(Destination, emit(Assign), E->Type);
  } else {
    B.copy(Destination, emitPlace(cast<LoadExpr>(E)->Place).Address, E->Type);
  }
}

Value *FunctionEmitter::emitAddress(const Expr *E, llvm::function_ref<bool()> MayChange) {
  if (const auto *Load = dyn_cast<LoadExpr>(E)) {
    const VarDecl *Root = getRootVariable(Load->Place);
    bool IsImmutable = Root && !Root->IsAssigned && Root->Mode != PassingMode::Variable;
    if (IsImmutable || !MayChange())
      return emitPlace(Load->Place).Address;
  }
  Value *Temporary = B.createTemporary(E->Type);
  emitInto(E, Temporary);
  return Temporary;
}

void FunctionEmitter::emitInitialization(const Expr *E, const Place &Target) {
  if (isKeptInMemory(E->Type))
    emitInto(E, Target.Address);
  else
    B.store(emitScalar(E), Target);
}

/// Returns a constant global with \p Elements if they are all constants and too many to store
/// individually, and otherwise null.
llvm::Constant *FunctionEmitter::tryEmitConstantArray(ExprList Elements) {
  constexpr size_t MaxStores = 8;
  if (Elements.size() <= MaxStores || !llvm::all_of(Elements, llvm::IsaPred<ConstantExpr>))
    return nullptr;
  llvm::Type *Type = M.Types.getMemoryType(Elements[0]->Type);
  auto Values = llvm::map_to_vector(Elements, [&](const Expr *Element) {
    return cast<llvm::Constant>(B.CreateZExt(getConstant(B, cast<ConstantExpr>(Element)), Type));
  });
  llvm::GlobalVariable *Table = M.Globals.createConstant(
      "table.", llvm::ConstantArray::get(llvm::ArrayType::get(Type, Values.size()), Values));
  Table->setUnnamedAddr(llvm::GlobalValue::UnnamedAddr::Global);
  return Table;
}

void FunctionEmitter::emitAggregate(const AggregateExpr *E, Value *Destination) {
  const auto *Record = dyn_cast<RecordType>(E->Type);
  if (llvm::Constant *Table = Record ? nullptr : tryEmitConstantArray(E->Parts))
    return B.copy(Destination, Table, E->Type);
  llvm::Type *Lowered = M.Types.getMemoryType(E->Type);
  for (auto [Index, Part] : llvm::enumerate(E->Parts)) {
    Builder::TemporaryScope Temporaries(B);
    if (Record && Record->Foreign) {
      emitInitialization(Part, getForeignField(B, Destination, Record, Record->Fields[Index]));
      continue;
    }
    emitInitialization(
        Part, {B.CreateConstInBoundsGEP2_32(Lowered, Destination, 0, Index, "part"), Part->Type,
               Record ? M.Aliases.get(Record->Fields[Index]) : M.Aliases.getElementOf(E->Type)});
  }
}

void FunctionEmitter::emitRoutineValue(const RoutineExpr *E, Value *Destination) {
  const FunctionDecl *Routine = E->Function;
  llvm::Function *Code = M.Adapters.getRoutineCode(Routine, E->Range.Begin);
  // An indirect call may reach any routine of its type whose address is taken.
  M.Stack.addCall(M.Types.getSignature(cast<RoutineType>(E->Type)).Type, Code);
  B.storeTagged(Code, Destination, M.Aliases.Link);
  B.storeTagged(Routine->Parent ? Variables.getLinkTo(Routine->Parent) : M.Null,
                B.CreateStructGEP(M.Types.getRoutineValueType(), Destination, 1, "link.addr"),
                M.Aliases.Link);
}

} // namespace mincc::codegen
