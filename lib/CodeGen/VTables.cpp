// Emits vtables and the type information before them.
#include "VTables.h"

#include "ModuleEmitter.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/IR/Constants.h"

namespace mincc::codegen {

using abi::TypeInfoKind;
using llvm::Constant;

static Constant *getInt32(const ModuleEmitter &M, uint64_t Value) {
  return llvm::ConstantInt::get(llvm::Type::getInt32Ty(M.Context), Value);
}

llvm::StructType *VTableEmitter::getTypeInfoType() {
  if (!TypeInfoType)
    TypeInfoType = llvm::StructType::create(getTypeInfoLayout(M.Context)->elements(), "mincc.type");
  return TypeInfoType;
}

/// An array, for which \p Class is null, has the slots of the root class.
ArrayRef<const FunctionDecl *> VTableEmitter::getSlotOwners(const ClassDecl *Class) const {
  static constexpr const FunctionDecl *ParentOnly = nullptr;
  Class = Class ? Class : M.Source.RootClass;
  return M.Dispatch.contains(Class) ? ArrayRef(M.Dispatch.get(Class).Slots) : ArrayRef(ParentOnly);
}

Constant *VTableEmitter::declare(const ClassDecl *Class, const ArrayType *Array,
                                 const std::string &Name) {
  SmallVector<llvm::Type *> Slots(getSlotOwners(Class).size(), M.PointerType);
  auto *SlotsType = llvm::StructType::create(Slots, Name + ".vtable");
  auto *Type = llvm::StructType::get(getTypeInfoType(), SlotsType);
  auto *Global =
      new llvm::GlobalVariable(M.Output, Type, /*isConstant=*/true,
                               llvm::GlobalValue::InternalLinkage, nullptr, "class." + Name);
  Global->setAlignment(llvm::Align(M.Layout.Target.PointerSize));
  Tables.push_back({Class, Array, Global});
  Constant *Address = llvm::ConstantExpr::getInBoundsGetElementPtr(
      Type, Global, ArrayRef{getInt32(M, 0), getInt32(M, 1)});
  // An alias is easier to read, but hides the constant from the optimiser.
  if (M.Options.Optimize)
    return Address;
  return llvm::GlobalAlias::create(SlotsType, 0, llvm::GlobalValue::InternalLinkage,
                                   "vtable." + Name, Address, &M.Output);
}

Constant *VTableEmitter::get(const ClassDecl *Class) {
  Constant *&Address = Addresses[Class];
  if (!Address)
    Address = declare(Class, nullptr, getSymbolName(Class).str());
  return Address;
}

static std::string getTypeName(const Type *T) {
  if (const auto *Array = dyn_cast<ArrayType>(T))
    return getTypeName(Array->Element) + ".array";
  const auto *Class = dyn_cast<ClassType>(T);
  return Class ? getSymbolName(Class->Class).str() : toString(T);
}

Constant *VTableEmitter::get(const Type *T) {
  T = M.AST.erase(T);
  if (const auto *Class = dyn_cast<ClassType>(T))
    return get(Class->Class);
  Constant *&Address = Addresses[T];
  if (!Address)
    Address = declare(nullptr, cast<ArrayType>(T), getTypeName(T));
  return Address;
}

Constant *VTableEmitter::getSubtypeBits(const ClassDecl *Interface) {
  Constant *&Table = SubtypeBits[Interface];
  if (Table)
    return Table;
  unsigned FirstArray = M.Dispatch.getFirstArrayNumber();
  unsigned NumberCount = FirstArray + DispatchLayout::ArrayNumberCount;
  SmallVector<uint8_t> Bits(llvm::divideCeil(NumberCount, 8));
  auto Set = [&](unsigned Number) { Bits[Number / 8] |= 1U << Number % 8; };
  auto IsSet = [&](const ClassType *Supertype) {
    unsigned Number = M.Dispatch.get(Supertype->Class).Number;
    return (Bits[Number / 8] >> Number % 8 & 1) != 0;
  };
  for (const ClassDecl *Class : llvm::make_first_range(M.Source.Classes))
    if (Class == Interface || (Class->Super && IsSet(Class->Super)) ||
        llvm::any_of(Class->Interfaces, IsSet))
      Set(M.Dispatch.get(Class).Number);
  if (llvm::is_contained(M.Source.ArrayInterfaces, Interface))
    llvm::for_each(llvm::seq(FirstArray, NumberCount), Set);
  return Table = M.Globals.createConstant("subtypes." + getSymbolName(Interface),
                                          llvm::ConstantDataArray::get(M.Context, Bits));
}

/// Returns the function for the slot of \p SlotOwner in the vtable of \p Class, or of an array if
/// \p Class is null. Returns null if no call needs it.
static const FunctionDecl *findImplementation(const ModuleEmitter &M, const ClassDecl *Class,
                                              const FunctionDecl *SlotOwner) {
  if (Class)
    return M.Source.getImplementation(Class, SlotOwner);
  bool IsInherited = SlotOwner->Class == M.Source.RootClass && M.Source.isReachable(SlotOwner);
  return IsInherited ? SlotOwner : nullptr;
}

Constant *VTableEmitter::createSlots(const Table &T) {
  ArrayRef<const FunctionDecl *> SlotOwners = getSlotOwners(T.Class);
  SmallVector<Constant *> Slots(SlotOwners.size(), M.Null);
  if (const ClassDecl *Parent = T.Class ? T.Class->getSuperclass() : M.Source.RootClass)
    Slots[0] = M.Dispatch.contains(Parent) ? get(Parent) : M.Null;
  for (auto [Slot, SlotOwner] : llvm::zip_equal(Slots, SlotOwners)) {
    if (!SlotOwner || (M.Options.Optimize && !UsedSlotOwners.contains(SlotOwner)))
      continue;
    if (const FunctionDecl *Implementation = findImplementation(M, T.Class, SlotOwner)) {
      Slot = M.Adapters.getCallee(Implementation);
      M.Stack.addCall(SlotOwner, Slot);
    }
  }
  auto *Type = cast<llvm::StructType>(T.Global->getValueType()->getStructElementType(1));
  return llvm::ConstantStruct::get(Type, Slots);
}

/// The binary name of a library class may come from `@ShownAs`, and the simple name follows it.
static StringRef getSimpleName(const ClassDecl *Class) {
  StringRef Name = Class->Name.str();
  if (!Class->IsLibrary || Name.empty())
    return Name;
  return Class->BinaryName.substr(Class->BinaryName.find_last_of(".$") + 1).ltrim("0123456789");
}

Constant *VTableEmitter::createClassInfo(const ClassDecl *Class) {
  const ClassDispatch &Dispatch = M.Dispatch.get(Class);
  Constant *References = M.Null;
  uint64_t Size = 0;
  if (M.Source.Classes.find(Class)->second.IsInstantiated) {
    const ObjectLayout &Layout = M.Layout.getObject(Class);
    std::vector<uint32_t> Offsets = Layout.ReferenceOffsets;
    Offsets.push_back(0);
    References = M.Globals.createConstant("references." + getSymbolName(Class),
                                          llvm::ConstantDataArray::get(M.Context, Offsets));
    Size = Layout.Size;
  }
  TypeInfoKind Kind = Class->isInterface() ? TypeInfoKind::Interface : TypeInfoKind::Class;
  Constant *Names =
      M.Globals.getCString(getSymbolName(Class).str() + '\0' + getSimpleName(Class).str());
  return llvm::ConstantStruct::get(
      getTypeInfoType(), Names, References, M.Null,
      Class->isInterface() ? getSubtypeBits(Class) : M.Null, getInt32(M, std::to_underlying(Kind)),
      getInt32(M, Size), getInt32(M, Dispatch.Number), getInt32(M, Dispatch.SubclassCount));
}

Constant *VTableEmitter::createArrayInfo(const ArrayType *Array) {
  const Type *Element = Array->Element;
  bool HoldsReferences = Element->isReference();
  TypeInfoKind Kind = HoldsReferences ? TypeInfoKind::ReferenceArray : TypeInfoKind::PrimitiveArray;
  // The element type is needed only for the type tests and store checks of covariant arrays.
  bool NeedsElement = HoldsReferences && M.Source.HasCovariantArrays;
  Constant *Name = M.Globals.getCString(HoldsReferences ? "" : getTypeName(Element));
  return llvm::ConstantStruct::get(
      getTypeInfoType(), Name, M.Null, NeedsElement ? get(Element) : M.Null, M.Null,
      getInt32(M, std::to_underlying(Kind)), getInt32(M, M.Layout.getArray(Array).ElementSize),
      getInt32(M, M.Dispatch.getArrayNumber(Array)), getInt32(M, 0));
}

void VTableEmitter::finish() {
  // A table refers to those of its parent and its element, which makes the list grow.
  for (size_t Index = 0; Index != Tables.size(); ++Index) {
    Table T = Tables[Index];
    Constant *Info = T.Class ? createClassInfo(T.Class) : createArrayInfo(T.Array);
    T.Global->setInitializer(llvm::ConstantStruct::getAnon({Info, createSlots(T)}));
  }
}

} // namespace mincc::codegen
