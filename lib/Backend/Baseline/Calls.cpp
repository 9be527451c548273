// Translates calls by the System V convention, which LLVM's `fastcc` also follows on x86-64. RBP is
// the only callee-saved register in use, so no other is saved.
#include "Translator.h"

#include "../Linkage.h"

#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace mincc::backend::baseline {
namespace {

/// Assigns registers to arguments in order. Returns std::nullopt for a stack argument.
class ArgumentRegisters {
public:
  std::optional<Register> assignNext(const Type *T) {
    static constexpr Register IntegerRegisters[] = {RDI, RSI, RDX, RCX, R8, R9};
    constexpr unsigned FloatRegisterCount = 8;
    if (T->isFloatingPointTy() && UsedFloatCount != FloatRegisterCount)
      return static_cast<Register>(UsedFloatCount++);
    if (!T->isFloatingPointTy() && UsedIntegerCount != std::size(IntegerRegisters))
      return IntegerRegisters[UsedIntegerCount++];
    return std::nullopt;
  }

private:
  unsigned UsedIntegerCount = 0, UsedFloatCount = 0;
};

} // namespace

static bool isSupportedSignature(const FunctionType *Type, CallingConv::ID Convention,
                                 AttributeList List) {
  return !Type->isVarArg() && (Convention == CallingConv::C || Convention == CallingConv::Fast) &&
         !List.hasAttrSomewhere(Attribute::ByVal) && !List.hasAttrSomewhere(Attribute::Nest) &&
         !List.hasFnAttr(Attribute::ReturnsTwice);
}

void Translator::lowerFormalArguments() {
  if (!isSupportedSignature(F.getFunctionType(), F.getCallingConv(), F.getAttributes()))
    return bailOut();
  ArgumentRegisters Registers;
  int32_t Offset = Frame::SlotSize; // The caller's frame pointer, and then the return address.
  for (Argument &Parameter : F.args()) {
    std::optional<Register> Reg = Registers.assignNext(Parameter.getType());
    if (!Reg)
      Code.emit(Move, Width::Bits64, RAX, {RBP, Offset += Frame::SlotSize});
    else if (Parameter.getType()->isFloatingPointTy())
      Code.emit(MoveFromSSE, Width::Bits64, *Reg, RAX);
    else
      Code.emit(Move, Width::Bits64, RAX, *Reg);
    truncate(RAX, Parameter.getType());
    define(Parameter);
  }
}

void Translator::lowerCallArguments(CallBase &Call, unsigned Count) {
  ArgumentRegisters Registers;
  unsigned StackArgumentCount = 0;
  for (unsigned Index = 0; Index != Count; ++Index) {
    Value *Actual = Call.getArgOperand(Index);
    std::optional<Register> Reg = Registers.assignNext(Actual->getType());
    if (Reg && Actual->getType()->isFloatingPointTy())
      loadFloat(*Reg, Actual);
    else if (getBitWidth(Actual->getType()) < 32 && Call.paramHasAttr(Index, Attribute::SExt))
      loadSigned(Reg.value_or(R11), Actual);
    else
      load(Reg.value_or(R11), Actual);
    if (!Reg)
      Code.emit(Store, Width::Bits64, R11, Slots.getOutgoingSlot(StackArgumentCount++));
  }
}

void Translator::visitCallBase(CallBase &Call) {
  if (Call.isInlineAsm() || Call.getIntrinsicID() != Intrinsic::not_intrinsic ||
      !isSupportedSignature(Call.getFunctionType(), Call.getCallingConv(), Call.getAttributes()))
    return bailOut();
  const auto *Invoke = dyn_cast<InvokeInst>(&Call);
  if (Invoke)
    emitPhiCopies(Call.getParent(), Invoke->getUnwindDest());
  lowerCallArguments(Call, Call.arg_size());
  if (auto *Callee = dyn_cast<Function>(Call.getCalledOperand())) {
    Code.emitCall(externalizeSymbol(*Callee));
  } else {
    load(R11, Call.getCalledOperand());
    Code.emit(CallIndirect, Width::Bits32, R11);
  }
  Calls.push_back({Code.getPosition(), Call.getDebugLoc().get(),
                   Invoke ? std::optional(Invoke->getUnwindDest()->getNumber()) : std::nullopt});
  if (Liveness)
    Liveness->addCall();

  if (Call.getType()->isFloatingPointTy())
    moveFloatToRAX(Call.getType());
  else if (!Call.getType()->isVoidTy())
    truncate(RAX, Call.getType());
  define(Call);
  if (Invoke) {
    emitPhiCopies(Call.getParent(), Invoke->getNormalDest());
    emitBranchTo(Invoke->getNormalDest());
  }
}

void Translator::visitReturnInst(ReturnInst &I) {
  if (Value *Result = I.getReturnValue()) {
    if (Result->getType()->isFloatingPointTy())
      loadFloat(XMM0, Result);
    else if (F.hasRetAttribute(Attribute::SExt))
      loadSigned(RAX, Result);
    else
      load(RAX, Result);
  }
  Code.emitEpilogue();
}

/// Calls \p Symbol with the intrinsic's arguments except the last, the volatile flag.
void Translator::emitLibraryCall(IntrinsicInst &I, StringRef Symbol) {
  lowerCallArguments(I, I.arg_size() - 1);
  Code.emitCall(Symbol);
  ValueInRAX = nullptr;
}

void Translator::visitIntrinsicInst(IntrinsicInst &I) {
  switch (I.getIntrinsicID()) {
  case Intrinsic::assume:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
    return;
  case Intrinsic::memcpy:
  case Intrinsic::memmove:
    return emitLibraryCall(I, "memmove"); // A value may be assigned to itself.
  case Intrinsic::memset:
    return emitLibraryCall(I, "memset");
  case Intrinsic::frameaddress:
    if (!cast<Constant>(I.getArgOperand(0))->isNullValue())
      return bailOut();
    Code.emit(Move, Width::Bits64, RAX, RBP);
    return define(I);
  case Intrinsic::addressofreturnaddress:
    Code.emit(LoadAddress, Width::Bits64, RAX, {RBP, Frame::SlotSize});
    return define(I);
  case Intrinsic::sadd_with_overflow:
    return emitOverflowIntrinsic(Add, I);
  case Intrinsic::ssub_with_overflow:
    return emitOverflowIntrinsic(Subtract, I);
  case Intrinsic::smul_with_overflow:
    return emitOverflowIntrinsic(Multiply, I);
  default:
    return bailOut();
  }
}

void Translator::emitOverflowIntrinsic(Opcode Operation, IntrinsicInst &I) {
  if (getBitWidth(I.getArgOperand(0)->getType()) < 32)
    return bailOut();
  emitIntegerOperation(Operation, I.getArgOperand(0), I.getArgOperand(1));
  defineAggregateMember(I, 0);
  Code.emitSetCC(Overflow);
  defineAggregateMember(I, 1);
}

void Translator::visitLandingPadInst(LandingPadInst &I) { defineAggregateMember(I, 0); }

/// An aggregate has no slot. Stores RAX to the slot of each extractvalue of member \p Index.
void Translator::defineAggregateMember(Instruction &Aggregate, unsigned Index) {
  for (User *U : Aggregate.users()) {
    auto *Member = dyn_cast<ExtractValueInst>(U);
    if (!Member || Member->getParent() != Aggregate.getParent())
      return bailOut();
    if (Member->getIndices().front() == Index)
      Code.emit(Store, Width::Bits64, RAX, Slots.getSlot(Member));
  }
}

void Translator::visitExtractValueInst(ExtractValueInst &I) {
  if (!isa<IntrinsicInst, LandingPadInst>(I.getAggregateOperand()))
    bailOut();
}

} // namespace mincc::backend::baseline
