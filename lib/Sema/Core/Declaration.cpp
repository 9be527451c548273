// Checks the declarations of variables, constants and type names.
#include "Declaration.h"

#include "../Java/Java.h"
#include "Conversion.h"
#include "Expression.h"
#include "Indexing.h"
#include "Lookup.h"
#include "Modifiers.h"
#include "Notes.h"
#include "Operand.h"
#include "ResolveType.h"

namespace mincc::sema {

const Type *resolveVariableType(Checker &C, const syntax::VarDecl *D) {
  const Type *T = resolveType(C, D->Type);
  if (C.isOnSyntaxErrorLine(D->Name.Range))
    return C.AST.ErrorType;
  if (!T->isVoid())
    return T;
  C.report(D->Name.Range, diag::VoidVariable, D->Name.Id);
  return C.AST.ErrorType;
}

VarDecl *makeVariable(Checker &C, const syntax::VarDecl *D, const Type *T) {
  auto *Variable = C.AST.makeDecl<VarDecl>(D->Name.Id, D->Name.Range);
  Variable->Type = T;
  Variable->Mode = D->Mode;
  Variable->Owner = C.Current->Function;
  if (!Variable->Owner || Variable->Owner == C.MainProgram)
    Variable->Storage = StorageClass::Global;
  if (D->Mods) {
    Variable->Modifiers = checkModifiers(C, D->Mods, {Modifier::Final});
    java::enqueueVariableAnnotations(C, D, Variable);
  }
  return Variable;
}

const Decl *findLocal(Checker &C, Identifier Name, NameSpace Space) {
  const Binding *Entry = C.Scopes.find(Name, Space);
  for (const Context *Ctx = C.Current; Entry; Ctx = Ctx->Parent) {
    if (Entry->Owner == Ctx)
      return Entry->Declaration;
    if (!Ctx->isLambda())
      break;
  }
  return nullptr;
}

void declareVariable(Checker &C, VarDecl *Variable) {
  Identifier Name = Variable->Name;
  if (!Name)
    return;
  const Binding *InSameScope = C.Scopes.findInInnermostScope(Name, NameSpace::Variable);
  const Decl *Earlier = InSameScope ? InSameScope->Declaration : nullptr;
  if (!C.Rules.LocalsMayShadowLocals)
    Earlier = findLocal(C, Name, NameSpace::Variable);
  if (Earlier && C.Rules.AllowsRedeclaration && Variable->Storage != StorageClass::Parameter) {
    C.report(Variable->Range, diag::RedeclaredVariable, Name)
        .note(Earlier->Range, diag::EarlierDeclaration, Name);
  } else if (Earlier) {
    reportRedeclared(C, {Name, Variable->Range}, Earlier);
    // Without shadowing, later uses most likely mean the new variable, so it is still declared.
    if (C.Rules.LocalsMayShadowLocals)
      return;
  }
  if (Variable->Type->isError() && !C.Rules.DeclaresInvalidVariables)
    return;
  if (C.Index)
    indexDeclaration(C, Variable);
  C.Scopes.declare(Variable, NameSpace::Variable, C.Current);
}

/// Infers the type of \p Variable from its initialiser, and returns the checked initialiser.
static const Expr *inferVariable(Checker &C, const syntax::VarDecl *D, VarDecl *Variable) {
  Variable->Type = C.AST.VoidType; // Lets useName detect a self-reference.
  const Expr *Value = D->Initializer ? checkValue(C, D->Initializer) : nullptr;
  Variable->Type = C.AST.ErrorType;
  if (!Value || Value->Type == C.AST.NullType)
    return C.error(D->Name.Range, diag::CannotInferVariable, D->Name.Id);
  Variable->Type = java::projectUpward(C, Value->Type);
  return convert(C, Value, Variable->Type);
}

const Stmt *checkVariable(Checker &C, const syntax::VarDecl *D) {
  VarDecl *Variable = makeVariable(C, D, D->Type ? resolveVariableType(C, D) : C.AST.ErrorType);
  Variable->IsBlank = !D->Initializer;
  bool IsDeclaredFirst = C.Rules.VisibleInOwnInitializer;
  if (IsDeclaredFirst)
    declareVariable(C, Variable);

  const Expr *Value = nullptr;
  if (!D->Type)
    Value = inferVariable(C, D, Variable);
  else if (D->Initializer)
    Value = checkInitializer(C, D, Variable->Type);
  if (C.Rules.HasConstantExpressions && Variable->isFinal() &&
      isa_and_present<ConstantExpr, StringExpr>(Value))
    Variable->Constant = Value;

  if (!IsDeclaredFirst)
    declareVariable(C, Variable);
  if (!C.Rules.ChecksFlow && !Variable->isFinal())
    C.VariablesToWarnAbout.push_back(Variable);
  return C.AST.makeStmt<DeclareStmt>(D->Range, Variable, Value);
}

const Expr *checkInitializer(Checker &C, const syntax::VarDecl *D, const Type *T) {
  const Expr *Value = checkExpr(C, D->Initializer, T);
  if (isConvertible(C, Value, T, ConversionContext::Assignment))
    return convert(C, Value, T);
  Diagnostic &Mismatch = reportMismatch(C, Value, T, diag::AssignmentType).highlight(D->Name.Range);
  noteOtherLine(C, Mismatch, D->Name.Range);
  return C.recover(Value->Range, Value);
}

static void declareType(Checker &C, const syntax::Name &Name, const Type *T) {
  auto *Alias = C.AST.makeDecl<TypeAliasDecl>(Name.Id, Name.Range);
  Alias->Aliased = T;
  declare(C, Alias, NameSpace::Type);
}

void checkTypeAlias(Checker &C, const syntax::TypeAliasDecl *D) {
  const Type *T = resolveType(C, D->Aliased);
  if (const auto *Record = dyn_cast<RecordType>(T); Record && Record->Alias != D->Name.Id) {
    Record->Alias = D->Name.Id;
    ++Record->AliasCount;
  }
  declareType(C, D->Name, T);
}

void checkStruct(Checker &C, const syntax::StructDecl *D) {
  // A redeclaration is reported first, to keep diagnostics in source order. The name is declared
  // only after the fields, so that a struct cannot contain itself.
  const Binding *Earlier = C.Scopes.findInInnermostScope(D->Name.Id, NameSpace::Type);
  if (Earlier)
    reportRedeclared(C, D->Name, Earlier->Declaration);

  SmallVector<NamedField> Fields;
  llvm::SmallDenseMap<Identifier, SourceRange, 8> Seen;
  for (const syntax::VarDecl *Field : D->Fields) {
    const syntax::Name &Name = Field->Name;
    const Type *T = resolveVariableType(C, Field);
    if (auto First = Seen.find(Name.Id); First != Seen.end()) {
      C.report(Name.Range, diag::Redeclared, Name.Id)
          .note(First->second, diag::EarlierDeclaration, Name.Id);
    } else if (Name.Id && (!T->isError() || C.Rules.DeclaresInvalidVariables)) {
      Seen[Name.Id] = Name.Range;
      Fields.push_back({Name.Id, Name.Range, T});
    }
  }
  const Type *T = checkTypeSize(C, C.AST.makeRecordType(D->Name.Id, Fields), D->Name.Range);
  if (C.Index)
    indexRecordType(C, T, Fields);
  if (!Earlier)
    declareType(C, D->Name, T);
}

void warnAboutVariables(Checker &C) {
  for (const VarDecl *Variable : C.VariablesToWarnAbout) {
    if (Variable->IsAssigned)
      continue;
    if (!Variable->IsRead)
      C.report(Variable->Range, diag::UnusedVariable, Variable->Name);
    else if (Variable->IsBlank)
      noteDeclaration(C.report(Variable->FirstRead, diag::NeverAssigned, Variable->Name), Variable);
  }
}

} // namespace mincc::sema
