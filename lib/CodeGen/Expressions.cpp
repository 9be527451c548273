// Lowers scalar expressions and conditions. There is an insertion block before and after each.
#include "Arithmetic.h"
#include "Checks.h"
#include "Foreign.h"
#include "FunctionEmitter.h"

namespace mincc::codegen {

Value *FunctionEmitter::emitScalar(const Expr *E) {
  DebugFrame::Region InNode = Debug.enter(E);
  return visit(E, [&](const auto *Node) { return emit(Node); });
}

Value *FunctionEmitter::emit(const Expr *) { llvm_unreachable("not a scalar value"); }

Value *FunctionEmitter::emit(const ConstantExpr *E) { return getConstant(B, E); }

Value *FunctionEmitter::emit(const StringExpr *E) { return M.Globals.getLiteral(E); }

Value *FunctionEmitter::emit(const NullExpr *) { return M.Null; }

Value *FunctionEmitter::emit(const LoadExpr *E) {
  const auto *Use = dyn_cast<VariableExpr>(E->Place);
  if (!Use)
    return B.load(emitPlace(E->Place));
  if (Value *Bound = Variables.getBoundValue(Use->Variable))
    return Bound;
  Value *Loaded = B.load(emitPlace(Use), Use->Variable->Name.str());
  if (Use->Variable == Function->This)
    cast<llvm::LoadInst>(Loaded)->setMetadata(llvm::LLVMContext::MD_nonnull,
                                              llvm::MDNode::get(M.Context, {}));
  return Loaded;
}

Value *FunctionEmitter::emit(const UnaryExpr *E) {
  return emitUnary(B, E->Op, emitScalar(E->Operand));
}

Value *FunctionEmitter::emit(const BinaryExpr *E) {
  if (E->Left->Type->isAggregate()) {
    Value *Left = emitAddress(E->Left, [&] { return M.SideEffects.mayModifyVariables(E->Right); });
    Value *Right = emitAddress(E->Right, [] { return false; });
    Value *Equal = M.Equality.emitEqual(B, E->Left->Type, Left, Right);
    return E->Op == BinaryOp::Equal ? Equal : B.CreateNot(Equal);
  }
  Value *Left = emitScalar(E->Left);
  Value *Right = emitScalar(E->Right);
  return emitBinary(B, E, Left, Right);
}

/// Terminates the insertion block. Logical operators become short-circuit branches.
void FunctionEmitter::emitBranch(const Expr *Condition, BasicBlock *IfTrue, BasicBlock *IfFalse) {
  DebugFrame::Region InNode = Debug.enter(Condition);
  if (const auto *Not = dyn_cast<UnaryExpr>(Condition))
    return emitBranch(Not->Operand, IfFalse, IfTrue);
  if (const auto *Logical = dyn_cast<LogicalExpr>(Condition)) {
    bool IsAnd = Logical->Op == LogicalOp::And;
    BasicBlock *Right = B.createBlock(IsAnd ? "and.right" : "or.right");
    emitBranch(Logical->Left, IsAnd ? Right : IfTrue, IsAnd ? IfFalse : Right);
    if (B.startBlockIfUsed(Right))
      emitBranch(Logical->Right, IfTrue, IfFalse);
    return;
  }
  Value *Result = emitScalar(Condition);
  if (const auto *Constant = dyn_cast<llvm::ConstantInt>(Result))
    B.jump(Constant->isOne() ? IfTrue : IfFalse);
  else
    B.branch(Result, IfTrue, IfFalse);
}

/// Emits `Condition ? Then() : Else()`. Returns null if the arms have no value.
Value *FunctionEmitter::emitConditional(const Expr *Condition, llvm::function_ref<Value *()> Then,
                                        llvm::function_ref<Value *()> Else) {
  BasicBlock *Starts[] = {B.createBlock("cond.true"), B.createBlock("cond.false")};
  BasicBlock *End = B.createBlock("cond.end");
  emitBranch(Condition, Starts[0], Starts[1]);
  SmallVector<std::pair<Value *, BasicBlock *>, 2> Results;
  for (auto [Start, EmitArm] : {std::pair(Starts[0], Then), std::pair(Starts[1], Else)}) {
    if (!B.startBlockIfUsed(Start))
      continue;
    Value *Result = EmitArm();
    Results.emplace_back(Result, B.GetInsertBlock());
    B.jump(End);
  }
  B.startBlock(End);
  return B.merge(Results);
}

Value *FunctionEmitter::emit(const LogicalExpr *E) {
  auto Right = [&] { return emitScalar(E->Right); };
  if (E->Op == LogicalOp::And)
    return emitConditional(E->Left, Right, [&] { return B.getFalse(); });
  return emitConditional(E->Left, [&] { return B.getTrue(); }, Right);
}

Value *FunctionEmitter::emit(const ConditionalExpr *E) {
  return emitConditional(
      E->Condition, [&] { return emitScalar(E->Then); }, [&] { return emitScalar(E->Else); });
}

Value *FunctionEmitter::emit(const ConvertExpr *E) {
  if (E->Operand->isPlace())
    return emitPlace(E->Operand).Address;
  if (E->Operand->Type->isAggregate())
    return emitAddress(E->Operand, [] { return true; });
  Value *Operand = emitScalar(E->Operand);
  switch (E->ConversionKind) {
  case Conversion::Numeric:
    return emitNumericConversion(B, Operand, E->Operand->Type, E->Type);
  case Conversion::Checked:
    B.setSourceLoc(E->Range.Begin);
    return emitCheckedConversion(B, Operand, E->Operand->Type, E->Type);
  case Conversion::Address:
    return emitElementsAddress(B, Operand, cast<ArrayType>(E->Operand->Type));
  case Conversion::NoOp:
    break;
  case Conversion::Downcast:
    B.setSourceLoc(E->Range.Begin);
    checkCast(B, Operand, E->Type);
    break;
  case Conversion::NonNull:
    B.setSourceLoc(E->Range.Begin);
    checkNotNull(B, Operand, E);
    break;
  }
  return Operand;
}

/// The rest of the expression needs an insertion block even if \p S always throws.
void FunctionEmitter::emitStmtInExpression(const Stmt *S) {
  emitStmt(S);
  if (!B.isReachable())
    B.startBlock(B.createBlock("unreachable"));
}

Value *FunctionEmitter::emit(const BlockExpr *E) {
  emitStmtInExpression(E->Body);
  return E->Value ? emitScalar(E->Value) : nullptr;
}

} // namespace mincc::codegen
