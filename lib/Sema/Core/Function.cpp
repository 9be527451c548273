// Checks the parameters, prototypes and bodies of functions, in source order. Methods are completed
// on demand instead, by Classes/Members.cpp.
#include "Function.h"

#include "../Java/Java.h"
#include "Declaration.h"
#include "Expression.h"
#include "Lookup.h"
#include "Reachability.h"
#include "ResolveType.h"
#include "Statement.h"

namespace mincc::sema {

VarDecl *makeParameter(Checker &C, const syntax::VarDecl *D, const Type *T) {
  VarDecl *Parameter = makeVariable(C, D, T);
  Parameter->Storage = StorageClass::Parameter;
  if (C.Rules.ParametersAreConstant && D->Mode != PassingMode::Variable)
    Parameter->Modifiers.add(Modifier::Final);
  return Parameter;
}

ArrayRef<VarDecl *> checkParameters(Checker &C, syntax::List<syntax::VarDecl> Parameters) {
  SmallVector<VarDecl *> Decls;
  for (const syntax::VarDecl *D : Parameters) {
    Decls.push_back(makeParameter(C, D, resolveVariableType(C, D)));
    declareVariable(C, Decls.back());
  }
  return C.AST.copy(Decls);
}

const Stmt *checkFunctionBody(Checker &C, const syntax::FunctionDecl *D) {
  if (D->Value) {
    const Expr *Value = checkExprAs(C, D->Value, C.Current->Function->Result, diag::ReturnType);
    return C.AST.makeStmt<ReturnStmt>(D->Value->Range, Value);
  }
  const auto *Block = dyn_cast<syntax::BlockStmt>(D->Body);
  if (Block && !C.Rules.BodyOpensScope)
    return checkStatements(C, Block->Body, Block->Range);
  return checkStmt(C, D->Body);
}

bool matchesPrototype(Checker &C, const FunctionDecl *Function, const FunctionDecl *Prototype) {
  auto IsSame = [](const Type *A, const Type *B) { return A == B || A->isError() || B->isError(); };
  if (C.isOnSyntaxErrorLine(Function->Range) || C.isOnSyntaxErrorLine(Prototype->Range))
    return true;
  if (IsSame(Function->Result, Prototype->Result) &&
      std::ranges::equal(Function->Parameters, Prototype->Parameters, IsSame, &VarDecl::Type,
                         &VarDecl::Type))
    return true;
  std::string Parameters = toString(Prototype).substr(Prototype->Name.str().size());
  C.report(Function->Range, diag::PrototypeMismatch, Function->Name)
      .note(Prototype->Range, diag::PrototypeHere, Parameters, Prototype->Result);
  return false;
}

void checkFlow(Checker &C, FunctionDecl *Function) {
  // The library is trusted, and after a syntax error statements may be missing.
  if (C.isInLibrary() || Function->IsMissing || C.Current->File->Unit->HasErrors)
    return;
  if (C.Rules.ChecksFlow)
    return java::runFlowAnalyses(C, Function);
  bool IsResultUsed = !Function->Result->isVoid() && Function->Name.str() != "main";
  if (IsResultUsed && canCompleteNormally(Function->Body))
    C.report(Function->Body->Range.getLastByte(), diag::MayNotReturn, Function->Name);
}

/// Returns the earlier function declaration that \p D redeclares or defines, or null.
static FunctionDecl *findPrototype(Checker &C, const syntax::FunctionDecl *D) {
  if (!C.Rules.HasPrototypes)
    return nullptr;
  const Binding *Entry = C.Scopes.findInInnermostScope(D->Name.Id, NameSpace::Function);
  auto *Earlier = Entry ? dyn_cast<FunctionDecl>(Entry->Declaration) : nullptr;
  return Earlier && !(Earlier->Body && D->Body) ? Earlier : nullptr;
}

void checkFunction(Checker &C, const syntax::FunctionDecl *D) {
  unsigned ErrorsBefore = C.countErrors();
  auto *Function = C.AST.makeDecl<FunctionDecl>(D->Name.Id, D->Name.Range);
  Function->Result = D->Result ? resolveType(C, D->Result) : C.AST.VoidType;
  if (C.Current->Function != C.MainProgram)
    Function->Parent = C.Current->Function;
  FunctionDecl *Prototype = findPrototype(C, D);
  if (!Prototype)
    declare(C, Function, NameSpace::Function);

  auto InFunction = C.enter(C.makeContext(ContextKind::Function, C.Current));
  Scope Parameters(C.Scopes);
  C.Current->Function = Function;
  Function->Parameters = checkParameters(C, D->Parameters);
  bool IsDefinition = D->Body || D->Value;
  if (Prototype && matchesPrototype(C, Function, Prototype) && IsDefinition) {
    // Earlier calls refer to the prototype's node, so the definition overwrites that.
    *Prototype = *Function;
    C.Current->Function = Function = Prototype;
    for (VarDecl *Parameter : Function->Parameters)
      Parameter->Owner = Function;
  }
  C.recordUse(D->Name.Range, Prototype);
  if (!IsDefinition) {
    if (C.Index)
      C.Index->addScope(D->Range, Function);
    return;
  }
  C.recordFunction(Function, D->Range);
  Function->Body = checkFunctionBody(C, D);
  if (C.countErrors() == ErrorsBefore)
    checkFlow(C, Function);
}

void checkMainProgram(Checker &C, const syntax::Stmt *Command) {
  C.MainProgram = C.AST.makeDecl<FunctionDecl>({}, Command->Range);
  C.MainProgram->Result = C.AST.VoidType;
  auto InProgram = C.enter(C.makeContext(ContextKind::Function, C.Current));
  C.Current->Function = C.MainProgram;
  C.recordFunction(C.MainProgram, {});
  C.MainProgram->Body = checkStmt(C, Command);
}

} // namespace mincc::sema
