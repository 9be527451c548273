// Checks casts, and which types a value can be tested for (JLS 5.5).
#include "Cast.h"

#include "../Core/Build.h"
#include "../Core/Conversion.h"
#include "../Core/Expression.h"
#include "../Core/Operand.h"
#include "../Core/ResolveType.h"
#include "Boxing.h"
#include "Generics/Erasure.h"
#include "Generics/Types.h"
#include "Java.h"
#include "Packages.h"
#include "Statements/Pattern.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

bool isCastable(Checker &C, const Type *From, const Type *To) {
  if (From == To || getUpperBound(From)->isError() || getUpperBound(To)->isError() ||
      (From->isNumeric() && To->isNumeric()))
    return true;
  if (From->isReference() && To->isReference())
    return areReferencesCastable(C, From, To);
  if (isConvertible(C, From, To, ConversionContext::Loose))
    return true;
  // From Object to int, by way of Integer.
  return To->isPrimitive() && From->isReference() && From->Kind != TypeKind::Null &&
         isSubtype(C, getBoxedType(C, To), C.AST.erase(From)) &&
         isCastable(C, From, getBoxedType(C, To));
}

const Expr *applyCast(Checker &C, const Expr *E, const Type *To) {
  if (!E->Type->isReference() || To->isError())
    return convert(C, E, To);
  if (!To->isReference())
    return convert(C, getUnboxedType(E->Type) ? E : applyCast(C, E, getBoxedType(C, To)), To);
  if (E->Type == To)
    return keepErasureCast(C, E);
  E = removeErasureCast(E);
  const auto *Intersection = dyn_cast<IntersectionType>(To);
  for (const Type *Part : Intersection ? Intersection->Parts : TypeList(To))
    if (!isErasedSubtype(C, E->Type, Part))
      E = makeConversion(C, Conversion::Downcast, E, Part);
  return E->Type == To ? E : makeConversion(C, Conversion::NoOp, E, To);
}

const Expr *checkCast(Checker &C, const syntax::CastExpr *E) {
  const Type *To = resolveType(C, E->Target);
  // A cast is the target of a lambda, but does not help to infer a call.
  bool IsFunction =
      isa<syntax::LambdaExpr, syntax::MethodReferenceExpr>(skipParentheses(E->Operand));
  const Expr *Value = checkExpr(C, E->Operand, IsFunction ? To : nullptr);
  if (Value->isError() || To->isError())
    return C.recover(E->Range, Value);
  if (!isCastable(C, Value->Type, To)) {
    C.report(Value->Range, diag::InvalidCast, Value->Type, To);
    return C.recover(Value->Range, Value);
  }
  const Expr *Result = applyCast(C, Value, captureWildcards(C, To));
  // The range distinguishes an explicit cast from an implicit conversion.
  if (const auto *Converted = dyn_cast<ConvertExpr>(Result); Converted && Result != Value)
    return C.AST.makeExpr<ConvertExpr>(E->Range, Result->Type, Converted->ConversionKind,
                                       Converted->Operand);
  return Result;
}

/// Returns true if the cast is checked (JLS 5.1.6.2): a \p From with the erasure of \p To must have
/// its type arguments too.
static bool isCheckedCast(Checker &C, const Type *From, const Type *To) {
  if (isReifiable(To) || isSubtype(C, From, To))
    return true;
  if (const auto *Array = dyn_cast<ArrayType>(To)) {
    const auto *Source = dyn_cast<ArrayType>(getUpperBound(From));
    return isCheckedCast(C, Source ? Source->Element : getObjectType(C), Array->Element);
  }
  return isa<ClassType>(To) && isSubtype(C, inferSubtype(C, cast<ClassType>(To)->Class, From), To);
}

bool checkTestable(Checker &C, const Type *From, const Type *To, SourceRange Range) {
  if (From->isError() || To->isError())
    return false;
  if (!From->isReference() || !To->isReference())
    C.report(Range, diag::NotAReference, From->isReference() ? To : From);
  else if (!isCastable(C, From, To))
    C.report(Range, diag::InvalidCast, From, To);
  else if (!isCheckedCast(C, From, To))
    C.report(Range, diag::NotReifiable, To);
  else
    return true;
  return false;
}

const Expr *castToAssignmentTarget(Checker &C, const Expr *Value, const Expr *Target) {
  if (isCastable(C, Value->Type, Target->Type))
    return applyCast(C, Value, Target->Type);
  reportMismatch(C, Value, Target->Type, diag::AssignmentType).highlight(Target->Range);
  return C.recover(Value->Range, Value);
}

} // namespace mincc::sema::java
