// Desugars `T.class` to a call that creates the `Class` object from the type's vtable (JLS 15.8.2).
#include "ClassLiteral.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/MethodCall.h"
#include "../Core/Build.h"
#include "../Core/Expression.h"
#include "../Core/Overload.h"
#include "../Core/ResolveType.h"
#include "Boxing.h"
#include "Concatenation.h"
#include "Generics/Types.h"
#include "Java.h"
#include "MethodCall.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

/// The literal of an enum carries `E::values`, since naming a class must not initialise it.
static const Expr *makeClassObject(Checker &C, const syntax::ClassLiteralExpr *E, const Type *T) {
  const Expr *VTable =
      C.AST.makeExpr<VTableExpr>(E->Range, C.Env.literalType(syntax::LiteralKind::Long), T);
  const auto *Named = dyn_cast<ClassType>(T);
  if (Named)
    completeHeader(C, Named->Class);
  if (!Named || Named->Class->getSuperclass() != getKnownClass(C, KnownClass::Enum))
    return invokeSupport(C, "getClassObject", VTable, E->Range);
  if (Named->Class->IsMissing)
    return invokeSupport(C, "getMissingEnumClass", VTable, E->Range);

  const auto *Values = syntax::make<syntax::MethodReferenceExpr>(
      C.AST, E->Range, syntax::make<syntax::TypeExpr>(C.AST, E->Range, E->Named),
      syntax::Name{C.name("values"), E->Range}, syntax::List<syntax::Type>());
  ClassInfo *Support = getKnownClass(C, KnownClass::Support);
  CallSite Site{.Range = E->Range,
                .Name = {C.name("getEnumClass"), E->Range},
                .Owner = Support->Type,
                .Arguments = {VTable, checkOperand(C, Values)}};
  return completeOperand(
      C, callMethod(C, Site, findMethods(C, Support, Site.Name.Id), nullptr, ReceiverKind::Type));
}

/// `int.class` is a `Class<Integer>`.
static const Expr *makePrimitiveClass(Checker &C, const Type *T, SourceRange Range) {
  if (T->isVoid())
    return invokeSupport(C, "getVoidClass", {}, Range);
  return makeConversion(
      C, Conversion::NoOp,
      invokeSupport(C, "getPrimitiveClass", makeString(C, toString(T), Range), Range),
      C.AST.getClassType(getKnownClass(C, KnownClass::Class), {getBoxedType(C, T)}));
}

const Expr *checkClassLiteral(Checker &C, const syntax::ClassLiteralExpr *E) {
  const Type *T = resolveType(C, E->Named);
  if (T->isError())
    return C.error(E->Range);
  if (!T->isReference())
    return makePrimitiveClass(C, T, E->Range);
  if (!isa<ClassType>(T) && !isReifiable(T))
    return C.error(E->Range, diag::NotReifiable, T);
  T = C.AST.erase(T);
  return makeConversion(C, Conversion::NoOp, makeClassObject(C, E, T),
                        C.AST.getClassType(getKnownClass(C, KnownClass::Class), {T}));
}

} // namespace mincc::sema::java
