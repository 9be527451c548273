// Implicit conversions: tests whether one exists, and builds its nodes.
#include "Conversion.h"

#include "../Classes/Subtyping.h"
#include "../Java/Java.h"
#include "Build.h"
#include "Foreign/Foreign.h"
#include "Operand.h"

namespace mincc::sema {

bool isConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx) {
  if (From == To || From->isError() || To->isError())
    return true;
  if (From->IsForeign || To->IsForeign)
    return isForeignConvertible(C, From, To, Ctx);
  if (From->isReference() && To->isReference())
    return isReferenceConvertible(C, From, To, Ctx);
  return C.Rules.ConvertsPrimitives && java::isPrimitiveConvertible(C, From, To, Ctx);
}

bool isConvertible(Checker &C, const Expr *E, const Type *To, ConversionContext Ctx) {
  return isConvertible(C, E->Type, To, Ctx) ||
         (To->IsForeign && isForeignLiteralConvertible(C, E, To)) ||
         (Ctx == ConversionContext::Assignment && C.Rules.ConvertsPrimitives &&
          java::narrowsAsConstant(C, E, To));
}

const Expr *convert(Checker &C, const Expr *E, const Type *To) {
  if (E->Type == To)
    return E;
  if (E->isError() || To->isError())
    return C.recover(E->Range, E);
  if (E->Type->IsForeign || To->IsForeign)
    return convertForeign(C, E, To);
  if (!E->Type->isReference() || !To->isReference())
    return java::convertPrimitive(C, E, To);
  return C.Rules.HasGenerics ? java::widenReference(C, E, To)
                             : makeConversion(C, Conversion::NoOp, E, To);
}

Diagnostic &reportMismatch(Checker &C, const Expr *E, const Type *To,
                           const MismatchKind &Mismatch) {
  Diagnostic &D = C.report(E->Range, Mismatch, E->Type, To);
  if (C.Rules.ConvertsPrimitives && E->Type->isNumeric() && To->isNumeric())
    D.note(E->Range, diag::NeedsCast, To);
  return D;
}

const Expr *coerce(Checker &C, const Expr *E, const Type *To, const MismatchKind &Mismatch) {
  if (E->Type == To)
    return E;
  if (isConvertible(C, E, To, ConversionContext::Assignment))
    return convert(C, E, To);
  reportMismatch(C, E, To, Mismatch);
  return C.recover(E->Range, E);
}

} // namespace mincc::sema
