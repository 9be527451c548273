// Creates types, and uniques them by their components.
#include "mincc/AST/Context.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace mincc {

static uint64_t getKey(const void *Pointer) { return reinterpret_cast<uintptr_t>(Pointer); }

static unsigned computeDepth(const Type *T) {
  unsigned Depth = 0;
  if (const auto *Class = dyn_cast<ClassType>(T))
    for (const Type *Argument : Class->Arguments)
      Depth = std::max(Depth, Argument->Depth + 1);
  else if (const auto *Record = dyn_cast<RecordType>(T))
    for (const FieldDecl *Field : Record->Fields)
      Depth = std::max(Depth, Field->Type->Depth + 1);
  else if (const auto *Intersection = dyn_cast<IntersectionType>(T))
    for (const Type *Part : Intersection->Parts)
      Depth = std::max(Depth, Part->Depth);
  else if (const auto *Fixed = dyn_cast<FixedArrayType>(T))
    Depth = Fixed->Element->Depth + 1;
  else if (const auto *Array = dyn_cast<ArrayType>(T))
    Depth = Array->Element->Depth + 1;
  else if (const auto *Wildcard = dyn_cast<WildcardType>(T); Wildcard && Wildcard->Bound)
    Depth = Wildcard->Bound->Depth;
  return Depth;
}

template <typename T, typename... Args>
T *ASTContext::makeType(bool IsGeneric, Args &&...Members) {
  T *Created =
      make<T>(typename T::OfKind{{T::StaticKind, IsGeneric}}, std::forward<Args>(Members)...);
  Created->Depth = computeDepth(Created);
  return Created;
}

template <typename T, typename CreateFn>
const T *ASTContext::getOrCreateType(const TypeKey &Components, CreateFn Create) {
  TypeKey Key = Components;
  Key.push_back(std::to_underlying(T::StaticKind));
  if (const Type *Existing = Types.lookup(Key))
    return cast<T>(Existing);
  const T *Created = Create();
  Types[copy(Key)] = Created;
  return Created;
}

const BuiltinType *ASTContext::makeBuiltinType(TypeKind Kind, StringRef Name, unsigned Bits,
                                               bool IsSigned) {
  return make<BuiltinType>(Type{Kind}, Name, Bits, IsSigned);
}

const RecordType *ASTContext::makeRecordType(Identifier Tag, ArrayRef<NamedField> Fields,
                                             const ForeignLayout *Foreign) {
  SmallVector<FieldDecl *> Decls;
  uint64_t Scalars = 0;
  for (const NamedField &Field : Fields) {
    auto *D = makeDecl<FieldDecl>(Field.Name, Field.Range);
    D->Type = Field.Type;
    D->Index = Decls.size();
    Decls.push_back(D);
    Scalars = llvm::SaturatingAdd(Scalars, countScalars(Field.Type));
  }
  MutableArrayRef<FieldDecl *> ByName = copy(Decls);
  // Of two fields with the same name, findField returns the first.
  llvm::sort(ByName, [](const FieldDecl *A, const FieldDecl *B) {
    return std::pair(A->Name.getEntry(), A->Index) < std::pair(B->Name.getEntry(), B->Index);
  });
  if (Foreign) // Its fields may overlap, or omit some of its members.
    Scalars = std::max(Scalars, llvm::divideCeil(Foreign->Size, sizeof(uint64_t)));
  auto *Record = makeType<RecordType>(false, Tag, copy(Decls), ByName, Scalars);
  Record->Foreign = Foreign;
  Record->IsForeign =
      Foreign || llvm::any_of(Fields, [](const NamedField &F) { return F.Type->IsForeign; });
  return Record;
}

VariableType *ASTContext::makeVariableType(Identifier Name, SourceRange Range, VariableRole Role) {
  return makeType<VariableType>(true, Name, Range, Role);
}

const FixedArrayType *ASTContext::getFixedArrayType(const Type *Element, uint64_t Length) {
  return getOrCreateType<FixedArrayType>({getKey(Element), Length}, [&] {
    auto *Array = makeType<FixedArrayType>(false, Element, Length,
                                           llvm::SaturatingMultiply(Length, countScalars(Element)));
    Array->IsForeign = Element->IsForeign;
    return Array;
  });
}

const RecordType *ASTContext::getRecordType(ArrayRef<NamedField> Fields) {
  TypeKey Key;
  for (const NamedField &Field : Fields)
    Key.append({getKey(Field.Name.getEntry()), getKey(Field.Type)});
  return getOrCreateType<RecordType>(Key, [&] { return makeRecordType({}, Fields); });
}

const RoutineType *ASTContext::getRoutineType(ArrayRef<ParameterType> Parameters,
                                              const Type *Result) {
  TypeKey Key{getKey(Result)};
  for (const ParameterType &Parameter : Parameters)
    Key.append({getKey(Parameter.Type), static_cast<uint64_t>(Parameter.Mode)});
  return getOrCreateType<RoutineType>(
      Key, [&] { return makeType<RoutineType>(false, copy(Parameters), Result); });
}

const RoutineType *ASTContext::getRoutineType(const FunctionDecl *Function) {
  SmallVector<ParameterType> Parameters;
  for (const VarDecl *Parameter : Function->Parameters)
    Parameters.push_back({Parameter->Type, Parameter->Mode});
  return getRoutineType(Parameters, Function->Result);
}

const ArrayType *ASTContext::getArrayType(const Type *Element) {
  return getOrCreateType<ArrayType>(
      {getKey(Element)}, [&] { return makeType<ArrayType>(Element->IsGeneric, Element); });
}

const ClassType *ASTContext::getClassType(ClassDecl *Class, ArrayRef<const Type *> Arguments) {
  TypeKey Key{getKey(Class)};
  llvm::append_range(Key, llvm::map_range(Arguments, getKey));
  return getOrCreateType<ClassType>(
      Key, [&] { return makeType<ClassType>(!Arguments.empty(), Class, copy(Arguments)); });
}

const IntersectionType *ASTContext::getIntersectionType(ArrayRef<const Type *> Parts) {
  return getOrCreateType<IntersectionType>(TypeKey(llvm::map_range(Parts, getKey)), [&] {
    return makeType<IntersectionType>(true, copy(Parts));
  });
}

const WildcardType *ASTContext::getWildcardType(WildcardKind Direction, const Type *Bound) {
  return getOrCreateType<WildcardType>({static_cast<uint64_t>(Direction), getKey(Bound)}, [&] {
    return makeType<WildcardType>(true, Direction, Bound);
  });
}

const Type *ASTContext::erase(const Type *T) {
  if (!T->IsGeneric)
    return T;
  if (const auto *Class = dyn_cast<ClassType>(T))
    return getClassType(Class->Class);
  if (const auto *Array = dyn_cast<ArrayType>(T))
    return getArrayType(erase(Array->Element));
  if (const auto *Intersection = dyn_cast<IntersectionType>(T))
    return erase(Intersection->Parts.front());
  return erase(cast<VariableType>(T)->Upper);
}

} // namespace mincc
