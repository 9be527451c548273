// Checks `new` expressions, which create objects and heap arrays (JLS 15.9, 15.10).
#include "New.h"

#include "../Core/Expression.h"
#include "../Core/Invocation.h"
#include "../Core/Notes.h"
#include "../Core/Operand.h"
#include "../Core/Overload.h"
#include "../Core/ResolveType.h"
#include "../Java/Java.h"
#include "Access.h"
#include "ClassInfo.h"
#include "Constructors.h"
#include "Unresolved.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

bool checkInstantiable(Checker &C, const ClassType *T, SourceRange Range) {
  if (!T->Class->isAbstract() && T->Class->TagKind != ClassKind::Enum)
    return true;
  noteDeclaration(C.report(Range, diag::NotInstantiable, T), T->Class);
  return false;
}

Operand callConstructor(Checker &C, CallSite &Site, bool IsFromSubclass, const CallBuilder &Build) {
  ClassDecl *Class = cast<ClassType>(Site.Owner)->Class;
  ArrayRef<FunctionDecl *> All = getConstructors(C, Class);
  auto Callable = llvm::filter_to_vector<4>(All, [&](const FunctionDecl *Constructor) {
    if (!Constructor->Modifiers.has(Modifier::Protected))
      return isAccessible(C, Constructor);
    return IsFromSubclass || isAccessible(C, Constructor, Site.Owner);
  });
  if (!Callable.empty())
    return checkInvocation(C, Site, Callable, Build);
  const Expr *Error = recoverFromInvalidCall(C, Site);
  if (!All.empty() && !diagnoseUnresolvedOverload(C, Site, All.front()))
    reportInaccessible(C, All.front(), Site.Name.Range);
  return Error;
}

const Expr *ObjectBuilder::operator()(const Signature &Callee, ExprList Arguments) const {
  const auto *T = cast<ClassType>(Callee.Result);
  ClassInfo *Named = getInfo(T->Class),
            *Class = Body ? java::declareAnonymousClass(*this, T) : Named;
  bool HasTrivialConstructor = Named->isInterface() || java::isKnownClass(C, T, KnownClass::Object);
  auto *New = C.AST.makeExpr<NewExpr>(
      Range, Body ? Class->Type : T, Class, C.AST.copy(InitialFields),
      HasTrivialConstructor ? nullptr : Callee.Function, Arguments, C.AST.copy(Callee.Throws));
  return Class->NestingKind == Nesting::TopLevel ? New
                                                 : java::initializeNestedObject(*this, New, Named);
}

Operand createObject(Checker &C, CallSite &Site, const ClassType *T, const Expr *Outer,
                     const syntax::ClassDecl *Body, ArrayRef<FieldValue> InitialFields) {
  Site.Owner = Site.IsDiamond && T->Arguments.empty() ? T->Class->Type : T;
  Site.Name.Id = T->Class->Name;
  // An implicit constructor of a class without a superclass has no side effects, so it does not
  // count as a call.
  bool IsImplicit = llvm::none_of(getConstructors(C, T->Class),
                                  [](FunctionDecl *D) { return getInfo(D)->Syntax; });
  unsigned CallsBefore = C.CallCount;
  Operand Object = callConstructor(
      C, Site, Body, ObjectBuilder{C, Site.Range, Outer, Body, InitialFields, Site.IsDiamond});
  if (IsImplicit && !T->Class->Super)
    C.CallCount = CallsBefore;
  return Object;
}

Operand checkNew(Checker &C, const syntax::NewExpr *E) {
  const Expr *Outer = E->Outer ? checkValue(C, E->Outer) : nullptr;
  const Type *T = Outer ? java::resolveInnerClass(C, Outer, E->Class) : resolveType(C, E->Class);
  CallSite Site{.Range = E->Range,
                .Name = {E->Class->Name.Id, {E->Range.Begin, E->Class->Range.End}},
                .TypeArguments = java::resolveTypeArguments(C, E->TypeArguments),
                .IsDiamond = E->Class->IsDiamond,
                .ArgumentSyntax = E->Arguments};
  const auto *Class = dyn_cast<ClassType>(T);
  if (!Class && !T->isError())
    C.report(E->Class->Range, diag::NotAClass, T);
  else if (Class && llvm::any_of(E->Class->Arguments, llvm::IsaPred<syntax::WildcardType>))
    C.report(E->Class->Range, diag::MisplacedWildcard);
  else if (Site.IsDiamond && !E->TypeArguments.empty())
    C.report(E->TypeArguments.front()->Range, diag::MisplacedTypeArguments);
  else if (Class && ((E->Body && Class->Class->TagKind != ClassKind::Enum) ||
                     checkInstantiable(C, Class, Site.Name.Range)))
    return createObject(C, Site, Class, Outer, E->Body);
  return recoverFromInvalidCall(C, Site);
}

const Expr *checkNewArray(Checker &C, const syntax::NewArrayExpr *E) {
  const Type *T = resolveType(C, E->ArrayType);
  if (E->Initializer)
    return java::checkArrayInitializer(C, E->Initializer, T);
  SmallVector<const Expr *, 2> Lengths;
  for (const syntax::Expr *Length : E->Lengths)
    Lengths.push_back(checkExprAs(C, Length, C.Integer, diag::LengthType));
  if (T->isError())
    return C.error(E->Range);
  java::checkReifiable(C, T, E->Range);
  return C.AST.makeExpr<NewArrayExpr>(E->Range, T, C.AST.copy(Lengths));
}

} // namespace mincc::sema
