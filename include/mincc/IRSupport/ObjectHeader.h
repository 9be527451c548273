// The IR view of an object's run-time type information: the abi::TypeInfo that precedes its vtable,
// and the length of an array.
#pragma once

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/IRBuilder.h"

namespace mincc {

/// Returns abi::TypeInfo as a literal structure type.
llvm::StructType *getTypeInfoLayout(llvm::LLVMContext &Context);

/// Loads abi::TypeInfo::Number. \p TypeInfo is a structure type with that layout.
llvm::Value *loadTypeNumber(llvm::IRBuilderBase &B, llvm::StructType *TypeInfo,
                            llvm::Value *VTable);

/// Returns the range that holds the length of every array: 0 to INT32_MAX.
inline llvm::ConstantRange getArrayLengthRange() {
  return {llvm::APInt(32, 0), llvm::APInt::getSignedMinValue(32)};
}

} // namespace mincc
