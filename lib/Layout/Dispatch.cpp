// Assigns vtable slots and class numbers.
#include "mincc/Layout/Dispatch.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc {

DispatchLayout::DispatchLayout(const Program &Source) {
  Classes.reserve(Source.Classes.size());
  for (const auto &[Class, Use] : Source.Classes) {
    assignClassSlots(Class, Use);
    if (Use.IsInstantiated)
      recordInstance(Class, Class);
  }
  // Interface slots come last: they are added to each instantiated class, and are not inherited.
  for (const auto &[Class, Use] : Source.Classes)
    if (Class->isInterface())
      for (const FunctionDecl *SlotOwner : Use.SlotOwners)
        assignInterfaceSlot(SlotOwner, get(Class).Instances);
  numberClasses(Source);
}

void DispatchLayout::assignClassSlots(const ClassDecl *Class, const ClassUse &Use) {
  std::vector<const FunctionDecl *> &Table = Classes[Class].Slots;
  Table = {nullptr};
  if (Class->isInterface())
    return;
  if (const ClassDecl *Super = Class->getSuperclass())
    Table = get(Super).Slots;
  for (const FunctionDecl *SlotOwner : Use.SlotOwners) {
    Slots[SlotOwner] = Table.size();
    Table.push_back(SlotOwner);
  }
}

void DispatchLayout::assignInterfaceSlot(const FunctionDecl *SlotOwner,
                                         ArrayRef<const ClassDecl *> Instances) {
  unsigned Slot = 1;
  auto IsTaken = [&](const ClassDecl *Instance) {
    ArrayRef Table = get(Instance).Slots;
    return Slot < Table.size() && Table[Slot];
  };
  while (llvm::any_of(Instances, IsTaken))
    ++Slot;
  Slots[SlotOwner] = Slot;
  for (const ClassDecl *Instance : Instances) {
    std::vector<const FunctionDecl *> &Table = Classes.at(Instance).Slots;
    Table.resize(std::max<size_t>(Table.size(), Slot + 1));
    Table[Slot] = SlotOwner;
  }
}

void DispatchLayout::recordInstance(const ClassDecl *Instance, const ClassDecl *Supertype) {
  std::vector<const ClassDecl *> &Instances = Classes.at(Supertype).Instances;
  if (!Instances.empty() && Instances.back() == Instance)
    return; // An interface can be reached along many paths.
  Instances.push_back(Instance);
  if (const ClassDecl *Super = Supertype->getSuperclass())
    recordInstance(Instance, Super);
  for (const ClassType *Interface : Supertype->Interfaces)
    recordInstance(Instance, Interface->Class);
}

void DispatchLayout::numberClasses(const Program &Source) {
  for (const ClassDecl *Class : llvm::make_first_range(llvm::reverse(Source.Classes)))
    if (const ClassDecl *Super = Class->getSuperclass())
      Classes.at(Super).SubclassCount += get(Class).SubclassCount;

  // The number for the next direct subclass of each class. The null key is for the root classes.
  llvm::DenseMap<const ClassDecl *, unsigned> NextNumber;
  for (const ClassDecl *Class : llvm::make_first_range(Source.Classes)) {
    ClassDispatch &Dispatch = Classes.at(Class);
    unsigned &Next = NextNumber[Class->getSuperclass()];
    Dispatch.Number = Next;
    Next += Dispatch.SubclassCount;
    NextNumber[Class] = Dispatch.Number + 1;
  }
  if (contains(Source.RootClass))
    Classes.at(Source.RootClass).SubclassCount += ArrayNumberCount;
}

static unsigned getElementKindIndex(const Type *Element) {
  enum : uint8_t { Reference, NonNumeric, Float, Double, FirstInteger };
  if (Element->isReference())
    return Reference;
  // Imported C structs and pointers can share the number of Boolean arrays: no language has
  // both heap arrays of them and type tests.
  if (!Element->isNumeric())
    return NonNumeric;
  unsigned Bits = cast<BuiltinType>(Element)->Bits;
  if (Element->Kind == TypeKind::Float)
    return Bits == 32 ? Float : Double;
  return FirstInteger + 2 * llvm::Log2_32(Bits / 8) + cast<BuiltinType>(Element)->IsSigned;
}

unsigned DispatchLayout::getArrayNumber(const ArrayType *Array) const {
  return getFirstArrayNumber() + getElementKindIndex(Array->Element);
}

} // namespace mincc
