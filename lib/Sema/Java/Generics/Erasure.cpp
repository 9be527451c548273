// Adds the casts and bridge methods that erasure needs (JLS 4.6, 15.12.4.5).
#include "Erasure.h"

#include "../../Classes/ClassInfo.h"
#include "../../Classes/Declare.h"
#include "../../Classes/Members.h"
#include "../../Classes/Overriding.h"
#include "../../Core/Build.h"
#include "../Java.h"
#include "Types.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

const Expr *restoreErasedType(Checker &C, const Expr *E, const Type *Substituted) {
  Substituted = captureWildcards(C, Substituted);
  if (E->Type == Substituted)
    return E;
  if (Substituted->isError())
    return C.error(E->Range);
  if (isErasedSubtype(C, E->Type, Substituted))
    return makeConversion(C, Conversion::NoOp, E, Substituted);
  return C.AST.makeExpr<ConvertExpr>(E->Range, Substituted, Conversion::Downcast, E, true);
}

const Expr *removeErasureCast(const Expr *E) {
  const auto *Cast = dyn_cast<ConvertExpr>(E);
  return Cast && Cast->IsForErasure ? Cast->Operand : E;
}

const Expr *keepErasureCast(Checker &C, const Expr *E) {
  const Expr *Erased = removeErasureCast(E);
  return Erased == E ? E
                     : C.AST.makeExpr<ConvertExpr>(E->Range, E->Type, Conversion::Downcast, Erased);
}

const Expr *widenReference(Checker &C, const Expr *E, const Type *To) {
  const Expr *Erased = removeErasureCast(E);
  // Erasure also drops all but the first component of an intersection type.
  bool MayNeedCast = Erased != E || isa<IntersectionType>(getUpperBound(E->Type));
  bool IsSafe = !MayNeedCast || isErasedSubtype(C, Erased->Type, To);
  return makeConversion(C, IsSafe ? Conversion::NoOp : Conversion::Downcast, Erased, To);
}

SmallVector<FunctionDecl *, 2> findOverriddenWithOtherErasure(Checker &C, FunctionDecl *Method) {
  if (Method->isStatic() || Method->Class->TypeParameters.empty())
    return {};
  return llvm::filter_to_vector<2>(findOverridden(C, Method), [&](const FunctionDecl *Base) {
    return !haveSameErasure(C, Method, Base);
  });
}

FunctionDecl *bridgeIfNeeded(Checker &C, FunctionDecl *Method, const FunctionDecl *SlotOwner) {
  auto IsAccepted = [&](const VarDecl *Declared, const VarDecl *Passed) {
    return isErasedSubtype(C, Passed->Type, Declared->Type);
  };
  if (std::ranges::equal(Method->Parameters, SlotOwner->Parameters, IsAccepted) &&
      isErasedSubtype(C, Method->Result, SlotOwner->Result))
    return Method;

  MethodInfo *Bridge = makeMethod(C, getInfo(Method->Class), Method->Name, Method->Range,
                                  FunctionRole::Synthetic, {Modifier::Private});
  auto InBridge = C.enter(Bridge->Scope);
  SourceRange Range = Method->Range;
  SmallVector<const Type *, 4> Types;
  for (const VarDecl *Parameter : SlotOwner->Parameters)
    Types.push_back(C.AST.erase(Parameter->Type));
  setSignature(C, Bridge, Types, C.AST.erase(SlotOwner->Result));

  SmallVector<const Expr *, 4> Arguments;
  for (auto [Passed, Expected] : llvm::zip(Bridge->Parameters, Method->Parameters))
    Arguments.push_back(
        restoreErasedType(C, makeRead(C, Passed, Range), C.AST.erase(Expected->Type)));
  const Expr *Call = makeDirectCall(C, Method, makeRead(C, Bridge->This, Range), Arguments, Range);
  if (Bridge->Result->isVoid())
    Bridge->Body = makeSyntheticStmt<ExprStmt>(C, Call);
  else
    Bridge->Body = makeSyntheticStmt<ReturnStmt>(C, restoreErasedType(C, Call, Bridge->Result));
  return Bridge;
}

} // namespace mincc::sema::java
