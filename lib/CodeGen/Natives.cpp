// Expands intrinsic natives inline, and calls the others with the C calling convention. Reference
// arguments are null-checked first, so no native receives null.
#include "Natives.h"

#include "BlockingCalls.h"
#include "Checks.h"
#include "Foreign.h"
#include "ModuleEmitter.h"
#include "ObjectModel.h"

namespace mincc::codegen {

static Value *emitIntrinsic(Builder &B, Intrinsic Operation, Value *Operand, llvm::Type *Result) {
  switch (Operation) {
  case Intrinsic::None:
    break;
  case Intrinsic::ByteToCode:
    // Adding one wraps byte 255 around to zero.
    return B.CreateNSWSub(B.CreateZExt(B.CreateAdd(Operand, B.getInt8(1)), Result),
                          llvm::ConstantInt::get(Result, 1));
  case Intrinsic::CodeToByte:
    checkCharacterCode(B, Operand);
    return B.CreateTrunc(Operand, Result);
  }
  llvm_unreachable("not an intrinsic");
}

/// Stores \p Buffer in the thread's cache, and returns the old one. The optimiser does not know
/// that a collection empties the cache, but a value that it forwards across one is a root.
static Value *exchangeCachedBuffer(Builder &B, Value *Buffer) {
  Value *Cache = getThreadVariable(B.M.Output, "mincc_cached_buffer", B.getPtrTy());
  Value *Old = B.CreateLoad(B.getPtrTy(), Cache, "cached");
  B.CreateStore(Buffer, Cache);
  return Old;
}

/// Returns null unless \p Symbol is one of the runtime's operations that exist only inline.
static Value *emitInlineOperation(Builder &B, StringRef Symbol, ArrayRef<Value *> Arguments,
                                  llvm::Type *Result) {
  if (Symbol == "mincc_type_of")
    return emitTypeAsInteger(B, loadVTable(B, Arguments[0]));
  if (Symbol == "mincc_byte_at")
    return B.CreateLoad(Result, B.CreateIntToPtr(Arguments[0], B.getPtrTy()));
  if (Symbol == "mincc_assertions_enabled")
    return llvm::ConstantInt::get(Result, B.M.Options.EnablesAssertions);
  if (Symbol == "mincc_root_slot_count")
    return B.getInt32(B.M.Dispatch.get(B.M.Source.RootClass).Slots.size());
  if (Symbol == "mincc_get_current_thread")
    return B.CreateLoad(Result, getThreadVariable(B.M.Output, "mincc_current_thread", Result));
  if (Symbol == "mincc_cache_buffer" || Symbol == "mincc_take_cached_buffer")
    return exchangeCachedBuffer(B, Arguments.empty() ? B.M.Null : Arguments[0]);
  if (Symbol == "mincc_full_fence")
    return B.CreateFence(llvm::AtomicOrdering::SequentiallyConsistent);
  if (Symbol == "mincc_length_of")
    return loadLength(B, Arguments[0], nullptr);
  if (llvm::is_contained(
          {"mincc_float_bits", "mincc_bits_float", "mincc_double_bits", "mincc_bits_double"},
          Symbol))
    return B.CreateBitCast(Arguments[0], Result);
  return nullptr;
}

/// Returns true for the natives that load or store an integer at a byte offset, unchecked.
static bool isRawAccess(StringRef Symbol) {
  return Symbol == "mincc_load_raw" || Symbol == "mincc_store_raw";
}

/// The arguments are a byte array, an offset from its first element, and for a store, the value.
/// The array may instead be the owner of a file mapping, into which the offset leads. The address
/// is derived from that object too, so that KeepArraysAlivePass retains it.
static Value *emitRawAccess(Builder &B, const FunctionDecl *Native, ArrayRef<Value *> Arguments,
                            llvm::Type *Result) {
  const auto *Array = cast<ArrayType>(Native->Parameters[0]->Type);
  Value *Elements = getElementOfArray(B, Arguments[0], Array, B.getInt32(0)).Address;
  Value *Address = B.CreatePtrAdd(Elements, B.CreateTrunc(Arguments[1], B.M.SizeType));
  llvm::Instruction *Access = nullptr;
  if (Result->isVoidTy())
    Access = B.CreateAlignedStore(Arguments[2], Address, llvm::Align(1));
  else
    Access = B.CreateAlignedLoad(Result, Address, llvm::Align(1));
  Access->setMetadata(llvm::LLVMContext::MD_tbaa, B.M.Aliases.getAnyOfType(Array->Element));
  return Access;
}

Value *emitNativeCall(Builder &B, const FunctionDecl *Native, ArrayRef<Value *> Arguments) {
  ModuleEmitter &M = B.M;
  llvm::Type *Result = M.Types.getValueType(Native->Result);
  if (Native->IsForeign)
    return emitForeignCall(B, Native, Arguments);
  if (Native->Operation != Intrinsic::None)
    return emitIntrinsic(B, Native->Operation, Arguments[0], Result);
  if (isRawAccess(Native->Symbol))
    return emitRawAccess(B, Native, Arguments, Result);
  auto Declared = Arguments.take_back(Native->Parameters.size());
  for (auto [Argument, Parameter] : llvm::zip_equal(Declared, Native->Parameters))
    if (Parameter->Type->isReference())
      checkNotNull(B, Argument);
  if (Value *Inline = emitInlineOperation(B, Native->Symbol, Arguments, Result))
    return Inline;

  // Passing a temporary for a `var` parameter that is only written keeps the variable's address
  // from escaping, so that it can stay in a register.
  NativeEffects Effects = getNativeEffects(Native->Symbol);
  bool WritesOnly = Effects == NativeEffects::StoresInput;
  SmallVector<std::pair<Place, Place>, 1> Outputs;
  SmallVector<Value *, 8> Passed(Arguments);
  for (auto [Argument, Parameter] :
       llvm::zip_equal(MutableArrayRef(Passed).take_back(Declared.size()), Native->Parameters)) {
    const Type *T = Parameter->Type;
    const auto *Array = dyn_cast<ArrayType>(T);
    if (Array && Array->Element->isPrimitive()) {
      Argument = getElementOfArray(B, Argument, Array, B.getInt32(0)).Address;
    } else if (Parameter->Mode == PassingMode::Variable && WritesOnly) {
      Place Variable{Argument, T, M.Aliases.getAnyOfType(T)};
      Argument = B.createTemporary(T);
      Outputs.emplace_back(Place{Argument, T}, Variable);
    }
  }
  // These routines read input, and report invalid input at the line of the call.
  if (!Outputs.empty())
    B.CreateStore(B.getGlobalLineNumber(),
                  getRuntimeVariable(M.Output, "mincc_call_site", B.getInt32Ty()),
                  /*isVolatile=*/true);

  Signature Lowered = M.Types.getSignature(Native);
  llvm::Function *Callee = M.Runtime.getNative(Native);
  if (Effects == NativeEffects::Blocks)
    return emitBlockingCall(B, {Lowered.Type, Callee}, Passed, Lowered.Attributes);
  Value *Call = B.call({Lowered.Type, Callee}, Passed,
                       Callee->isIntrinsic() ? llvm::AttributeList() : Lowered.Attributes);
  for (const auto &[Temporary, Variable] : Outputs)
    B.store(B.load(Temporary), Variable);
  return Call;
}

} // namespace mincc::codegen
