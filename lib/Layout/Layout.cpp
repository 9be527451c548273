// Computes sizes and offsets.
#include "mincc/Layout/Layout.h"

#include "mincc/Runtime/ABI.h"

#include "llvm/Support/MathExtras.h"

namespace mincc {

ValueLayout Layouts::getScalar(unsigned Size) const {
  return {Size, std::min(Size, Target.MaxScalarAlignment)};
}

ValueLayout Layouts::getValue(const Type *T) {
  switch (T->Kind) {
  case TypeKind::Error:
  case TypeKind::TypeName:
  case TypeKind::Void:
    return {};
  case TypeKind::Boolean:
    return getScalar(1);
  case TypeKind::Integer:
  case TypeKind::Float:
    return getScalar(cast<BuiltinType>(T)->Bits / 8);
  case TypeKind::FixedArray: {
    ValueLayout Array = getValue(cast<FixedArrayType>(T)->Element);
    Array.Size *= cast<FixedArrayType>(T)->Length;
    return Array;
  }
  case TypeKind::Record:
    return static_cast<const ValueLayout &>(getRecord(cast<RecordType>(T)));
  case TypeKind::Routine:
    return {uint64_t{2} * Target.PointerSize, Target.PointerSize};
  case TypeKind::Pointer:
  case TypeKind::CString:
  case TypeKind::Null:
  case TypeKind::Array:
  case TypeKind::Class:
  case TypeKind::Variable:
  case TypeKind::Intersection:
  case TypeKind::Wildcard:
    return getScalar(Target.PointerSize);
  }
  llvm_unreachable("unknown kind of type");
}

/// Places \p Fields at the end of \p Aggregate, which grows, and returns their offsets.
std::vector<uint64_t> Layouts::appendFields(ArrayRef<FieldDecl *> Fields, ValueLayout &Aggregate) {
  std::vector<uint64_t> Offsets;
  Offsets.reserve(Fields.size());
  for (const FieldDecl *Field : Fields) {
    ValueLayout Member = getValue(Field->Type);
    if (Field->isVolatile()) // An atomic access needs natural alignment, on IA-32 too.
      Member.Alignment = Member.Size;
    uint64_t Offset = llvm::alignTo(Aggregate.Size, Member.Alignment);
    Offsets.push_back(Offset);
    Aggregate.HasPadding |= Member.HasPadding || Offset != Aggregate.Size;
    Aggregate.Size = Offset + Member.Size;
    Aggregate.Alignment = std::max(Aggregate.Alignment, Member.Alignment);
  }
  return Offsets;
}

const RecordLayout &Layouts::getRecord(const RecordType *Record) {
  if (auto It = Records.find(Record); It != Records.end())
    return *It->second;
  auto Layout = std::make_unique<RecordLayout>();
  if (const ForeignLayout *Foreign = Record->Foreign)
    *Layout = {{Foreign->Size, Foreign->Alignment, /*HasPadding=*/true}, Foreign->Offsets};
  else
    Layout->Offsets = appendFields(Record->Fields, *Layout);
  Layout->HasPadding |= Layout->Size % Layout->Alignment != 0;
  Layout->Size = llvm::alignTo(Layout->Size, Layout->Alignment);
  return *(Records[Record] = std::move(Layout));
}

const ObjectLayout &Layouts::getObject(const ClassDecl *Class) {
  if (auto It = Objects.find(Class); It != Objects.end())
    return *It->second;
  auto Layout = std::make_unique<ObjectLayout>();
  ValueLayout Aggregate = getScalar(Target.PointerSize);
  if (const ClassDecl *Super = Class->getSuperclass()) {
    const ObjectLayout &Inherited = getObject(Super);
    Aggregate.Size = Inherited.FieldsEnd;
    Layout->ReferenceOffsets = Inherited.ReferenceOffsets;
  }
  Layout->Offsets = appendFields(Class->Fields, Aggregate);
  for (const FieldDecl *Field : Class->Fields)
    if (Field->Type->isReference())
      Layout->ReferenceOffsets.push_back(Layout->Offsets[Field->Index]);
  Layout->FieldsEnd = Aggregate.Size;
  Layout->Size = llvm::alignTo(Aggregate.Size, abi::ObjectAlignment);
  return *(Objects[Class] = std::move(Layout));
}

ArrayLayout Layouts::getArray(const ArrayType *Array) {
  ValueLayout Element = getValue(Array->Element);
  unsigned LengthEnd = Target.PointerSize + sizeof(int32_t);
  return {Target.PointerSize, llvm::alignTo(LengthEnd, Element.Alignment), Element.Size};
}

} // namespace mincc
