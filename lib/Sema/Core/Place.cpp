// Checks place expressions (lvalues): variables, fields and array elements.
#include "Place.h"

#include "../Classes/FieldAccess.h"
#include "../Classes/Qualifier.h"
#include "../Java/Java.h"
#include "Build.h"
#include "Completion.h"
#include "Expression.h"
#include "Foreign/Foreign.h"
#include "Lookup.h"
#include "Notes.h"
#include "TypoCorrection.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

std::pair<const Stmt *, const Expr *> splitPlace(const Expr *E) {
  const auto *Block = dyn_cast<BlockExpr>(E);
  if (Block && Block->Value->isPlace())
    return {Block->Body, Block->Value};
  return {nullptr, E};
}

const Expr *load(Checker &C, const Expr *E) {
  if (auto [First, Place] = splitPlace(E); First)
    return makeSequence(C, First, load(C, Place));
  if (!E->isPlace())
    return E;
  // JLS 13.1: a constant field has its value even before its object's initialiser has run.
  if (const auto *Field = dyn_cast<FieldExpr>(E); Field && Field->Field->Constant) {
    const Expr *Object = makeConversion(C, Conversion::NonNull, Field->Base, Field->Base->Type);
    return makeSequence(C, makeSyntheticStmt<ExprStmt>(C, Object),
                        useConstant(C, Field->Field->Constant, E->Range));
  }
  if (VarDecl *Variable = getRootVariable(E); Variable && !Variable->IsRead) {
    Variable->IsRead = true;
    Variable->FirstRead = E->Range;
  }
  if (!E->Type->isReference())
    return convertFromCInteger(C, makeLoad(C, E));
  return java::restoreErasedType(C, C.AST.makeExpr<LoadExpr>(E->Range, getStoredType(E), E),
                                 E->Type);
}

const Expr *useConstant(Checker &C, const Expr *Constant, SourceRange Range) {
  if (const auto *String = dyn_cast<StringExpr>(Constant))
    return C.AST.makeExpr<StringExpr>(Range, String->Type, String->Text);
  if (const auto *Number = dyn_cast<ConstantExpr>(Constant))
    return makeConstant(C, Number->Type, Number->Bits, Range);
  return isa<NullExpr>(Constant) ? makeNull(C, Constant->Type, Range) : Constant;
}

/// Checks the name of a type or function that is used as a value.
static const Expr *useAsValue(Checker &C, const syntax::Name &Name, const Decl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (C.Rules.NamesAreExpressions) {
    const Type *T = C.AST.TypeNameType;
    return C.AST.makeExpr<ErrorExpr>(Name.Range, Function ? C.AST.getRoutineType(Function) : T);
  }
  bool IsRoutine = Function || isa<VarDecl>(D);
  noteDeclaration(
      C.report(Name.Range, IsRoutine ? diag::FunctionAsValue : diag::TypeAsValue, Name.Id), D);
  return C.error(Name.Range);
}

const Expr *useVariable(Checker &C, VarDecl *Variable, SourceRange Range) {
  if (Variable->Owner && Variable->Owner != C.Current->Function) {
    if (C.Current->Class)
      return java::useCaptured(C, Variable, Range);
    Variable->IsUsedByNested = true;
  }
  return makePlace(C, Variable, Range);
}

const Expr *useName(Checker &C, const syntax::Name &Name, const LookupResult &Found) {
  if (Found.Declaration->Class && isa<ValueDecl>(Found.Declaration))
    return useFieldByName(C, Name, Found);
  auto *Variable = dyn_cast<VarDecl>(Found.Declaration);
  if (!Variable || Variable->Mode > PassingMode::Variable)
    return useAsValue(C, Name, Found.Declaration);
  if (Variable->IsForeign)
    return useForeignValue(C, Variable, Name.Range);
  if (Variable->Type->isError())
    return C.error(Name.Range);
  if (Variable->Type->isVoid()) // The variable is used in its own initialiser.
    return C.error(Name.Range, diag::CannotInferVariable, Name.Id);
  if (Found.CrossesStatic)
    return C.error(Name.Range, diag::NonStaticInStaticContext, Variable);
  if (Variable->Constant)
    return useConstant(C, Variable->Constant, Name.Range);
  return useVariable(C, Variable, Name.Range);
}

static const Expr *checkName(Checker &C, const syntax::NameExpr *E) {
  syntax::Name Name{E->Id, E->Range};
  if (LookupResult Found = lookup(C, Name, NameSpace::Variable))
    return useName(C, Name, Found);
  reportUndeclared(C, Name, NameSpace::Variable);
  return C.error(E->Range);
}

const Expr *selectField(Checker &C, const Expr *Base, const syntax::MemberExpr *E) {
  if (isCompletionPoint(C, E->Member))
    completeMemberAccess(C, {Base, Base->Type}, E->Member.Range);
  if (Base->isError() || !E->Member.Id)
    return C.recover(E->Range, Base, E->Member.Id);
  if (Base->Type->isReference() && Base->Type != C.AST.NullType)
    return selectObjectField(C, load(C, Base), E);
  const auto *Record = dyn_cast<RecordType>(Base->Type);
  if (!Record) {
    noteOtherLine(C, C.report(E->Base->Range, diag::NoFields, Base->Type), E->Member.Range);
    return C.recover(E->Range, Base, E->Member.Id);
  }
  const FieldDecl *Field = Record->findField(E->Member.Id);
  C.recordUse(E->Member.Range, Field);
  if (!Field && !(Record->Foreign && C.Env.Foreign->diagnoseField(Record, E->Member))) {
    SmallVector<const Decl *> Fields(Record->Fields);
    reportWithTypoCorrection(C, E->Member, Fields, [&]() -> Diagnostic & {
      return C.report(E->Member.Range, diag::NoSuchField, Record, E->Member.Id);
    });
  }
  if (!Field || Field->Type->isError())
    return C.recover(E->Range, Base, E->Member.Id);
  return C.AST.makeExpr<FieldExpr>(E->Range, Field->Type, Base, Field, E->Member.Range.Begin);
}

static const Expr *checkIndex(Checker &C, const syntax::IndexExpr *E) {
  const Expr *Base = checkPlace(C, E->Base);
  const Type *Element = C.AST.ErrorType;
  if (const auto *Fixed = dyn_cast<FixedArrayType>(Base->Type)) {
    Element = Fixed->Element;
  } else if (const auto *Array = dyn_cast<ArrayType>(Base->Type)) {
    Base = load(C, Base);
    Element = Array->Element;
  } else if (!Base->isError()) {
    C.report(E->Base->Range, diag::NotAnArray, Base->Type);
  }
  const Expr *Index = checkExprAs(C, E->Index, C.Integer, diag::IndexType);
  if (Element->isError())
    return C.recover(E->Range, {Base, Index});
  return C.AST.makeExpr<IndexExpr>(E->Range, Element, Base, Index);
}

const Expr *checkPlace(Checker &C, const syntax::Expr *E) {
  E = skipParentheses(E);
  if (const auto *Name = dyn_cast<syntax::NameExpr>(E))
    return checkName(C, Name);
  if (const auto *Index = dyn_cast<syntax::IndexExpr>(E))
    return checkIndex(C, Index);
  const auto *Member = dyn_cast<syntax::MemberExpr>(E);
  if (!Member)
    return checkExpr(C, E);
  // Only inside a class can the base be a class, a package or `super`.
  if (C.Current->Class)
    return checkQualifiedField(C, Member);
  return selectField(C, checkPlace(C, Member->Base), Member);
}

const Type *getStoredType(const Expr *Place) {
  const auto *Field = dyn_cast<FieldExpr>(Place);
  return Field ? Field->Field->Type : Place->Type;
}

} // namespace mincc::sema
