// Moves values between slots and registers, and translates blocks and the jumps between them.
#include "Translator.h"

#include "../Linkage.h"
#include "mincc/IRSupport/Attributes.h"

using namespace llvm;

namespace mincc::backend::baseline {

Translator::Translator(Function &F)
    : F(F), Layout(F.getDataLayout()),
      Liveness(usesHeap(*F.getParent()) ? std::make_optional<SlotLiveness>(F.getMaxBlockNumber())
                                        : std::nullopt),
      Code(F.getMaxBlockNumber(), Liveness ? &*Liveness : nullptr), Slots(F) {}

unsigned Translator::getBitWidth(const Type *T) {
  if (T->isPointerTy() && T->getPointerAddressSpace() == 0)
    return 64;
  if (T->isFloatTy() || T->isDoubleTy())
    return T->isFloatTy() ? 32 : 64;
  if (T->isIntegerTy() && is_contained({1U, 8U, 16U, 32U, 64U}, T->getIntegerBitWidth()))
    return T->getIntegerBitWidth();
  bailOut();
  return 64;
}

Width Translator::getWidth(const Value *V) {
  return getBitWidth(V->getType()) == 64 ? Width::Bits64 : Width::Bits32;
}

bool Translator::isUsedOnlyByNext(const Instruction &I) {
  return I.hasOneUse() && I.user_back() == I.getNextNode() && !isa<PHINode>(I.user_back());
}

Operand Translator::getOperandFor(Value *V) { return V == ValueInRAX ? RAX : Slots.getSlot(V); }

/// Returns the address that \p V denotes if it is an alloca or a global plus a constant offset.
std::optional<Operand> Translator::findStaticAddress(Value *V) {
  if (isa<AllocaInst>(V))
    return Slots.getSlot(V);
  if (!isa<Constant>(V) || isa<ConstantData>(V))
    return std::nullopt;
  if (auto *AsInteger = dyn_cast<PtrToIntOperator>(V); AsInteger && getBitWidth(V->getType()) == 64)
    V = AsInteger->getPointerOperand();
  APInt Offset(64, 0);
  if (V->getType()->isPointerTy() && getBitWidth(V->getType()) == 64)
    V = V->stripAndAccumulateConstantOffsets(Layout, Offset, /*AllowNonInbounds=*/true);
  // LLVM's small code model makes the same assumption about offsets.
  constexpr unsigned MaxOffsetBits = 24;
  auto *Global = dyn_cast<GlobalValue>(V);
  auto *Variable = dyn_cast<GlobalVariable>(V);
  if (!Global ||
      (Global->isThreadLocal() && Global->getThreadLocalMode() != GlobalValue::LocalExecTLSModel) ||
      Global->hasExternalWeakLinkage() || (Variable && Variable->getCodeModel()) ||
      !Offset.isIntN(MaxOffsetBits)) {
    bailOut();
    return Operand(RBP, 0);
  }
  Operand Address(externalizeSymbol(*Global), static_cast<int32_t>(Offset.getZExtValue()));
  Address.IsThreadLocal = Global->isThreadLocal();
  return Address;
}

Operand Translator::getMemoryOperand(Value *Pointer, Register Scratch) {
  if (std::optional<Operand> StaticAddress = findStaticAddress(Pointer))
    return *StaticAddress;
  load(Scratch, Pointer);
  return {Scratch, 0};
}

/// Null pointers and undefined values are zero.
static uint64_t getBitPattern(const ConstantData *Data) {
  if (const auto *Float = dyn_cast<ConstantFP>(Data))
    return Float->getValue().bitcastToAPInt().getLimitedValue();
  return isa<ConstantInt>(Data) ? cast<ConstantInt>(Data)->getLimitedValue() : 0;
}

void Translator::load(Register Target, Value *V) {
  if (Target == RAX && V == ValueInRAX)
    return;
  Width Size = getWidth(V);
  if (const auto *Data = dyn_cast<ConstantData>(V))
    Code.emitMoveImmediate(Target, getBitPattern(Data));
  else if (std::optional<Operand> StaticAddress = findStaticAddress(V); !StaticAddress)
    Code.emit(Move, Size, Target, getOperandFor(V));
  else if (StaticAddress->IsThreadLocal) // LEA ignores the segment.
    bailOut();
  else
    Code.emit(LoadAddress, Width::Bits64, Target, *StaticAddress);
  if (Target == RAX)
    ValueInRAX = V;
}

/// Sign-extends \p V to 64 bits.
void Translator::loadSigned(Register Target, Value *V) {
  unsigned Bits = getBitWidth(V->getType());
  if (const auto *Data = dyn_cast<ConstantData>(V)) {
    Code.emitMoveImmediate(Target, SignExtend64(getBitPattern(Data), Bits));
  } else if (Bits == 1 || Bits == 64 || isa<Constant>(V)) {
    load(Target, V);
    if (Bits == 1)
      Code.emit(Negate, Width::Bits64, Target);
  } else {
    Opcode Extend = Bits == 32 ? SignExtend32 : Bits == 16 ? SignExtend16 : SignExtend8;
    Code.emit(Extend, Width::Bits64, Target, getOperandFor(V));
  }
  if (Target == RAX)
    ValueInRAX = nullptr;
}

void Translator::loadFloat(Register Target, Value *V) {
  load(R11, V);
  Code.emit(MoveToSSE, Width::Bits64, Target, R11);
}

void Translator::truncate(const Operand &Source, const Type *T) {
  unsigned Bits = getBitWidth(T);
  Opcode Load = Bits >= 32 ? Move : Bits == 16 ? ZeroExtend16 : ZeroExtend8;
  if (Bits != 64 || Source.IsMemory || Source.Base != RAX)
    Code.emit(Load, Bits == 64 ? Width::Bits64 : Width::Bits32, RAX, Source);
  if (Bits == 1)
    Code.emitWithImmediate(And, Width::Bits32, RAX, 1);
}

void Translator::define(Value &V) {
  ValueInRAX = &V;
  if (!V.use_empty() && !(isa<Instruction>(V) && isUsedOnlyByNext(cast<Instruction>(V))))
    Code.emit(Store, Width::Bits64, RAX, Slots.getSlot(&V));
}

bool Translator::translate() {
  Code.emitPrologue();
  ArrayRef<Frame::Block> Blocks = Slots.getBlocks();
  for (const auto *Block = Blocks.begin(); Block != Blocks.end() && !HasBailedOut; ++Block) {
    if (Block->Section == CodeSection::Main) {
      const auto *Next = std::find_if(Block + 1, Blocks.end(), [](const Frame::Block &Later) {
        return Later.Section == CodeSection::Main;
      });
      NextMainBlock = Next == Blocks.end() ? nullptr : Next->IR;
    }
    translateBlock(*Block);
  }
  Code.finish(Slots.getSize());
  if (Liveness && !HasBailedOut)
    addStackMaps();
  return !HasBailedOut;
}

void Translator::addStackMaps() {
  auto LiveSlots = Liveness->computeLiveSlots();
  if (!LiveSlots)
    return;
  for (auto [Call, Offsets] : zip_equal(Calls, *LiveSlots)) {
    auto &Ranges = Call.Live.emplace(0, AddressTaken).Ranges;
    for (int32_t Offset : Offsets)
      Ranges.push_back({Offset - Frame::LinkageAreaSize, 1});
  }
}

void Translator::translateBlock(const Frame::Block &Block) {
  Code.switchTo(Block.Section);
  Code.bind(Block.IR->getNumber());
  ValueInRAX = nullptr;
  if (Liveness) {
    Liveness->startBlock(Block.IR->getNumber());
    for (const BasicBlock *Successor : successors(Block.IR))
      Liveness->addSuccessor(Successor->getNumber());
  }
  if (Block.IR->isEntryBlock())
    lowerFormalArguments();
  for (Instruction &I : *Block.IR) {
    visit(I);
    Slots.releaseOperands(I);
  }
}

/// Preserves RAX and the flags. The copies are harmless if the edge is not taken.
void Translator::emitPhiCopies(const BasicBlock *From, const BasicBlock *To) {
  for (const PHINode &Phi : To->phis()) {
    load(R11, Phi.getIncomingValueForBlock(From));
    Code.emit(Store, Width::Bits64, R11, Slots.getIncomingSlot(Phi));
  }
}

void Translator::visitPHINode(PHINode &I) {
  // In a landing pad, RAX holds the exception.
  Code.emit(Move, Width::Bits64, R11, Slots.getIncomingSlot(I));
  Code.emit(Store, Width::Bits64, R11, Slots.getSlot(&I));
}

void Translator::emitBranchTo(const BasicBlock *To) {
  if (To != NextMainBlock)
    Code.emitJump(To->getNumber());
}

void Translator::visitBranchInst(BranchInst &I) {
  for (const BasicBlock *To : I.successors())
    emitPhiCopies(I.getParent(), To);
  if (I.isUnconditional())
    return emitBranchTo(I.getSuccessor(0));
  if (!ConditionInFlags) {
    load(RAX, I.getCondition());
    Code.emitWithImmediate(Compare, Width::Bits32, RAX, 0);
  }
  Condition CC = std::exchange(ConditionInFlags, std::nullopt).value_or(NotEqual);
  if (I.getSuccessor(0) == NextMainBlock)
    return Code.emitJumpIf(static_cast<Condition>(CC ^ 1), I.getSuccessor(1)->getNumber());
  Code.emitJumpIf(CC, I.getSuccessor(0)->getNumber());
  emitBranchTo(I.getSuccessor(1));
}

/// Emits a binary search for RAX among the sorted \p Cases.
void Translator::emitCaseSearch(ArrayRef<std::pair<uint32_t, Label>> Cases, Label Default) {
  if (Cases.empty())
    return Code.emitJump(Default);
  size_t Middle = Cases.size() / 2;
  Code.emitWithImmediate(Compare, Width::Bits32, RAX, static_cast<int32_t>(Cases[Middle].first));
  Code.emitJumpIf(Equal, Cases[Middle].second);
  if (Middle != 0) {
    Label Higher = Code.createLabel();
    Code.emitJumpIf(Above, Higher);
    emitCaseSearch(Cases.take_front(Middle), Default);
    Code.bind(Higher);
  }
  emitCaseSearch(Cases.drop_front(Middle + 1), Default);
}

void Translator::visitSwitchInst(SwitchInst &I) {
  if (getWidth(I.getCondition()) == Width::Bits64)
    return bailOut();
  for (const BasicBlock *To : successors(&I))
    emitPhiCopies(I.getParent(), To);
  SmallVector<std::pair<uint32_t, Label>> Cases;
  for (const auto &Case : I.cases())
    Cases.emplace_back(Case.getCaseValue()->getZExtValue(), Case.getCaseSuccessor()->getNumber());
  sort(Cases);
  load(RAX, I.getCondition());
  emitCaseSearch(Cases, I.getDefaultDest()->getNumber());
}

} // namespace mincc::backend::baseline
