// Completes the types of fields, and the signatures and bodies of methods, on demand.
#include "Members.h"

#include "../Core/Declaration.h"
#include "../Core/Function.h"
#include "../Core/ResolveType.h"
#include "../Java/Java.h"
#include "ClassInfo.h"
#include "Constructors.h"
#include "Hierarchy.h"

#include "mincc/Basic/CrashLocationScope.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

void setSignature(Checker &C, MethodInfo *Method, ArrayRef<const Type *> Parameters,
                  const Type *Result) {
  Method->Parameters = C.AST.copy(llvm::map_to_vector<4>(
      Parameters, [&](const Type *T) { return C.AST.makeParameter(Method, {T}); }));
  Method->Result = Result;
}

static void resolveSignature(Checker &C, MethodInfo *Method, const syntax::FunctionDecl *D) {
  java::declareMethodTypeParameters(C, Method);
  if (D->Result)
    Method->Result = resolveType(C, D->Result);
  syntax::List<syntax::VarDecl> Parameters = D->Role == syntax::FunctionKind::CompactConstructor
                                                 ? C.Current->Class->Syntax->Components
                                                 : D->Parameters;
  Method->Parameters = C.AST.copy(llvm::map_to_vector<4>(Parameters, [&](const auto *Parameter) {
    return makeParameter(C, Parameter, resolveVariableType(C, Parameter));
  }));
  Method->IsVariadic = !Parameters.empty() && Parameters.back()->IsVariadic;
  Method->Throws = C.AST.copy(llvm::map_to_vector<1>(
      D->Throws, [&](const auto *T) { return java::resolveThrownType(C, T); }));
}

void completeSignature(Checker &C, FunctionDecl *Declaration) {
  MethodInfo *Method = getInfo(Declaration);
  if (Method->SignatureState != CompletionState::NotStarted)
    return;
  Method->SignatureState = CompletionState::InProgress;
  completeHeader(C, Method->Class);
  auto InMethod = C.enter(Method->Scope);
  if (Method->Syntax)
    resolveSignature(C, Method, Method->Syntax);
  else if (Method->MakeSignature)
    Method->MakeSignature(C, Method);
  Method->SignatureState = CompletionState::Done;
}

Context *makeFieldContext(Checker &C, const ValueDecl *Field) {
  Context *Ctx = C.makeContext(ContextKind::Signature, getInfo(Field->Class)->Scope);
  Ctx->IsStatic = Field->isStatic();
  return Ctx;
}

void completeField(Checker &C, ValueDecl *Field) {
  if (Field->Type)
    return;
  completeHeader(C, Field->Class);
  auto InField = C.enter(makeFieldContext(C, Field));
  Field->Type = resolveVariableType(C, C.Classes.Fields.at(Field).Syntax);
}

static const Stmt *checkExplicitBody(Checker &C, MethodInfo *Method) {
  for (VarDecl *Parameter : Method->Parameters)
    declareVariable(C, Parameter);
  const syntax::FunctionDecl *D = Method->Syntax;
  if (!D->Body)
    return Method->Modifiers.has(Modifier::Native) ? java::bindNative(C, Method) : nullptr;
  if (D->ParseDeferredBody)
    D->ParseDeferredBody();
  const auto *Block = dyn_cast<syntax::BlockStmt>(D->Body);
  if (Block && Method->Role == FunctionRole::Constructor)
    return checkConstructorBody(C, Block->Body, Block->Range);
  return checkFunctionBody(C, D);
}

void completeBody(Checker &C, FunctionDecl *Declaration) {
  MethodInfo *Method = getInfo(Declaration);
  if (Method->BodyState != CompletionState::NotStarted || Method->Body)
    return;
  Method->BodyState = CompletionState::InProgress;
  CrashLocationScope InCrashReport(Method->Range.Begin);
  completeSignature(C, Method);
  auto InMethod = C.enter(Method->Scope);
  Scope Parameters(C.Scopes);
  C.recordFunction(Method, Method->Syntax ? Method->Syntax->Range : SourceRange());
  unsigned ErrorsBefore = C.countErrors();
  if (Method->IsMissing)
    Method->Body = java::makeUnsupportedBody(C, Method);
  else if (Method->Syntax)
    Method->Body = checkExplicitBody(C, Method);
  else if (Method->MakeBody)
    Method->Body = Method->MakeBody(C, Method);
  if (!Method->Body || C.countErrors() != ErrorsBefore)
    return;
  checkFlow(C, Method);
  Method->BodyState = CompletionState::Done;
}

} // namespace mincc::sema
