// Emits basic blocks, stack slots, memory accesses and calls.
#include "Builder.h"

#include "Atomics.h"
#include "ModuleEmitter.h"

namespace mincc::codegen {

using llvm::AllocaInst;
using llvm::LLVMContext;

Builder::Builder(ModuleEmitter &M, llvm::Function *F, SourceLoc Loc)
    : Builder(M, BasicBlock::Create(M.Context, "entry", F), Loc) {
  M.Stack.addFunction(F, Loc);
}

Builder::Builder(ModuleEmitter &M, BasicBlock *Block, SourceLoc Loc)
    : IRBuilder(Block), M(M), Function(Block->getParent()), CurrentLoc(Loc), LastHotBlock(Block) {}

llvm::ConstantInt *Builder::getGlobalLineNumber() {
  return getInt32(M.Lines.getGlobalLineNumber(CurrentLoc));
}

llvm::DebugLoc Builder::getDebugLoc(SourceLoc Loc) const {
  if (!DebugScope)
    return M.Lines.getDebugLoc(Function, Loc);
  auto [Line, Column] = M.Debug->getLineAndColumn(Loc);
  return llvm::DILocation::get(Context, Line, Column, DebugScope);
}

void Builder::startBlock(BasicBlock *Block) {
  jump(Block);
  Block->insertInto(Function, LastHotBlock->getNextNode());
  LastHotBlock = Block;
  SetInsertPoint(Block);
}

bool Builder::startBlockIfUsed(BasicBlock *Block) {
  if (!Block->use_empty()) {
    startBlock(Block);
    return true;
  }
  delete Block;
  return isReachable();
}

void Builder::jump(BasicBlock *Target) {
  if (isReachable())
    CreateBr(Target);
  ClearInsertionPoint();
}

void Builder::branch(Value *Condition, BasicBlock *IfTrue, BasicBlock *IfFalse) {
  CreateCondBr(Condition, IfTrue, IfFalse);
  ClearInsertionPoint();
}

void Builder::emitUnreachable() {
  CreateUnreachable();
  ClearInsertionPoint();
}

Value *Builder::merge(ArrayRef<std::pair<Value *, BasicBlock *>> Results) {
  Value *First = Results.front().first;
  if (!First || First->getType()->isVoidTy())
    return nullptr;
  if (Results.size() == 1)
    return First;
  llvm::PHINode *Merged = CreatePHI(First->getType(), Results.size());
  for (auto [Result, From] : Results)
    Merged->addIncoming(Result, From);
  return Merged;
}

Value *Builder::selectForFinallyCopy(unsigned Copy, Value *IfEqual, Value *Otherwise) {
  if (!FinallyCopy)
    return Copy == 0 ? IfEqual : Otherwise;
  Value *Current = CreateLoad(getInt32Ty(), FinallyCopy, "copy");
  return CreateSelect(CreateICmpEQ(Current, getInt32(Copy)), IfEqual, Otherwise);
}

void Builder::emitUnlikelyBranch(Value *Condition, const Twine &Name,
                                 llvm::function_ref<void()> Body) {
  BasicBlock *Unlikely = createBlock(Name), *Done = createBlock(Name + ".done");
  CreateCondBr(Condition, Unlikely, Done, M.UnlikelyWeights);
  ClearInsertionPoint();
  startBlock(Unlikely);
  Body();
  startBlock(Done);
}

void Builder::emitCountedLoop(Value *Count, llvm::function_ref<void(Value *)> Body) {
  BasicBlock *Preheader = GetInsertBlock();
  BasicBlock *Header = createBlock("each"), *BodyBlock = createBlock("each.body");
  BasicBlock *Done = createBlock("each.end");
  startBlock(Header);
  llvm::PHINode *Index = CreatePHI(Count->getType(), 2, "index");
  Index->addIncoming(llvm::Constant::getNullValue(Count->getType()), Preheader);
  branch(CreateICmpNE(Index, Count), BodyBlock, Done);
  startBlock(BodyBlock);
  Body(Index);
  Value *Next = CreateNUWAdd(Index, llvm::ConstantInt::get(Count->getType(), 1));
  Index->addIncoming(Next, GetInsertBlock());
  jump(Header);
  startBlock(Done);
}

Value *Builder::emitIf(Value *Condition, const Twine &Name, llvm::function_ref<Value *()> Then,
                       Value *Otherwise) {
  if (const auto *Constant = dyn_cast<llvm::ConstantInt>(Condition))
    return Constant->isOne() ? Then() : Otherwise;
  BasicBlock *ConditionBlock = GetInsertBlock();
  BasicBlock *ThenBlock = createBlock(Name), *Done = createBlock(Name + ".end");
  branch(Condition, ThenBlock, Done);
  startBlock(ThenBlock);
  Value *Result = Then();
  ThenBlock = GetInsertBlock();
  startBlock(Done);
  return merge({{Otherwise, ConditionBlock}, {Result, ThenBlock}});
}

BasicBlock *Builder::createColdBlock(const Twine &Name, llvm::function_ref<void()> Fail) {
  InsertPointGuard KeepInsertPoint(*this);
  BasicBlock *Block = BasicBlock::Create(Context, Name, Function);
  BasicBlock *SavedHotBlock = std::exchange(LastHotBlock, Block);
  SetInsertPoint(Block);
  Fail();
  LastHotBlock = SavedHotBlock;
  return Block;
}

BasicBlock *Builder::getSharedColdBlock(RuntimeFunction Kind, const Twine &Name,
                                        llvm::function_ref<void()> Fail) {
  auto &Shared = CurrentHandler ? CurrentHandler->SharedFailures : SharedFailures;
  BasicBlock *&Block = Shared[{std::to_underlying(Kind), M.Lines.getGlobalLineNumber(CurrentLoc)}];
  if (!Block)
    Block = createColdBlock(Name, Fail);
  return Block;
}

void Builder::branchToFailure(Value *Failed, BasicBlock *Failure, BasicBlock *Next) {
  // No branch weights are needed: LLVM predicts that a path to `unreachable` is not taken.
  BasicBlock *Passed = Next ? Next : createBlock("ok");
  branch(Failed, Failure, Passed);
  if (!Next)
    startBlock(Passed);
}

AllocaInst *Builder::createStackSlot(llvm::Type *Type, const Twine &Name) {
  BasicBlock &Entry = Function->getEntryBlock();
  auto *Slot = new AllocaInst(Type, 0, nullptr, M.Output.getDataLayout().getABITypeAlign(Type));
  Slot->insertInto(&Entry, LastSlot ? std::next(LastSlot->getIterator()) : Entry.begin());
  Slot->setName(Name);
  return LastSlot = Slot;
}

AllocaInst *Builder::createTemporary(const mincc::Type *T) {
  llvm::Type *Type = M.Types.getMemoryType(T);
  // Small temporaries are not reused, because SROA handles single-use allocas better.
  constexpr uint64_t MaxUnsharedSize = 256;
  if (M.Layout.getValue(T).Size <= MaxUnsharedSize)
    return createStackSlot(Type, "temporary");
  auto &Free = FreeTemporaries[Type];
  LiveTemporaries.push_back(Free.empty() ? createStackSlot(Type, "temporary")
                                         : Free.pop_back_val());
  return LiveTemporaries.back();
}

Builder::TemporaryScope::~TemporaryScope() {
  while (B.LiveTemporaries.size() != Start) {
    AllocaInst *Slot = B.LiveTemporaries.pop_back_val();
    B.FreeTemporaries[Slot->getAllocatedType()].push_back(Slot);
  }
}

llvm::LoadInst *Builder::loadTagged(llvm::Type *Type, Value *Address, llvm::MDNode *Tag,
                                    const Twine &Name) {
  llvm::LoadInst *Load = CreateLoad(Type, Address, Name);
  if (Tag) {
    Load->setMetadata(LLVMContext::MD_tbaa, Tag);
    // Every variable, field and element is zero-initialised.
    Load->setMetadata(LLVMContext::MD_noundef, llvm::MDNode::get(Context, {}));
  }
  return Load;
}

llvm::StoreInst *Builder::storeTagged(Value *Scalar, Value *Address, llvm::MDNode *Tag) {
  llvm::StoreInst *Store = CreateStore(Scalar, Address);
  Store->setMetadata(LLVMContext::MD_tbaa, Tag);
  return Store;
}

llvm::LoadInst *Builder::loadConstant(llvm::Type *Type, Value *Address, const Twine &Name) {
  llvm::LoadInst *Load = CreateLoad(Type, Address, Name);
  if (M.Options.Optimize)
    Load->setMetadata(LLVMContext::MD_invariant_load, llvm::MDNode::get(Context, {}));
  return Load;
}

Value *Builder::load(const Place &From, const Twine &Name) {
  llvm::LoadInst *Load =
      loadTagged(M.Types.getMemoryType(From.Type), From.Address, From.AliasTag, Name);
  if (From.IsPacked)
    Load->setAlignment(llvm::Align(1));
  applyOrdering(*this, *Load, From.Ordering);
  if (!From.Type->isBoolean())
    return Load;
  return CreateTrunc(Load, getInt1Ty(), "", /*IsNUW=*/true);
}

void Builder::store(Value *Scalar, const Place &To) {
  if (To.Type->isBoolean())
    Scalar = CreateZExt(Scalar, getInt8Ty());
  if (To.IsPacked)
    CreateAlignedStore(Scalar, To.Address, llvm::Align(1));
  else
    applyOrdering(*this, *storeTagged(Scalar, To.Address, To.AliasTag), To.Ordering);
}

void Builder::copy(Value *To, Value *From, const mincc::Type *T) {
  llvm::Align Alignment = M.Types.getAlignment(T);
  CreateMemCpy(To, Alignment, From, Alignment, M.getSize(M.Layout.getValue(T).Size));
}

void Builder::clear(const Place &Target) {
  const mincc::Type *T = Target.Type;
  if (isKeptInMemory(T))
    CreateMemSet(Target.Address, getInt8(0), M.getSize(M.Layout.getValue(T).Size),
                 M.Types.getAlignment(T));
  else
    store(llvm::Constant::getNullValue(M.Types.getValueType(T)), Target);
}

/// Each landing pad is a catch-all. The handler's code tests the class of the exception.
BasicBlock *Builder::getLandingPad() {
  if (CurrentHandler->LandingPad)
    return CurrentHandler->LandingPad;
  Function->setPersonalityFn(M.Runtime.get(RuntimeFunction::Personality));
  return CurrentHandler->LandingPad = createColdBlock("landing", [&] {
           llvm::LandingPadInst *Pad =
               CreateLandingPad(llvm::StructType::get(getPtrTy(), getInt32Ty()), 1);
           Pad->addClause(M.Null);
           emitThrow(CreateExtractValue(Pad, 0, "exception"));
         });
}

llvm::CallBase *Builder::call(llvm::FunctionCallee Callee, ArrayRef<Value *> Arguments,
                              llvm::AttributeList Attributes) {
  const auto *Target = dyn_cast<llvm::Function>(Callee.getCallee());
  llvm::CallBase *Call = nullptr;
  if (CurrentHandler && (!Target || !Target->doesNotThrow())) {
    BasicBlock *Returned = createBlock("returned");
    Call = CreateInvoke(Callee, Returned, getLandingPad(), Arguments);
    ClearInsertionPoint();
    startBlock(Returned);
  } else {
    Call = CreateCall(Callee, Arguments);
  }
  Call->setAttributes(Attributes);
  if (IsInThrowOperand) {
    Call->addFnAttr(llvm::Attribute::Cold);
    Call->addFnAttr(llvm::Attribute::get(Context, InlineCostAttribute, ColdCallInlineCost));
  }
  Call->setDebugLoc(getDebugLoc(CurrentLoc));
  // A stack trace takes the line from the return address, so each line needs its own call.
  if (Call->getDebugLoc() && !(Target && Target->isIntrinsic()))
    Call->setCannotMerge();
  return Call;
}

llvm::CallBase *Builder::call(RuntimeFunction Callee, ArrayRef<Value *> Arguments) {
  return call(M.Runtime.get(Callee), Arguments);
}

llvm::CallBase *Builder::callDirectly(llvm::Function *Callee, ArrayRef<Value *> Arguments) {
  M.Stack.addCall(Function, Callee);
  return call(Callee, Arguments);
}

Handler Builder::emitTryRegion(llvm::function_ref<void()> Body) {
  Handler Inner{createStackSlot(getPtrTy(), "exception.addr"), createBlock("thrown")};
  Handler *Outer = std::exchange(CurrentHandler, &Inner);
  Body();
  CurrentHandler = Outer;
  return Inner;
}

void Builder::emitThrow(Value *Exception) {
  if (CurrentHandler) {
    CreateStore(Exception, CurrentHandler->Exception);
    jump(CurrentHandler->Entry);
  } else {
    call(RuntimeFunction::Throw, {Exception});
    emitUnreachable();
  }
}

} // namespace mincc::codegen
