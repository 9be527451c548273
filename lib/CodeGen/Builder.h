// An IRBuilder for one function, extended with structured control flow, stack slots, typed memory
// accesses, and calls that unwind to the enclosing try statement.
#pragma once

#include "RuntimeFunctions.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"

namespace mincc::codegen {

class ModuleEmitter;
using llvm::BasicBlock;
using llvm::Twine;
using llvm::Value;

/// The address and type of a variable, field or element. Clang calls this an LValue.
struct Place {
  Value *Address;
  const mincc::Type *Type;
  llvm::MDNode *AliasTag = nullptr;
  /// For an element of a heap array: the array and its static type.
  Value *Array = nullptr;
  const ArrayType *StaticArrayType = nullptr;
  bool IsPacked = false; ///< True for a misaligned field of a packed C struct.
  /// Other than NotAtomic only if another thread may access it. See getOrdering in Atomics.h.
  llvm::AtomicOrdering Ordering = llvm::AtomicOrdering::NotAtomic;
};

/// The blocks that report failed checks, by RuntimeFunction and global line number.
using FailureBlocks = llvm::DenseMap<std::pair<unsigned, unsigned>, BasicBlock *>;

/// The destination of the exceptions that are thrown in the body of a try statement.
struct Handler {
  llvm::AllocaInst *Exception;
  BasicBlock *Entry;                ///< Entered with the exception stored in Exception.
  BasicBlock *LandingPad = nullptr; ///< Created for the first call that may throw.
  FailureBlocks SharedFailures = FailureBlocks();
};

class Builder : public llvm::IRBuilder<> {
public:
  /// Starts the body of \p F.
  Builder(ModuleEmitter &M, llvm::Function *F, SourceLoc Loc = {});
  /// Appends to \p Block.
  Builder(ModuleEmitter &M, BasicBlock *Block, SourceLoc Loc);

  ModuleEmitter &M;
  llvm::Function *const Function;
  /// True while the operand of a `throw` is emitted. Its calls are marked `cold`.
  bool IsInThrowOperand = false;

  /// Optional: holds the number of the innermost `finally` block's copy. See FinallyCopies.
  llvm::AllocaInst *FinallyCopy = nullptr;
  /// Returns \p IfEqual if the current copy has the number \p Copy, and else \p Otherwise.
  Value *selectForFinallyCopy(unsigned Copy, Value *IfEqual, Value *Otherwise);

  /// The current lexical scope, or null if the function has no debug information.
  llvm::DILocalScope *DebugScope = nullptr;

  /// Sets the source location that later calls and checks report. Ignores an invalid \p Loc.
  void setSourceLoc(SourceLoc Loc) { CurrentLoc = Loc.isValid() ? Loc : CurrentLoc; }
  llvm::ConstantInt *getGlobalLineNumber();
  llvm::DebugLoc getDebugLoc(SourceLoc Loc) const;

  /// Returns true if there is an insertion block. There is none after a terminator.
  bool isReachable() const { return GetInsertBlock() != nullptr; }
  /// Creates a block that is not yet inserted in the function.
  BasicBlock *createBlock(const Twine &Name) { return BasicBlock::Create(Context, Name); }
  /// Inserts \p Block and makes it the insertion block. Any previous one falls through to it.
  void startBlock(BasicBlock *Block);
  /// Like startBlock, but deletes \p Block if it has no uses. Returns isReachable().
  bool startBlockIfUsed(BasicBlock *Block);
  /// Terminates the insertion block, if there is one, with a branch to \p Target.
  void jump(BasicBlock *Target);
  void branch(Value *Condition, BasicBlock *IfTrue, BasicBlock *IfFalse);
  void emitUnreachable();

  /// Merges \p Results, the values from the predecessors of the block just started, with a phi.
  /// Returns null if they are null or void.
  Value *merge(ArrayRef<std::pair<Value *, BasicBlock *>> Results);

  /// Emits `if (Condition) Body()`, with branch weights that mark \p Body unlikely.
  void emitUnlikelyBranch(Value *Condition, const Twine &Name, llvm::function_ref<void()> Body);
  /// Emits a loop that runs \p Body for each index in [0, Count). \p Count is not negative.
  void emitCountedLoop(Value *Count, llvm::function_ref<void(Value *)> Body);
  /// Emits `Condition ? Then() : Otherwise` as a branch, and returns its value.
  Value *emitIf(Value *Condition, const Twine &Name, llvm::function_ref<Value *()> Then,
                Value *Otherwise);

  /// Creates a block at the end of the function. \p Fail emits its body and its terminator.
  BasicBlock *createColdBlock(const Twine &Name, llvm::function_ref<void()> Fail);
  /// Returns the one cold block for failures of \p Kind on this line, which have no operands.
  BasicBlock *getSharedColdBlock(RuntimeFunction Kind, const Twine &Name,
                                 llvm::function_ref<void()> Fail);
  /// Branches to \p Failure if \p Failed, and otherwise continues in \p Next or a new block.
  void branchToFailure(Value *Failed, BasicBlock *Failure, BasicBlock *Next = nullptr);

  /// Creates an alloca in the entry block, which lives as long as the frame.
  llvm::AllocaInst *createStackSlot(llvm::Type *Type, const Twine &Name);
  /// Returns an alloca that lives until the innermost TemporaryScope ends.
  llvm::AllocaInst *createTemporary(const mincc::Type *T);

  /// Lets later statements reuse the large temporaries that are created during its lifetime.
  class TemporaryScope {
  public:
    explicit TemporaryScope(Builder &B) : B(B), Start(B.LiveTemporaries.size()) {}
    TemporaryScope(const TemporaryScope &) = delete;
    TemporaryScope &operator=(const TemporaryScope &) = delete;
    ~TemporaryScope();

  private:
    Builder &B;
    size_t Start;
  };

  // These four access scalars. Tag is a TBAA access tag, or null.
  Value *load(const Place &From, const Twine &Name = "");
  void store(Value *Scalar, const Place &To);
  llvm::LoadInst *loadTagged(llvm::Type *Type, Value *Address, llvm::MDNode *Tag,
                             const Twine &Name = "");
  llvm::StoreInst *storeTagged(Value *Scalar, Value *Address, llvm::MDNode *Tag);
  /// Emits an invariant load from constant memory.
  llvm::LoadInst *loadConstant(llvm::Type *Type, Value *Address, const Twine &Name);
  /// Copies a value of type \p T. \p To and \p From must be equal or not overlap.
  void copy(Value *To, Value *From, const mincc::Type *T);
  void clear(const Place &Target);

  /// Emits an `invoke` if \p Callee may throw and there is a current handler, and else a `call`.
  llvm::CallBase *call(llvm::FunctionCallee Callee, ArrayRef<Value *> Arguments,
                       llvm::AttributeList Attributes = {});
  llvm::CallBase *call(RuntimeFunction Callee, ArrayRef<Value *> Arguments);
  /// Calls a function of the module, and adds the call to the call graph of StackChecks.
  llvm::CallBase *callDirectly(llvm::Function *Callee, ArrayRef<Value *> Arguments);
  /// Emits \p Body with a new current handler, and returns that. The caller emits its Entry block.
  Handler emitTryRegion(llvm::function_ref<void()> Body);
  /// Terminates the insertion block by throwing \p Exception, which is not null.
  void emitThrow(Value *Exception);

private:
  BasicBlock *getLandingPad();

  SourceLoc CurrentLoc;
  Handler *CurrentHandler = nullptr;
  BasicBlock *LastHotBlock;
  llvm::AllocaInst *LastSlot = nullptr;
  FailureBlocks SharedFailures;
  SmallVector<llvm::AllocaInst *> LiveTemporaries;
  llvm::DenseMap<llvm::Type *, SmallVector<llvm::AllocaInst *, 2>> FreeTemporaries;
};

} // namespace mincc::codegen
