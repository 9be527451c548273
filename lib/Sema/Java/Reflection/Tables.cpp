// Encodes the tables of classes, members and generic signatures. Each entry is decoded by the class
// of `java.lang.reflect` that its function's comment names.
#include "../../Classes/ClassInfo.h"
#include "../Java.h"
#include "../Packages.h"
#include "ReflectionModel.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace mincc::sema::java {

/// A type starts with a primitive kind, one of these, or FirstClass plus the index of a class.
enum TypeTag : uint8_t { Array = 9, Parameterized, Variable, Wildcard, NoType, FirstClass };

unsigned getPrimitiveKind(const Type *T) {
  static constexpr std::array<StringRef, 9> Names = {"boolean", "byte",  "short",  "char", "int",
                                                     "long",    "float", "double", "void"};
  return llvm::find(Names, cast<BuiltinType>(T)->Name) - Names.begin();
}

void MetadataWriter::writeNumber(uint64_t Number) {
  for (; Number >= 0x8000; Number >>= 15)
    Text.push_back(0x8000 | (Number & 0x7FFF));
  Text.push_back(Number);
}

void MetadataWriter::writeText(std::u16string_view Units) {
  writeNumber(Units.size());
  Text += Units;
}

void MetadataWriter::writeName(StringRef Name) {
  SmallVector<llvm::UTF16, 32> Units;
  llvm::convertUTF8ToUTF16String(Name, Units);
  writeText(std::u16string(Units.begin(), Units.end()));
}

void MetadataWriter::writeClassType(const ClassType *T) {
  if (T->Arguments.empty())
    return writeNumber(FirstClass + exposeClass(C, T->Class, Level).Index);
  writeNumber(Parameterized);
  writeErasedType(T);
  TypeList OuterArguments = T->Arguments.take_front(T->Class->OuterTypeParameterCount);
  writeType(OuterArguments.empty() ? nullptr : C.AST.getClassType(T->Class->Class, OuterArguments));
  writeTypes(T->Arguments.drop_front(OuterArguments.size()));
}

void MetadataWriter::writeWildcard(const WildcardType *T) {
  writeNumber(Wildcard);
  const Type *UpperBound = T->Direction == WildcardKind::Extends ? T->Bound : getObjectType(C);
  writeTypes(UpperBound);
  writeTypes(T->Direction == WildcardKind::Super ? TypeList(T->Bound) : TypeList());
}

void MetadataWriter::writeType(const Type *T) {
  if (!T) {
    writeNumber(NoType);
  } else if (!T->isReference()) {
    writeNumber(getPrimitiveKind(T));
  } else if (const auto *Class = dyn_cast<ClassType>(T)) {
    writeClassType(Class);
  } else if (const auto *Bounded = dyn_cast<WildcardType>(T)) {
    writeWildcard(Bounded);
  } else if (const auto *Elements = dyn_cast<ArrayType>(T)) {
    writeNumber(Array);
    writeType(Elements->Element);
  } else if (const auto *Parameter = dyn_cast<VariableType>(T);
             Parameter && Parameter->Role == VariableRole::Parameter) {
    writeNumber(Variable);
    writeName(Parameter->Name.str());
  } else {
    writeErasedType(T);
  }
}

void MetadataWriter::writeTypes(ArrayRef<const Type *> Types) {
  writeNumber(Types.size());
  for (const Type *T : Types)
    writeType(T);
}

void MetadataWriter::writeErasedTypes(ArrayRef<const Type *> Types) {
  writeTypes(llvm::map_to_vector<4>(Types, [&](const Type *T) { return C.AST.erase(T); }));
}

void MetadataWriter::writeTypeParameters(ArrayRef<const VariableType *> Parameters) {
  writeNumber(Parameters.size());
  for (const VariableType *Parameter : Parameters)
    writeName(Parameter->Name.str());
  for (const VariableType *Parameter : Parameters) {
    const auto *Bounds = dyn_cast<IntersectionType>(Parameter->Upper);
    writeTypes(Bounds ? Bounds->Parts : TypeList(Parameter->Upper));
  }
}

static SmallVector<const Type *, 4> getTypes(const auto &Declarations) {
  return llvm::map_to_vector<4>(Declarations,
                                [](const auto *D) -> const Type * { return D->Type; });
}

/// Returns the key of the user's method or constructor that declares \p Class, or 0.
static uint32_t getEnclosingMemberKey(Checker &C, const ClassInfo *Class) {
  if (Class->NestingKind != Nesting::Local || !Class->Syntax || Class->IsLibrary)
    return 0;
  FunctionDecl *Function = Class->Header->Parent->skipLambdas()->Function;
  return Function && getInfo(Function)->Syntax ? getMemberKey(C, Function) : 0;
}

/// For ClassMetadata.
static void writeHeader(Checker &C, ClassInfo *Class, MetadataWriter &Out) {
  Out.writeNumber(getClassFlags(C, Class));
  Out.writeErasedTypes(SmallVector<const Type *, 4>(ArrayRef(listVisibleInterfaces(C, Class))));
  const ClassInfo *Enclosing = getEnclosingClass(Class);
  Out.writeErasedType(Enclosing ? Enclosing->Type : nullptr);
  Out.writeNumber(getEnclosingMemberKey(C, Class));
}

/// For ClassMetadata. HotSpot returns member classes in reverse order of declaration.
static void writeNest(Checker &C, ClassInfo *Class, MetadataWriter &Out) {
  auto IsVisible = [&](const ClassDecl *Other) { return !isHiddenFromReflection(C, Other); };
  Out.writeErasedTypes(
      getTypes(llvm::filter_to_vector<4>(llvm::reverse(Class->MemberClasses), IsVisible)));
  Out.writeErasedTypes(getTypes(listPermittedClasses(C, Class)));
}

/// For AccessibleObject, and then Field or Executable.
static void writeMembers(ArrayRef<ReflectedMember> Members, MemberKind Kind, MetadataWriter &Out) {
  Out.writeNumber(Members.size());
  for (const ReflectedMember &Member : Members) {
    Out.writeNumber(Member.Key);
    Out.writeName(Member.Name);
    Out.writeNumber(Member.Flags);
    Out.writeType(Member.ResultType);
    if (Kind == MemberKind::Field)
      continue;
    Out.writeTypes(Member.ParameterTypes);
    Out.writeErasedTypes(Member.Source ? cast<FunctionDecl>(Member.Source)->Throws : TypeList());
    Out.writeNumber(Member.LeadingParameterCount);
  }
}

static bool isAnyGeneric(TypeList Types) {
  return llvm::any_of(Types, std::mem_fn(&Type::IsGeneric));
}

/// For ClassMetadata. Writes nothing if the erased supertypes say it all. A local class of the
/// library may mention type variables of a method that has no metadata.
static void writeClassSignature(Checker &C, const ClassInfo *Class, MetadataWriter &Out) {
  if (!Class->Syntax || (Class->IsLibrary && Class->NestingKind == Nesting::Local))
    return;
  auto Parameters = Class->TypeParameters.drop_front(Class->OuterTypeParameterCount);
  const Type *Super = Class->isInterface() ? nullptr : Class->Super;
  SmallVector<const Type *, 4> Interfaces(ArrayRef(listVisibleInterfaces(C, Class)));
  if (Parameters.empty() && !(Super && Super->IsGeneric) && !isAnyGeneric(Interfaces))
    return;
  Out.writeTypeParameters(Parameters);
  Out.writeType(Super);
  Out.writeTypes(Interfaces);
}

/// For Field or Executable. Writes nothing if javac would emit no Signature attribute.
static void writeMemberSignature(const ReflectedMember &Member, MetadataWriter &Out) {
  if (!Member.Source || (Member.Flags & flag::Synthetic) != 0 ||
      (Member.Class->IsLibrary && Member.Class->NestingKind == Nesting::Local))
    return;
  if (const auto *Field = dyn_cast<ValueDecl>(Member.Source)) {
    if (Field->Type->IsGeneric)
      Out.writeType(Field->Type);
    return;
  }
  const auto *Function = cast<FunctionDecl>(Member.Source);
  auto ParameterTypes = getTypes(Function->Parameters);
  bool HasSyntheticParameters =
      Function->Role == FunctionRole::Constructor &&
      (Member.Class->TagKind == ClassKind::Enum || !listCapturedFields(Member.Class).empty());
  if (!HasSyntheticParameters && Function->TypeParameters.empty() && !Function->Result->IsGeneric &&
      !isAnyGeneric(ParameterTypes) && !isAnyGeneric(Function->Throws))
    return;
  Out.writeTypeParameters(Function->TypeParameters);
  Out.writeType(Function->Result);
  Out.writeTypes(ParameterTypes);
  Out.writeTypes(Function->Throws);
}

void describeClass(Checker &C, ReflectedClass &Entry) {
  ClassInfo *Class = Entry.Class;
  Exposure NamedLevel = isOpenToReflection(Class) ? Exposure::Named : Exposure::Header;
  auto AddEntry = [&](GeneratedMethod *Method, uint32_t Key, auto Write) {
    if (Method)
      addTableEntry(C, Method->Table, Key, NamedLevel, Write);
  };
  const ReflectionModel &Model = getModel(C);
  GeneratedMethod *Signatures = Model.findGenerated("getSignatureTable");
  AddEntry(Model.findGenerated("getClassTable"), Entry.getKey(),
           [&](MetadataWriter &Out) { writeHeader(C, Class, Out); });
  AddEntry(Signatures, Entry.getKey(),
           [&](MetadataWriter &Out) { writeClassSignature(C, Class, Out); });
  if (Entry.Level == Exposure::Header)
    return;
  AddEntry(Model.findGenerated("getNestTable"), Entry.getKey(),
           [&](MetadataWriter &Out) { writeNest(C, Class, Out); });
  static constexpr std::array<StringRef, AllMemberKinds.size()> TableNames = {
      "getFieldTable", "getMethodTable", "getConstructorTable"};
  for (auto [Kind, TableName, Members] : llvm::zip(AllMemberKinds, TableNames, Entry.Members)) {
    AddEntry(Model.findGenerated(TableName), Entry.getKey(), [&](MetadataWriter &Out) {
      writeMembers(Members.emplace(listClassFileMembers(C, Class, Kind)), Kind, Out);
    });
    for (const ReflectedMember &Member : Entry.getMembers(Kind))
      AddEntry(Signatures, Member.Key,
               [&](MetadataWriter &Out) { writeMemberSignature(Member, Out); });
  }
  if (GeneratedMethod *Annotations = Model.findGenerated("getAnnotationTable"))
    describeAnnotations(C, Entry, Annotations->Table);
}

void addTableEntry(Checker &C, MetadataTable &Table, uint32_t Key, Exposure Level,
                   llvm::function_ref<void(MetadataWriter &)> Write) {
  if (!Table.Visited.insert(Key).second)
    return;
  MetadataWriter Out(C, Level);
  Write(Out);
  if (!Out.Text.empty())
    Table.Entries[Key] = std::move(Out.Text);
}

/// Returns `String.hashCode()` of the ASCII \p Text.
static uint32_t computeStringHash(StringRef Text) {
  uint32_t Hash = 0;
  for (char Character : Text)
    Hash = 31 * Hash + Character;
  return Hash;
}

void describeLibraryNames(Checker &C, MetadataTable &Table) {
  if (!Table.Entries.empty())
    return;
  for (StringRef Package :
       llvm::concat<const StringRef>(ArrayRef(C.Env.ImplicitPackage), C.Env.CommonPackages))
    for (const std::string &Name : C.Env.Finder->listClasses(Package))
      Table.Entries.try_emplace(computeStringHash((Package + "." + Name).str()));
}

/// A table is its entry count, the sorted pairs of key and offset, and then the entries.
std::u16string encodeTable(const MetadataTable &Table) {
  std::u16string Index, Data;
  auto AppendInt = [&](uint32_t Value) {
    Index += {static_cast<char16_t>(Value >> 16), static_cast<char16_t>(Value)};
  };
  AppendInt(Table.Entries.size());
  for (const auto &[Key, Entry] : Table.Entries) {
    AppendInt(Key);
    AppendInt(2 + 4 * Table.Entries.size() + Data.size());
    Data += Entry;
  }
  return Index + Data;
}

} // namespace mincc::sema::java
