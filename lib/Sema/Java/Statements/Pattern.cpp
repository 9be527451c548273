// Checks `instanceof`, type patterns and record patterns (JLS 14.30, 15.20.2).
#include "Pattern.h"

#include "../../Classes/ClassInfo.h"
#include "../../Classes/MemberLookup.h"
#include "../../Core/Declaration.h"
#include "../../Core/Expression.h"
#include "../../Core/ResolveType.h"
#include "../Cast.h"
#include "../Generics/Solver.h"
#include "../Generics/Types.h"
#include "../ImplicitCall.h"
#include "../Java.h"
#include "../State.h"
#include "PatternVariables.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

const ClassType *inferSubtype(Checker &C, ClassDecl *Class, const Type *Supertype) {
  auto Arguments = llvm::map_to_vector<4>(Class->TypeParameters, [&](const VariableType *P) {
    return static_cast<const Type *>(makeInferenceVariable(C, P));
  });
  for (ClassDecl *Base : getClassesOf(C, Supertype))
    if (const ClassType *AsBase = asSuper(C, C.AST.getClassType(Class, Arguments), Base))
      for (auto [Inferred, Actual] : llvm::zip(
               AsBase->Arguments, asSuper(C, captureWildcards(C, Supertype), Base)->Arguments))
        C.JavaState.Solver.attempt([&] { return isSameType(C, Inferred, Actual); });
  for (const Type *&Argument : Arguments)
    Argument = isProper(Argument) ? substituteInferred(C, Argument)
                                  : C.AST.getWildcardType(WildcardKind::Unbounded, nullptr);
  return C.AST.getClassType(Class, Arguments);
}

namespace {

/// Checks one top-level pattern and its subpatterns.
struct PatternChecker {
  Checker &C;
  SourceRange SubjectRange; ///< The location of the implicit accessor calls.
  SmallVectorImpl<VarDecl *> &Variables;

  /// Checks \p P against a value of type \p Subject.
  const Pattern *check(const syntax::Pattern *P, const Type *Subject, bool IsNested) {
    Pattern Checked = P->Variable ? checkTypePattern(P->Variable, Subject, IsNested)
                                  : checkRecordPattern(P, Subject);
    return C.AST.make<Pattern>(Checked);
  }

  void checkTypeTest(const Type *Subject, const Type *T, SourceRange Range) {
    if (!checkTestable(C, Subject, T, Range))
      C.error(Range); // Counts the error, which may have been diagnosed outside this function.
  }

  Pattern checkTypePattern(const syntax::VarDecl *D, const Type *Subject, bool IsNested) {
    const Type *T = D->Type ? resolveVariableType(C, D) : projectUpward(C, Subject);
    VarDecl *Variable = Variables.emplace_back(makeVariable(C, D, T));
    bool MatchesNull = IsNested && !T->isError() &&
                       (isReifiable(T) ? isUncheckedSubtype : isSubtype)(C, Subject, T);
    if (!MatchesNull)
      checkTypeTest(Subject, T, D->Range);
    return {.Range = D->Range, .Type = T, .Variable = Variable, .NeedsTypeTest = !MatchesNull};
  }

  /// Resolves the accessor of \p Field in a value of type \p Record.
  PatternComponent resolveAccessor(const Type *Record, const FieldDecl *Field) {
    const Expr *Value = checkImplicitCall(C, Record, Field->Name.str(), {}, SubjectRange);
    const auto *Converted = dyn_cast<ConvertExpr>(Value);
    const auto *Call = dyn_cast<CallExpr>(Converted ? Converted->Operand : Value);
    PatternComponent Component{.Accessor = Call ? Call->Callee : nullptr,
                               .Type = Value->Type,
                               .NeedsCast = Converted && Converted->IsForErasure};
    if (Call && getInfo(Call->Callee)->Syntax)
      Component.WrapException = getLibraryMethod(C, KnownClass::Support, "wrapAccessorException");
    return Component;
  }

  Pattern checkRecordPattern(const syntax::Pattern *P, const Type *Subject) {
    const Type *T = resolveType(C, P->Record);
    const auto *Record = dyn_cast<ClassType>(T);
    if (!Record || Record->Class->TagKind != ClassKind::Record ||
        Record->Class->Fields.size() != P->Components.size()) {
      if (!T->isError())
        C.report(P->Range, diag::RecordPatternMismatch, T, P->Components.size());
      return recoverFromInvalidRecord(P);
    }
    checkTypeTest(Subject, Record, P->Range);
    if (isRaw(Record))
      Record = inferSubtype(C, Record->Class, Subject);
    const Type *Captured = captureWildcards(C, Record);
    SmallVector<PatternComponent, 4> Components;
    for (auto [Subpattern, Field] : llvm::zip(P->Components, Record->Class->Fields)) {
      PatternComponent &Component = Components.emplace_back(resolveAccessor(Captured, Field));
      Component.Subpattern = check(Subpattern, Component.Type, /*IsNested=*/true);
    }
    return {.Range = P->Range, .Type = Record, .Components = C.AST.copy(Components)};
  }

  /// Checks the subpatterns of \p P against the error type, so that their variables are declared.
  Pattern recoverFromInvalidRecord(const syntax::Pattern *P) {
    const Type *Error = C.error(P->Range)->Type;
    SmallVector<PatternComponent, 4> Components;
    for (const syntax::Pattern *Subpattern : P->Components)
      Components.push_back({.Subpattern = check(Subpattern, Error, /*IsNested=*/true)});
    return {.Range = P->Range, .Type = Error, .Components = C.AST.copy(Components)};
  }
};

} // namespace

const Pattern *checkPattern(Checker &C, const syntax::Pattern *P, const Expr *Subject,
                            SmallVectorImpl<VarDecl *> &Variables) {
  return PatternChecker{C, Subject->Range, Variables}.check(P, Subject->Type, /*IsNested=*/false);
}

const Expr *checkInstanceOf(Checker &C, const syntax::InstanceOfExpr *E) {
  const Expr *Operand = checkValue(C, E->Operand);
  if (E->Target) {
    const Type *T = resolveType(C, E->Target);
    if (!checkTestable(C, Operand->Type, T, E->Range))
      return C.recover(E->Range, Operand);
    return C.AST.makeExpr<InstanceOfExpr>(E->Range, C.Boolean, removeErasureCast(Operand),
                                          C.AST.erase(T));
  }
  SmallVector<VarDecl *, 2> Variables;
  const Pattern *P =
      checkPattern(C, E->Match, restoreErasedType(C, Operand, Operand->Type), Variables);
  const Expr *Match =
      C.AST.makeExpr<InstanceOfPatternExpr>(E->Range, C.Boolean, removeErasureCast(Operand), P);
  recordPatternVariables(C, Match, Variables);
  return Match;
}

} // namespace mincc::sema::java
