// Checks `throw`, `try` and try-with-resources statements (JLS 14.18, 14.20).
#include "Try.h"

#include "../../Core/Build.h"
#include "../../Core/Conversion.h"
#include "../../Core/Declaration.h"
#include "../../Core/Expression.h"
#include "../../Core/Place.h"
#include "../../Core/ResolveType.h"
#include "../../Core/Statement.h"
#include "../Capture.h"
#include "../Generics/Types.h"
#include "../ImplicitCall.h"
#include "../Java.h"
#include "../MethodCall.h"

#include "mincc/AST/Sugar.h"
#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

static bool checkThrowable(Checker &C, const Type *T, SourceRange Range) {
  if (!isSubtype(C, T, getKnownType(C, KnownClass::Throwable))) {
    C.report(Range, diag::NotThrowable, T);
    return false;
  }
  return !T->isError();
}

const Stmt *checkThrow(Checker &C, const syntax::ThrowStmt *S) {
  const Expr *Value = checkValue(C, S->Value);
  checkThrowable(C, Value->Type, Value->Range);
  return C.AST.makeStmt<ThrowStmt>(S->Range, Value);
}

/// Appends the classes that a clause catches to \p Caught, which holds those of earlier clauses.
static void checkCaughtClasses(Checker &C, const syntax::Type *Syntax,
                               SmallVectorImpl<const ClassType *> &Caught) {
  size_t EarlierCount = Caught.size();
  const auto *Union = dyn_cast<syntax::CompoundType>(Syntax);
  for (const syntax::Type *Alternative : Union ? Union->Parts : ArrayRef(Syntax)) {
    const Type *T = resolveType(C, Alternative);
    if (!checkThrowable(C, T, Alternative->Range))
      continue;
    if (!isa<ClassType>(T)) {
      C.report(Alternative->Range, diag::NotReifiable, T);
      continue;
    }
    for (auto [Index, Other] : llvm::enumerate(Caught))
      if (isSubtype(C, T, Other) || (Index >= EarlierCount && isSubtype(C, Other, T))) {
        C.report(Alternative->Range, diag::AlreadyCaught, T, Other);
        break;
      }
    Caught.push_back(cast<ClassType>(T));
  }
}

static CatchClause checkCatch(Checker &C, const syntax::CatchClause &Clause,
                              SmallVectorImpl<const ClassType *> &Caught) {
  size_t EarlierCount = Caught.size();
  const syntax::VarDecl *D = Clause.Parameter;
  if (D->Type)
    checkCaughtClasses(C, D->Type, Caught);
  else
    C.report(D->Range, diag::CannotInferVariable, D->Name.Id);
  ArrayRef<const ClassType *> Classes = C.AST.copy(ArrayRef(Caught).drop_front(EarlierCount));
  const Type *T = Classes.empty() ? C.error(D->Range)->Type
                                  : findLeastUpperBound(C, SmallVector<const Type *, 2>(Classes));
  Scope ClauseScope(C.Scopes);
  C.recordScope(D->Range.to(Clause.Body->Range));
  VarDecl *Variable = makeVariable(C, D, T);
  if (Classes.size() > 1)
    Variable->Modifiers.add(Modifier::Final);
  declareVariable(C, Variable);
  return {Classes, Variable, checkStmt(C, Clause.Body)};
}

/// JLS 14.20.3: an existing variable that is used as a resource must be effectively final.
static const Expr *checkNamedResource(Checker &C, const syntax::Expr *E) {
  const Expr *Checked = checkPlace(C, E), *Place = splitPlace(Checked).second;
  const ValueDecl *Named = getRootVariable(Place);
  if (const auto *Field = dyn_cast<FieldExpr>(Place))
    Named = Field->Field;
  if (Named && !Named->Class)
    requireEffectivelyFinal(C, cast<VarDecl>(Named), E->Range, diag::ResourceNotFinal);
  else if (Named && !Named->isFinal())
    C.report(E->Range, diag::ResourceNotFinal, Named);
  return load(C, Checked);
}

static Resource checkResource(Checker &C, const syntax::Stmt *S) {
  const DeclareStmt *Declaration = nullptr;
  const Expr *Value = nullptr;
  if (const auto *D = dyn_cast<syntax::VarDecl>(S)) {
    Declaration = cast<DeclareStmt>(checkVariable(C, D));
    Declaration->Variable->Modifiers.add(Modifier::Final);
    Value = load(C, makePlace(C, Declaration->Variable, D->Name.Range));
  } else {
    const auto *Named = dyn_cast<syntax::ExprStmt>(S);
    const Expr *Existing = Named ? checkNamedResource(C, Named->Value) : C.error(S->Range);
    Declaration = makeSyntheticStmt<DeclareStmt>(C, makeTemporary(C, Existing->Type), Existing);
    Value = makeRead(C, Declaration->Variable, Existing->Range);
  }
  const Type *Closeable = getKnownType(C, KnownClass::AutoCloseable);
  if (!isSubtype(C, Value->Type, Closeable))
    Value = C.error(Value->Range, diag::NotCloseable, Value->Type);
  if (Value->isError())
    return {Declaration};
  return {Declaration, invoke(C, Value, "close"), convert(C, Value, Closeable)};
}

/// Checks each of the \p Resources in a scope of its own, appending it to \p Checked, and then
/// checks and returns \p Body.
static const Stmt *checkResourcesAndBody(Checker &C, syntax::List<syntax::Stmt> Resources,
                                         const syntax::BlockStmt *Body,
                                         SmallVectorImpl<Resource> &Checked) {
  if (Resources.empty())
    return checkStmt(C, Body);
  Scope ResourceScope(C.Scopes);
  C.recordScope(Resources.front()->Range.to(Body->Range));
  Checked.push_back(checkResource(C, Resources.front()));
  return checkResourcesAndBody(C, Resources.drop_front(), Body, Checked);
}

const Stmt *checkTry(Checker &C, const syntax::TryStmt *S) {
  SmallVector<Resource, 2> Resources;
  const Stmt *Body = checkResourcesAndBody(C, S->Resources, S->Body, Resources);
  bool HasHandlers = !S->Catches.empty() || S->Finally;
  if (!Resources.empty())
    Body = C.AST.makeStmt<TryWithResourcesStmt>(
        HasHandlers ? S->Resources.front()->Range.to(S->Body->Range) : S->Range,
        C.AST.copy(Resources), Body,
        getLibraryMethod(C, KnownClass::Support, "closeAfterException"));
  if (!HasHandlers)
    return Body;
  SmallVector<const ClassType *, 4> Caught;
  SmallVector<CatchClause, 2> Catches;
  for (const syntax::CatchClause &Clause : S->Catches)
    Catches.push_back(checkCatch(C, Clause, Caught));
  return C.AST.makeStmt<TryStmt>(S->Range, Body, C.AST.copy(Catches),
                                 S->Finally ? checkStmt(C, S->Finally) : nullptr);
}

} // namespace mincc::sema::java
