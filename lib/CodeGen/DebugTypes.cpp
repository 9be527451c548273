// Builds the DWARF description of each type.
#include "DebugTypes.h"

#include "ModuleEmitter.h"

namespace mincc::codegen {

using llvm::DICompositeType;
using llvm::DINode;
using llvm::DIType;
namespace dwarf = llvm::dwarf;

static uint64_t toBits(uint64_t Bytes) { return Bytes * CHAR_BIT; }

DIType *DebugTypes::get(const Type *T) {
  T = M.AST.erase(T);
  if (DIType *Cached = Types.lookup(T))
    return Cached;
  DIType *Created = create(T);
  return Types[T] = Created;
}

DIType *DebugTypes::create(const Type *T) {
  switch (T->Kind) {
  case TypeKind::Error:
  case TypeKind::TypeName:
  case TypeKind::Variable:
  case TypeKind::Intersection:
  case TypeKind::Wildcard:
    llvm_unreachable("not the type of a value at run time");
  case TypeKind::Void:
    return nullptr;
  case TypeKind::Boolean:
  case TypeKind::Integer:
  case TypeKind::Float:
    return createScalar(cast<BuiltinType>(T));
  case TypeKind::CString:
    return createPointer(Builder.createBasicType("char", CHAR_BIT, dwarf::DW_ATE_signed_char));
  case TypeKind::Pointer:
  case TypeKind::Null:
    return getAddress();
  case TypeKind::FixedArray:
    return createFixedArray(cast<FixedArrayType>(T));
  case TypeKind::Record:
    return createRecord(cast<RecordType>(T));
  case TypeKind::Routine:
    return createRoutine(cast<RoutineType>(T));
  case TypeKind::Array:
  case TypeKind::Class:
    if (!isShownAsArray(T))
      return createPointer(getClass(cast<ClassType>(T)->Class));
    return Builder.createReferenceType(dwarf::DW_TAG_reference_type,
                                       createDynamicArray(T, /*StartsAtReference=*/false),
                                       toBits(M.Layout.Target.PointerSize));
  }
  llvm_unreachable("unknown kind of type");
}

DIType *DebugTypes::createScalar(const BuiltinType *T) {
  uint64_t Bits = toBits(M.Layout.getValue(T).Size);
  if (T->Kind != TypeKind::Integer)
    return Builder.createBasicType(T->Name, Bits,
                                   T->isBoolean() ? dwarf::DW_ATE_boolean : dwarf::DW_ATE_float);
  if (T->IsSigned)
    return Builder.createBasicType(T->Name, Bits, dwarf::DW_ATE_signed);
  // The unsigned types are characters. gdb recognises UTF-16 by the name `char16_t`.
  if (Bits == 16)
    return Builder.createBasicType("char16_t", Bits, dwarf::DW_ATE_UTF);
  return Builder.createBasicType(
      T->Name, Bits, Bits == CHAR_BIT ? dwarf::DW_ATE_unsigned_char : dwarf::DW_ATE_unsigned);
}

DIType *DebugTypes::createPointer(DIType *Pointee) {
  return Builder.createPointerType(Pointee, toBits(M.Layout.Target.PointerSize));
}

DIType *DebugTypes::createFixedArray(const FixedArrayType *T) {
  llvm::Metadata *Indices = Builder.getOrCreateSubrange(0, static_cast<int64_t>(T->Length));
  return Builder.createArrayType(toBits(M.Layout.getValue(T).Size), 0, get(T->Element),
                                 Builder.getOrCreateArray(Indices));
}

/// Creates a distinct node, so that its members can refer to it.
DICompositeType *DebugTypes::createStruct(unsigned Tag, StringRef Name, uint64_t Size) {
  return llvm::MDNode::replaceWithDistinct(
      llvm::TempDICompositeType(Builder.createReplaceableCompositeType(
          Tag, Name, nullptr, nullptr, 0, 0, toBits(Size), 0, DINode::FlagZero)));
}

llvm::DIDerivedType *DebugTypes::createMember(llvm::DIScope *Parent, StringRef Name, DIType *T,
                                              uint64_t Offset, uint64_t Size) {
  return Builder.createMemberType(Parent, Name, nullptr, 0, toBits(Size), 0, toBits(Offset),
                                  DINode::FlagPublic, T);
}

llvm::DIDerivedType *DebugTypes::createField(llvm::DIScope *Parent, const FieldDecl *Field,
                                             uint64_t Offset) {
  // The hidden field for the enclosing object cannot be called `this` in an expression.
  StringRef Name = Field->Class && Field->Name.str() == "this" ? "outer" : Field->Name.str();
  return createMember(Parent, Name, getStored(Field->Type), Offset,
                      M.Layout.getValue(Field->Type).Size);
}

DIType *DebugTypes::createRecord(const RecordType *T) {
  const RecordLayout &Layout = M.Layout.getRecord(T);
  Identifier Name = T->AliasCount == 1 && !T->Tag ? T->Alias : T->Tag;
  DICompositeType *Composite = createStruct(dwarf::DW_TAG_structure_type, Name.str(), Layout.Size);
  SmallVector<llvm::Metadata *> Members;
  for (const FieldDecl *Field : T->Fields)
    Members.push_back(createField(Composite, Field, Layout.Offsets[Field->Index]));
  Composite->replaceElements(Builder.getOrCreateArray(Members));
  return Composite;
}

DIType *DebugTypes::createRoutine(const RoutineType *T) {
  uint64_t Word = M.Layout.Target.PointerSize;
  DICompositeType *Composite =
      createStruct(dwarf::DW_TAG_structure_type, "routine", M.Layout.getValue(T).Size);
  Composite->replaceElements(
      Builder.getOrCreateArray({createMember(Composite, "code", getAddress(), 0, Word),
                                createMember(Composite, "static_link", getAddress(), Word, Word)}));
  return Composite;
}

bool DebugTypes::isShownAsArray(const Type *T) const {
  const auto *Class = dyn_cast<ClassType>(T);
  return isa<ArrayType>(T) || (Class && Class->Class == M.Source.StringClass);
}

/// Describes the heap array or string \p T as an array whose length and data location are DWARF
/// expressions, so that `print a` and `print a[i]` work as in the source language. The expressions
/// start from the address of a reference if \p StartsAtReference, and else from that of the object.
DIType *DebugTypes::createDynamicArray(const Type *T, bool StartsAtReference) {
  SmallVector<uint64_t> ToArray{dwarf::DW_OP_push_object_address};
  llvm::DIExpression *IsNotNull = nullptr;
  if (StartsAtReference) {
    ToArray.push_back(dwarf::DW_OP_deref);
    IsNotNull = Builder.createExpression(ToArray);
  }
  if (const auto *String = dyn_cast<ClassType>(T)) {
    uint64_t Offset = M.Layout.getObject(String->Class).Offsets.front();
    ToArray.append({dwarf::DW_OP_plus_uconst, Offset});
    // gdb evaluates this even for a null string, and DIExpression has no branch. So this adds
    // `(reference == 0) * (&reference - Offset)`, which makes gdb reload the reference instead.
    if (StartsAtReference)
      ToArray.append({dwarf::DW_OP_push_object_address, dwarf::DW_OP_deref, dwarf::DW_OP_lit0,
                      dwarf::DW_OP_eq, dwarf::DW_OP_push_object_address, dwarf::DW_OP_constu,
                      Offset, dwarf::DW_OP_minus, dwarf::DW_OP_mul, dwarf::DW_OP_plus});
    ToArray.push_back(dwarf::DW_OP_deref);
    T = String->Class->Fields.front()->Type;
  }
  auto CreateArrayExpression = [&](std::initializer_list<uint64_t> Suffix) {
    SmallVector<uint64_t> Operations = ToArray;
    Operations.append(Suffix);
    return Builder.createExpression(Operations);
  };
  ArrayLayout Layout = M.Layout.getArray(cast<ArrayType>(T));
  llvm::Metadata *Indices = Builder.getOrCreateSubrange(
      CreateArrayExpression({dwarf::DW_OP_plus_uconst, Layout.LengthOffset, dwarf::DW_OP_deref_size,
                             sizeof(int32_t)}),
      nullptr, nullptr, nullptr);
  return Builder.createArrayType(
      0, 0, get(cast<ArrayType>(T)->Element), Builder.getOrCreateArray(Indices),
      CreateArrayExpression({dwarf::DW_OP_plus_uconst, Layout.ElementsOffset}), IsNotNull);
}

DIType *DebugTypes::getStored(const Type *T) {
  T = M.AST.erase(T);
  if (!isShownAsArray(T))
    return get(T);
  DIType *&Cached = StoredTypes[T];
  if (!Cached)
    Cached = createDynamicArray(T, /*StartsAtReference=*/true);
  return Cached;
}

DICompositeType *DebugTypes::getClass(const ClassDecl *Class) {
  DICompositeType *&Cached = Classes[Class];
  if (Cached)
    return Cached;
  bool HasOwnName = Class->Name && Class != M.Source.StringClass;
  StringRef Name = HasOwnName ? Class->Name.str() : getSymbolName(Class);
  // The field types of a class that the program does not use have not been resolved.
  if (!M.Source.Classes.contains(Class))
    return Cached = Builder.createForwardDecl(dwarf::DW_TAG_class_type, Name, nullptr, nullptr, 0);
  IncompleteClasses.push_back(Class);
  return Cached = createStruct(dwarf::DW_TAG_class_type, Name, M.Layout.getObject(Class).Size);
}

static llvm::Constant *getConstantValue(ModuleEmitter &M, const VarDecl *Field) {
  const auto *Value = dyn_cast_if_present<ConstantExpr>(Field->Constant);
  if (!Value)
    return nullptr;
  llvm::Type *T = M.Types.getMemoryType(Field->Type);
  return T->isFloatingPointTy() ? llvm::ConstantFP::get(T, Value->getFloat())
                                : llvm::ConstantInt::get(T, Value->Bits, isSigned(Field->Type));
}

llvm::DIDerivedType *DebugTypes::getStaticMember(const VarDecl *Field) {
  if (llvm::DIDerivedType *Cached = StaticMembers.lookup(Field))
    return Cached;
  llvm::DIDerivedType *Member = Builder.createStaticMemberType(
      getClass(Field->Class), Field->Name.str(), nullptr, 0, getStored(Field->Type),
      DINode::FlagPublic, getConstantValue(M, Field), dwarf::DW_TAG_variable);
  return StaticMembers[Field] = Member;
}

/// Returns the static fields that have storage or a constant value, in source order.
static SmallVector<const VarDecl *>
listStaticFields(const ClassDecl *Class, llvm::function_ref<bool(VarDecl *)> HasStorage) {
  SmallVector<const VarDecl *> Fields;
  for (const auto &[Name, SameName] : Class->Members)
    for (Decl *Member : SameName)
      if (auto *Field = dyn_cast<VarDecl>(Member))
        if (HasStorage(Field) || isa_and_present<ConstantExpr>(Field->Constant))
          Fields.push_back(Field);
  llvm::sort(Fields, [](const Decl *A, const Decl *B) { return A->Range.Begin < B->Range.Begin; });
  return Fields;
}

void DebugTypes::completeClass(const ClassDecl *Class) {
  DICompositeType *Composite = getClass(Class);
  SmallVector<llvm::Metadata *> Members;
  if (const ClassDecl *Super = Class->getSuperclass())
    Members.push_back(
        Builder.createInheritance(Composite, getClass(Super), 0, 0, DINode::FlagPublic));
  else
    Members.push_back(
        createMember(Composite, "vtable", getAddress(), 0, M.Layout.Target.PointerSize));
  for (const FieldDecl *Field : Class->Fields)
    Members.push_back(
        createField(Composite, Field, M.Layout.getObject(Class).Offsets[Field->Index]));
  if (!Class->IsLibrary)
    for (const VarDecl *Field :
         listStaticFields(Class, [&](VarDecl *Field) { return StaticMembers.contains(Field); }))
      Members.push_back(getStaticMember(Field));
  Composite->replaceElements(Builder.getOrCreateArray(Members));
}

llvm::DISubroutineType *DebugTypes::getSignature(const FunctionDecl *Function) {
  // A debugger would look for a small record in registers, as C returns it.
  SmallVector<llvm::Metadata *> ResultAndParameters{
      isKeptInMemory(Function->Result) ? nullptr : get(Function->Result)};
  if (Function->This)
    ResultAndParameters.push_back(get(Function->This->Type));
  for (const VarDecl *Parameter : Function->Parameters)
    ResultAndParameters.push_back(get(Parameter->Type));
  return Builder.createSubroutineType(Builder.getOrCreateTypeArray(ResultAndParameters));
}

void DebugTypes::finish() {
  // An object may be of a class that no variable is declared with, and a cast needs its name.
  for (const ClassDecl *Class : llvm::make_first_range(M.Source.Classes))
    if (!Class->IsLibrary)
      Builder.retainType(getClass(Class));
  while (!IncompleteClasses.empty()) {
    const ClassDecl *Class = IncompleteClasses.back();
    IncompleteClasses.pop_back();
    completeClass(Class);
  }
}

} // namespace mincc::codegen
