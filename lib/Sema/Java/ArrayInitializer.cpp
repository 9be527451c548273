// Checks array initialisers (JLS 10.6), and rejects the creation of generic arrays.
#include "../Core/Expression.h"
#include "Generics/Types.h"
#include "Java.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

void checkReifiable(Checker &C, const Type *Array, SourceRange Range) {
  if (!isReifiable(Array))
    C.report(Range, diag::GenericArray, Array);
}

const Expr *checkArrayInitializer(Checker &C, const syntax::ArrayInitializerExpr *E,
                                  const Type *Expected) {
  const auto *Array = dyn_cast_if_present<ArrayType>(Expected);
  if (Array)
    checkReifiable(C, Array, E->Range);
  else if (!Expected || !Expected->isError())
    C.report(E->Range, diag::MisplacedInitializer);
  SmallVector<const Expr *> Elements;
  for (const syntax::Expr *Element : E->Elements)
    Elements.push_back(
        checkExprAs(C, Element, Array ? Array->Element : C.AST.ErrorType, diag::ElementType));
  if (!Array)
    return C.error(E->Range);
  return C.AST.makeExpr<ArrayLiteralExpr>(E->Range, Array, C.AST.copy(Elements));
}

} // namespace mincc::sema::java
