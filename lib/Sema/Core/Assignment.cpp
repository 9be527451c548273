// Checks assignment, compound assignment, and increment and decrement.
#include "Assignment.h"

#include "../Java/Java.h"
#include "Build.h"
#include "Conversion.h"
#include "Expression.h"
#include "Lookup.h"
#include "Notes.h"
#include "Operand.h"
#include "Operator.h"
#include "Place.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

/// Reports that the assignment target \p E is not a place, and names it if it is a constant.
static const Expr *reportNotAssignable(Checker &C, const syntax::Expr *E,
                                       const TypedDiagnosticKind<const Decl *> &IfConstant) {
  const auto *Name = dyn_cast<syntax::NameExpr>(skipParentheses(E));
  if (!Name)
    return C.error(E->Range, diag::NotAssignable);
  const Decl *Named = lookup(C, {Name->Id, E->Range}, NameSpace::Variable).Declaration;
  noteDeclaration(
      C.report(E->Range, Named->isFinal() ? IfConstant : diag::AssignmentToCaptured, Named), Named);
  return C.error(E->Range);
}

/// Returns true if \p Field is a library class's static field that only the current class can
/// assign again, as System.setOut does (JLS 17.5.4).
static bool isWriteProtected(const Checker &C, const ValueDecl *Field) {
  return Field->Class && Field->Class == C.Current->Class && Field->Class->IsLibrary &&
         Field->isStatic() && !Field->IsBlank;
}

const Expr *checkAssignmentTarget(Checker &C, const syntax::Expr *E,
                                  const TypedDiagnosticKind<const Decl *> &IfConstant) {
  const Expr *Checked = checkPlace(C, E), *Target = splitPlace(Checked).second;
  if (isa<ErrorExpr>(Target))
    return Target;
  if (!Target->isPlace())
    return reportNotAssignable(C, E, IfConstant);

  const ValueDecl *Assigned = nullptr;
  if (VarDecl *Root = getRootVariable(Target)) {
    Root->IsAssigned = true;
    Assigned = Root;
  } else if (const auto *Field = dyn_cast<FieldExpr>(Target)) {
    Assigned = Field->Field;
  }
  // Definite-assignment analysis checks that a blank final variable is assigned only once.
  if (!Assigned || !Assigned->isFinal() || isWriteProtected(C, Assigned) ||
      (Assigned->IsBlank && (!Assigned->Class || java::mayInitializeField(C, Assigned, E, Target))))
    return Checked;
  noteDeclaration(C.report(E->Range, IfConstant, Assigned), Assigned);
  return C.error(E->Range);
}

static bool isAssignableType(const Checker &C, const Type *T) {
  return T->Kind == TypeKind::Record ? C.Rules.RecordsAreValues || cast<RecordType>(T)->Foreign
                                     : T->Kind != TypeKind::Routine && T != C.AST.TypeNameType;
}

/// Builds an assignment. A field whose declared type is a type variable stores the erased type, so
/// the result is cast back.
static const Expr *makeAssignment(Checker &C, SourceRange Range, const Expr *Target,
                                  const Expr *Value) {
  const Type *T = Target->Type, *Stored = getStoredType(Target);
  if (Stored == T || !Value->Type->isReference())
    return C.AST.makeExpr<AssignExpr>(Range, T, Target, convert(C, Value, T), C.Rules.Assignment);
  Stored = C.AST.erase(Stored);
  return java::restoreErasedType(C,
                                 C.AST.makeExpr<AssignExpr>(Range, Stored, Target,
                                                            convert(C, Value, Stored),
                                                            C.Rules.Assignment),
                                 T);
}

const Expr *checkAssign(Checker &C, const syntax::AssignExpr *E) {
  bool IsDuringInitialization =
      C.Current->IsEarlyConstruction || C.Current->skipLambdas()->ForwardReferenceStart.isValid();
  auto [First, Target] = splitPlace(
      IsDuringInitialization ? java::checkEarlyAssignmentTarget(C, E->Target)
                             : checkAssignmentTarget(C, E->Target, diag::AssignmentToConstant));
  const Type *T = Target->Type;
  const Expr *Value = checkExpr(C, E->Value, T);
  if (Target->isError() || Value->isError())
    return C.recover(E->Range, {Target, Value}, C.name("="));
  if (isAssignableType(C, T) && isConvertible(C, Value, T, ConversionContext::Assignment))
    return makeSequence(C, First, makeAssignment(C, E->Range, Target, Value));
  bool IsUnassignableType = !isAssignableType(C, T) && Value->Type->Kind == T->Kind;
  Diagnostic &D = reportMismatch(
      C, Value, T, IsUnassignableType ? diag::UnassignableType : diag::AssignmentType);
  noteOtherLine(C, D.highlight(E->Target->Range), E->Target->Range);
  return C.recover(E->Range, {Target, Value}, C.name("="));
}

/// Builds a read-modify-write of the place \p Checked. \p Compute maps the old value to the new.
static const Expr *makeUpdate(Checker &C, SourceRange Range, const Expr *Checked, bool YieldsOld,
                              llvm::function_ref<const Expr *(const Expr *)> Compute) {
  auto [First, Target] = splitPlace(Checked);
  VarDecl *Old = makeTemporary(C, getStoredType(Target));
  const Expr *Value =
      Compute(java::restoreErasedType(C, makeRead(C, Old, Target->Range), Target->Type));
  if (Value->isError() || Target->isError())
    return C.recover(Range, {Target, Value});
  Value = C.Rules.ConvertsPrimitives ? java::castToAssignmentTarget(C, Value, Target)
                                     : convert(C, Value, Target->Type);
  if (Value->isError())
    return C.recover(Range, {Target, Value});
  return makeSequence(
      C, First, C.AST.makeExpr<UpdateExpr>(Range, Target->Type, Target, Old, Value, YieldsOld));
}

const Expr *checkCompoundAssign(Checker &C, const syntax::CompoundAssignExpr *E) {
  const Expr *Target = checkAssignmentTarget(C, E->Target, diag::AssignmentToConstant);
  const Expr *Right = checkExpr(C, E->Value);
  return makeUpdate(C, E->Range, Target, false, [&](const Expr *Old) {
    // The old value of a generic field is concatenated without a cast.
    if (const Expr *Erased = java::removeErasureCast(Old);
        Erased != Old && !Right->isError() && E->Operator.Id.str() == "+" &&
        java::canConcatenate(C, Old->Type, Right->Type))
      return java::concatenate(C, Erased, Right, E->Range);
    return applyBinary(C, E->Operator, Old, Right, E->Range);
  });
}

const Expr *checkUpdate(Checker &C, const syntax::UpdateExpr *E) {
  const Expr *Target = checkAssignmentTarget(C, E->Target, diag::AssignmentToConstant);
  return makeUpdate(C, E->Range, Target, E->IsPostfix, [&](const Expr *Old) {
    const Expr *New = applyUnary(C, E->Operator, Fixity::Update, Old, E->Range);
    // JLS 15.14.2: unlike `c += 1`, `c++` narrows before it boxes.
    const Type *Unboxed = java::getUnboxedType(Old->Type);
    return Unboxed ? convert(C, New, Unboxed) : New;
  });
}

} // namespace mincc::sema
