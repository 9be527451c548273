// Checks that each annotation is applicable where it appears (JLS 9.6.4, 9.7.4), and that it may be
// repeated there (JLS 9.7.5).
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Overriding.h"
#include "../../Classes/Unresolved.h"
#include "../../Core/ResolveType.h"
#include "../Java.h"
#include "../Lambdas/Lambdas.h"
#include "AnnotationTable.h"

#include "mincc/Sema/AnnotationDiagnostics.h"
#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

/// Returns the named type that \p T starts with; null if it starts with a syntax error.
static const syntax::NamedType *getLeadingType(const syntax::Type *T) {
  while (isa<syntax::ArrayType, syntax::CompoundType>(T))
    T = isa<syntax::ArrayType>(T) ? cast<syntax::ArrayType>(T)->Element
                                  : cast<syntax::CompoundType>(T)->Parts.front();
  return dyn_cast<syntax::NamedType>(T);
}

/// JLS 9.7.4: a qualifier admits a type annotation only if each name after it is an inner class.
/// Returns the last name after the annotations of \p Site that is not one, or null.
static const syntax::NamedType *findInadmissibleMember(Checker &C, const AnnotationSite &Site) {
  const syntax::NamedType *Part = Site.Type ? getLeadingType(Site.Type) : nullptr;
  if (!Part || !Part->Qualifier)
    return nullptr;
  SpeculativeCheckScope AlreadyReported(C, Part->Range);
  const auto *T = dyn_cast<ClassType>(resolveType(C, Part));
  if (!T)
    return nullptr;
  for (ClassDecl *Class = T->Class; Part->Qualifier && Part->Annotations != Site.Mods;
       Class = Class->Class, Part = Part->Qualifier)
    if (!getInfo(Class)->OuterField)
      return Part;
  return nullptr;
}

static Targets getApplicableTargets(Checker &C, ClassInfo *Interface, const AnnotationSite &Site) {
  return getMetaAnnotations(C, Interface).Target.value_or(Targets::Declarations) & Site.Applicable;
}

static bool checkTargets(Checker &C, ClassInfo *Interface, const AnnotationSite &Site,
                         SourceRange Range) {
  Targets Applicable = getApplicableTargets(C, Interface, Site);
  if (Applicable == Targets::None) {
    C.report(Range,
             Site.Applicable == Targets::TypeUse ? diag::NotATypeAnnotation
                                                 : diag::MisplacedAnnotation,
             Interface->Type);
    return false;
  }
  const syntax::NamedType *Member =
      Applicable == Targets::TypeUse ? findInadmissibleMember(C, Site) : nullptr;
  if (Member)
    C.report(Range, diag::AnnotatedQualifier, Interface->Type, Member->Name.Id);
  return !Member;
}

static void checkOverrideAnnotation(Checker &C, FunctionDecl *Method, SourceRange Range) {
  bool IsAccessor = Method->Class->TagKind == ClassKind::Record && Method->Parameters.empty() &&
                    llvm::any_of(Method->Class->Fields, [&](const FieldDecl *Field) {
                      return Field->Name == Method->Name;
                    });
  if (!IsAccessor && !overridesAny(C, Method) &&
      !diagnoseUnresolvedMember(C, Method->Class->Type, {Method->Name, Method->Range},
                                NameSpace::Function))
    C.report(Range, diag::OverridesNothing, Method);
}

static bool allowsSafeVarargs(const Decl *Annotated) {
  const auto *Method = dyn_cast<FunctionDecl>(Annotated);
  return Method && Method->IsVariadic && (!Method->isVirtual() || Method->isFinal());
}

/// Checks what a predefined annotation asserts of a declaration to which it is applicable.
static void checkPredefined(Checker &C, const Type *T, Decl *Annotated, SourceRange Range) {
  if (isKnownClass(C, T, KnownClass::Override)) {
    if (auto *Method = dyn_cast<FunctionDecl>(Annotated)) // Or else it is a record component.
      checkOverrideAnnotation(C, Method, Range);
  } else if (isKnownClass(C, T, KnownClass::SafeVarargs)) {
    if (!allowsSafeVarargs(Annotated))
      C.report(Range, diag::MisplacedSafeVarargs);
  } else if (isKnownClass(C, T, KnownClass::FunctionalInterface)) {
    if (auto *Class = cast<ClassDecl>(Annotated); !findFunctionalMethod(C, Class))
      C.report(Range, diag::NotFunctional, Class->Type);
  }
}

/// \p Present holds the interfaces of all the annotations at \p Site.
static void checkRepetition(Checker &C, ClassInfo *Interface, const AnnotationSite &Site,
                            ArrayRef<ClassInfo *> Present, SourceRange Range) {
  MetaAnnotations Meta = getMetaAnnotations(C, Interface);
  if (!Meta.Repeatable)
    C.report(Range, diag::RepeatedAnnotation, Interface->Type);
  else if (Meta.Container && getApplicableTargets(C, Meta.Container, Site) == Targets::None)
    C.report(Range, diag::MisplacedContainer, Interface->Type, Meta.Container->Type);
  else if (Meta.Container && llvm::is_contained(Present, Meta.Container))
    C.report(Range, diag::RepeatedWithContainer, Interface->Type, Meta.Container->Type);
  else if (Meta.Container)
    checkTargets(C, Meta.Container, Site, Range);
}

void checkAnnotationSite(Checker &C, const AnnotationSite &Site) {
  auto Interfaces = llvm::map_to_vector<2>(
      Site.Mods->Annotations, [&](const syntax::Annotation &A) { return checkAnnotation(C, A); });
  llvm::SmallDenseMap<ClassInfo *, unsigned> Counts;
  for (auto [Annotation, Interface] : llvm::zip(Site.Mods->Annotations, Interfaces)) {
    SourceRange Range = Annotation.Class->Range;
    if (!Interface || !checkTargets(C, Interface, Site, Range))
      continue;
    unsigned Count = ++Counts[Interface];
    if (Count == 1)
      checkPredefined(C, Interface->Type, Site.Annotated, Range);
    else if (Count == 2)
      checkRepetition(C, Interface, Site, Interfaces, Range);
  }
}

} // namespace mincc::sema::java
