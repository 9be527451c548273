// Builds the memory blocks of records, arrays, objects, vtables, globals and frames.
#include "Memory.h"

#include "Frames.h"
#include "mincc/AST/Walk.h"
#include "mincc/Layout/Dispatch.h"
#include "mincc/Layout/Layout.h"
#include "mincc/Runtime/ABI.h"
#include "mincc/Sema/DeclPrinter.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::inspect {

using backend::Architecture;
using llvm::formatv;

StringRef getName(Architecture Arch) { return Arch == Architecture::X64 ? "x86-64" : "IA-32"; }

namespace {

class MemoryMapper {
public:
  MemoryMapper(const CheckedProgram &Source, Architecture Arch)
      : Source(Source), WholeProgram(*Source.WholeProgram), Arch(Arch),
        Layout(Arch == Architecture::X64 ? TargetLayout::forX64() : TargetLayout::forIA32()) {}

  std::vector<Block> run() {
    collectTypes();
    for (const Type *T : Types) {
      if (const auto *Record = dyn_cast<RecordType>(T))
        mapRecord(Record);
      else if (const auto *Fixed = dyn_cast<FixedArrayType>(T))
        mapFixedArray(Fixed);
      else
        mapHeapArray(cast<ArrayType>(T));
    }
    for (const ClassDecl *Class : llvm::make_first_range(WholeProgram.Classes)) {
      if (Class->isInterface() || (Class->IsLibrary && !Source.ShowsLibrary))
        continue;
      mapObject(Class);
      mapVTable(Class);
    }
    mapGlobals();
    Frames Measured = computeFrameLayouts(Source, Arch);
    for (const FunctionDecl *Function : WholeProgram.Functions)
      Measured.try_emplace(Function); // A routine without variables has a frame too.
    for (const FunctionDecl *Function : Source.Names.getFunctions())
      if (auto It = Measured.find(Function); It != Measured.end())
        mapFrame(Function, It->second);
    return std::move(Blocks);
  }

private:
  //===--- Records and arrays ---===//

  /// Adds \p T to Types after the types of its fields or elements.
  void collectType(const Type *T) {
    T = Source.Env.Context.erase(T);
    if (!isa<RecordType, FixedArrayType, ArrayType>(T) || Types.contains(T))
      return;
    if (const auto *Record = dyn_cast<RecordType>(T))
      for (const FieldDecl *Field : Record->Fields)
        collectType(Field->Type);
    else
      collectType(isa<ArrayType>(T) ? cast<ArrayType>(T)->Element
                                    : cast<FixedArrayType>(T)->Element);
    Types.insert(T);
  }

  void collectTypes() {
    for (const SymbolIndex::Entry *Entry : Source.Names.getEntries()) {
      if (const auto *Value = dyn_cast<ValueDecl>(Entry->Declaration))
        collectType(Value->Type);
      else if (const auto *Alias = dyn_cast<TypeAliasDecl>(Entry->Declaration))
        collectType(Alias->Aliased);
    }
    for (const RecordType *Record : Source.Names.getRecords())
      collectType(Record);
    auto OnExpr = [&](const Expr *E) {
      if (isa<NewArrayExpr, AggregateExpr>(E))
        collectType(E->Type);
    };
    for (const FunctionDecl *Function : Source.Names.getFunctions())
      if (Function->Body)
        forEachNode(Function->Body, {OnExpr, [](const Stmt *) {}});
  }

  void startBlock(BlockKind Kind, std::string Title, std::string Summary, const Decl *D = nullptr) {
    Blocks.push_back({Kind, std::move(Title), std::move(Summary), D});
    End = 0;
  }
  void padTo(uint64_t Offset) {
    if (End < Offset)
      Blocks.back().Parts.push_back({PartKind::Padding, End, Offset - End, "padding"});
    End = std::max(End, Offset);
  }
  /// Adds a part to the current block, after any padding before it.
  Part &append(PartKind Kind, uint64_t Offset, uint64_t Size, std::string Name) {
    padTo(Offset);
    End = std::max(End, Offset + Size);
    return Blocks.back().Parts.emplace_back(Kind, Offset, Size, std::move(Name));
  }
  Part &appendValue(uint64_t Offset, const Type *T, std::string Name) {
    Part &Added = append(T->isReference() ? PartKind::Reference : PartKind::Value, Offset,
                         Layout.getValue(T).Size, std::move(Name));
    Added.Type = toString(T);
    return Added;
  }
  Part &appendField(uint64_t Offset, const FieldDecl *Field) {
    Part &Added = appendValue(Offset, Field->Type, Field->Name.str().str());
    Added.Declaration = Field;
    return Added;
  }
  std::string summarize(const Type *T) {
    ValueLayout Value = Layout.getValue(T);
    return formatv("size {0}, alignment {1}", Value.Size, Value.Alignment);
  }

  void mapRecord(const RecordType *Record) {
    bool SpellingHasKeyword = Record->Tag || Record->AliasCount != 1;
    startBlock(BlockKind::Record, (SpellingHasKeyword ? "" : "record ") + toString(Record),
               summarize(Record));
    const RecordLayout &Fields = Layout.getRecord(Record);
    for (const FieldDecl *Field : Record->Fields)
      appendField(Fields.Offsets[Field->Index], Field);
    padTo(Fields.Size);
  }

  void mapFixedArray(const FixedArrayType *Array) {
    startBlock(BlockKind::Array, toString(Array), summarize(Array));
    uint64_t Stride = Layout.getValue(Array->Element).Size;
    auto AppendElement = [&](uint64_t Index) {
      appendValue(Index * Stride, Array->Element, formatv("[{0}]", Index));
    };
    constexpr uint64_t MaxShown = 4;
    uint64_t Shown = Array->Length <= MaxShown ? Array->Length : 2;
    for (uint64_t Index = 0; Index != Shown; ++Index)
      AppendElement(Index);
    if (Shown == Array->Length)
      return;
    uint64_t Last = Array->Length - 1;
    append(PartKind::Omitted, End, (Last - Shown) * Stride,
           formatv("[{0}] to [{1}]", Shown, Last - 1));
    AppendElement(Last);
  }

  void mapHeapArray(const ArrayType *Array) {
    ArrayLayout Parts = Layout.getArray(Array);
    startBlock(
        BlockKind::Array, "array " + toString(Array),
        formatv("on the heap, size {0} + {1} * length", Parts.ElementsOffset, Parts.ElementSize));
    appendVTableAddress(toString(Array));
    append(PartKind::Header, Parts.LengthOffset, sizeof(int32_t), "length");
    appendValue(Parts.ElementsOffset, Array->Element, "[0]");
    appendValue(End, Array->Element, "[1]");
    Blocks.back().Parts.push_back({PartKind::Omitted, End, std::nullopt, "..."});
  }

  //===--- Objects and vtables ---===//

  void appendVTableAddress(const std::string &ClassName) {
    append(PartKind::Header, 0, Layout.Target.PointerSize, "vtable").Note = "of " + ClassName;
  }

  void appendFieldsOf(const ClassDecl *Class, const ClassDecl *Subclass) {
    if (const ClassDecl *Super = Class->getSuperclass())
      appendFieldsOf(Super, Subclass);
    for (const FieldDecl *Field : Class->Fields) {
      Part &Added = appendField(Layout.getObject(Class).Offsets[Field->Index], Field);
      if (Class != Subclass)
        Added.Note = "inherited from " + getFullName(Class);
      else if (!Field->Range.isValid())
        Added.Note = Field->Name.str() == "this" ? "the enclosing object" : "captured";
    }
  }

  void mapObject(const ClassDecl *Class) {
    const ObjectLayout &Object = Layout.getObject(Class);
    startBlock(BlockKind::Object, "object of " + getFullName(Class),
               formatv("size {0}, alignment {1}", Object.Size, abi::ObjectAlignment), Class);
    appendVTableAddress(getFullName(Class));
    appendFieldsOf(Class, Class);
    padTo(Object.Size);
  }

  /// Returns the method in the slot of \p SlotOwner for \p Class. Reachability analysis records
  /// only callable methods, so any other is looked up by name.
  const FunctionDecl *findMethod(const ClassDecl *Class, const FunctionDecl *SlotOwner) const {
    const FunctionDecl *Called =
        WholeProgram.Classes.find(Class)->second.Implementations.lookup(SlotOwner);
    if (Called)
      return Called;
    auto HasSameErasure = [&](const VarDecl *Derived, const VarDecl *Base) {
      ASTContext &AST = Source.Env.Context;
      return isa<VariableType>(Base->Type) || AST.erase(Derived->Type) == AST.erase(Base->Type);
    };
    for (; Class && Class != SlotOwner->Class; Class = Class->getSuperclass())
      for (const Decl *Member : Class->Members.lookup(SlotOwner->Name))
        if (const auto *Method = dyn_cast<FunctionDecl>(Member))
          if (Method->isVirtual() &&
              std::ranges::equal(Method->Parameters, SlotOwner->Parameters, HasSameErasure))
            return Method;
    return SlotOwner;
  }

  void describeSlot(Part &Slot, const ClassDecl *Class, const FunctionDecl *SlotOwner) const {
    const FunctionDecl *Method = findMethod(Class, SlotOwner);
    Slot.Name = getFullSignature(Method);
    Slot.Declaration = Method;
    if (SlotOwner->Class == Class) {
      Slot.Kind = PartKind::NewMethod;
      Slot.Note = "new";
    } else if (Method->Class != Class) {
      Slot.Kind = PartKind::InheritedMethod;
      Slot.Note =
          SlotOwner->Class->isInterface() ? "inherited, as " + getFullName(SlotOwner) : "inherited";
    } else if (SlotOwner->Class->isInterface()) {
      Slot.Kind = PartKind::NewMethod;
      Slot.Note = "implements " + getFullName(SlotOwner);
    } else {
      Slot.Kind = PartKind::Override;
      Slot.Note = "overrides " + getFullName(findMethod(Class->getSuperclass(), SlotOwner));
    }
    if (!WholeProgram.Classes.find(Class)->second.Implementations.contains(SlotOwner))
      Slot.Note += "; null, as no call reads it";
  }

  void mapVTable(const ClassDecl *Class) {
    ArrayRef<const FunctionDecl *> SlotOwners = Dispatch.get(Class).Slots;
    unsigned Word = Layout.Target.PointerSize;
    startBlock(BlockKind::VTable, "vtable of " + getFullName(Class),
               formatv("size {0}", SlotOwners.size() * Word), Class);
    Part &Parent = append(PartKind::Header, 0, Word, "parent");
    Parent.Declaration = Class->getSuperclass();
    Parent.Note = Class->Super ? "vtable of " + getFullName(Parent.Declaration) : "null";
    for (const FunctionDecl *SlotOwner : SlotOwners.drop_front()) {
      Part &Slot = append(PartKind::Padding, End, Word, "unused");
      if (SlotOwner)
        describeSlot(Slot, Class, SlotOwner);
    }
  }

  //===--- Variables ---===//

  Part makeVariable(const VarDecl *Variable) {
    const Type *T = Variable->Type;
    return {T->isReference() ? PartKind::Reference : PartKind::Value,
            std::nullopt,
            Layout.getValue(T).Size,
            getFullName(Variable),
            toString(T),
            "",
            Variable};
  }

  void mapGlobals() {
    llvm::SetVector<const VarDecl *> Globals;
    for (const SymbolIndex::Entry *Entry : Source.Names.getEntries())
      if (const auto *Variable = dyn_cast<VarDecl>(Entry->Declaration))
        if (Variable->Storage == StorageClass::Global)
          Globals.insert(Variable);
    if (Source.ShowsLibrary)
      Globals.insert_range(WholeProgram.Globals);
    if (Globals.empty())
      return;
    llvm::DenseSet<const VarDecl *> Stored(WholeProgram.Globals.begin(),
                                           WholeProgram.Globals.end());
    startBlock(BlockKind::Data, "data segment", "at fixed addresses, which the linker chooses");
    for (const VarDecl *Variable : Globals) {
      Part &Added = Blocks.back().Parts.emplace_back(makeVariable(Variable));
      if (Stored.contains(Variable))
        continue;
      Added.Kind = PartKind::Omitted;
      Added.Size = 0;
      Added.Note = Variable->Constant ? "each use is replaced by its value" : "never used";
    }
  }

  Part makeSlot(const FrameSlot &Slot, const FunctionDecl *Function) {
    uint64_t Word = Layout.Target.PointerSize;
    if (!Slot.Variable)
      return {PartKind::Header, Slot.Offset, Word,
              "static link",    "",          "to the frame of " + getFullName(Function->Parent)};
    Part Variable = makeVariable(Slot.Variable);
    Variable.Offset = Slot.Offset;
    if (Slot.Variable->Storage == StorageClass::Parameter)
      Variable.Note = describeKind(Slot.Variable, Source.Env);
    if (Slot.HoldsAddress) {
      Variable.Size = Word;
      Variable.Note += isa<RoutineType>(Slot.Variable->Type) ? "; points to code and link"
                                                             : "; holds its address";
    }
    if (!Slot.Offset)
      Variable.Note = "allocated dynamically, after the stack check";
    return Variable;
  }

  void mapFrame(const FunctionDecl *Function, ArrayRef<FrameSlot> Slots) {
    unsigned Word = Layout.Target.PointerSize;
    startBlock(BlockKind::Frame, "frame of " + getFullSignature(Function),
               formatv("offsets from {0} at -O0", Word == 8 ? "rbp" : "ebp"), Function);
    std::vector<Part> &Parts = Blocks.back().Parts;
    Parts = {{PartKind::Header, Word, Word, "return address"},
             {PartKind::Header, 0, Word, "dynamic link", "", "the caller's frame pointer"}};
    for (const FrameSlot &Slot : Slots)
      Parts.push_back(makeSlot(Slot, Function));
    llvm::stable_sort(Parts, [](const Part &A, const Part &B) { return A.Offset > B.Offset; });
  }

  const CheckedProgram &Source;
  const Program &WholeProgram;
  Architecture Arch;
  Layouts Layout;
  const DispatchLayout Dispatch{WholeProgram};
  llvm::SetVector<const Type *> Types;
  std::vector<Block> Blocks;
  uint64_t End = 0; ///< The end offset of the current block's last part.
};

} // namespace

std::vector<Block> mapMemory(const CheckedProgram &Program, Architecture Arch) {
  return MemoryMapper(Program, Arch).run();
}

} // namespace mincc::inspect
