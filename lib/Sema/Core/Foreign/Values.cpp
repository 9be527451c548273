// Uses of imported C names, and conversions between C types and the language's types.
#include "../Build.h"
#include "../Conversion.h"
#include "../Operand.h"
#include "../Place.h"
#include "Foreign.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

static ForeignSpace getForeignSpace(NameSpace Space) {
  return Space == NameSpace::Type ? ForeignSpace::Type : ForeignSpace::Value;
}

static bool hasForeignNames(const Checker &C) {
  return C.Env.Foreign && C.Env.CInterop.NamesAreVisible;
}

Decl *findForeign(Checker &C, Identifier Name, NameSpace Space) {
  return hasForeignNames(C) ? C.Env.Foreign->find(Name, getForeignSpace(Space)) : nullptr;
}

bool diagnoseForeignName(Checker &C, const syntax::Name &Name, NameSpace Space) {
  return hasForeignNames(C) && C.Env.Foreign->diagnoseName(Name, getForeignSpace(Space));
}

const Expr *useForeignValue(Checker &C, const VarDecl *Variable, SourceRange Range) {
  const auto *Read = dyn_cast<CallExpr>(Variable->Constant);
  return convertFromCInteger(C, Read ? makeDirectCall(C, Read->Callee, nullptr, {}, Range)
                                     : useConstant(C, Variable->Constant, Range));
}

const Expr *convertFromCInteger(Checker &C, const Expr *E) {
  return isCInteger(E->Type) ? makeConversion(C, Conversion::Checked, E, C.Integer) : E;
}

const Expr *stripCIntegerConversion(const Expr *E) {
  const auto *Convert = dyn_cast<ConvertExpr>(E);
  return Convert && Convert->ConversionKind == Conversion::Checked && !E->Type->IsForeign
             ? Convert->Operand
             : E;
}

static unsigned getBits(const Type *Number) { return cast<BuiltinType>(Number)->Bits; }

bool canPointTo(const ForeignPointerType *Pointer, const Type *T) {
  const Type *Pointee = Pointer->Pointee;
  if (!Pointee || T->isReference())
    return false;
  return Pointee == T || Pointee->isVoid() ||
         (Pointee->Kind == TypeKind::Integer && T->Kind == TypeKind::Integer &&
          getBits(Pointee) == getBits(T));
}

bool pointsToBytes(const ForeignPointerType *Pointer) {
  const Type *Pointee = Pointer->Pointee;
  return Pointee && Pointee->Kind == TypeKind::Integer && getBits(Pointee) == 8;
}

static bool isVoidPointer(const ForeignPointerType *Pointer) {
  return Pointer->Pointee && Pointer->Pointee->isVoid();
}

bool acceptsCString(const ForeignPointerType *Pointer) {
  return Pointer->NonConst && (isVoidPointer(Pointer) || pointsToBytes(Pointer));
}

/// As in C, `const` may be added, and `void *` converts to and from any pointer.
static bool isPointerConvertible(const ForeignPointerType *From, const ForeignPointerType *To) {
  if (From->NonConst && !To->NonConst)
    return false;
  return From == To->NonConst || isVoidPointer(From) || isVoidPointer(To) ||
         (From->Pointee && canPointTo(To, From->Pointee));
}

bool isForeignConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx) {
  if (const auto *Pointer = dyn_cast<ForeignPointerType>(To)) {
    if (const auto *Other = dyn_cast<ForeignPointerType>(From))
      return isPointerConvertible(Other, Pointer);
    return From == C.AST.NullType || (From->Kind == TypeKind::CString && acceptsCString(Pointer));
  }
  // Like boxing, a checked conversion is not allowed in the strict phase of overload resolution.
  if (Ctx != ConversionContext::Strict && (From == C.Integer || isCInteger(From)))
    return To == C.Integer || (To->IsForeign && To->isNumeric());
  return From->Kind == TypeKind::Float && To->Kind == TypeKind::Float &&
         getBits(From) < getBits(To);
}

/// Returns the types that the elements of \p Aggregate need for it to convert to \p To, or none if
/// the lengths or field names differ.
static SmallVector<const Type *> getExpectedElementTypes(const AggregateExpr *Aggregate,
                                                         const Type *To) {
  const auto *Array = dyn_cast<FixedArrayType>(To);
  if (Array && isa<FixedArrayType>(Aggregate->Type) && Array->Length == Aggregate->Parts.size())
    return SmallVector<const Type *>(Array->Length, Array->Element);
  const auto *Actual = dyn_cast<RecordType>(Aggregate->Type), *Expected = dyn_cast<RecordType>(To);
  if (!Actual || !Expected ||
      !std::ranges::equal(Actual->Fields, Expected->Fields, {}, &Decl::Name, &Decl::Name) ||
      (Expected->Foreign &&
       (Expected->Foreign->HasOverlap || Expected->Foreign->HasOmittedMembers)))
    return {};
  return llvm::map_to_vector(Expected->Fields, std::mem_fn(&FieldDecl::Type));
}

static bool isZero(Checker &C, const Expr *E) {
  const auto *Constant = dyn_cast<ConstantExpr>(stripCIntegerConversion(E));
  return E->Type == C.Integer && Constant && Constant->Bits == 0;
}

bool isForeignLiteralConvertible(Checker &C, const Expr *E, const Type *To) {
  const auto *Aggregate = dyn_cast<AggregateExpr>(E);
  if (!Aggregate)
    return isa<ForeignPointerType>(To) && isZero(C, E);
  return std::ranges::equal(Aggregate->Parts, getExpectedElementTypes(Aggregate, To),
                            [&](const Expr *Part, const Type *T) {
                              return isConvertible(C, Part, T, ConversionContext::Assignment);
                            });
}

const Expr *convertForeign(Checker &C, const Expr *E, const Type *To) {
  if (const auto *Aggregate = dyn_cast<AggregateExpr>(E)) {
    SmallVector<const Expr *> Parts;
    for (auto [Part, T] : llvm::zip_equal(Aggregate->Parts, getExpectedElementTypes(Aggregate, To)))
      Parts.push_back(convert(C, Part, T));
    return C.AST.makeExpr<AggregateExpr>(E->Range, To, C.AST.copy(Parts));
  }
  if (isa<ForeignPointerType>(To))
    return isZero(C, E) ? makeNull(C, To, E->Range) : makeConversion(C, Conversion::NoOp, E, To);
  if (E->Type->Kind == TypeKind::Float)
    return makeConversion(C, Conversion::Numeric, E, To);
  E = stripCIntegerConversion(E);
  return E->Type == To ? E : makeConversion(C, Conversion::Checked, E, To);
}

const Expr *applyToOpaqueOperands(Checker &C, const syntax::Name &Operator, BinaryOp Op,
                                  const Expr *Left, const Expr *Right, SourceRange Range) {
  const Type *Common = nullptr;
  if (isConvertible(C, Right, Left->Type, ConversionContext::Loose))
    Common = Left->Type;
  else if (isConvertible(C, Left, Right->Type, ConversionContext::Loose))
    Common = Right->Type;
  if (Common && !Common->isAggregate() && (Op == BinaryOp::Equal || Op == BinaryOp::NotEqual))
    return C.AST.makeExpr<BinaryExpr>(Range, C.Boolean, Op, Overflow::Wrap,
                                      convert(C, Left, Common), convert(C, Right, Common),
                                      Operator.Range.Begin);
  C.report(Operator.Range, diag::InvalidOperands, Operator.Id, Left->Type, Right->Type)
      .highlight(Left->Range)
      .highlight(Right->Range);
  return C.error(Range);
}

} // namespace mincc::sema
