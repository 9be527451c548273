// Checks call expressions: finds the callee, which is a function, a routine parameter or a method.
#include "Call.h"

#include "../Classes/MethodCall.h"
#include "Assignment.h"
#include "Expression.h"
#include "Foreign/Foreign.h"
#include "Invocation.h"
#include "Lookup.h"
#include "Notes.h"
#include "Operand.h"
#include "Overload.h"
#include "Place.h"
#include "TypoCorrection.h"

namespace mincc::sema {

static Operand callRoutine(Checker &C, CallSite &Site, FunctionDecl *Routine) {
  if (Routine->IsForeign)
    return callForeign(C, Site, Routine);
  SmallVector<FunctionDecl *, 4> Candidates{Routine};
  if (!Routine->Range.isValid()) {
    // Only predeclared functions are overloaded, and their bindings shadow one another.
    Candidates.clear();
    for (const Binding *B = C.Scopes.find(Routine->Name, NameSpace::Function); B; B = B->Shadowed)
      Candidates.push_back(cast<FunctionDecl>(B->Declaration));
  }
  return checkInvocation(C, Site, Candidates, [&](const Signature &Callee, ExprList Arguments) {
    return C.AST.makeExpr<CallExpr>(Site.Range, Callee.Result, Callee.Function, nullptr, Arguments,
                                    Dispatch::Direct, Site.Name.Range.Begin);
  });
}

static const Expr *readRoutineParameter(Checker &C, VarDecl *Parameter, SourceRange Range) {
  return Parameter->Type->isError() ? C.error(Range) : load(C, useVariable(C, Parameter, Range));
}

static Operand callParameter(Checker &C, CallSite &Site, VarDecl *Parameter) {
  const Expr *Routine = readRoutineParameter(C, Parameter, Site.Name.Range);
  if (Routine->isError())
    return recoverFromInvalidCall(C, Site);
  const auto *T = cast<RoutineType>(Parameter->Type);
  Signature Callee{nullptr, SmallVector<ParameterType, 4>(T->Parameters), T->Result};
  return checkFixedInvocation(C, Site, Callee, [&](const Signature &, ExprList Arguments) {
    return C.AST.makeExpr<RoutineCallExpr>(Site.Range, T->Result, Routine, Arguments);
  });
}

Operand checkCall(Checker &C, const syntax::CallExpr *E) {
  const auto *Name = dyn_cast<syntax::NameExpr>(E->Callee);
  if (!Name)
    return checkQualifiedCall(C, E);
  CallSite Site{.Range = E->Range, .Name = {Name->Id, Name->Range}, .ArgumentSyntax = E->Arguments};
  LookupResult Found = lookup(C, Site.Name, NameSpace::Function);
  if (!Found) {
    reportUndeclared(C, Site.Name, NameSpace::Function);
    return recoverFromInvalidCall(C, Site);
  }
  if (Found.Declaration->Class)
    return callMethodByName(C, Site, Found);
  if (auto *Routine = dyn_cast<FunctionDecl>(Found.Declaration))
    return callRoutine(C, Site, Routine);
  auto *Parameter = dyn_cast<VarDecl>(Found.Declaration);
  if (Parameter && Parameter->Mode > PassingMode::Variable)
    return callParameter(C, Site, Parameter);
  if (!C.isOnSyntaxErrorLine(Found.Declaration->Range))
    noteDeclaration(C.report(Name->Range, diag::NotCallable, Name->Id)
                        .highlight({Name->Range.End, E->Range.End}),
                    Found.Declaration);
  return recoverFromInvalidCall(C, Site);
}

static const Expr *checkRoutineArgument(Checker &C, const syntax::NameExpr *E, PassingMode Mode) {
  syntax::Name Name{E->Id, E->Range};
  Decl *Found = lookup(C, Name, NameSpace::Function).Declaration;
  if (!Found) {
    reportUndeclared(C, Name, NameSpace::Function);
    return C.error(E->Range);
  }
  bool ExpectsProcedure = Mode == PassingMode::Procedure;
  if (auto *Parameter = dyn_cast<VarDecl>(Found); Parameter && Parameter->Mode == Mode)
    return readRoutineParameter(C, Parameter, E->Range);
  auto *Routine = dyn_cast<FunctionDecl>(Found);
  if (!Routine || Routine->Result->isVoid() != ExpectsProcedure) {
    noteDeclaration(
        C.report(E->Range, ExpectsProcedure ? diag::NotAProcedure : diag::NotAFunction, E->Id),
        Found);
    return C.error(E->Range);
  }
  if (Routine->Result->isError() || hasInvalidParameter(Routine))
    return C.error(E->Range);
  if (Routine->IsForeign)
    Routine = wrapForeign(C, Routine, E->Range);
  return C.AST.makeExpr<RoutineExpr>(E->Range, C.AST.getRoutineType(Routine), Routine);
}

Operand checkArgumentWithMode(Checker &C, const syntax::ArgumentExpr *E) {
  Operand Argument;
  if (E->Mode == PassingMode::Variable)
    Argument = checkAssignmentTarget(C, E->Operand, diag::ConstantAsVariable);
  else if (const auto *Name = dyn_cast<syntax::NameExpr>(E->Operand))
    Argument = checkRoutineArgument(C, Name, E->Mode);
  else
    Argument = C.error(E->Range);
  Argument.Mode = E->Mode;
  Argument.Range = E->Range;
  return Argument;
}

const Expr *checkDiscardedExpr(Checker &C, const syntax::Expr *E) {
  const Expr *Value = checkExpr(C, E);
  const auto *Call = dyn_cast<syntax::CallExpr>(E);
  if (Call && callsForeign(C, Call))
    return stripCIntegerConversion(Value);
  if (!Call || C.Rules.MayDiscardResults || Value->Type->isVoid() || Value->isError())
    return Value;
  if (const auto *Member = dyn_cast<syntax::MemberExpr>(Call->Callee))
    return C.error(Member->Member.Range, diag::DiscardedResult, Member->Member.Id);
  return C.error(Call->Callee->Range, diag::DiscardedResult,
                 cast<syntax::NameExpr>(Call->Callee)->Id);
}

} // namespace mincc::sema
