// Emits accesses to headers, fields and elements, allocations, and subtype tests.
#include "ObjectModel.h"

#include "Atomics.h"
#include "ModuleEmitter.h"

#include "llvm/IR/MDBuilder.h"

namespace mincc::codegen {

static Value *getLengthAddress(Builder &B, Value *Array) {
  return B.CreateInBoundsPtrAdd(Array, B.M.getSize(B.M.Layout.Target.PointerSize));
}

Value *loadVTable(Builder &B, Value *Object) {
  return B.loadTagged(B.getPtrTy(), Object, B.M.Aliases.VTable, "vtable");
}

Value *loadLength(Builder &B, Value *Array, const ArrayType *Type) {
  LengthRange Lengths =
      Type && B.M.Options.Optimize ? B.M.ArrayAllocations.getLengthRange(Type) : LengthRange();
  if (Lengths.Min == Lengths.Max)
    return B.getInt32(Lengths.Min);
  llvm::LoadInst *Length =
      B.loadTagged(B.getInt32Ty(), getLengthAddress(B, Array), B.M.Aliases.Length, "length");
  Length->setMetadata(
      llvm::LLVMContext::MD_range,
      llvm::MDBuilder(B.M.Context)
          .createRange(llvm::APInt(32, Lengths.Min), llvm::APInt(32, Lengths.Max) + 1));
  return Length;
}

Value *emitTypeAsInteger(Builder &B, Value *VTable) {
  return B.CreateZExt(B.CreatePtrToInt(VTable, B.M.SizeType), B.getInt64Ty());
}

Place getFieldOfObject(Builder &B, Value *Object, const FieldDecl *Field) {
  unsigned Member = B.M.Types.getMemberIndex(Field);
  return {.Address = B.CreateStructGEP(B.M.Types.getObjectType(Field->Class), Object, Member,
                                       Field->Name.str() + ".addr"),
          .Type = Field->Type,
          .AliasTag = B.M.Aliases.get(Field),
          .Ordering = getOrdering(B.M, Field)};
}

Place getElementOfArray(Builder &B, Value *Array, const ArrayType *Type, Value *Index) {
  Value *Wide = B.CreateZExt(Index, B.M.SizeType, "", /*IsNonNeg=*/true);
  Value *Address =
      B.CreateGEP(B.M.Types.getArrayType(Type), Array, {B.getInt32(0), B.getInt32(2), Wide},
                  "element.addr", llvm::GEPNoWrapFlags::all());
  Place Element{Address, Type->Element, B.M.Aliases.getElementOf(Type), Array, Type};
  Element.Ordering = getOrdering(B.M, Type);
  return Element;
}

// The allocator writes the header. Storing it again tells the optimiser what it holds, and
// InlineAllocationPass removes those stores.

/// The collector reads the references in every object, so LLVM must not sink or eliminate a store
/// of one across an allocation: the stale value would keep garbage alive. The TBAA tag limits the
/// allocator's reads to references, and the fake use extends them to a non-escaping object.
static void annotateAllocation(Builder &B, llvm::CallBase *Allocation, Value *VTable,
                               bool HoldsReferences) {
  if (isa<llvm::CallInst>(Allocation))
    Allocation->setMetadata(llvm::LLVMContext::MD_tbaa, B.M.Aliases.AnyReference);
  B.storeTagged(VTable, Allocation, B.M.Aliases.VTable);
  if (HoldsReferences)
    B.CreateCall(llvm::Intrinsic::getOrInsertDeclaration(&B.M.Output, llvm::Intrinsic::fake_use),
                 Allocation)
        ->addFnAttr(llvm::Attribute::get(B.M.Context, InlineCostAttribute, "0"));
}

Value *allocateObject(Builder &B, const ClassDecl *Class) {
  const ObjectLayout &Layout = B.M.Layout.getObject(Class);
  bool HoldsReferences = !Layout.ReferenceOffsets.empty();
  Value *Size = B.M.getSize(Layout.Size), *VTable = B.M.VTables.get(Class);
  llvm::CallBase *Object =
      B.call(RuntimeFunction::NewObject, {Size, B.getGlobalLineNumber(), VTable});
  Object->setName("object");
  if (B.M.Options.Optimize)
    annotateAllocation(B, Object, VTable, HoldsReferences);
  return Object;
}

static Value *emitArraySize(Builder &B, const ArrayType *Type, Value *Length) {
  ArrayLayout Layout = B.M.Layout.getArray(Type);
  // Clamp a length whose size would overflow. The clamped size still fails to be allocated.
  constexpr uint64_t Margin = 1 << 16;
  uint64_t MaxLength = (B.M.SizeType->getBitMask() - Margin) / Layout.ElementSize;
  if (MaxLength < INT32_MAX) {
    Value *Limit = B.getInt32(MaxLength);
    Length = B.CreateSelect(B.CreateICmpULT(Length, Limit), Length, Limit);
  }
  Value *Elements = B.CreateNUWMul(B.CreateZExt(Length, B.M.SizeType, "", /*IsNonNeg=*/true),
                                   B.M.getSize(Layout.ElementSize));
  Value *Padded =
      B.CreateNUWAdd(Elements, B.M.getSize(Layout.ElementsOffset + abi::ObjectAlignment - 1));
  return B.CreateAnd(Padded, B.CreateNeg(B.M.getSize(abi::ObjectAlignment)), "size");
}

Value *allocateArray(Builder &B, const ArrayType *Type, Value *Length) {
  Value *VTable = B.M.VTables.get(Type);
  llvm::CallBase *Array =
      B.call(RuntimeFunction::NewArray,
             {emitArraySize(B, Type, Length), B.getGlobalLineNumber(), VTable, Length});
  Array->setName("array");
  if (B.M.Options.Optimize) {
    annotateAllocation(B, Array, VTable, Type->Element->isReference());
    B.storeTagged(Length, getLengthAddress(B, Array), B.M.Aliases.Length);
  }
  return Array;
}

static Value *loadClassNumber(Builder &B, Value *Object) {
  return loadTypeNumber(B, B.M.VTables.getTypeInfoType(), loadVTable(B, Object));
}

static Value *emitImplements(Builder &B, Value *Object, const ClassDecl *Interface) {
  Value *Number = loadClassNumber(B, Object);
  Value *Address = B.CreateInBoundsPtrAdd(B.M.VTables.getSubtypeBits(Interface),
                                          B.CreateZExt(B.CreateLShr(Number, 3), B.M.SizeType));
  Value *Bits = B.CreateZExt(B.loadConstant(B.getInt8Ty(), Address, "subtypes"), B.getInt32Ty());
  return B.CreateTrunc(B.CreateLShr(Bits, B.CreateAnd(Number, 7)), B.getInt1Ty(), "implements");
}

static Value *emitIsInstanceOfClass(Builder &B, Value *Object, const ClassDecl *Class) {
  const Program &Source = B.M.Source;
  if (Class == Source.RootClass)
    return B.getTrue();
  const ClassDispatch &Dispatch = B.M.Dispatch.get(Class);
  if (Dispatch.Instances.size() <= 1 && !llvm::is_contained(Source.ArrayInterfaces, Class))
    return Dispatch.Instances.empty()
               ? B.getFalse()
               : B.CreateICmpEQ(loadVTable(B, Object), B.M.VTables.get(Dispatch.Instances[0]));
  if (Class->isInterface())
    return emitImplements(B, Object, Class);
  Value *Distance = B.CreateSub(loadClassNumber(B, Object), B.getInt32(Dispatch.Number));
  return B.CreateICmpULT(Distance, B.getInt32(Dispatch.SubclassCount), "is.subclass");
}

Value *emitIsInstance(Builder &B, Value *Object, const Type *Target) {
  Target = B.M.AST.erase(Target);
  if (const auto *Class = dyn_cast<ClassType>(Target))
    return emitIsInstanceOfClass(B, Object, Class->Class);
  Value *Actual = loadVTable(B, Object), *Expected = B.M.VTables.get(Target);
  if (!B.M.ArrayAllocations.mayAllocateSubtype(cast<ArrayType>(Target)))
    return B.CreateICmpEQ(Actual, Expected);
  return B.emitIf(
      B.CreateICmpNE(Actual, Expected), "array.test",
      [&] { return B.call(RuntimeFunction::IsSubtype, {Actual, Expected}); }, B.getTrue());
}

} // namespace mincc::codegen
