// Emits the function that compares two values of a type.
#include "Equality.h"

#include "ModuleEmitter.h"

namespace mincc::codegen {

Value *EqualityEmitter::emitEqual(Builder &B, const Type *T, Value *Left, Value *Right) {
  if (!T->isAggregate()) {
    Value *LeftValue = B.load({Left, T}), *RightValue = B.load({Right, T});
    return T->Kind == TypeKind::Float ? B.CreateFCmpOEQ(LeftValue, RightValue)
                                      : B.CreateICmpEQ(LeftValue, RightValue);
  }
  // Comparing a small value member by member lets the optimiser keep it in registers.
  constexpr uint64_t MaxMemberwiseScalars = 8;
  ValueLayout Layout = M.Layout.getValue(T);
  if (Layout.HasPadding || countScalars(T) <= MaxMemberwiseScalars)
    return B.callDirectly(getComparisonFunction(T), {Left, Right});
  return B.CreateIsNull(
      B.call(RuntimeFunction::CompareBytes, {Left, Right, M.getSize(Layout.Size)}));
}

llvm::Function *EqualityEmitter::getComparisonFunction(const Type *T) {
  if (llvm::Function *Cached = ComparisonFunctions.lookup(T))
    return Cached;
  llvm::Type *Lowered = M.Types.getMemoryType(T);
  llvm::Function *F = M.Globals.createHelper(
      "equal." + (Lowered->isStructTy() ? Lowered->getStructName() : "array"),
      llvm::FunctionType::get(llvm::Type::getInt1Ty(M.Context), {M.PointerType, M.PointerType},
                              /*isVarArg=*/false));
  F->addRetAttr(llvm::Attribute::ZExt);
  ComparisonFunctions[T] = F;

  Builder B(M, F);
  BasicBlock *NotEqual = B.createColdBlock("differ", [&] { B.CreateRet(B.getFalse()); });
  auto CompareMember = [&](const Type *Member, Value *Index) {
    Value *Left = B.CreateInBoundsGEP(Lowered, F->getArg(0), {B.getInt32(0), Index});
    Value *Right = B.CreateInBoundsGEP(Lowered, F->getArg(1), {B.getInt32(0), Index});
    BasicBlock *Equal = B.createBlock("same");
    B.branch(emitEqual(B, Member, Left, Right), Equal, NotEqual);
    B.startBlock(Equal);
  };
  if (const auto *Array = dyn_cast<FixedArrayType>(T))
    B.emitCountedLoop(M.getSize(Array->Length),
                      [&](Value *Index) { CompareMember(Array->Element, Index); });
  else
    for (const FieldDecl *Field : cast<RecordType>(T)->Fields)
      CompareMember(Field->Type, B.getInt32(Field->Index));
  B.CreateRet(B.getTrue());
  return F;
}

} // namespace mincc::codegen
