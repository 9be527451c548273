// Checks static fields, constant fields, and the uses of fields during initialisation.
#include "../Classes/ClassInfo.h"
#include "../Classes/FieldAccess.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Members.h"
#include "../Core/Assignment.h"
#include "../Core/Build.h"
#include "../Core/Conversion.h"
#include "../Core/Expression.h"
#include "../Core/Notes.h"
#include "../Core/Place.h"
#include "ConstantFolding.h"
#include "Java.h"
#include "State.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

void checkForwardReference(Checker &C, const ValueDecl *Field, SourceRange Range) {
  const Context *Ctx = C.Current->skipLambdas();
  if (Ctx->ForwardReferenceStart.isValid() && Ctx->Class == Field->Class &&
      Ctx->IsStatic == Field->isStatic() && Ctx->ForwardReferenceStart <= Field->Range.Begin)
    noteDeclaration(C.report(Range, diag::ForwardReference, Field), Field);
}

/// JLS 8.9.2: an enum's constants are created before its other static fields are initialised.
static bool isInEnumConstructor(Checker &C, const VarDecl *Field) {
  const Context *Ctx = C.Current->skipLambdas();
  return Field->Class->TagKind == ClassKind::Enum && Ctx->Function &&
         Ctx->Function->Role == FunctionRole::Constructor &&
         isSubclass(C, Ctx->Class, Field->Class);
}

void recordBlankFinalRead(Checker &C, const ValueDecl *Field, SourceRange Range) {
  if (!Field->isFinal() || !Field->IsBlank)
    return;
  ClassInfo *Outermost = nullptr;
  for (const Context *Ctx = C.Current; Ctx->Function;) {
    ClassInfo *Class = getInfo(Ctx->Function->Class);
    if (Ctx->isLambda())
      Ctx = Ctx->Parent;
    else if (!Class->Name && Class != Field->Class && Ctx->Function == Class->InstanceInitializer)
      Ctx = Class->Header->Parent;
    else
      break;
    Outermost = Class;
  }
  if (Outermost)
    Outermost->BlankFinalReads.emplace_back(Field, Range);
}

const Expr *useStaticField(Checker &C, VarDecl *Field, SourceRange Range) {
  if (const Expr *Constant = getFieldConstant(C, Field))
    return useConstant(C, Constant, Range);
  if (isInEnumConstructor(C, Field))
    return C.error(Range, diag::StaticInEnumConstructor, Field);
  return Field->Type->isError() ? C.error(Range) : makePlace(C, Field, Range);
}

const Expr *selectStaticField(Checker &C, const Type *Owner, const syntax::MemberExpr *E) {
  if (const auto *Class = dyn_cast<ClassType>(Owner);
      Class && !findMember(C, Class->Class, E->Member, NameSpace::Variable) &&
      findMember(C, Class->Class, E->Member, NameSpace::Type))
    return C.error(E->Member.Range, diag::TypeAsValue, E->Member.Id);
  ValueDecl *Field = findAccessibleField(C, Owner, nullptr, E->Member);
  if (!Field)
    return C.error(E->Range);
  if (Field->Class->TagKind == ClassKind::Enum && !getFieldConstant(C, Field))
    checkForwardReference(C, Field, E->Range);
  if (auto *Static = dyn_cast<VarDecl>(Field))
    return useStaticField(C, Static, E->Range);
  return C.error(E->Member.Range, diag::NonStaticInStaticContext, Field);
}

void recordStaticQualifier(Checker &C, const Type *Owner, const Decl *Member, SourceLoc Key) {
  if (!Member->isStatic() || C.isInLibrary())
    return;
  if (const auto *Erased = dyn_cast<ClassType>(C.AST.erase(Owner));
      Erased && Erased->Class != Member->Class)
    C.JavaState.StaticQualifiers[Key.Offset] = Erased->Class;
}

const Expr *getFieldConstant(Checker &C, ValueDecl *Field) {
  completeField(C, Field);
  if (!Field->isFinal() || Field->IsBlank || !C.Rules.HasConstantExpressions)
    return nullptr;
  auto Source = C.Classes.Fields.find(Field);
  // The flag also ends the recursion for a field that is defined in terms of itself, which is no
  // constant.
  if (Source == C.Classes.Fields.end() || std::exchange(Source->second.IsConstantEvaluated, true))
    return Field->Constant;
  const syntax::Expr *Initializer = Source->second.Syntax->Initializer;
  // Each use of `Integer.TYPE` evaluates its class literal, so that the box needs no initialiser.
  if (Field->Class->IsLibrary && Field->Name.str() == "TYPE" &&
      isa<syntax::ClassLiteralExpr>(Initializer)) {
    auto InField = C.enter(makeFieldContext(C, Field));
    return Field->Constant = checkExprAs(C, Initializer, Field->Type, diag::AssignmentType);
  }
  if (!mayBeConstant(Initializer))
    return nullptr;
  llvm::SaveAndRestore Nested(C.JavaState.ConstantEvaluationDepth,
                              C.JavaState.ConstantEvaluationDepth + 1);
  if (C.JavaState.ConstantEvaluationDepth > MaxChainLength) {
    C.report(Field->Range, diag::ConstantsTooDeep, MaxChainLength);
    return nullptr;
  }
  // Errors are reported when the class initialiser is checked.
  SpeculativeCheckScope Speculative(C, Initializer->Range);
  auto InField = C.enter(makeFieldContext(C, Field));
  const Expr *Value = checkExpr(C, Initializer, Field->Type);
  if (Value->isError() && Field->isStatic())
    Field->Type =
        C.AST.ErrorType; // It may be intended as a constant, so suppress errors at its uses.
  Value = coerce(C, Value, Field->Type, diag::AssignmentType);
  if (isa<ConstantExpr, StringExpr>(Value))
    Field->Constant = Value;
  return Field->Constant;
}

/// Returns true if \p E is `x` or `this.x`, the only forms that may assign a blank final field.
static bool isSimpleFieldName(const syntax::Expr *E) {
  E = skipParentheses(E);
  const auto *Member = dyn_cast<syntax::MemberExpr>(E);
  return isa<syntax::NameExpr>(E) || (Member && isUnqualifiedThis(Member->Base));
}

/// Returns true if \p E is `T.this.x`.
static bool isFieldOfQualifiedThis(const syntax::Expr *E) {
  const auto *Member = dyn_cast<syntax::MemberExpr>(skipParentheses(E));
  return Member && isa<syntax::ThisExpr>(skipParentheses(Member->Base));
}

bool mayInitializeField(Checker &C, const ValueDecl *Field, const syntax::Expr *Syntax,
                        const Expr *Place) {
  const FunctionDecl *Function = C.Current->Function;
  if (!isSimpleFieldName(Syntax) || !Function || Function->Class != Field->Class)
    return false;
  if (Field->isStatic())
    return Function->Role == FunctionRole::ClassInitializer;
  const auto *Object = dyn_cast<LoadExpr>(cast<FieldExpr>(Place)->Base);
  return Function->Role == FunctionRole::Constructor && Object &&
         getRootVariable(Object->Place) == Function->This;
}

const Expr *checkEarlyAssignmentTarget(Checker &C, const syntax::Expr *E) {
  if (!isSimpleFieldName(E) && !isFieldOfQualifiedThis(E))
    return checkAssignmentTarget(C, E, diag::AssignmentToConstant);
  llvm::SaveAndRestore IsEarly(C.Current->IsEarlyConstruction, false);
  Context *Initializer = C.Current;
  while (Initializer->isLambda())
    Initializer = Initializer->Parent;
  llvm::SaveAndRestore MayUseLaterFields(Initializer->ForwardReferenceStart, SourceLoc{});
  const Expr *Target = checkAssignmentTarget(C, E, diag::AssignmentToConstant);
  // JLS 8.8.7: before `super(...)`, only the class's own fields without initialisers can be set.
  const auto *Field = IsEarly.get() ? dyn_cast<FieldExpr>(Target) : nullptr;
  const auto *Object = Field ? dyn_cast<LoadExpr>(Field->Base) : nullptr;
  if (Object && getRootVariable(Object->Place) == C.Current->Function->This &&
      (Field->Field->Class != C.Current->Class || !Field->Field->IsBlank))
    return C.error(E->Range, diag::ThisInEarlyConstruction);
  return Target;
}

} // namespace mincc::sema::java
