// Mirrors the layout of abi::TypeInfo, which precedes each vtable.
#include "mincc/IRSupport/ObjectHeader.h"

#include "mincc/Runtime/ABI.h"

#include <utility>

namespace mincc {

llvm::StructType *getTypeInfoLayout(llvm::LLVMContext &Context) {
  llvm::Type *Pointer = llvm::PointerType::getUnqual(Context);
  llvm::Type *Int32 = llvm::Type::getInt32Ty(Context);
  return llvm::StructType::get(Pointer, Pointer, Pointer, Pointer, Int32, Int32, Int32, Int32);
}

llvm::Value *loadTypeNumber(llvm::IRBuilderBase &B, llvm::StructType *TypeInfo,
                            llvm::Value *VTable) {
  llvm::Value *Address = B.CreateInBoundsGEP(
      TypeInfo, VTable,
      {B.getInt32(-1), B.getInt32(std::to_underlying(abi::TypeInfoField::Number))});
  llvm::LoadInst *Number = B.CreateLoad(B.getInt32Ty(), Address, "class.number");
  for (unsigned Kind : {llvm::LLVMContext::MD_invariant_load, llvm::LLVMContext::MD_noundef})
    Number->setMetadata(Kind, llvm::MDNode::get(B.getContext(), {}));
  return Number;
}

} // namespace mincc
