// Each check is a compare and a branch to a cold block that calls the failure's handler.
#include "Checks.h"

#include "ModuleEmitter.h"
#include "ObjectModel.h"

namespace mincc::codegen {

using llvm::ConstantInt;

static bool isFalse(const Value *Condition) {
  return isa<ConstantInt>(Condition) && cast<ConstantInt>(Condition)->isZero();
}

/// Marks a function that only failed checks call, and that throws or terminates the program.
static void markAsFailurePath(llvm::Function &F) {
  F.setDoesNotReturn();
  F.addFnAttr(llvm::Attribute::Cold);
  F.addFnAttr(llvm::Attribute::NoInline);
  F.addFnAttr(InlineCostAttribute, ColdCallInlineCost);
}

void markFailureHandlers(ModuleEmitter &M) {
  const FailureHandlers &H = M.Source.Handlers;
  for (const FunctionDecl *Handler :
       {H.NullReference, H.NullWithMessage, H.IndexOutOfBounds, H.NegativeLength, H.DivisionByZero,
        H.BadCast, H.BadArrayStore, H.StackOverflow, H.OutOfMemory, H.OutOfRange, H.ClassUnusable,
        H.Uncaught})
    if (Handler)
      markAsFailurePath(*M.Globals.getFunction(Handler));
}

static void emitThrowingCall(Builder &B, llvm::Function *Thrower, ArrayRef<Value *> Arguments) {
  B.call(Thrower, Arguments);
  B.emitUnreachable();
}

void emitHandlerCall(Builder &B, const FunctionDecl *Handler, ArrayRef<Value *> Arguments) {
  emitThrowingCall(B, B.M.Globals.getFunction(Handler), Arguments);
}

static void emitRuntimeFailure(Builder &B, RuntimeFunction Failure, ArrayRef<Value *> Values) {
  llvm::Function *Callee = B.M.Runtime.get(Failure);
  SmallVector<Value *, 4> Arguments = {B.getGlobalLineNumber()};
  for (Value *Reported : Values) {
    llvm::Type *Expected = Callee->getArg(Arguments.size())->getType();
    Arguments.push_back(Expected->isIntegerTy() ? B.CreateSExt(Reported, Expected) : Reported);
  }
  B.call(Callee, Arguments);
  B.emitUnreachable();
}

/// Emits a check that, if \p Failed is true, passes \p Values to \p Handler, or to the runtime
/// function \p Failure if \p Handler is null.
static void emitCheck(Builder &B, Value *Failed, const Twine &Name, const FunctionDecl *Handler,
                      RuntimeFunction Failure, ArrayRef<Value *> Values) {
  if (isFalse(Failed))
    return;
  auto Fail = [&] {
    if (Handler)
      emitHandlerCall(B, Handler, Values);
    else
      emitRuntimeFailure(B, Failure, Values);
  };
  B.branchToFailure(Failed, Values.empty() ? B.getSharedColdBlock(Failure, Name, Fail)
                                           : B.createColdBlock(Name, Fail));
}

static bool isKnownNonNull(const Value *Reference) {
  if (const auto *Load = dyn_cast<llvm::LoadInst>(Reference))
    return Load->hasMetadata(llvm::LLVMContext::MD_nonnull);
  if (const auto *Call = dyn_cast<llvm::CallBase>(Reference))
    return Call->hasRetAttr(llvm::Attribute::NonNull);
  const auto *Parameter = dyn_cast<llvm::Argument>(Reference);
  return isa<llvm::GlobalValue>(Reference) || (Parameter && Parameter->hasNonNullAttr());
}

Value *emitIsNotNull(Builder &B, Value *Reference) {
  return isKnownNonNull(Reference) ? B.getTrue() : B.CreateIsNotNull(Reference, "not.null");
}

void checkNotNull(Builder &B, Value *Reference, const void *Node) {
  if (isKnownNonNull(Reference))
    return;
  const Program &Source = B.M.Source;
  Value *Failed = B.CreateIsNull(Reference, "is.null");
  StringRef Message = Source.NullMessages.lookup(Node);
  if (Message.empty())
    return emitCheck(B, Failed, "null", Source.Handlers.NullReference, RuntimeFunction::FailNull,
                     {});
  Value *Text = B.M.Globals.getCString(Message);
  for (auto [Copy, Variant] : Source.Finallies.Messages.lookup(Node))
    Text = B.selectForFinallyCopy(Copy, B.M.Globals.getCString(Variant), Text);
  emitCheck(B, Failed, "null", Source.Handlers.NullWithMessage, RuntimeFunction::FailNull,
            {emitTypeAsInteger(B, Text)});
}

void checkIndex(Builder &B, Value *Index, Value *Length) {
  // One unsigned comparison also rejects a negative index.
  emitCheck(B, B.CreateICmpUGE(Index, Length, "is.outside"), "out.of.bounds",
            B.M.Source.Handlers.IndexOutOfBounds, RuntimeFunction::FailIndex, {Index, Length});
}

void checkLength(Builder &B, Value *Length) {
  emitCheck(B, B.CreateIsNeg(Length, "is.negative"), "negative.length",
            B.M.Source.Handlers.NegativeLength, RuntimeFunction::FailLength, {Length});
}

void checkDivisor(Builder &B, Value *Divisor) {
  emitCheck(B, B.CreateIsNull(Divisor, "is.zero"), "division.by.zero",
            B.M.Source.Handlers.DivisionByZero, RuntimeFunction::FailDivision, {});
}

void checkCharacterCode(Builder &B, Value *Code) {
  Value *Biased = B.CreateAdd(Code, ConstantInt::get(Code->getType(), 1));
  emitCheck(B, B.CreateICmpUGT(Biased, ConstantInt::get(Code->getType(), UINT8_MAX)),
            "no.character", nullptr, RuntimeFunction::FailCharacter, {Code});
}

void checkOverflow(Builder &B, Value *Overflowed, abi::Operation Operation, Value *Left,
                   Value *Right) {
  emitCheck(B, Overflowed, "overflow", nullptr, RuntimeFunction::FailOverflow,
            {B.getInt32(std::to_underlying(Operation)), Left, Right});
}

void checkRepresentable(Builder &B, Value *IsLossy, Value *Integer, bool IsSigned,
                        const Type *Target) {
  if (isFalse(IsLossy))
    return;
  ModuleEmitter &M = B.M;
  const FunctionDecl *Handler = M.Source.Handlers.OutOfRange;
  std::string Name = toString(Target);
  std::u16string WideName(Name.begin(), Name.end());
  Value *Text = Handler ? M.Globals.getLiteral(M.AST.makeExpr<StringExpr>(
                              {}, M.Source.StringClass->Type, std::u16string_view(WideName)))
                        : M.Globals.getCString(Name);
  emitCheck(B, IsLossy, "out.of.range", Handler, RuntimeFunction::FailFit,
            {B.CreateIntCast(Integer, B.getInt64Ty(), IsSigned), B.getInt32(!IsSigned), Text});
}

void checkCast(Builder &B, Value *Reference, const Type *Target) {
  Value *Failed = B.emitIf(
      emitIsNotNull(B, Reference), "cast",
      [&] { return B.CreateNot(emitIsInstance(B, Reference, Target)); }, B.getFalse());
  const FunctionDecl *Handler = B.M.Source.Handlers.BadCast;
  SmallVector<Value *, 2> Values = {Reference};
  if (Handler)
    Values.push_back(emitTypeAsInteger(B, B.M.VTables.get(Target)));
  emitCheck(B, Failed, "bad.cast", Handler, RuntimeFunction::FailClass, Values);
}

void checkArrayStore(Builder &B, Value *Reference, const Place &Element) {
  if (!Element.Array || isa<llvm::ConstantPointerNull>(Reference) ||
      !B.M.ArrayAllocations.mayAllocateSubtype(Element.StaticArrayType))
    return;
  Value *Actual = loadVTable(B, Element.Array);
  Value *Failed = B.emitIf(
      B.CreateICmpNE(Actual, B.M.VTables.get(Element.StaticArrayType)), "store.check",
      [&] { return B.CreateNot(B.call(RuntimeFunction::CanStore, {Actual, Reference})); },
      B.getFalse());
  emitCheck(B, Failed, "bad.store", B.M.Source.Handlers.BadArrayStore, RuntimeFunction::FailClass,
            {Reference});
}

/// Returns a function that lowers the stack limit and then calls the StackOverflow handler, whose
/// own stack checks would otherwise fail.
static llvm::Function *getStackOverflowThrower(ModuleEmitter &M) {
  llvm::Function *&Thrower = M.StackOverflowThrower;
  if (Thrower)
    return Thrower;
  llvm::Function *Handler = M.Globals.getFunction(M.Source.Handlers.StackOverflow);
  Thrower = M.Globals.createHelper("mincc.stack.overflow", Handler->getFunctionType());
  markAsFailurePath(*Thrower);
  Builder B(M, Thrower);
  B.call(RuntimeFunction::ExtendStack, {});
  emitThrowingCall(B, Handler, {});
  return Thrower;
}

void checkStack(Builder &B, uint64_t ExtraBytes, BasicBlock *Next) {
  ModuleEmitter &M = B.M;
  // The first intrinsic needs no frame pointer, but FastISel handles only the second.
  Value *Frame =
      M.Options.Optimize
          ? B.CreateIntrinsic(llvm::Intrinsic::addressofreturnaddress, {B.getPtrTy()}, {})
          : B.CreateIntrinsic(llvm::Intrinsic::frameaddress, {B.getPtrTy()}, {B.getInt32(0)});
  Value *Limit =
      B.loadTagged(B.getPtrTy(), getThreadVariable(M.Output, StackLimitSymbol, B.getPtrTy()),
                   M.Aliases.StackLimit, "stack.limit");
  Value *Failed = nullptr;
  if (ExtraBytes == 0) {
    Failed = B.CreateICmpULT(Frame, Limit, "is.full");
  } else {
    Value *Top = B.CreatePtrToInt(Frame, M.SizeType);
    Value *Available = B.CreateSub(Top, B.CreatePtrToInt(Limit, M.SizeType), "stack.available");
    uint64_t MaxSize = llvm::maxIntN(M.SizeType->getBitWidth()); // More than any stack limit.
    Failed = B.CreateICmpSLT(Available, M.getSize(std::min(ExtraBytes, MaxSize)));
  }
  BasicBlock *Failure = B.createColdBlock("stack.overflow", [&] {
    if (M.Source.Handlers.StackOverflow)
      emitThrowingCall(B, getStackOverflowThrower(M), {});
    else
      emitRuntimeFailure(B, RuntimeFunction::FailStack, {});
  });
  B.branchToFailure(Failed, Failure, Next);
}

} // namespace mincc::codegen
