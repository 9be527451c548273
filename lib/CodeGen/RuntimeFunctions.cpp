// The types and attributes of the runtime's functions. Its buffers and tables count as memory that
// compiled code cannot reach, so variables stay in registers across these calls.
#include "RuntimeFunctions.h"

#include "mincc/Runtime/ABI.h"

#include "llvm/Support/ModRef.h"

namespace mincc::codegen {

using llvm::Attribute;
using llvm::Function;
using llvm::MemoryEffects;

static bool isRuntimeSymbol(StringRef Symbol) { return Symbol.starts_with("mincc_"); }

Function *RuntimeFunctions::declare(StringRef Symbol, llvm::FunctionType *Type) {
  // The program's own names are internal, so a conflicting one can be renamed.
  if (llvm::GlobalValue *Existing = Output.getNamedValue(Symbol)) {
    if (!Existing->hasLocalLinkage())
      return cast<Function>(Existing);
    Existing->setName(Symbol + ".user");
  }
  Function *F = Function::Create(Type, Function::ExternalLinkage, Symbol, Output);
  F->setDSOLocal(isRuntimeSymbol(Symbol));
  return F;
}

Function *RuntimeFunctions::declare(StringRef Symbol, llvm::Type *Result,
                                    ArrayRef<llvm::Type *> Parameters) {
  return declare(Symbol, llvm::FunctionType::get(Result, Parameters, /*isVarArg=*/false));
}

Function *RuntimeFunctions::declareFailure(StringRef Symbol, ArrayRef<llvm::Type *> Values) {
  SmallVector<llvm::Type *> Parameters = {llvm::Type::getInt32Ty(Output.getContext())};
  llvm::append_range(Parameters, Values);
  Function *F = declare(Symbol, llvm::Type::getVoidTy(Output.getContext()), Parameters);
  // The LangRef counts only the accesses that can be observed outside a function. No code of the
  // module runs after these, so a function with checks can still be pure.
  F->setMemoryEffects(MemoryEffects::argMemOnly(llvm::ModRefInfo::Ref));
  F->setDoesNotReturn();
  F->setDoesNotThrow();
  F->addFnAttr(Attribute::Cold);
  F->addFnAttr(NeverCollectsAttribute);
  F->addFnAttr(InlineCostAttribute, ColdCallInlineCost);
  return F;
}

/// To the optimiser an allocation is a calloc that also reads memory, as a collection does, and
/// that may terminate the program. A collection writes nothing that a program can see, nor do the
/// handlers that create its errors. Write barriers are inserted after all code motion.
Function *RuntimeFunctions::declareAllocator(StringRef Symbol, ArrayRef<llvm::Type *> Parameters) {
  llvm::LLVMContext &Context = Output.getContext();
  Function *F = declare(Symbol, llvm::PointerType::getUnqual(Context), Parameters);
  Output.setModuleFlag(llvm::Module::Warning, UsesHeapFlag, 1);
  F->setMemoryEffects(MemoryEffects::readOnly() | MemoryEffects::inaccessibleMemOnly());
  if (!Catches)
    F->setDoesNotThrow();
  F->addFnAttrs(llvm::AttrBuilder(Context)
                    .addAllocKindAttr(llvm::AllocFnKind::Alloc | llvm::AllocFnKind::Zeroed)
                    .addAllocSizeAttr(0, std::nullopt)
                    .addAttribute("alloc-family", "mincc"));
  F->addRetAttrs(llvm::AttrBuilder(Context)
                     .addAttribute(Attribute::NoAlias)
                     .addAttribute(Attribute::NonNull)
                     .addAlignmentAttr(abi::ObjectAlignment));
  return F;
}

Function *RuntimeFunctions::declareQuery(StringRef Symbol, llvm::Type *Result,
                                         ArrayRef<llvm::Type *> Parameters) {
  Function *F = declare(Symbol, Result, Parameters);
  F->setMemoryEffects(MemoryEffects::argMemOnly(llvm::ModRefInfo::Ref));
  F->setDoesNotThrow();
  F->setWillReturn();
  F->addFnAttr(NeverCollectsAttribute);
  if (Result->isIntegerTy(1))
    F->addRetAttr(Attribute::ZExt);
  return F;
}

/// It may access any memory, since other threads' stores become visible in it.
Function *RuntimeFunctions::declareSynchronization(StringRef Symbol, llvm::Type *Result,
                                                   ArrayRef<llvm::Type *> Parameters) {
  Function *F = declare(Symbol, Result, Parameters);
  F->setDoesNotThrow();
  return F;
}

static Function *markNotCapturing(Function *F) {
  F->addParamAttr(0, Attribute::getWithCaptureInfo(F->getContext(), llvm::CaptureInfo::none()));
  return F;
}

Function *RuntimeFunctions::create(RuntimeFunction Kind) {
  llvm::LLVMContext &Context = Output.getContext();
  llvm::Type *Void = llvm::Type::getVoidTy(Context);
  llvm::Type *Bool = llvm::Type::getInt1Ty(Context);
  llvm::Type *Int32 = llvm::Type::getInt32Ty(Context);
  llvm::Type *Int64 = llvm::Type::getInt64Ty(Context);
  llvm::Type *Size = Output.getDataLayout().getIntPtrType(Context);
  llvm::Type *Pointer = llvm::PointerType::getUnqual(Context);
  switch (Kind) {
  case RuntimeFunction::FailNull:
    return declareFailure("mincc_fail_null", {});
  case RuntimeFunction::FailIndex:
    return declareFailure("mincc_fail_index", {Int64, Int64});
  case RuntimeFunction::FailLength:
    return declareFailure("mincc_fail_length", {Int32});
  case RuntimeFunction::FailDivision:
    return declareFailure("mincc_fail_division", {});
  case RuntimeFunction::FailOverflow:
    return declareFailure("mincc_fail_overflow", {Int32, Int64, Int64});
  case RuntimeFunction::FailCharacter:
    return declareFailure("mincc_fail_character", {Int64});
  case RuntimeFunction::FailClass:
    return declareFailure("mincc_fail_class", {Pointer});
  case RuntimeFunction::FailFit:
    return declareFailure("mincc_fail_fit", {Int64, Int32, Pointer});
  case RuntimeFunction::FailStack:
    return declareFailure("mincc_fail_stack", {});
  case RuntimeFunction::Start:
    return declare("mincc_start", Void, {Pointer, Int32, Pointer});
  case RuntimeFunction::ExtendStack:
    return declare("mincc_extend_stack", Void, {});
  case RuntimeFunction::NewObject:
    return declareAllocator(NewObjectSymbol, {Size, Int32, Pointer});
  case RuntimeFunction::NewArray:
    return declareAllocator(NewArraySymbol, {Size, Int32, Pointer, Int32});
  case RuntimeFunction::IsSubtype:
    return declareQuery("mincc_is_subtype", Bool, {Pointer, Pointer});
  case RuntimeFunction::CanStore:
    return declareQuery("mincc_can_store", Bool, {Pointer, Pointer});
  case RuntimeFunction::Throw: {
    Function *F = declare("mincc_throw", Void, {Pointer});
    F->setDoesNotReturn();
    if (!Catches)
      F->setDoesNotThrow();
    return F;
  }
  case RuntimeFunction::Personality:
    return declare("mincc_personality", Void, {});
  case RuntimeFunction::KeepAlive: {
    Function *F = declare("mincc_keep_alive", Void, {Pointer});
    addEffects(*F, getNativeEffects(F->getName()));
    return F;
  }
  case RuntimeFunction::StartThreaded:
    return declare(ThreadedStartSymbol, Void, {Pointer, Int32, Pointer, Pointer});
  case RuntimeFunction::EnterMonitor:
    return markNotCapturing(declareSynchronization(EnterMonitorSymbol, Void, {Pointer}));
  case RuntimeFunction::ExitMonitor: {
    Function *F = markNotCapturing(declareSynchronization(ExitMonitorSymbol, Void, {Pointer}));
    F->addFnAttr(NeverCollectsAttribute);
    return F;
  }
  case RuntimeFunction::Freeze: {
    // No store moves across a call that may read all memory, but loads do.
    Function *F = markNotCapturing(declareQuery(FreezeSymbol, Void, {Pointer}));
    F->setMemoryEffects(MemoryEffects::readOnly() | MemoryEffects::inaccessibleMemOnly());
    F->addFnAttr(InlineCostAttribute, "0");
    return F;
  }
  case RuntimeFunction::BeginInitialization:
    return declareSynchronization("mincc_begin_initialization", Int32, {Pointer});
  case RuntimeFunction::EndInitialization:
    return declareSynchronization("mincc_end_initialization", Void, {Pointer, Int32});
  case RuntimeFunction::CaptureFrame:
    return declareSynchronization("mincc_capture_frame", Void, {Pointer});
  case RuntimeFunction::EnterBlocking:
    return declareSynchronization("mincc_enter_blocking", Void, {Pointer});
  case RuntimeFunction::LeaveBlocking:
    return declareSynchronization("mincc_leave_blocking", Void, {});
  case RuntimeFunction::Remainder: {
    llvm::Type *Double = llvm::Type::getDoubleTy(Context);
    return declareQuery("mincc_remainder", Double, {Double, Double});
  }
  case RuntimeFunction::CompareBytes:
    return declareQuery("memcmp", Int32, {Pointer, Pointer, Size});
  }
  llvm_unreachable("unknown runtime function");
}

Function *RuntimeFunctions::get(RuntimeFunction Kind) {
  Function *&F = Declared[static_cast<size_t>(Kind)];
  if (!F)
    F = create(Kind);
  return F;
}

void RuntimeFunctions::addEffects(Function &F, NativeEffects Effects) const {
  if (!mayCollect(Effects) || !Catches)
    F.setDoesNotThrow();
  if (!mayCollect(Effects))
    F.addFnAttr(NeverCollectsAttribute);
  if (Effects == NativeEffects::Pure) {
    F.setDoesNotAccessMemory();
    F.setWillReturn();
    F.setSpeculatable();
  } else if (Effects == NativeEffects::ArgumentsAndRuntime || Effects == NativeEffects::Blocks ||
             Effects == NativeEffects::StoresInput) {
    F.setOnlyAccessesInaccessibleMemOrArgMem();
  }
}

Function *RuntimeFunctions::getNative(const FunctionDecl *Native) {
  Function *&F = Natives[Native];
  if (F)
    return F;
  Signature Lowered = Types.getSignature(Native);
  F = declare(Native->Symbol, Lowered.Type);
  if (F->isIntrinsic() || F->getFunctionType() != Lowered.Type)
    return F;
  F->setAttributes(Lowered.Attributes);
  addEffects(*F, getNativeEffects(Native->Symbol));
  // LLVM would rewrite a call by C's rules, such as pow(8, x) to the less exact exp2(3 * x).
  if (!isRuntimeSymbol(Native->Symbol))
    F->addFnAttr(Attribute::NoBuiltin);
  return F;
}

} // namespace mincc::codegen
