// Checks the enhanced `for` statement over an array or an Iterable (JLS 14.14.2).
#include "ForEach.h"

#include "../../Classes/ClassInfo.h"
#include "../../Classes/Unresolved.h"
#include "../../Core/Build.h"
#include "../../Core/Conversion.h"
#include "../../Core/Declaration.h"
#include "../../Core/Expression.h"
#include "../../Core/Place.h"
#include "../../Core/Statement.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "../MethodCall.h"

#include "mincc/AST/Sugar.h"
#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

/// Creates the implicit variable of \p Loop that \p Value initialises, and returns its load.
static const Expr *declareSource(Checker &C, ForEachStmt *Loop, const Expr *Value) {
  Loop->SourceValue = Value;
  Loop->Source = makeTemporary(C, Value->Type);
  return makeRead(C, Loop->Source, Value->Range);
}

// Each of these two sets the implicit members of \p Loop, and returns the unconverted element.

static const Expr *checkArrayIteration(Checker &C, ForEachStmt *Loop) {
  SourceRange Range = Loop->Sequence->Range;
  const Expr *Array = declareSource(C, Loop, Loop->Sequence);
  Loop->Length = C.AST.makeExpr<LengthExpr>(Range, C.Integer, Array);
  Loop->Index = makeTemporary(C, C.Integer);
  const Type *Element = cast<ArrayType>(getUpperBound(Array->Type))->Element;
  return load(C, C.AST.makeExpr<IndexExpr>(Range, Element, Array, makeRead(C, Loop->Index, Range)));
}

static const Expr *checkIterableIteration(Checker &C, ForEachStmt *Loop) {
  const Expr *Sequence = Loop->Sequence;
  if (Sequence->isError())
    return Sequence;
  ClassInfo *Iterable = getKnownClass(C, KnownClass::Iterable);
  if (!asSuper(C, Sequence->Type, Iterable))
    return diagnoseUnresolvedMember(C, Sequence->Type, {C.name("iterator"), Sequence->Range},
                                    NameSpace::Function)
               ? C.error(Sequence->Range)
               : C.error(Sequence->Range, diag::NotIterable, Sequence->Type);
  const Expr *Iterator = declareSource(C, Loop, invoke(C, Sequence, "iterator"));
  Loop->HasNext = invoke(C, Iterator, "hasNext");
  const Expr *Next = invoke(C, Iterator, "next");
  if (!isRaw(Iterator->Type))
    return Next;
  return restoreErasedType(
      C, Next, getMemberType(C, Sequence->Type, Iterable, Iterable->TypeParameters.front()));
}

const Stmt *checkForEach(Checker &C, const syntax::ForEachStmt *S) {
  auto *Loop = C.AST.makeStmt<ForEachStmt>(S->Range);
  Loop->Sequence = checkValue(C, S->Sequence);
  const Expr *Element = isa<ArrayType>(getUpperBound(Loop->Sequence->Type))
                            ? checkArrayIteration(C, Loop)
                            : checkIterableIteration(C, Loop);

  Scope LoopScope(C.Scopes);
  C.recordScope(S->Range);
  const syntax::VarDecl *D = S->Variable;
  Loop->Variable =
      makeVariable(C, D, D->Type ? resolveVariableType(C, D) : projectUpward(C, Element->Type));
  Loop->Element = coerce(C, Element, Loop->Variable->Type, diag::LoopVariableType);
  declareVariable(C, Loop->Variable);
  JumpScope Jumps(C, {JumpKind::Loop, S, Loop});
  Loop->Body = checkNestedStmt(C, S->Body);
  return Loop;
}

} // namespace mincc::sema::java
