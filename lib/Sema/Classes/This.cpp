// Checks explicit and implicit uses of `this`.
#include "This.h"

#include "../Core/Place.h"
#include "../Java/Java.h"
#include "ClassInfo.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

std::pair<const Expr *, const Context *> findEnclosingThis(Checker &C, ClassInfo *Target,
                                                           SourceRange Range) {
  const Context *Ctx = C.Current->skipLambdas();
  if (!Ctx->getThis())
    return {};
  const Expr *Object = load(C, useVariable(C, Ctx->getThis(), Range));
  for (ClassInfo *Class = Ctx->Class; Class != Target; Class = Ctx->Class) {
    Object = java::readEnclosingInstance(C, Object, Class);
    if (!Object)
      return {};
    Ctx = Class->Header->Parent->skipLambdas();
  }
  return {Object, Ctx};
}

const Expr *readEnclosingThis(Checker &C, ClassInfo *Class, SourceRange Range) {
  auto [Object, Ctx] = findEnclosingThis(C, Class, Range);
  if (!Object)
    return C.error(Range, diag::ThisUnavailable);
  return Ctx->IsEarlyConstruction ? C.error(Range, diag::ThisInEarlyConstruction) : Object;
}

const Expr *checkThis(Checker &C, const syntax::ThisExpr *E) {
  ClassInfo *Class = E->Qualifier ? java::findEnclosingClass(C, E->Qualifier) : C.Current->Class;
  return Class || !E->Qualifier ? readEnclosingThis(C, Class, E->Range) : C.error(E->Range);
}

} // namespace mincc::sema
