// Chooses the ordering of each shared access, and lowers the atomic operations of the class
// library.
#include "Atomics.h"

#include "ModuleEmitter.h"

namespace mincc::codegen {

using llvm::AtomicOrdering;

/// Only the optimiser distinguishes an unordered access from an ordinary one.
static bool needsUnorderedAccesses(const ModuleEmitter &M) {
  return M.Source.hasThreads() && M.Options.Optimize;
}

AtomicOrdering getOrdering(ModuleEmitter &M, const ValueDecl *Variable) {
  if (M.Source.hasThreads() && Variable->isVolatile())
    return AtomicOrdering::SequentiallyConsistent;
  // JLS 17.7 allows a 64-bit value to be accessed in two halves.
  bool IsUnordered = needsUnorderedAccesses(M) && !Variable->isFinal() &&
                     M.Layout.getValue(Variable->Type).Size <= M.Layout.Target.PointerSize;
  return IsUnordered ? AtomicOrdering::Unordered : AtomicOrdering::NotAtomic;
}

AtomicOrdering getOrdering(ModuleEmitter &M, const ArrayType *Array) {
  return needsUnorderedAccesses(M) && Array->Element->isReference() ? AtomicOrdering::Unordered
                                                                    : AtomicOrdering::NotAtomic;
}

/// LLVM infers `memory(argmem: readwrite)` for a function whose atomic accesses are all to its
/// arguments, and then moves other accesses across its calls. A fence prevents that inference, and
/// one that is limited to a single thread generates no code.
static void emitCompilerFence(Builder &B) {
  if (B.M.Options.Optimize)
    B.CreateFence(AtomicOrdering::AcquireRelease, llvm::SyncScope::SingleThread);
}

static llvm::Align getNaturalAlignment(const Builder &B, llvm::Type *Type) {
  return llvm::Align(B.M.Output.getDataLayout().getTypeStoreSize(Type));
}

void applyOrdering(Builder &B, llvm::Instruction &Access, AtomicOrdering Ordering) {
  if (Ordering == AtomicOrdering::NotAtomic)
    return;
  llvm::setLoadStoreAlignment(&Access, getNaturalAlignment(B, llvm::getLoadStoreType(&Access)));
  if (auto *Load = dyn_cast<llvm::LoadInst>(&Access))
    Load->setAtomic(Ordering);
  else
    cast<llvm::StoreInst>(Access).setAtomic(Ordering);
  if (Ordering != AtomicOrdering::Unordered)
    emitCompilerFence(B);
}

/// What a lambda or an inner class captures is in fields without a name.
static bool hasFinalField(const ClassDecl *Class) {
  auto IsFinal = [](const FieldDecl *Field) { return Field->isFinal() || !Field->Range.isValid(); };
  return Class && (llvm::any_of(Class->Fields, IsFinal) || hasFinalField(Class->getSuperclass()));
}

void freezeFinalFields(Builder &B, Value *Object, const ClassDecl *Class) {
  if (needsUnorderedAccesses(B.M) && hasFinalField(Class))
    B.CreateCall(B.M.Runtime.get(RuntimeFunction::Freeze), Object);
}

namespace {

/// A read-modify-write operation on one place. Its operands and results have the place's type in
/// registers.
class AtomicUpdate {
public:
  AtomicUpdate(Builder &B, const Place &Target)
      : B(B), Target(Target), MemoryType(B.M.Types.getMemoryType(Target.Type)) {}

  /// Returns the old value.
  Value *emitModify(llvm::AtomicRMWInst::BinOp Operation, Value *Operand) {
    if (!B.M.Source.hasThreads()) {
      Value *Old = B.load(Target, "old");
      B.store(Operation == llvm::AtomicRMWInst::Add ? B.CreateAdd(Old, Operand) : Operand, Target);
      return Old;
    }
    Value *Old = B.CreateAtomicRMW(Operation, Target.Address, widen(Operand),
                                   getNaturalAlignment(B, MemoryType), Target.Ordering);
    emitCompilerFence(B);
    return B.CreateTrunc(Old, Operand->getType());
  }

  /// Returns the old value, and whether it was \p Expected.
  std::pair<Value *, Value *> emitCompareExchange(Value *Expected, Value *New) {
    if (!B.M.Source.hasThreads()) {
      Value *Old = B.load(Target, "old");
      Value *IsEqual = B.CreateICmpEQ(Old, Expected);
      B.store(B.CreateSelect(IsEqual, New, Old), Target);
      return {Old, IsEqual};
    }
    Value *WideExpected = widen(Expected), *WideNew = widen(New);
    Value *Result =
        B.CreateAtomicCmpXchg(Target.Address, WideExpected, WideNew,
                              getNaturalAlignment(B, MemoryType), Target.Ordering, Target.Ordering);
    emitCompilerFence(B);
    Value *Old = B.CreateTrunc(B.CreateExtractValue(Result, 0), New->getType());
    return {Old, B.CreateExtractValue(Result, 1)};
  }

private:
  Value *widen(Value *Operand) { return B.CreateZExt(Operand, MemoryType); }

  Builder &B;
  const Place &Target;
  llvm::Type *MemoryType;
};

} // namespace

Value *emitAtomicOperation(Builder &B, const FunctionDecl *Operation, Place Target,
                           ArrayRef<Value *> Operands) {
  StringRef Name = Operation->Symbol;
  if (B.M.Source.hasThreads())
    Target.Ordering = Name == "mincc_atomic_store_release" ? AtomicOrdering::Release
                                                           : AtomicOrdering::SequentiallyConsistent;
  if (Operands.empty())
    return B.load(Target);
  if (Operation->Result->isVoid()) {
    B.store(Operands[0], Target);
    return nullptr;
  }
  AtomicUpdate Update(B, Target);
  if (Operands.size() == 1)
    return Update.emitModify(Name == "mincc_atomic_add" ? llvm::AtomicRMWInst::Add
                                                        : llvm::AtomicRMWInst::Xchg,
                             Operands[0]);
  auto [Old, IsEqual] = Update.emitCompareExchange(Operands[0], Operands[1]);
  return Name == "mincc_atomic_compare_and_set" ? IsEqual : Old;
}

} // namespace mincc::codegen
