// Checks the uses of declarations that are imported from C.
//
// C's integer types are storage types only: a value is converted to the language's integer type as
// soon as it is loaded or returned, so the rest of the checker rarely sees one. If the value is
// passed straight back to C, that conversion is removed, so that a value outside the language's
// range is preserved.
#pragma once

#include "../Operand.h"
#include "../Overload.h"

namespace mincc::sema {

//===--- Values.cpp ---===//

inline bool isCInteger(const Type *T) { return T->IsForeign && T->Kind == TypeKind::Integer; }
/// Returns true if \p Pointer may point to a value of type \p T. Signedness is ignored.
bool canPointTo(const ForeignPointerType *Pointer, const Type *T);
bool pointsToBytes(const ForeignPointerType *Pointer);
/// Returns true for `const char *` and any other pointer to const bytes.
bool acceptsCString(const ForeignPointerType *Pointer);

/// Returns the imported C declaration named \p Name, or null if there is none in scope.
Decl *findForeign(Checker &C, Identifier Name, NameSpace Space);
/// If a C header declares \p Name but it cannot be imported, reports why and returns true.
bool diagnoseForeignName(Checker &C, const syntax::Name &Name, NameSpace Space);
/// Returns the value of a C enumerator, macro or variable.
const Expr *useForeignValue(Checker &C, const VarDecl *Variable, SourceRange Range);

/// Converts a C integer to the language's integer type, and returns any other value unchanged.
const Expr *convertFromCInteger(Checker &C, const Expr *E);
inline Operand convertResultFromC(Checker &C, const Operand &Call) {
  return Call.Value && isCInteger(Call.Value->Type) ? convertFromCInteger(C, Call.Value) : Call;
}
/// Removes the conversion that convertFromCInteger added, if any.
const Expr *stripCIntegerConversion(const Expr *E);

// As isConvertible and convert, where at least one of the types is foreign.
bool isForeignConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx);
/// Returns true if \p E is zero and \p To is a pointer, or if \p E is an aggregate literal whose
/// elements all convert to those of \p To.
bool isForeignLiteralConvertible(Checker &C, const Expr *E, const Type *To);
const Expr *convertForeign(Checker &C, const Expr *E, const Type *To);

/// Returns true if \p E has a C type for which the language has no operator signatures.
inline bool isOpaque(const Expr *E) { return E->Type->IsForeign && !isCInteger(E->Type); }
/// Applies an operator to operands of which one is opaque. Only equality of scalars is valid.
const Expr *applyToOpaqueOperands(Checker &C, const syntax::Name &Operator, BinaryOp Op,
                                  const Expr *Left, const Expr *Right, SourceRange Range);

//===--- Calls.cpp ---===//

const Expr *callForeign(Checker &C, CallSite &Site, FunctionDecl *Function);
/// Returns true if \p E calls a C function, whose result may be discarded in every language.
bool callsForeign(Checker &C, const syntax::CallExpr *E);
/// Creates a thunk for passing \p Function as a routine argument. Its signature has the language's
/// integer type in place of C's.
FunctionDecl *wrapForeign(Checker &C, FunctionDecl *Function, SourceRange Range);

} // namespace mincc::sema
