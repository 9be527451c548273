// Classifies the qualifier of a member access as a value, a type or a package (JLS 6.5.2).
#include "Qualifier.h"

#include "../Core/Completion.h"
#include "../Core/Conversion.h"
#include "../Core/Expression.h"
#include "../Core/Lookup.h"
#include "../Core/Place.h"
#include "../Core/ResolveType.h"
#include "../Core/TypoCorrection.h"
#include "../Java/Java.h"
#include "Access.h"
#include "ClassInfo.h"
#include "MemberLookup.h"
#include "This.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

static Qualifier makeValueQualifier(Checker &C, const Expr *E) {
  E = load(C, E);
  return {E, E->Type};
}

static syntax::NamedType asTypeName(const syntax::Name &Name) {
  return {{{syntax::TypeKind::Named, Name.Range}}, Name};
}

static Qualifier checkSuper(Checker &C, const syntax::SuperExpr *E) {
  ClassInfo *Class = C.Current->Class;
  if (!Class)
    return makeValueQualifier(C, C.error(E->Range, diag::ThisUnavailable));
  const ClassType *Super = Class->isInterface() ? nullptr : Class->Super;
  if (E->Qualifier)
    std::tie(Class, Super) = java::resolveSuperQualifier(C, E->Qualifier);
  // The superclass of an invalid class may be only the implicit default.
  if (!Super || Class->IsInvalid)
    return makeValueQualifier(C, Class && !Class->IsInvalid
                                     ? C.error(E->Range, diag::NoSuperclass, Class)
                                     : C.error(E->Range));
  const Expr *Object = convert(C, readEnclosingThis(C, Class, E->Range), Super);
  return {Object, Object->Type, {}, true, Class};
}

static Qualifier checkQualifierName(Checker &C, const syntax::Name &Name) {
  if (LookupResult Variable = lookup(C, Name, NameSpace::Variable))
    return makeValueQualifier(C, useName(C, Name, Variable));
  if (lookup(C, Name, NameSpace::Type)) {
    syntax::NamedType Syntax = asTypeName(Name);
    return {.Type = resolveType(C, &Syntax)};
  }
  if (java::hasPackage(C, Name.Id))
    return {.Package = Name.Id};
  reportUndeclared(C, Name, NameSpace::Variable);
  return {.Type = C.AST.ErrorType};
}

/// JLS 6.6.1: the members of a value are accessible only if its type is.
static bool checkQualifierAccess(Checker &C, const Qualifier &Base, SourceRange Range) {
  return !Base.Value || Base.IsSuper || checkTypeAccess(C, Base.Type, Range);
}

static const Expr *selectFieldOf(Checker &C, const Qualifier &Base, const syntax::MemberExpr *E) {
  if (isCompletionPoint(C, E->Member)) {
    completeMemberAccess(C, Base, E->Member.Range);
    return C.error(E->Range);
  }
  if (Base.Type->isError() || !E->Member.Id)
    return C.error(E->Range);
  if (Base.IsSuper && cast<ClassType>(Base.Type)->Class->isInterface())
    return C.error(E->Range, diag::FieldOfSuperinterface);
  if (!checkQualifierAccess(C, Base, E->Base->Range))
    return C.error(E->Range);
  return Base.Value ? selectField(C, Base.Value, E) : java::selectStaticField(C, Base.Type, E);
}

static Qualifier checkQualifier(Checker &C, const syntax::Expr *E) {
  if (const auto *Name = dyn_cast<syntax::NameExpr>(E))
    return checkQualifierName(C, {Name->Id, Name->Range});
  if (const auto *Super = dyn_cast<syntax::SuperExpr>(E))
    return checkSuper(C, Super);
  if (const auto *Type = dyn_cast<syntax::TypeExpr>(E))
    return {.Type = resolveType(C, Type->Named)};
  const auto *Member = dyn_cast<syntax::MemberExpr>(E);
  if (!Member)
    return makeValueQualifier(C, checkExpr(C, E));

  Qualifier Base = checkQualifier(C, Member->Base);
  syntax::NamedType Syntax = asTypeName(Member->Member);
  if (Base.Package)
    return java::selectInPackage(C, Base.Package, &Syntax);
  const auto *Class = Base.Value ? nullptr : dyn_cast<ClassType>(Base.Type);
  if (Class && !findMember(C, Class->Class, Member->Member, NameSpace::Variable))
    if (Decl *Nested = findMember(C, Class->Class, Member->Member, NameSpace::Type))
      return {.Type = java::applyTypeArguments(C, cast<ClassDecl>(Nested), Class, &Syntax)};
  return makeValueQualifier(C, selectFieldOf(C, Base, Member));
}

Qualifier checkReceiver(Checker &C, const syntax::Expr *E) {
  Qualifier Base = checkQualifier(C, E);
  if (Base.Package)
    C.report(E->Range, diag::Undeclared, Base.Package);
  else if (checkQualifierAccess(C, Base, E->Range))
    return Base;
  return {.Type = C.AST.ErrorType};
}

const Expr *checkQualifiedField(Checker &C, const syntax::MemberExpr *E) {
  Qualifier Base = checkQualifier(C, E->Base);
  if (!Base.Package)
    return selectFieldOf(C, Base, E);
  syntax::NamedType Syntax = asTypeName(E->Member);
  Qualifier Inner = java::selectInPackage(C, Base.Package, &Syntax);
  if (Inner.Type && Inner.Type->isError())
    return C.error(E->Range);
  return C.error(E->Member.Range, diag::TypeAsValue, E->Member.Id);
}

} // namespace mincc::sema
