// Widening, narrowing, boxing and unboxing conversions (JLS 5.1, 5.2).
#include "../Core/Build.h"
#include "../Core/Operand.h"
#include "Boxing.h"
#include "Generics/Types.h"
#include "Java.h"

#include "llvm/Support/MathExtras.h"

namespace mincc::sema::java {

static bool widens(const Type *From, const Type *To) {
  if (From == To)
    return true;
  if (!From->isNumeric() || !To->isNumeric())
    return false;
  if (From->Kind != To->Kind)
    return To->Kind == TypeKind::Float;
  const auto *Narrow = cast<BuiltinType>(From), *Wide = cast<BuiltinType>(To);
  return Narrow->Bits < Wide->Bits && (Wide->IsSigned || Wide->Kind == TypeKind::Float);
}

bool isPrimitiveConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx) {
  if (!From->isReference() && !To->isReference())
    return widens(From, To);
  if (Ctx == ConversionContext::Strict)
    return false;
  if (To->isReference()) {
    const Type *Box = getBoxedType(C, From);
    return Box != From && isSubtype(C, Box, To);
  }
  const Type *Unboxed = getUnboxedType(From);
  return Unboxed && widens(Unboxed, To);
}

bool narrowsAsConstant(Checker &C, const Expr *E, const Type *To) {
  const auto *Constant = dyn_cast<ConstantExpr>(E);
  if (!Constant || !widens(E->Type, C.Integer))
    return false;
  const auto *Target =
      dyn_cast_if_present<BuiltinType>(isa<ClassType>(To) ? getUnboxedType(To) : To);
  if (!Target || Target->Kind != TypeKind::Integer || Target->Bits >= C.Integer->Bits)
    return false;
  return Target->IsSigned ? llvm::isIntN(Target->Bits, Constant->Bits)
                          : llvm::isUIntN(Target->Bits, Constant->Bits);
}

static const Expr *convertNumber(Checker &C, const Expr *E, const Type *To) {
  if (E->Type == To)
    return E;
  // JLS 5.1.3: floating point reaches a small integer by way of int.
  if (E->Type->Kind == TypeKind::Float && To->Kind == TypeKind::Integer &&
      cast<BuiltinType>(To)->Bits < C.Integer->Bits)
    E = convertNumber(C, E, C.Integer);
  return foldConstant(C, makeConversion(C, Conversion::Numeric, E, To));
}

const Expr *convertPrimitive(Checker &C, const Expr *E, const Type *To) {
  if (!To->isReference())
    return convertNumber(C, E->Type->isReference() ? unbox(C, E) : E, To);
  const Type *Unboxed = getUnboxedType(To);
  E = box(C, Unboxed ? convertNumber(C, E, Unboxed) : E);
  return E->Type == To ? E : widenReference(C, E, To);
}

} // namespace mincc::sema::java
