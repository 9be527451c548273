// Each C function is called through a thunk that Clang compiles with mincc's own Signature, so this
// file needs no knowledge of the C ABI.
#include "Foreign.h"

#include "Arithmetic.h"
#include "BlockingCalls.h"
#include "Checks.h"
#include "ModuleEmitter.h"
#include "ObjectModel.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

namespace mincc::codegen {

void emitForeignSetup(Builder &B) {
  if (!B.M.Source.ForeignFunctions.empty())
    B.CreateCall(B.M.Output.getOrInsertFunction("mincc_prepare_for_c", B.getVoidTy()));
}

Value *emitForeignCall(Builder &B, const FunctionDecl *Function, ArrayRef<Value *> Arguments) {
  llvm::FunctionCallee Thunk =
      B.M.Output.getOrInsertFunction(Function->Symbol, B.M.Types.getSignature(Function).Type);
  auto *Declared = cast<llvm::Function>(Thunk.getCallee());
  Declared->addFnAttr(ThunkAttribute);
  Declared->setDoesNotThrow();
  return emitBlockingCall(B, Thunk, Arguments);
}

/// A signed integer of this width can represent every signed or unsigned 64-bit value.
constexpr unsigned ExactBits = 65;

static std::pair<llvm::APInt, llvm::APInt> getRange(unsigned Bits, bool IsSigned) {
  return {llvm::APSInt::getMinValue(Bits, !IsSigned).extend(ExactBits),
          llvm::APSInt::getMaxValue(Bits, !IsSigned).extend(ExactBits)};
}

/// A 64-bit pointer counts as signed, so that every address converts to a signed 64-bit integer.
static bool isTreatedAsSigned(ModuleEmitter &M, const Type *T) {
  return isSigned(T) || (isa<ForeignPointerType>(T) && M.SizeType->getBitWidth() == 64);
}

/// Emits a test that the conversion of \p Integer to the floating-point \p Rounded was inexact.
static Value *emitIsInexact(Builder &B, Value *Integer, bool IsSigned, Value *Rounded) {
  Value *RoundTrip =
      B.CreateIntrinsic(IsSigned ? llvm::Intrinsic::fptosi_sat : llvm::Intrinsic::fptoui_sat,
                        {Integer->getType(), Rounded->getType()}, {Rounded});
  // The largest integer is rounded up, and saturation would hide that.
  unsigned Bits = Integer->getType()->getIntegerBitWidth() - IsSigned;
  Value *AboveMax = llvm::ConstantFP::get(Rounded->getType(), std::ldexp(1.0, Bits));
  Value *Differs = B.CreateICmpNE(RoundTrip, Integer);
  return B.CreateOr(Differs, B.CreateFCmpOEQ(Rounded, AboveMax));
}

Value *emitCheckedConversion(Builder &B, Value *Operand, const Type *From, const Type *To) {
  ModuleEmitter &M = B.M;
  bool IsSigned = isTreatedAsSigned(M, From);
  if (isa<ForeignPointerType>(From))
    Operand = B.CreatePtrToInt(Operand, M.SizeType);
  if (To->Kind == TypeKind::Float) {
    Value *Rounded = emitNumericConversion(B, Operand, From, To);
    checkRepresentable(B, emitIsInexact(B, Operand, IsSigned, Rounded), Operand, IsSigned, To);
    return Rounded;
  }

  llvm::Type *Result = isa<ForeignPointerType>(To) ? M.SizeType : M.Types.getValueType(To);
  unsigned Bits = Operand->getType()->getIntegerBitWidth();
  auto [SourceMin, SourceMax] = getRange(Bits, IsSigned);
  auto [Min, Max] = getRange(Result->getIntegerBitWidth(), isTreatedAsSigned(M, To));
  if (M.Source.MaxInteger && !To->IsForeign) {
    Max = llvm::APInt(ExactBits, *M.Source.MaxInteger);
    Min = -Max;
  }
  Value *IsOutOfRange = B.getFalse();
  // A limit is tested only if the operand can exceed it, so the operand's type can represent it.
  if (SourceMin.slt(Min))
    IsOutOfRange = B.CreateICmpSLT(Operand, B.getInt(Min.trunc(Bits)));
  if (SourceMax.sgt(Max))
    IsOutOfRange =
        B.CreateOr(B.CreateICmp(IsSigned ? llvm::CmpInst::ICMP_SGT : llvm::CmpInst::ICMP_UGT,
                                Operand, B.getInt(Max.trunc(Bits))),
                   IsOutOfRange);
  checkRepresentable(B, IsOutOfRange, Operand, IsSigned, To);
  Value *Converted = B.CreateIntCast(Operand, Result, IsSigned);
  return isa<ForeignPointerType>(To) ? B.CreateIntToPtr(Converted, M.PointerType) : Converted;
}

Value *emitElementsAddress(Builder &B, Value *Array, const ArrayType *Type) {
  return B.emitIf(
      emitIsNotNull(B, Array), "elements",
      [&] { return getElementOfArray(B, Array, Type, B.getInt32(0)).Address; }, B.M.Null);
}

Place getForeignField(Builder &B, Value *Base, const RecordType *Record, const FieldDecl *Field) {
  uint64_t Offset = Record->Foreign->Offsets[Field->Index];
  Place Member{B.CreateInBoundsPtrAdd(Base, B.M.getSize(Offset), Field->Name.str() + ".addr"),
               Field->Type, B.M.Aliases.get(Field)};
  Member.IsPacked = llvm::MinAlign(Record->Foreign->Alignment, Offset) <
                    B.M.Layout.getValue(Field->Type).Alignment;
  return Member;
}

} // namespace mincc::codegen
