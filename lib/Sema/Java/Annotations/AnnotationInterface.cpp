// Checks the declaration of an annotation interface: its elements and their defaults (JLS 9.6.1,
// 9.6.2), and its container if it is repeatable (JLS 9.6.3).
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Members.h"
#include "../Java.h"
#include "../Members.h"
#include "AnnotationTable.h"
#include "Annotations.h"

#include "mincc/Sema/AnnotationDiagnostics.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::sema::java {

/// Returns the type of \p Element, or its component type if that is an array type.
static const Type *getItemType(const FunctionDecl *Element) {
  const auto *Array = dyn_cast<ArrayType>(Element->Result);
  return Array ? Array->Element : Element->Result;
}

static bool isValidItemType(const Checker &C, const Type *T) {
  const auto *Class = dyn_cast<ClassType>(T);
  return T->isPrimitive() || T->isError() || isKnownClass(C, T, KnownClass::String) ||
         isKnownClass(C, T, KnownClass::Class) || asAnnotationInterface(T) ||
         (Class && Class->Class->TagKind == ClassKind::Enum);
}

/// Returns true if \p Element closes a cycle of annotation interfaces that starts at its own. The
/// search skips interfaces that are declared earlier, so that a cycle is reported once.
static bool isCyclic(Checker &C, FunctionDecl *Element) {
  llvm::SmallSetVector<ClassDecl *, 8> Reached;
  auto VisitElement = [&](FunctionDecl *Next) {
    completeSignature(C, Next);
    ClassInfo *Nested = asAnnotationInterface(getItemType(Next));
    if (Nested && Element->Class->Range.Begin <= Nested->Range.Begin)
      Reached.insert(Nested);
  };
  VisitElement(Element);
  for (size_t Index = 0; Index != Reached.size(); ++Index)
    llvm::for_each(Reached[Index]->Methods, VisitElement);
  return Reached.contains(Element->Class);
}

static bool isReservedName(Checker &C, Identifier Name) {
  return isObjectMethodName(C, Name) ||
         getKnownClass(C, KnownClass::Annotation)->Members.contains(Name);
}

static void checkElement(Checker &C, MethodInfo *Element) {
  auto InElement = C.enter(Element->Scope);
  const syntax::FunctionDecl *D = Element->Syntax;
  if (!Element->isAbstract() || !D->Parameters.empty() || D->Receiver ||
      !D->TypeParameters.empty() || !D->Throws.empty())
    C.report(Element->Range, diag::InvalidElement);
  else if (!isValidItemType(C, getItemType(Element)))
    C.report(Element->Range, diag::InvalidElementType, Element->Result);
  else if (isReservedName(C, Element->Name))
    C.report(Element->Range, diag::ReservedElement, Element->Name);
  else if (isCyclic(C, Element))
    C.report(Element->Range, diag::CyclicAnnotation, Element->Class->Type, Element->Name);
  else if (D->Value)
    checkElementValue(C, D->Value, Element->Result);
}

static void checkContainerElements(Checker &C, ClassInfo *Container, const ClassInfo *Contained,
                                   SourceRange Range) {
  const Type *Expected = C.AST.getArrayType(Contained->Type);
  bool HasValue = Container->IsInvalid;
  for (FunctionDecl *Element : Container->Methods) {
    completeSignature(C, Element);
    if (Element->Name == C.name("value"))
      HasValue |= Element->Result == Expected || Element->Result->isError();
    else if (!getInfo(Element)->Syntax->Value)
      C.report(Range, diag::ContainerDefault, Container->Type, Element->Name);
  }
  if (!HasValue)
    C.report(Range, diag::ContainerValue, Container->Type, Expected);
}

/// Adds the targets whose contexts are all included in those of \p Listed.
static Targets addSubsumedTargets(Targets Listed) {
  if (any(Listed & Targets::TypeUse))
    Listed |= Targets::Type | Targets::TypeParameter;
  return any(Listed & Targets::Type) ? Listed | Targets::AnnotationType : Listed;
}

static void checkContainer(Checker &C, ClassInfo *Contained, const MetaAnnotations &Meta) {
  SourceRange Range = getSingleElementValues(*Meta.Repeatable).front()->Range;
  const Type *Container = Meta.Container->Type;
  if (!asAnnotationInterface(Container)) {
    C.report(Range, diag::NotAnAnnotation, Container);
    return;
  }
  checkContainerElements(C, Meta.Container, Contained, Range);
  MetaAnnotations ContainerMeta = getMetaAnnotations(C, Meta.Container);
  if (ContainerMeta.Retention < Meta.Retention)
    C.report(Range, diag::ContainerRetention, Container, Contained->Type);
  // In this comparison, javac does not count type parameters among the default targets.
  constexpr Targets Default = Targets::Declarations & ~Targets::TypeParameter;
  if (any(ContainerMeta.Target.value_or(Default) &
          ~addSubsumedTargets(Meta.Target.value_or(Default))))
    C.report(Range, diag::ContainerTargets, Container, Contained->Type);
  if (Meta.IsDocumented && !ContainerMeta.IsDocumented)
    C.report(Range, diag::ContainerMetaAnnotation, Container, Contained->Type,
             getKnownType(C, KnownClass::Documented));
  if (Meta.IsInherited && !ContainerMeta.IsInherited)
    C.report(Range, diag::ContainerMetaAnnotation, Container, Contained->Type,
             getKnownType(C, KnownClass::Inherited));
}

static bool isLocal(const ClassInfo *Class) {
  return Class->NestingKind == Nesting::Member ? isLocal(getInfo(Class->Class))
                                               : Class->NestingKind == Nesting::Local;
}

void checkAnnotationInterface(Checker &C, ClassInfo *Interface) {
  if (isLocal(Interface))
    C.report(Interface->Range, diag::LocalAnnotationInterface);
  for (FunctionDecl *Element : Interface->Methods)
    checkElement(C, getInfo(Element));
  if (MetaAnnotations Meta = getMetaAnnotations(C, Interface); Meta.Container)
    checkContainer(C, Interface, Meta);
}

} // namespace mincc::sema::java
