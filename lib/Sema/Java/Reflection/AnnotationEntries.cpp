// Encodes the annotations that are retained at run time (JLS 9.6.4.2), as `mincc.AnnotationType`
// decodes them. An entry has several lists: the declaration's own, and those of its parts.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Members.h"
#include "../Annotations/AnnotationTable.h"
#include "../Java.h"
#include "ReflectionModel.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

SmallVector<FunctionDecl *, 4> listAnnotationElements(Checker &C, const ClassInfo *Interface) {
  for (FunctionDecl *Element : Interface->Methods)
    completeSignature(C, Element);
  return SmallVector<FunctionDecl *, 4>(ArrayRef(Interface->Methods));
}

namespace {

/// Written annotations, and the kind of declaration that they are read for.
struct AnnotationSource {
  const syntax::Modifiers *Mods; ///< Optional.
  Targets Target;
};

class AnnotationEncoder {
public:
  AnnotationEncoder(Checker &C, MetadataWriter &Out)
      : C(C), Out(Out), Checked(getAnnotationTable(C)) {}

  /// Writes nothing if all the lists are empty.
  void writeLists(ArrayRef<AnnotationSource> Sources) {
    auto Lists = llvm::map_to_vector<4>(
        Sources, [&](const AnnotationSource &Source) { return groupRetained(Source); });
    if (llvm::all_of(Lists, std::mem_fn(&AnnotationGroups::empty)))
      return;
    Out.writeNumber(Lists.size());
    for (const AnnotationGroups &List : Lists) {
      Out.writeNumber(List.size());
      for (const auto &[Interface, Repetitions] : List)
        writeGroup(Interface, Repetitions);
    }
  }

  void writeElements(const ClassInfo *Interface) {
    auto Elements = listAnnotationElements(C, Interface);
    Out.writeNumber(Elements.size());
    for (FunctionDecl *Element : Elements) {
      const syntax::Expr *Default = getInfo(Element)->Syntax->Value;
      Out.writeName(Element->Name.str());
      Out.writeErasedType(Element->Result);
      Out.writeNumber(Default != nullptr);
      if (Default && Interface->IsLibrary)
        checkElementValue(C, Default, Element->Result);
      if (Default)
        writeValue(Default, Element->Result);
    }
  }

private:
  using AnnotationGroups =
      llvm::SmallMapVector<ClassInfo *, SmallVector<const syntax::Annotation *, 1>, 2>;

  bool isRetained(ClassInfo *Interface, Targets Target) {
    MetaAnnotations Meta = getMetaAnnotations(C, Interface);
    // JLS 9.6.4.1: TYPE_USE also applies to the declarations of classes and type parameters.
    if ((Target & (Targets::Type | Targets::TypeParameter)) != Targets::None)
      Target |= Targets::TypeUse;
    return !Interface->IsMissing && Meta.Retention == RetentionPolicy::Runtime &&
           (Meta.Target.value_or(Targets::Declarations) & Target) != Targets::None;
  }

  /// Groups the retained annotations of \p Source by their interface.
  AnnotationGroups groupRetained(const AnnotationSource &Source) {
    AnnotationGroups Groups;
    if (!Source.Mods)
      return Groups;
    for (const syntax::Annotation &Annotation : Source.Mods->Annotations) {
      const Type *T = Checked.ResolvedTypes.lookup(Annotation.Class);
      if (ClassInfo *Interface = T ? asAnnotationInterface(T) : nullptr)
        Groups[Interface].push_back(&Annotation);
    }
    Groups.remove_if([&](const auto &Group) {
      ClassInfo *Interface = Group.first;
      return !isRetained(Group.second.size() == 1 ? Interface : getContainer(Interface),
                         Source.Target);
    });
    return Groups;
  }

  ClassInfo *getContainer(ClassInfo *Interface) {
    return getMetaAnnotations(C, Interface).Container;
  }

  /// JLS 9.7.5: repeated annotations become the `value` of one container annotation.
  void writeGroup(ClassInfo *Interface, ArrayRef<const syntax::Annotation *> Repetitions) {
    if (Repetitions.size() == 1) {
      Out.writeErasedType(Interface->Type);
    } else {
      ClassInfo *Container = getContainer(Interface);
      Out.writeErasedType(Container->Type);
      Out.writeNumber(1);
      Out.writeNumber(findElementIndex(Container, C.name("value")));
      Out.writeNumber(Repetitions.size());
    }
    for (const syntax::Annotation *Annotation : Repetitions)
      writeValues(Interface, Annotation->Values);
  }

  size_t findElementIndex(const ClassInfo *Interface, Identifier Name) {
    auto Elements = listAnnotationElements(C, Interface);
    return std::ranges::find(Elements, Name, &Decl::Name) - Elements.begin();
  }

  void writeValues(const ClassInfo *Interface, syntax::List<syntax::Expr> Values) {
    Out.writeNumber(Values.size());
    for (const syntax::Expr *Value : Values) {
      const auto *Pair = dyn_cast<syntax::AssignExpr>(Value);
      size_t Index = findElementIndex(Interface, Pair ? cast<syntax::NameExpr>(Pair->Target)->Id
                                                      : C.name("value"));
      Out.writeNumber(Index);
      writeValue(Pair ? Pair->Value : Value, listAnnotationElements(C, Interface)[Index]->Result);
    }
  }

  void writeValue(const syntax::Expr *E, const Type *T) {
    if (const auto *Array = dyn_cast<ArrayType>(T)) {
      const auto *List = dyn_cast<syntax::ArrayInitializerExpr>(E);
      syntax::List<syntax::Expr> Elements = List ? List->Elements : ArrayRef(E);
      Out.writeNumber(Elements.size());
      for (const syntax::Expr *Element : Elements)
        writeValue(Element, Array->Element);
    } else if (const ClassInfo *Interface = asAnnotationInterface(T)) {
      writeValues(Interface, cast<syntax::CallExpr>(E)->Arguments);
    } else if (const auto *Literal = dyn_cast<syntax::ClassLiteralExpr>(E)) {
      Out.writeErasedType(Checked.ResolvedTypes.at(Literal->Named));
    } else {
      writeConstant(Checked.Constants.at(E));
    }
  }

  /// \p E is a constant expression, or the load of an enum constant.
  void writeConstant(const Expr *E) {
    if (const auto *String = dyn_cast<StringExpr>(E)) {
      Out.writeText(String->Text);
      recordLiteral(C, String->Text);
    } else if (const auto *Number = dyn_cast<ConstantExpr>(E)) {
      bool IsFloat = E->Type == C.Env.literalType(syntax::LiteralKind::Float);
      Out.writeNumber(IsFloat ? std::bit_cast<uint32_t>(static_cast<float>(Number->getFloat()))
                              : Number->Bits);
    } else {
      const VarDecl *Constant = getRootVariable(cast<LoadExpr>(E)->Place);
      ArrayRef<VarDecl *> Constants = getInfo(Constant->Class)->EnumConstants;
      Out.writeNumber(llvm::find(Constants, Constant) - Constants.begin());
    }
  }

  Checker &C;
  MetadataWriter &Out;
  AnnotationTable &Checked;
};

} // namespace

using SourceList = SmallVector<AnnotationSource, 4>;

static void appendTypeParameters(SourceList &Sources, ArrayRef<syntax::TypeParameter> Parameters) {
  for (const syntax::TypeParameter &Parameter : Parameters)
    Sources.push_back({Parameter.Annotations, Targets::TypeParameter});
}

static SourceList listClassSources(Checker &C, const ClassInfo *Class) {
  const syntax::Modifiers *Mods = Class->Syntax->Mods;
  // The library's annotations are checked only when they are needed.
  if (Mods && Class->IsLibrary)
    for (const syntax::Annotation &Annotation : Mods->Annotations)
      checkAnnotation(C, Annotation);
  bool IsAnnotation = Class->TagKind == ClassKind::Annotation;
  SourceList Sources = {
      {Mods, IsAnnotation ? Targets::Type | Targets::AnnotationType : Targets::Type}};
  appendTypeParameters(Sources, Class->Syntax->TypeParameters);
  return Sources;
}

static SourceList listFieldSources(Checker &C, const ValueDecl *Field) {
  const ClassInfo *Class = getInfo(Field->Class);
  for (auto [Syntax, Constant] : llvm::zip(Class->Syntax->Constants, Class->EnumConstants))
    if (Constant == Field)
      return {{Syntax.Annotations, Targets::Field}};
  const syntax::Modifiers *Mods = C.Classes.Fields.at(Field).Syntax->Mods;
  if (Class->TagKind == ClassKind::Record && !Field->isStatic())
    return {{Mods, Targets::Field}, {Mods, Targets::RecordComponent}};
  return {{Mods, Targets::Field}};
}

/// JLS 8.10.3, 8.10.4: an implicit accessor and the implicit parameters of a canonical constructor
/// have the annotations of the record's components.
static SourceList listFunctionSources(const MethodInfo *Function) {
  const syntax::FunctionDecl *D = Function->Syntax;
  syntax::List<syntax::VarDecl> Components = getInfo(Function->Class)->Syntax->Components;
  bool IsConstructor = Function->Role == FunctionRole::Constructor;
  if (!D && !IsConstructor) {
    for (const syntax::VarDecl *Component : Components)
      if (Component->Name.Id == Function->Name && Function->Parameters.empty())
        return {{Component->Mods, Targets::Method}};
    return {};
  }
  SourceList Sources = {
      {D ? D->Mods : nullptr, IsConstructor ? Targets::Constructor : Targets::Method}};
  bool HasOwnParameters = D && D->Role != syntax::FunctionKind::CompactConstructor;
  for (const syntax::VarDecl *Parameter : HasOwnParameters ? D->Parameters : Components)
    Sources.push_back({Parameter->Mods, Targets::Parameter});
  if (D)
    appendTypeParameters(Sources, D->TypeParameters);
  return Sources;
}

static SourceList listPackageSources(const Checker &C, Identifier Package) {
  for (const FileInfo *File : C.FilesToCheck)
    if (File->Package == Package && File->Unit->PackageAnnotations)
      return {{File->Unit->PackageAnnotations, Targets::Package}};
  return {};
}

void describeAnnotations(Checker &C, const ReflectedClass &Entry, MetadataTable &Table) {
  const ClassInfo *Class = Entry.Class;
  bool IsAnnotation = Class->TagKind == ClassKind::Annotation;
  if (!Class->Syntax || Class->IsMissing || (Class->IsLibrary && !IsAnnotation))
    return;
  auto InClass = C.enter(Class->Scope);
  auto AddLists = [&](uint32_t Key, auto ListSources) {
    addTableEntry(C, Table, Key, Exposure::Named, [&](MetadataWriter &Out) {
      AnnotationEncoder(C, Out).writeLists(ListSources());
    });
  };
  AddLists(Entry.getKey(), [&] { return listClassSources(C, Class); });
  AddLists(Entry.getKey(KeyKind::Package), [&] { return listPackageSources(C, Class->Package); });
  if (IsAnnotation)
    addTableEntry(C, Table, Entry.getKey(KeyKind::Elements), Exposure::Named,
                  [&](MetadataWriter &Out) { AnnotationEncoder(C, Out).writeElements(Class); });
  for (MemberKind Kind : AllMemberKinds)
    for (const ReflectedMember &Member : Entry.getMembers(Kind))
      if (Member.Source)
        AddLists(Member.Key, [&] {
          return Kind == MemberKind::Field
                     ? listFieldSources(C, cast<ValueDecl>(Member.Source))
                     : listFunctionSources(getInfo(cast<FunctionDecl>(Member.Source)));
        });
}

} // namespace mincc::sema::java
