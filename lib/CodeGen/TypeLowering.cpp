// Builds LLVM types. LLVM aligns struct members as C does, so its offsets are Layout's.
#include "TypeLowering.h"

#include "SymbolNames.h"

#include "llvm/ADT/Twine.h"

namespace mincc::codegen {

using llvm::Attribute;

llvm::Type *TypeLowering::getValueType(const Type *T) {
  return T->isBoolean() ? llvm::Type::getInt1Ty(Context) : getMemoryType(T);
}

llvm::Type *TypeLowering::getMemoryType(const Type *T) {
  switch (T->Kind) {
  case TypeKind::Error:
  case TypeKind::TypeName:
    llvm_unreachable("a program with errors is not lowered");
  case TypeKind::Void:
    return llvm::Type::getVoidTy(Context);
  case TypeKind::Boolean:
    return llvm::Type::getInt8Ty(Context);
  case TypeKind::Integer:
    return llvm::Type::getIntNTy(Context, cast<BuiltinType>(T)->Bits);
  case TypeKind::Float:
    return cast<BuiltinType>(T)->Bits == 32 ? llvm::Type::getFloatTy(Context)
                                            : llvm::Type::getDoubleTy(Context);
  case TypeKind::FixedArray:
    return llvm::ArrayType::get(getMemoryType(cast<FixedArrayType>(T)->Element),
                                cast<FixedArrayType>(T)->Length);
  case TypeKind::Record:
    return getRecordType(cast<RecordType>(T));
  case TypeKind::Routine:
    return getRoutineValueType();
  case TypeKind::Pointer:
  case TypeKind::CString:
  case TypeKind::Null:
  case TypeKind::Array:
  case TypeKind::Class:
  case TypeKind::Variable:
  case TypeKind::Intersection:
  case TypeKind::Wildcard:
    return getPointerType();
  }
  llvm_unreachable("unknown kind of type");
}

llvm::StructType *TypeLowering::getRecordType(const RecordType *Record) {
  if (llvm::StructType *Cached = Records.lookup(Record))
    return Cached;
  SmallVector<llvm::Type *> Fields;
  if (const ForeignLayout *Foreign = Record->Foreign) {
    // A C struct is a byte array whose fields are accessed by offset. The empty array of vectors
    // sets its alignment.
    llvm::Type *Byte = llvm::Type::getInt8Ty(Context);
    Fields = {llvm::ArrayType::get(Byte, Foreign->Size),
              llvm::ArrayType::get(llvm::FixedVectorType::get(Byte, Foreign->Alignment), 0)};
  } else {
    for (const FieldDecl *Field : Record->Fields)
      Fields.push_back(getMemoryType(Field->Type));
  }
  Identifier Name = Record->Tag ? Record->Tag : Record->Alias;
  return Records[Record] = llvm::StructType::create(Context, Fields, Name ? Name.str() : "record");
}

llvm::StructType *TypeLowering::getObjectType(const ClassDecl *Class) {
  if (llvm::StructType *Cached = Objects.lookup(Class))
    return Cached;
  SmallVector<llvm::Type *> Fields = {getPointerType()};
  uint64_t End = Layout.Target.PointerSize;
  if (const ClassDecl *Super = Class->getSuperclass()) {
    llvm::append_range(Fields, getObjectType(Super)->elements().drop_front());
    End = Layout.getObject(Super).FieldsEnd;
  }
  for (auto [Field, Offset] : llvm::zip_equal(Class->Fields, Layout.getObject(Class).Offsets)) {
    ValueLayout Member = Layout.getValue(Field->Type);
    if (llvm::alignTo(End, Member.Alignment) != Offset) // The field is over-aligned.
      Fields.push_back(llvm::ArrayType::get(llvm::Type::getInt8Ty(Context), Offset - End));
    MemberIndices[Field] = Fields.size();
    Fields.push_back(getMemoryType(Field->Type));
    End = Offset + Member.Size;
  }
  return Objects[Class] = llvm::StructType::create(Context, Fields, getSymbolName(Class));
}

llvm::StructType *TypeLowering::getArrayType(const ArrayType *Array) {
  llvm::Type *Element = getMemoryType(Array->Element);
  llvm::StructType *&Cached = ArraysByElement[Element];
  if (!Cached) {
    std::string Name = "array.";
    llvm::raw_string_ostream(Name) << *Element;
    Cached = llvm::StructType::create(
        {getPointerType(), llvm::Type::getInt32Ty(Context), llvm::ArrayType::get(Element, 0)},
        Name);
  }
  return Cached;
}

llvm::StructType *TypeLowering::getRoutineValueType() {
  if (!RoutineValue)
    RoutineValue = llvm::StructType::create({getPointerType(), getPointerType()}, "mincc.routine");
  return RoutineValue;
}

llvm::AttributeSet TypeLowering::getAttributes(ParameterType Parameter) {
  const Type *T = Parameter.Type;
  if (isPassedByAddress(Parameter)) {
    llvm::AttrBuilder Address(Context);
    Address.addDereferenceableAttr(Layout.getValue(T).Size).addAlignmentAttr(getAlignment(T));
    // The caller passes a copy unless the original cannot change during the call.
    if (Parameter.Mode != PassingMode::Variable)
      Address.addAttribute(Attribute::NoAlias);
    return llvm::AttributeSet::get(Context, Address);
  }
  if (!T->isPrimitive() || Layout.getValue(T).Size >= sizeof(int32_t))
    return {};
  Attribute Extension = Attribute::get(Context, isSigned(T) ? Attribute::SExt : Attribute::ZExt);
  return llvm::AttributeSet::get(Context, Extension);
}

Signature TypeLowering::getSignature(const Type *Result, HiddenParameter Hidden,
                                     ArrayRef<ParameterType> Parameters) {
  SmallVector<llvm::Type *, 8> Types;
  SmallVector<llvm::AttributeSet, 8> Attributes;
  llvm::Type *ResultType = getValueType(Result);
  llvm::AttributeSet ResultAttributes = getAttributes({Result});
  if (isKeptInMemory(Result)) {
    Types.push_back(getPointerType());
    Attributes.push_back(std::exchange(ResultAttributes, {}));
    ResultType = llvm::Type::getVoidTy(Context);
  }
  if (Hidden != HiddenParameter::None) {
    Types.push_back(getPointerType());
    Attributes.emplace_back();
    if (Hidden == HiddenParameter::Receiver)
      Attributes.back() = Attributes.back().addAttribute(Context, Attribute::NonNull);
  }
  for (ParameterType Parameter : Parameters) {
    Types.push_back(isPassedByAddress(Parameter) ? getPointerType() : getValueType(Parameter.Type));
    Attributes.push_back(getAttributes(Parameter));
  }
  return {llvm::FunctionType::get(ResultType, Types, /*isVarArg=*/false),
          llvm::AttributeList::get(Context, {}, ResultAttributes, Attributes)};
}

Signature TypeLowering::getSignature(const FunctionDecl *Function) {
  SmallVector<ParameterType, 8> Parameters;
  for (const VarDecl *Parameter : Function->Parameters)
    Parameters.push_back({Parameter->Type, Parameter->Mode});
  HiddenParameter Hidden = HiddenParameter::None;
  if (Function->This)
    Hidden = HiddenParameter::Receiver;
  else if (Function->Parent)
    Hidden = HiddenParameter::StaticLink;
  return getSignature(Function->Result, Hidden, Parameters);
}

Signature TypeLowering::getSignature(const RoutineType *Routine) {
  return getSignature(Routine->Result, HiddenParameter::StaticLink, Routine->Parameters);
}

} // namespace mincc::codegen
