// Emits the constant that represents each class or array type at run time: an abi::TypeInfo
// followed by the vtable.
#pragma once

#include "mincc/AST/Program.h"
#include "mincc/IRSupport/ObjectHeader.h"
#include "mincc/Runtime/ABI.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/IRBuilder.h"

namespace mincc::codegen {

class ModuleEmitter;

class VTableEmitter {
public:
  explicit VTableEmitter(ModuleEmitter &M) : M(M) {}

  /// Returns the vtable pointer of the instances of \p Class, which is the address of slot 0.
  llvm::Constant *get(const ClassDecl *Class);
  /// Returns the vtable pointer for the erasure of the reference type \p T.
  llvm::Constant *get(const Type *T);

  /// Returns the bit vector for abi::TypeInfo::Subtypes.
  llvm::Constant *getSubtypeBits(const ClassDecl *Interface);
  llvm::StructType *getTypeInfoType();

  /// Records that some call loads the slot of \p SlotOwner. When optimising, other slots stay
  /// empty, so that a method that is only called directly can be inlined and deleted.
  void useSlot(const FunctionDecl *SlotOwner) { UsedSlotOwners.insert(SlotOwner); }

  /// Fills in the tables. Call this after the last function is emitted.
  void finish();

private:
  struct Table {
    const ClassDecl *Class; ///< Exactly one of these two is set.
    const ArrayType *Array;
    llvm::GlobalVariable *Global;
  };

  llvm::Constant *declare(const ClassDecl *Class, const ArrayType *Array, const std::string &Name);
  ArrayRef<const FunctionDecl *> getSlotOwners(const ClassDecl *Class) const;
  llvm::Constant *createSlots(const Table &T);
  llvm::Constant *createClassInfo(const ClassDecl *Class);
  llvm::Constant *createArrayInfo(const ArrayType *Array);

  ModuleEmitter &M;
  std::vector<Table> Tables;
  llvm::DenseMap<const void *, llvm::Constant *> Addresses;
  llvm::DenseMap<const ClassDecl *, llvm::Constant *> SubtypeBits;
  llvm::DenseSet<const FunctionDecl *> UsedSlotOwners;
  llvm::StructType *TypeInfoType = nullptr;
};

} // namespace mincc::codegen
