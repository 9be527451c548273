// The storage of a function's variables. Each has its own stack slot, except those that nested
// routines use: these are members of one frame record, whose address is the nested routines' static
// link. At -O0 the record has all named variables of a routine that has nested routines.
#pragma once

#include "Builder.h"

namespace mincc::codegen {

/// `{the function's own static link, shared variables...}`
struct FrameRecord {
  llvm::StructType *Type;
  llvm::DenseMap<const VarDecl *, unsigned> Members;
};

FrameRecord createFrameRecord(ModuleEmitter &M, const FunctionDecl *Function);

class Frame {
public:
  /// Emits the prologue that binds or stores each argument.
  Frame(Builder &B, const FunctionDecl *Function);

  Place getPlace(const VarDecl *Variable);
  /// Returns the SSA value of a scalar variable that has no storage, and otherwise null.
  Value *getBoundValue(const VarDecl *Variable) const { return BoundValues.lookup(Variable); }
  /// Binds \p Variable, which is never assigned, to the SSA value \p Scalar instead of to storage.
  void bindValue(const VarDecl *Variable, Value *Scalar) { BoundValues[Variable] = Scalar; }
  bool isGlobal(const VarDecl *Variable) const;

  /// Returns the address of the frame record of \p Routine, which is or encloses this function.
  Value *getLinkTo(const FunctionDecl *Routine);
  /// Returns the hidden argument that points to a result that is kept in memory.
  Value *getResultAddress() const { return B.Function->getArg(0); }

  /// A variable's location for a debugger: from Start, follow Links static links and add Offset.
  struct VariableLocation {
    Value *Start;
    unsigned Links = 0;
    uint64_t Offset = 0;
    bool HoldsAddress = false; ///< True if that location holds the address of the variable.
  };
  /// Returns the location of \p Variable, which has storage and is not global, or of the static
  /// link if it is null. The static link and another routine's variables have a location only at
  /// -O0.
  VariableLocation getLocation(const VarDecl *Variable);

private:
  void bindParameter(const VarDecl *Parameter, Value *Argument);
  void spillPointerArgument(const VarDecl *Parameter, Value *Address);
  Value *getRecordMember(const VarDecl *Variable);

  Builder &B;
  const FunctionDecl *Function;
  Value *StaticLink = nullptr;
  Value *Record = nullptr;
  llvm::DenseMap<const VarDecl *, Value *> Addresses;
  llvm::DenseMap<const VarDecl *, Value *> BoundValues;
  llvm::DenseMap<const VarDecl *, Value *> AddressSlots; ///< See keepAddress.
};

} // namespace mincc::codegen
