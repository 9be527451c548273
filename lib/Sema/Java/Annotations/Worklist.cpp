// Collects each list of annotations, with the targets that are applicable there (JLS 9.6.4.1).
#include "../../Classes/ClassInfo.h"
#include "../Java.h"
#include "../State.h"
#include "AnnotationTable.h"
#include "Annotations.h"

namespace mincc::sema::java {

/// A later visit of the same list replaces an earlier one, which may have been speculative.
static void enqueueSite(Checker &C, AnnotationSite Site) {
  if (!Site.Mods || Site.Mods->Annotations.empty() || C.isInLibrary())
    return;
  Site.Enclosing = C.Current;
  Site.ScopeTop = C.Scopes.getTop();
  // The annotations of a member are outside its body, but in a static context if it is static.
  if (Site.Annotated && Site.Annotated->Class && !isa<ClassDecl>(Site.Annotated)) {
    Site.Enclosing = C.makeContext(ContextKind::Signature, C.Current);
    Site.Enclosing->IsStatic = Site.Annotated->isStatic();
    // javac applies the rule against forward references (JLS 8.3.3) to those of a static field.
    if (isa<VarDecl>(Site.Annotated))
      Site.Enclosing->ForwardReferenceStart = Site.Annotated->Range.Begin;
  }
  getAnnotationTable(C).Sites.insert_or_assign(Site.Mods, Site);
}

/// JLS 9.7.4: a type annotation among the modifiers applies to the optional \p Declared type.
static void enqueueTypedDeclaration(Checker &C, const syntax::Modifiers *Mods, Targets Applicable,
                                    Decl *Annotated, const syntax::Type *Declared) {
  enqueueSite(C,
              {Mods, Declared ? Applicable | Targets::TypeUse : Applicable, Annotated, Declared});
}

static void enqueueTypeParameters(Checker &C, ArrayRef<syntax::TypeParameter> Parameters) {
  for (const syntax::TypeParameter &Parameter : Parameters)
    enqueueSite(C, {Parameter.Annotations, Targets::TypeParameter | Targets::TypeUse});
}

void enqueuePackageAnnotations(Checker &C, const FileInfo &File) {
  enqueueSite(C, {File.Unit->PackageAnnotations, Targets::Package});
}

void enqueueClassAnnotations(Checker &C, ClassInfo *Class) {
  const syntax::ClassDecl *D = Class->Syntax;
  Targets Applicable = Targets::Type | Targets::TypeUse;
  if (Class->TagKind == ClassKind::Annotation)
    Applicable |= Targets::AnnotationType;
  enqueueSite(C, {D->Mods, Applicable, Class});
  enqueueTypeParameters(C, D->TypeParameters);
  auto InClass = C.enter(Class->Scope);
  for (auto [Syntax, Constant] : llvm::zip(D->Constants, Class->EnumConstants))
    enqueueSite(C, {Syntax.Annotations, Targets::Field | Targets::TypeUse, Constant});
}

void enqueueMethodAnnotations(Checker &C, MethodInfo *Method) {
  const syntax::FunctionDecl *D = Method->Syntax;
  if (Method->Role == FunctionRole::Constructor)
    enqueueSite(C, {D->Mods, Targets::Constructor | Targets::TypeUse, Method});
  else
    enqueueTypedDeclaration(C, D->Mods, Targets::Method, Method,
                            Method->Result->isVoid() ? nullptr : D->Result);
  enqueueTypeParameters(C, D->TypeParameters);
  if (D->Receiver)
    enqueueTypedDeclaration(C, D->Receiver->Mods, Targets::None, nullptr, D->Receiver->Type);
}

static Targets getVariableTargets(const syntax::VarDecl *D, const ValueDecl *Variable) {
  if (!Variable->Class)
    return D->IsExceptionParameter ? Targets::Parameter : Targets::LocalVariable;
  if (Variable->Class->TagKind != ClassKind::Record || Variable->isStatic())
    return Targets::Field;
  // JLS 8.10.1: it is propagated to the field, the accessor and the constructor's parameter.
  return Targets::RecordComponent | Targets::Field | Targets::Method | Targets::Parameter;
}

void enqueueVariableAnnotations(Checker &C, const syntax::VarDecl *D, ValueDecl *Variable) {
  // The parameters of a compact constructor share their syntax with the record's components.
  const ClassInfo *Class = C.Current->Class;
  if (!Variable->Class && Class && llvm::is_contained(Class->Syntax->Components, D))
    return;
  Targets Applicable = getVariableTargets(D, Variable);
  // javac rejects a type annotation before `var` only if the variable has an initialiser.
  if (!D->Initializer)
    Applicable |= Targets::TypeUse;
  enqueueTypedDeclaration(C, D->Mods, Applicable, Variable, D->Type);
}

void enqueueTypeAnnotations(Checker &C, const syntax::Type *T) {
  if (T->Annotations)
    enqueueSite(C, {T->Annotations, Targets::TypeUse});
  if (const auto *Named = dyn_cast<syntax::NamedType>(T))
    for (const syntax::NamedType *Part = Named->Qualifier; Part; Part = Part->Qualifier)
      enqueueSite(C, {Part->Annotations, Targets::TypeUse, nullptr, T});
}

void checkEnqueuedAnnotations(Checker &C) {
  AnnotationTable *Table = C.JavaState.Annotations;
  // Checking a site can enqueue others.
  while (Table && Table->CheckedSiteCount != Table->Sites.size()) {
    AnnotationSite Site = Table->Sites.begin()[Table->CheckedSiteCount++].second;
    // A variable becomes a parameter only after its annotations are enqueued.
    if (const auto *Variable = dyn_cast_if_present<VarDecl>(Site.Annotated);
        Variable && Variable->Storage == StorageClass::Parameter)
      Site.Applicable = (Site.Applicable & ~Targets::LocalVariable) | Targets::Parameter;
    auto AtSite = C.enter(Site.Enclosing);
    Scope Restored(C.Scopes);
    C.Scopes.restore(Site.ScopeTop);
    checkAnnotationSite(C, Site);
  }
}

} // namespace mincc::sema::java
