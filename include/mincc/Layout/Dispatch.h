// Vtable layout, and the class numbering that makes a subclass test one range check. Both need the
// whole program.
#pragma once

#include "mincc/AST/Program.h"

#include <vector>

namespace mincc {

struct ClassDispatch {
  /// The slot owner (see ClassUse) of each vtable slot. It is null for slot 0, which points to the
  /// superclass's vtable, and for gaps between interface methods.
  std::vector<const FunctionDecl *> Slots;
  /// Classes are numbered in pre-order, so this class and its subclasses have the numbers in
  /// [Number, Number + SubclassCount).
  unsigned Number = 0;
  unsigned SubclassCount = 1;
  /// The instantiated classes that are, extend or implement this one.
  std::vector<const ClassDecl *> Instances;
};

/// A class's slots follow its superclass's, so an overriding method keeps its slot. An interface
/// method gets the first slot that is free in every class that implements it (selector colouring),
/// so that an interface call costs no more than any other virtual call.
class DispatchLayout {
public:
  explicit DispatchLayout(const Program &Source);

  const ClassDispatch &get(const ClassDecl *Class) const { return Classes.at(Class); }
  bool contains(const ClassDecl *Class) const { return Classes.contains(Class); }
  unsigned getSlot(const FunctionDecl *SlotOwner) const { return Slots.at(SlotOwner); }
  /// Arrays have the highest numbers, which count as subclasses of the root: one for all arrays of
  /// references, and one for each primitive element type.
  unsigned getArrayNumber(const ArrayType *Array) const;
  unsigned getFirstArrayNumber() const { return Classes.size(); }
  static constexpr unsigned ArrayNumberCount = 12;

private:
  void assignClassSlots(const ClassDecl *Class, const ClassUse &Use);
  void assignInterfaceSlot(const FunctionDecl *SlotOwner, ArrayRef<const ClassDecl *> Instances);
  void recordInstance(const ClassDecl *Instance, const ClassDecl *Supertype);
  void numberClasses(const Program &Source);

  llvm::DenseMap<const ClassDecl *, ClassDispatch> Classes;
  llvm::DenseMap<const FunctionDecl *, unsigned> Slots;
};

} // namespace mincc
