// Checks method calls: collects the candidates and checks the receiver (JLS 15.12).
#include "MethodCall.h"

#include "../Core/Build.h"
#include "../Core/Completion.h"
#include "../Core/Invocation.h"
#include "../Core/Lookup.h"
#include "../Core/Operand.h"
#include "../Core/Overload.h"
#include "../Java/Java.h"
#include "Access.h"
#include "FieldAccess.h"
#include "MemberLookup.h"
#include "Qualifier.h"
#include "This.h"
#include "Unresolved.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

SmallVector<FunctionDecl *, 4> collectMethods(Checker &C, const Type *T, Identifier Name) {
  SmallVector<FunctionDecl *, 4> Methods;
  for (ClassDecl *Class : getClassesOf(C, T))
    for (FunctionDecl *Method : findMethods(C, Class, Name))
      if (!llvm::is_contained(Methods, Method))
        Methods.push_back(Method);
  java::addRawTypeMethods(C, T, Methods);
  return Methods;
}

SmallVector<FunctionDecl *, 4> findCallableMethods(Checker &C, const Qualifier &Base,
                                                   const syntax::Name &Name,
                                                   bool IsMethodReference) {
  if (isCompletionPoint(C, Name))
    (IsMethodReference ? completeMethodReference : completeMemberAccess)(C, Base, Name.Range);
  SmallVector<FunctionDecl *, 4> All = collectMethods(C, Base.Type, Name.Id);
  auto Callable = llvm::filter_to_vector<4>(All, [&](const FunctionDecl *Method) {
    return isAccessible(C, Method, Base.IsSuper ? nullptr : Base.Type) ||
           java::isArrayClone(Base.Type, Method);
  });
  if (!Callable.empty())
    return Callable;
  if (!All.empty() &&
      (!All.front()->Class->IsLibrary || All.front()->Modifiers.has(Modifier::Protected))) {
    if (!diagnoseUnresolvedMember(C, Base.Type, Name, NameSpace::Function))
      reportInaccessible(C, All.front(), Name.Range);
  } else {
    reportUnresolvedMember(C, Base.Type, Name, diag::NoSuchMethod, NameSpace::Function);
  }
  return {};
}

static const Expr *buildCall(Checker &C, SourceRange Range, SourceLoc Loc, const Signature &Callee,
                             const Expr *Receiver, ExprList Arguments, Dispatch DispatchKind) {
  FunctionDecl *Method = Callee.Function;
  if (Receiver && Receiver->isError())
    return C.error(Range);
  if (!Method->isVirtual() || Method->isFinal() || Method->Class->isFinal())
    DispatchKind = Dispatch::Direct;
  auto *Call = C.AST.makeExpr<CallExpr>(Range, Method->Result, Method, Receiver, Arguments,
                                        DispatchKind, Loc, C.AST.copy(Callee.Throws));
  return C.Rules.HasGenerics ? java::adaptErasedCall(C, Call, Callee.Result) : Call;
}

Operand callMethod(Checker &C, CallSite &Site, ArrayRef<FunctionDecl *> Candidates,
                   const Expr *Receiver, ReceiverKind Kind) {
  return checkInvocation(
      C, Site, Candidates,
      [&C, Range = Site.Range, Name = Site.Name.Range, Owner = Site.Owner, Receiver,
       Kind](const Signature &Callee, ExprList Arguments) {
        FunctionDecl *Method = Callee.Function;
        if (Kind == ReceiverKind::Type && !Method->isStatic())
          return C.error(Name, diag::NonStaticInStaticContext, Method);
        if (Kind == ReceiverKind::Super && Method->isAbstract())
          return C.error(Name, diag::AbstractCall, Method);
        if (Kind == ReceiverKind::Super && cast<ClassType>(Owner)->Class->isInterface() &&
            Method->Class->isInterface())
          if (const ClassDecl *Overrider =
                  java::findOverridingSupertype(C, cast<ClassType>(Owner)->Class, Method))
            return C.error(Name, diag::OverriddenDefaultCall, Method, Overrider);
        if (Name.Begin != Range.Begin)
          java::recordStaticQualifier(C, Owner, Method, Name.Begin);
        if (!Method->isStatic())
          return buildCall(C, Range, Name.Begin, Callee, Receiver, Arguments,
                           Kind == ReceiverKind::Super ? Dispatch::Direct : Dispatch::Virtual);
        if (Receiver && Method->Class->isInterface())
          return C.error(Name, diag::StaticMethodThroughInstance, Method);
        // The qualifier of a static method is evaluated and discarded.
        return makeSequence(
            C, Receiver ? makeSyntheticStmt<ExprStmt>(C, Receiver) : nullptr,
            buildCall(C, Range, Name.Begin, Callee, nullptr, Arguments, Dispatch::Direct));
      });
}

Operand callMethodByName(Checker &C, CallSite &Site, const LookupResult &Found) {
  if (mayBeShadowedByUnresolved(C, Found))
    return recoverFromInvalidCall(C, Site);
  if (!Found.EnclosingClass) {
    Site.Owner = Found.Declaration->Class->Type;
    return callMethod(C, Site, java::findImportedMethods(C, Site.Name.Id), nullptr,
                      ReceiverKind::Type);
  }
  Site.Owner = Found.EnclosingClass->Type;
  return checkInvocation(
      C, Site, findMethods(C, Found.EnclosingClass, Site.Name.Id),
      [&C, Range = Site.Range, Name = Site.Name.Range, Found](const Signature &Callee,
                                                              ExprList Arguments) {
        bool IsStatic = Callee.Function->isStatic();
        if (!IsStatic && Found.CrossesStatic)
          return C.error(Name, diag::NonStaticInStaticContext, Callee.Function);
        const Expr *This = IsStatic ? nullptr : readEnclosingThis(C, Found.EnclosingClass, Name);
        return buildCall(C, Range, Name.Begin, Callee, This, Arguments, Dispatch::Virtual);
      });
}

Operand checkQualifiedCall(Checker &C, const syntax::CallExpr *E) {
  CallSite Site{.Range = E->Range, .ArgumentSyntax = E->Arguments};
  const auto *Callee = dyn_cast<syntax::MemberExpr>(E->Callee);
  if (!Callee) {
    if (!isa<syntax::ErrorExpr>(E->Callee))
      C.report(E->Callee->Range, diag::MisplacedConstructorCall);
    return recoverFromInvalidCall(C, Site);
  }
  Qualifier Base = checkReceiver(C, Callee->Base);
  Site.Name = Callee->Member;
  Site.Owner = Base.Type;
  Site.TypeArguments = java::resolveTypeArguments(C, E->TypeArguments);
  if (Base.Type->isError() || !Site.Name.Id)
    return recoverFromInvalidCall(C, Site);
  auto Candidates = findCallableMethods(C, Base, Site.Name, /*IsMethodReference=*/false);
  if (Candidates.empty())
    return recoverFromInvalidCall(C, Site);
  C.recordUse(Site.Name.Range, Candidates.front()); // Overload resolution replaces this.
  ReceiverKind Kind = Base.IsSuper ? ReceiverKind::Super : ReceiverKind::Value;
  return callMethod(C, Site, Candidates, Base.Value, Base.Value ? Kind : ReceiverKind::Type);
}

} // namespace mincc::sema
