// Allocates storage for parameters and variables, and follows static links.
#include "Frame.h"

#include "Atomics.h"
#include "ModuleEmitter.h"
#include "mincc/AST/Walk.h"

namespace mincc::codegen {

/// Returns true if \p Variable is a parameter whose argument is its address.
static bool isPassedByAddress(const VarDecl *Variable) {
  return Variable->Storage == StorageClass::Parameter &&
         isPassedByAddress({Variable->Type, Variable->Mode});
}

/// Returns true if \p Variable belongs in its owner's frame record, if the owner has one.
static bool belongsInRecord(const ModuleEmitter &M, const VarDecl *Variable) {
  return (Variable->IsUsedByNested || (!M.Options.Optimize && Variable->Name)) &&
         Variable->Storage != StorageClass::Global;
}

FrameRecord createFrameRecord(ModuleEmitter &M, const FunctionDecl *Function) {
  FrameRecord Record;
  SmallVector<llvm::Type *> Members = {M.PointerType};
  auto Add = [&](const VarDecl *Variable) {
    if (belongsInRecord(M, Variable) && Record.Members.try_emplace(Variable, Members.size()).second)
      Members.push_back(isPassedByAddress(Variable) ? M.PointerType
                                                    : M.Types.getMemoryType(Variable->Type));
  };
  llvm::for_each(Function->Parameters, Add);
  auto OnStmt = [&](const Stmt *S) {
    if (const auto *Declaration = dyn_cast<DeclareStmt>(S))
      Add(Declaration->Variable);
  };
  forEachNode(Function->Body, {[](const Expr *) {}, OnStmt});
  Record.Type = llvm::StructType::create(Members, getSymbolName(Function) + ".frame");
  return Record;
}

Frame::Frame(Builder &B, const FunctionDecl *Function) : B(B), Function(Function) {
  llvm::Argument *Next = B.Function->arg_begin();
  if (isKeptInMemory(Function->Result))
    (Next++)->setName("result");
  if (Function->Parent) {
    StaticLink = Next++;
    StaticLink->setName("link");
  }
  if (const FrameRecord *Shared = B.M.findFrameRecord(Function)) {
    Record = B.createStackSlot(Shared->Type, "frame");
    if (StaticLink)
      B.storeTagged(StaticLink, Record, B.M.Aliases.Link);
  } else if (StaticLink) {
    spillPointerArgument(nullptr, StaticLink);
  }
  if (Function->This)
    bindParameter(Function->This, Next++);
  for (const VarDecl *Parameter : Function->Parameters)
    bindParameter(Parameter, Next++);
}

/// At -O0, stores the pointer argument \p Address in a stack slot, where a debugger can find it.
/// \p Parameter is null for the static link.
void Frame::spillPointerArgument(const VarDecl *Parameter, Value *Address) {
  if (B.M.Options.Optimize)
    return;
  Value *Slot = B.createStackSlot(B.getPtrTy(), Address->getName() + ".addr");
  B.CreateStore(Address, AddressSlots[Parameter] = Slot);
}

void Frame::bindParameter(const VarDecl *Parameter, Value *Argument) {
  Argument->setName(Parameter == Function->This ? "this" : Parameter->Name.str());
  bool InRecord = Record && belongsInRecord(B.M, Parameter);
  if (isPassedByAddress(Parameter)) {
    if (Parameter->Mode != PassingMode::Variable && Parameter->IsAssigned) {
      Value *Copy = B.createStackSlot(B.M.Types.getMemoryType(Parameter->Type), "copy");
      B.copy(Copy, std::exchange(Argument, Copy), Parameter->Type);
    }
    Addresses[Parameter] = Argument;
    if (InRecord)
      B.storeTagged(Argument, getRecordMember(Parameter), B.M.Aliases.Link);
    else
      spillPointerArgument(Parameter, Argument);
    return;
  }
  bool NeedsStorage = Parameter->IsAssigned || !B.M.Options.Optimize;
  if (!NeedsStorage)
    bindValue(Parameter, Argument);
  if (NeedsStorage || InRecord)
    B.store(Argument, getPlace(Parameter));
}

Value *Frame::getLinkTo(const FunctionDecl *Routine) {
  if (Routine == Function)
    return Record;
  Value *Link = StaticLink;
  for (const FunctionDecl *Outer = Function->Parent; Outer != Routine; Outer = Outer->Parent)
    Link = B.loadTagged(B.getPtrTy(), Link, B.M.Aliases.Link, "link");
  return Link;
}

Value *Frame::getRecordMember(const VarDecl *Variable) {
  const FrameRecord *Shared = B.M.findFrameRecord(Variable->Owner);
  return B.CreateStructGEP(Shared->Type, getLinkTo(Variable->Owner), Shared->Members.at(Variable),
                           Variable->Name.str() + ".addr");
}

bool Frame::isGlobal(const VarDecl *Variable) const {
  if (Variable->Storage != StorageClass::Global)
    return false;
  // A small global that only the main program uses becomes a local, so it can live in registers.
  constexpr uint64_t MaxScalarsInRegisters = 16;
  return !B.M.Options.Optimize || Variable->Owner != Function || Variable->IsUsedByNested ||
         countScalars(Variable->Type) > MaxScalarsInRegisters;
}

Place Frame::getPlace(const VarDecl *Variable) {
  const Type *T = Variable->Type;
  AliasTags &Aliases = B.M.Aliases;
  if (isGlobal(Variable))
    return {.Address = B.M.Globals.getGlobal(Variable),
            .Type = T,
            .AliasTag = Aliases.get(Variable),
            .Ordering = getOrdering(B.M, Variable)};

  // The routines that would share a variable may all be unreachable, leaving no record.
  bool InRecord = belongsInRecord(B.M, Variable) && B.M.findFrameRecord(Variable->Owner);
  if (isPassedByAddress(Variable)) {
    Value *Address = Addresses.lookup(Variable);
    if (!Address)
      Address =
          B.loadTagged(B.getPtrTy(), getRecordMember(Variable), Aliases.Link, Variable->Name.str());
    return {Address, T, Aliases.getAnyOfType(T)};
  }
  if (InRecord)
    return {getRecordMember(Variable), T, Aliases.get(Variable)};
  Value *&Slot = Addresses[Variable];
  if (!Slot)
    Slot = B.createStackSlot(B.M.Types.getMemoryType(T), Variable->Name.str() + ".addr");
  return {Slot, T};
}

Frame::VariableLocation Frame::getLocation(const VarDecl *Variable) {
  Value *LinkSlot = Record ? Record : AddressSlots.lookup(nullptr);
  if (!Variable)
    return {LinkSlot};
  const FrameRecord *Shared = B.M.findFrameRecord(Variable->Owner);
  if (Shared && belongsInRecord(B.M, Variable)) {
    unsigned Links = 0;
    for (const FunctionDecl *Inner = Function; Inner != Variable->Owner; Inner = Inner->Parent)
      ++Links;
    const llvm::StructLayout *Layout = B.M.Output.getDataLayout().getStructLayout(Shared->Type);
    return {LinkSlot, Links, Layout->getElementOffset(Shared->Members.at(Variable)),
            isPassedByAddress(Variable)};
  }
  if (Value *Slot = AddressSlots.lookup(Variable))
    return {.Start = Slot, .HoldsAddress = true};
  return {getPlace(Variable).Address};
}

} // namespace mincc::codegen
