// Creates the access tags for LLVM's type-based alias analysis (TBAA). Every scalar in memory is
// exactly one variable, field or kind of element, and each of those has its own tag. Their parent
// is the tag of their type, which accesses through a `var` parameter use.
//
// Each tag is also entered in the module's AccessTable, for the passes.
#pragma once

#include "mincc/IRSupport/AccessTable.h"
#include "mincc/Layout/Dispatch.h"

#include "llvm/IR/MDBuilder.h"

namespace mincc::codegen {

/// Every tag is null unless the optimiser will run.
class AliasTags {
public:
  AliasTags(llvm::Module &Output, const DispatchLayout &Dispatch, bool Enabled);

  llvm::MDNode *getAnyOfType(const Type *T);
  /// Returns the tag for a variable or a field.
  llvm::MDNode *get(const ValueDecl *Declaration);
  /// Returns the tag for the elements of a fixed array or a heap array.
  llvm::MDNode *getElementOf(const Type *Array);

  llvm::MDNode *VTable = nullptr; ///< The first word of an object.
  llvm::MDNode *Length = nullptr;
  llvm::MDNode *Link = nullptr; ///< An address in a frame or a routine value.
  llvm::MDNode *ClassState = nullptr;
  llvm::MDNode *StackLimit = nullptr;
  llvm::MDNode *AnyReference = nullptr;

private:
  llvm::MDNode *createTag(const llvm::Twine &Name, llvm::MDNode *Parent, const AccessInfo &Info);
  llvm::MDNode *getChild(const void *Key, StringRef Name, const Type *T, const AccessInfo &Info);

  llvm::Module &Output;
  const DispatchLayout &Dispatch;
  llvm::MDBuilder Metadata;
  llvm::MDNode *Root = nullptr;
  llvm::DenseMap<const void *, llvm::MDNode *> Tags;
};

} // namespace mincc::codegen
