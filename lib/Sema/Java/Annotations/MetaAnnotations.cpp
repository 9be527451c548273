// Reads the annotations on an annotation interface. A valid value of an enum type ends in the name
// of its constant, so no expression is checked here; invalid values are reported at their own site.
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Hierarchy.h"
#include "../../Core/Expression.h"
#include "../../Core/ResolveType.h"
#include "../Java.h"
#include "AnnotationTable.h"

#include "llvm/ADT/StringSwitch.h"

namespace mincc::sema::java {

syntax::List<syntax::Expr> getSingleElementValues(const syntax::Annotation &Annotation) {
  if (Annotation.Values.size() != 1)
    return {};
  const auto *Pair = dyn_cast<syntax::AssignExpr>(Annotation.Values.front());
  const syntax::Expr *const &Value = Pair ? Pair->Value : Annotation.Values.front();
  const auto *Array = dyn_cast<syntax::ArrayInitializerExpr>(Value);
  return Array ? Array->Elements : ArrayRef(Value);
}

Identifier getLastIdentifier(const syntax::Expr *E) {
  E = skipParentheses(E);
  if (const auto *Member = dyn_cast<syntax::MemberExpr>(E))
    return Member->Member.Id;
  const auto *Name = dyn_cast<syntax::NameExpr>(E);
  return Name ? Name->Id : Identifier();
}

static Targets readTargets(syntax::List<syntax::Expr> Values) {
  Targets Listed = Targets::None;
  for (const syntax::Expr *Value : Values)
    Listed |= llvm::StringSwitch<Targets>(getLastIdentifier(Value).str())
                  .Case("TYPE", Targets::Type)
                  .Case("FIELD", Targets::Field)
                  .Case("METHOD", Targets::Method)
                  .Case("PARAMETER", Targets::Parameter)
                  .Case("CONSTRUCTOR", Targets::Constructor)
                  .Case("LOCAL_VARIABLE", Targets::LocalVariable)
                  .Case("ANNOTATION_TYPE", Targets::AnnotationType)
                  .Case("PACKAGE", Targets::Package)
                  .Case("TYPE_PARAMETER", Targets::TypeParameter)
                  .Case("MODULE", Targets::Module)
                  .Case("RECORD_COMPONENT", Targets::RecordComponent)
                  .Case("TYPE_USE", Targets::TypeUse)
                  .Default(Targets::Declarations | Targets::TypeUse); // Avoids follow-on errors.
  return Listed;
}

static RetentionPolicy readRetention(const syntax::Expr *Value) {
  return llvm::StringSwitch<RetentionPolicy>(getLastIdentifier(Value).str())
      .Case("SOURCE", RetentionPolicy::Source)
      .Case("RUNTIME", RetentionPolicy::Runtime)
      .Default(RetentionPolicy::Class);
}

static ClassInfo *readContainer(Checker &C, const syntax::Expr *Value) {
  const auto *Literal = dyn_cast<syntax::ClassLiteralExpr>(Value);
  const auto *T = Literal ? dyn_cast<ClassType>(resolveType(C, Literal->Named)) : nullptr;
  return T && isSubclass(C, T->Class, getKnownClass(C, KnownClass::Annotation)) ? getInfo(T->Class)
                                                                                : nullptr;
}

static MetaAnnotations readMetaAnnotations(Checker &C, const syntax::Modifiers &Mods) {
  SpeculativeCheckScope ReportedAtOwnSite(C, Mods.Range);
  MetaAnnotations Meta;
  for (const syntax::Annotation &Annotation : Mods.Annotations) {
    const Type *T = resolveType(C, Annotation.Class);
    syntax::List<syntax::Expr> Values = getSingleElementValues(Annotation);
    Meta.IsDocumented |= isKnownClass(C, T, KnownClass::Documented);
    Meta.IsInherited |= isKnownClass(C, T, KnownClass::Inherited);
    if (isKnownClass(C, T, KnownClass::Target)) {
      Meta.Target = readTargets(Values);
    } else if (isKnownClass(C, T, KnownClass::Retention) && !Values.empty()) {
      Meta.Retention = readRetention(Values.front());
    } else if (isKnownClass(C, T, KnownClass::Repeatable)) {
      Meta.Repeatable = &Annotation;
      Meta.Container = Values.empty() ? nullptr : readContainer(C, Values.front());
    }
  }
  return Meta;
}

MetaAnnotations getMetaAnnotations(Checker &C, ClassInfo *Interface) {
  if (!Interface->Syntax->Mods)
    return {};
  auto &Cache = getAnnotationTable(C).Meta;
  if (auto Known = Cache.find(Interface); Known != Cache.end())
    return Known->second;
  auto InHeader = C.enter(Interface->Header);
  return Cache[Interface] = readMetaAnnotations(C, *Interface->Syntax->Mods);
}

} // namespace mincc::sema::java
