// Lowers arithmetic, comparisons and numeric conversions.
#include "Arithmetic.h"

#include "Checks.h"
#include "ModuleEmitter.h"

namespace mincc::codegen {

using llvm::CmpInst;
using llvm::ConstantInt;
using llvm::Instruction;

llvm::Constant *getConstant(Builder &B, const ConstantExpr *E) {
  llvm::Type *Type = B.M.Types.getValueType(E->Type);
  if (Type->isFloatingPointTy())
    return llvm::ConstantFP::get(Type, E->getFloat());
  return B.getInt(llvm::APInt(64, E->Bits).trunc(Type->getIntegerBitWidth()));
}

Value *emitUnary(Builder &B, UnaryOp Op, Value *Operand) {
  if (Op == UnaryOp::Not)
    return B.CreateNot(Operand);
  return Operand->getType()->isFloatingPointTy() ? B.CreateFNeg(Operand) : B.CreateNeg(Operand);
}

namespace {

/// Lowers one binary expression whose operands have been emitted.
struct BinaryEmitter {
  Builder &B;
  const BinaryExpr *E;
  Value *Left, *Right;

  bool isFloat() const { return Left->getType()->isFloatingPointTy(); }
  Value *getInteger(int64_t Number) const {
    return ConstantInt::getSigned(Left->getType(), Number);
  }

  Value *emitComparison(CmpInst::Predicate IntegerOp, CmpInst::Predicate FloatOp) const {
    if (isFloat())
      return B.CreateFCmp(FloatOp, Left, Right);
    if (!isSigned(E->Left->Type))
      IntegerOp = llvm::ICmpInst::getUnsignedPredicate(IntegerOp);
    return B.CreateICmp(IntegerOp, Left, Right);
  }

  Value *emitShift(Instruction::BinaryOps Opcode) const {
    Value *Count = B.CreateZExtOrTrunc(Right, Left->getType());
    return B.CreateBinOp(Opcode, Left,
                         B.CreateAnd(Count, Left->getType()->getIntegerBitWidth() - 1));
  }

  Value *emitOverflowChecked(abi::Operation Operation, llvm::Intrinsic::ID WithOverflow) const {
    Value *Pair = B.CreateIntrinsic(WithOverflow, {Left->getType()}, {Left, Right});
    Value *Result = B.CreateExtractValue(Pair, 0);
    Value *Overflowed = B.CreateExtractValue(Pair, 1, "overflowed");
    if (std::optional<int64_t> Max = B.M.Source.MaxInteger) {
      Value *IsAboveMax = B.CreateICmpSGT(Result, getInteger(*Max));
      Value *IsOutOfRange = B.CreateOr(IsAboveMax, B.CreateICmpSLT(Result, getInteger(-*Max)));
      Overflowed = B.CreateOr(Overflowed, IsOutOfRange);
    }
    checkOverflow(B, Overflowed, Operation, Operation == abi::Operation::Multiply ? Left : Result,
                  Right);
    return Result;
  }

  /// An overflow-checked multiplication of double-word integers takes dozens of instructions. The
  /// fast path is for single-word operands, whose product cannot overflow.
  Value *emitDoubleWordMultiply() const {
    auto Narrow = [&](Value *V) {
      return B.CreateSExt(B.CreateTrunc(V, B.M.SizeType), V->getType());
    };
    Value *NarrowLeft = Narrow(Left), *NarrowRight = Narrow(Right),
          *Product = B.CreateMul(NarrowLeft, NarrowRight);
    Value *IsLeftLarge = B.CreateICmpNE(NarrowLeft, Left);
    return B.emitIf(
        B.CreateOr(IsLeftLarge, B.CreateICmpNE(NarrowRight, Right)), "multiply.large",
        [&] {
          return emitOverflowChecked(abi::Operation::Multiply, llvm::Intrinsic::smul_with_overflow);
        },
        Product);
  }

  Value *emitArithmetic(Instruction::BinaryOps IntegerOp, Instruction::BinaryOps FloatOp,
                        abi::Operation Operation, llvm::Intrinsic::ID WithOverflow) const {
    if (isFloat())
      return B.CreateBinOp(FloatOp, Left, Right);
    return E->OnOverflow == Overflow::Fail ? emitOverflowChecked(Operation, WithOverflow)
                                           : B.CreateBinOp(IntegerOp, Left, Right);
  }

  /// A floating-point remainder is exact, so computing it in `double` is correct for `float` too.
  Value *emitFloatRemainder() const {
    Value *Result = B.call(RuntimeFunction::Remainder, {B.CreateFPExt(Left, B.getDoubleTy()),
                                                        B.CreateFPExt(Right, B.getDoubleTy())});
    return B.CreateFPTrunc(Result, Left->getType());
  }

  /// `sdiv` and `srem` are undefined for the minimum integer and -1, so that divisor is special.
  Value *emitDivision(Instruction::BinaryOps IntegerOp, Instruction::BinaryOps FloatOp) const {
    if (isFloat())
      return FloatOp == Instruction::FRem ? emitFloatRemainder() : B.CreateFDiv(Left, Right);
    checkDivisor(B, Right);
    Value *IsNotMinusOne = B.CreateICmpNE(Right, getInteger(-1));
    auto Divide = [&] { return B.CreateBinOp(IntegerOp, Left, Right); };
    if (IsNotMinusOne == B.getTrue())
      return Divide();
    if (E->Op == BinaryOp::Remainder)
      return B.emitIf(IsNotMinusOne, "remainder", Divide, getInteger(0));
    if (E->OnOverflow == Overflow::Wrap || B.M.Source.MaxInteger)
      return B.emitIf(IsNotMinusOne, "divide", Divide, B.CreateNeg(Left));
    Value *Min = getInteger(llvm::minIntN(Left->getType()->getIntegerBitWidth()));
    Value *IsMin = B.CreateICmpEQ(Left, Min);
    checkOverflow(B, B.CreateAnd(IsMin, B.CreateNot(IsNotMinusOne)), abi::Operation::Divide, Min,
                  getInteger(-1));
    return Divide();
  }

  Value *emit() const {
    switch (E->Op) {
    case BinaryOp::Add:
      return emitArithmetic(Instruction::Add, Instruction::FAdd, abi::Operation::Add,
                            llvm::Intrinsic::sadd_with_overflow);
    case BinaryOp::Subtract:
      return emitArithmetic(Instruction::Sub, Instruction::FSub, abi::Operation::Subtract,
                            llvm::Intrinsic::ssub_with_overflow);
    case BinaryOp::Multiply:
      if (E->OnOverflow == Overflow::Fail && !B.M.Source.MaxInteger &&
          Left->getType()->isIntegerTy(2 * B.M.SizeType->getBitWidth()))
        return emitDoubleWordMultiply();
      return emitArithmetic(Instruction::Mul, Instruction::FMul, abi::Operation::Multiply,
                            llvm::Intrinsic::smul_with_overflow);
    case BinaryOp::Divide:
      return emitDivision(Instruction::SDiv, Instruction::FDiv);
    case BinaryOp::Remainder:
      return emitDivision(Instruction::SRem, Instruction::FRem);
    case BinaryOp::ShiftLeft:
      return emitShift(Instruction::Shl);
    case BinaryOp::ShiftRight:
      return emitShift(Instruction::AShr);
    case BinaryOp::ShiftRightUnsigned:
      return emitShift(Instruction::LShr);
    case BinaryOp::And:
      return B.CreateAnd(Left, Right);
    case BinaryOp::Or:
      return B.CreateOr(Left, Right);
    case BinaryOp::Xor:
      return B.CreateXor(Left, Right);
    case BinaryOp::Equal:
      return emitComparison(CmpInst::ICMP_EQ, CmpInst::FCMP_OEQ);
    case BinaryOp::NotEqual:
      return emitComparison(CmpInst::ICMP_NE, CmpInst::FCMP_UNE);
    case BinaryOp::Less:
      return emitComparison(CmpInst::ICMP_SLT, CmpInst::FCMP_OLT);
    case BinaryOp::LessEqual:
      return emitComparison(CmpInst::ICMP_SLE, CmpInst::FCMP_OLE);
    case BinaryOp::Greater:
      return emitComparison(CmpInst::ICMP_SGT, CmpInst::FCMP_OGT);
    case BinaryOp::GreaterEqual:
      return emitComparison(CmpInst::ICMP_SGE, CmpInst::FCMP_OGE);
    }
    llvm_unreachable("unknown operator");
  }
};

} // namespace

Value *emitBinary(Builder &B, const BinaryExpr *E, Value *Left, Value *Right) {
  B.setSourceLoc(getExprLoc(E));
  return BinaryEmitter{B, E, Left, Right}.emit();
}

Value *emitNumericConversion(Builder &B, Value *Operand, const Type *From, const Type *To) {
  llvm::Type *Result = B.M.Types.getValueType(To);
  if (From->Kind == TypeKind::Float && To->Kind == TypeKind::Integer)
    return B.CreateIntrinsic(llvm::Intrinsic::fptosi_sat, {Result, Operand->getType()}, {Operand});
  return B.CreateCast(llvm::CastInst::getCastOpcode(Operand, isSigned(From), Result, isSigned(To)),
                      Operand, Result);
}

} // namespace mincc::codegen
