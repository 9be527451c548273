// Translates loads, stores, address computations, arithmetic and conversions.
#include "Translator.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;

namespace mincc::backend::baseline {

void Translator::visitAllocaInst(AllocaInst &I) {
  if (!I.isStaticAlloca() || I.getAlign() > Frame::StackAlignment || !Slots.addVariable(I))
    return bailOut();
  auto IsAccess = [&](const Use &U) {
    return isa<LoadInst>(U.getUser()) ||
           (isa<StoreInst>(U.getUser()) && U.getOperandNo() == StoreInst::getPointerOperandIndex());
  };
  if (Liveness && !all_of(I.uses(), IsAccess))
    AddressTaken.push_back({Slots.getSlot(&I).Offset - Frame::LinkageAreaSize,
                            static_cast<uint32_t>(*I.getAllocationSize(Layout) / Frame::SlotSize)});
}

/// On x86, an ordinary load has every atomic ordering, and a store all but the strongest.
void Translator::visitLoadInst(LoadInst &I) {
  truncate(getMemoryOperand(I.getPointerOperand(), RAX), I.getType());
  define(I);
}

void Translator::visitStoreInst(StoreInst &I) {
  if (I.getOrdering() == AtomicOrdering::SequentiallyConsistent)
    return bailOut();
  Value *Stored = I.getValueOperand();
  Operand Target = getMemoryOperand(I.getPointerOperand(), RCX);
  load(RAX, Stored);
  unsigned Bits = getBitWidth(Stored->getType());
  Code.emit(Bits >= 32 ? Store : Bits == 16 ? Store16 : Store8, getWidth(Stored), RAX, Target);
}

void Translator::visitGetElementPtrInst(GetElementPtrInst &I) {
  if (!I.getType()->isPointerTy())
    return bailOut();
  load(RDX, I.getPointerOperand());
  uint64_t Offset = 0;
  for (auto Step = gep_type_begin(I), End = gep_type_end(I); Step != End; ++Step) {
    const auto *Const = dyn_cast<ConstantInt>(Step.getOperand());
    if (StructType *Record = Step.getStructTypeOrNull()) {
      Offset += Layout.getStructLayout(Record)->getElementOffset(Const->getZExtValue());
      continue;
    }
    uint64_t Stride = Step.getSequentialElementStride(Layout);
    if (Const) {
      Offset += Stride * Const->getSExtValue();
      continue;
    }
    if (!isUInt<31>(Stride))
      return bailOut();
    loadSigned(RCX, Step.getOperand());
    Code.emit(MultiplyByImmediate, Width::Bits64, RCX, RCX);
    Code.emitInt32(Stride);
    Code.emit(Add, Width::Bits64, RDX, RCX);
  }
  if (!isInt<32>(static_cast<int64_t>(Offset)))
    return bailOut();
  Code.emit(LoadAddress, Width::Bits64, RAX, {RDX, static_cast<int32_t>(Offset)});
  define(I);
}

/// If the result is narrower than 32 bits, the higher bits of RAX are unspecified afterwards.
void Translator::emitIntegerOperation(Opcode Operation, Value *Left, Value *Right) {
  Width Size = getWidth(Left);
  const auto *Const = dyn_cast<ConstantInt>(Right);
  if (Const && Operation != Multiply && Const->getValue().isIntN(31)) {
    load(RAX, Left);
    Code.emitWithImmediate(Operation, Size, RAX, static_cast<int32_t>(Const->getZExtValue()));
  } else {
    load(RCX, Right);
    load(RAX, Left);
    Code.emit(Operation, Size, RAX, RCX);
  }
  ValueInRAX = nullptr;
}

static uint32_t addScalarPrefix(Opcode Operation, const Type *T) {
  return Operation | (T->isFloatTy() ? ScalarSingle : ScalarDouble);
}

void Translator::emitFloatOperation(Opcode Operation, Value *Left, Value *Right) {
  loadFloat(XMM0, Left);
  loadFloat(XMM1, Right);
  Code.emit(addScalarPrefix(Operation, Left->getType()), Width::Bits32, XMM0, XMM1);
}

/// Moves XMM0 to RAX.
void Translator::moveFloatToRAX(const Type *T) {
  Code.emit(MoveFromSSE, getBitWidth(T) == 64 ? Width::Bits64 : Width::Bits32, XMM0, RAX);
}

void Translator::emitShift(UnaryOpcode Operation, BinaryOperator &I) {
  load(RCX, I.getOperand(1));
  if (I.getOpcode() == Instruction::AShr)
    loadSigned(RAX, I.getOperand(0));
  else
    load(RAX, I.getOperand(0));
  Code.emit(Operation, getWidth(&I), RAX);
}

void Translator::emitDivision(BinaryOperator &I) {
  if (I.getOpcode() == Instruction::SDiv || I.getOpcode() == Instruction::SRem) {
    loadSigned(RCX, I.getOperand(1));
    loadSigned(RAX, I.getOperand(0));
    Code.emitCqo();
    Code.emit(SignedDivide, getWidth(&I), RCX);
  } else {
    load(RCX, I.getOperand(1));
    load(RAX, I.getOperand(0));
    Code.emitMoveImmediate(RDX, 0);
    Code.emit(UnsignedDivide, getWidth(&I), RCX);
  }
  if (I.getOpcode() == Instruction::SRem || I.getOpcode() == Instruction::URem)
    Code.emit(Move, getWidth(&I), RAX, RDX);
}

void Translator::emitBinaryOperation(BinaryOperator &I) {
  Value *Left = I.getOperand(0), *Right = I.getOperand(1);
  switch (I.getOpcode()) {
  case Instruction::Add:
    return emitIntegerOperation(Add, Left, Right);
  case Instruction::Sub:
    return emitIntegerOperation(Subtract, Left, Right);
  case Instruction::Mul:
    return emitIntegerOperation(Multiply, Left, Right);
  case Instruction::And:
    return emitIntegerOperation(And, Left, Right);
  case Instruction::Or:
    return emitIntegerOperation(Or, Left, Right);
  case Instruction::Xor:
    return emitIntegerOperation(Xor, Left, Right);
  case Instruction::Shl:
    return emitShift(ShiftLeft, I);
  case Instruction::LShr:
    return emitShift(ShiftRight, I);
  case Instruction::AShr:
    return emitShift(ShiftRightSigned, I);
  case Instruction::SDiv:
  case Instruction::SRem:
  case Instruction::UDiv:
  case Instruction::URem:
    return emitDivision(I);
  case Instruction::FAdd:
    return emitFloatOperation(FloatAdd, Left, Right);
  case Instruction::FSub:
    return emitFloatOperation(FloatSubtract, Left, Right);
  case Instruction::FMul:
    return emitFloatOperation(FloatMultiply, Left, Right);
  case Instruction::FDiv:
    return emitFloatOperation(FloatDivide, Left, Right);
  default:
    return bailOut();
  }
}

void Translator::visitBinaryOperator(BinaryOperator &I) {
  emitBinaryOperation(I);
  if (I.getType()->isFloatingPointTy())
    moveFloatToRAX(I.getType());
  else if (getBitWidth(I.getType()) < 32)
    truncate(RAX, I.getType());
  define(I);
}

void Translator::visitUnaryOperator(UnaryOperator &I) {
  assert(I.getOpcode() == Instruction::FNeg && "FNeg is the only unary operator");
  load(RAX, I.getOperand(0));
  Code.emitMoveImmediate(RCX, uint64_t{1} << (getBitWidth(I.getType()) - 1));
  Code.emit(Xor, getWidth(&I), RAX, RCX);
  define(I);
}

void Translator::visitICmpInst(ICmpInst &I) {
  // In the order of LLVM's predicates.
  static constexpr Condition Conditions[] = {Equal, NotEqual,     Above,   AboveOrEqual,
                                             Below, BelowOrEqual, Greater, GreaterOrEqual,
                                             Less,  LessOrEqual};
  Value *Left = I.getOperand(0), *Right = I.getOperand(1);
  if (I.isSigned() && getBitWidth(Left->getType()) < 32) {
    loadSigned(RCX, Right);
    loadSigned(RAX, Left);
    Code.emit(Compare, Width::Bits32, RAX, RCX);
  } else {
    emitIntegerOperation(Compare, Left, Right);
  }
  Condition CC = Conditions[I.getPredicate() - CmpInst::FIRST_ICMP_PREDICATE];
  if (isUsedOnlyByNext(I) && isa<BranchInst>(I.user_back())) {
    ConditionInFlags = CC;
    return;
  }
  Code.emitSetCC(CC);
  define(I);
}

void Translator::visitFCmpInst(FCmpInst &I) {
  // Indexed by the immediate of CMPSS and CMPSD.
  static constexpr CmpInst::Predicate Encodable[] = {
      CmpInst::FCMP_OEQ, CmpInst::FCMP_OLT, CmpInst::FCMP_OLE, CmpInst::FCMP_UNO,
      CmpInst::FCMP_UNE, CmpInst::FCMP_UGE, CmpInst::FCMP_UGT, CmpInst::FCMP_ORD};
  bool SwapsOperands = !is_contained(Encodable, I.getPredicate());
  const auto *Match = find(Encodable, SwapsOperands ? I.getSwappedPredicate() : I.getPredicate());
  if (Match == std::end(Encodable))
    return bailOut();
  emitFloatOperation(FloatCompare, I.getOperand(SwapsOperands ? 1 : 0),
                     I.getOperand(SwapsOperands ? 0 : 1));
  Code.emitByte(Match - Encodable);
  moveFloatToRAX(I.getType());
  truncate(RAX, I.getType());
  define(I);
}

void Translator::visitCastInst(CastInst &I) {
  Value *Source = I.getOperand(0);
  switch (I.getOpcode()) {
  case Instruction::ZExt:
  case Instruction::Trunc:
  case Instruction::BitCast:
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
    load(RAX, Source);
    if (getBitWidth(I.getType()) < getBitWidth(Source->getType()))
      truncate(RAX, I.getType());
    break;
  case Instruction::SExt:
    loadSigned(RAX, Source);
    truncate(RAX, I.getType());
    break;
  case Instruction::SIToFP:
    loadSigned(RAX, Source);
    Code.emit(addScalarPrefix(FloatFromInteger, I.getType()), Width::Bits64, XMM0, RAX);
    moveFloatToRAX(I.getType());
    break;
  case Instruction::FPExt:
  case Instruction::FPTrunc:
    loadFloat(XMM0, Source);
    Code.emit(addScalarPrefix(FloatResize, Source->getType()), Width::Bits32, XMM0, XMM0);
    moveFloatToRAX(I.getType());
    break;
  default:
    return bailOut();
  }
  define(I);
}

void Translator::visitSelectInst(SelectInst &I) {
  load(RDX, I.getCondition());
  load(RCX, I.getTrueValue());
  load(RAX, I.getFalseValue());
  Code.emitWithImmediate(Compare, Width::Bits32, RDX, 0);
  Code.emit(MoveIfNotEqual, Width::Bits64, RAX, RCX);
  define(I);
}

} // namespace mincc::backend::baseline
