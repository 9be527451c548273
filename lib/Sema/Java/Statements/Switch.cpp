// Checks switch statements and expressions (JLS 14.11, 15.28): the selector, the labels with their
// dominance and exhaustiveness, the guards, and the scopes of the statement groups.
#include "Switch.h"

#include "../../Classes/ClassInfo.h"
#include "../../Classes/MemberLookup.h"
#include "../../Core/Build.h"
#include "../../Core/Completion.h"
#include "../../Core/Conversion.h"
#include "../../Core/Declaration.h"
#include "../../Core/Expression.h"
#include "../../Core/Operand.h"
#include "../../Core/Place.h"
#include "../../Core/Reachability.h"
#include "../../Core/Statement.h"
#include "../Boxing.h"
#include "../Capture.h"
#include "../Conditional.h"
#include "../Generics/Types.h"
#include "../ImplicitCall.h"
#include "../Java.h"
#include "../MethodCall.h"
#include "Exhaustiveness.h"
#include "Pattern.h"

#include "mincc/AST/Walk.h"
#include "mincc/Sema/ClassDiagnostics.h"

#include <map>

namespace mincc::sema::java {

/// Returns the blank final field that \p Target denotes, if it is declared outside \p Guard.
static const ValueDecl *getOuterBlankField(const Expr *Target, SourceRange Guard) {
  Target = splitPlace(Target).second;
  const ValueDecl *D = nullptr;
  if (const auto *Field = dyn_cast<FieldExpr>(Target))
    D = Field->Field;
  else if (const auto *Use = dyn_cast<VariableExpr>(Target))
    D = Use->Variable;
  return D && D->Class && D->isFinal() && D->IsBlank && !Guard.contains(D->Range.Begin) ? D
                                                                                        : nullptr;
}

/// JLS 14.11.1: a variable that a guard uses but does not declare must be effectively final.
static const Expr *checkGuard(Checker &C, const syntax::Expr *Syntax) {
  const Expr *Guard = checkExprAs(C, Syntax, C.Boolean, diag::ConditionType);
  if (isa<ConstantExpr>(Guard) && !isConstantTrue(Guard))
    C.report(Syntax->Range, diag::FalseGuard);
  auto GetOuterLocal = [&](const Expr *E) -> const VarDecl * {
    const VarDecl *D = isa<VariableExpr>(E) ? cast<VariableExpr>(E)->Variable : nullptr;
    return D && D->Name && !D->Class && !Syntax->Range.contains(D->Range.Begin) ? D : nullptr;
  };
  auto CheckUse = [&](const Expr *E) {
    const auto *Assign = dyn_cast<AssignExpr>(E);
    if (const VarDecl *Local = Assign ? GetOuterLocal(Assign->Target) : nullptr;
        Local && Local->IsBlank)
      C.report(Assign->Target->Range, diag::AssignmentInGuard, Local);
    else if (const ValueDecl *Field =
                 Assign ? getOuterBlankField(Assign->Target, Syntax->Range) : nullptr)
      C.report(Assign->Target->Range, diag::AssignmentInGuard, Field);
    else if (const VarDecl *Used = GetOuterLocal(E))
      requireEffectivelyFinal(C, Used, E->Range, diag::GuardVariableNotFinal);
  };
  forEachNode(makeSyntheticStmt<ExprStmt>(C, Guard), {CheckUse, [](const Stmt *) {}});
  return Guard;
}

static bool isNullLiteral(const syntax::Expr *E) {
  const auto *Literal = dyn_cast<syntax::LiteralExpr>(E);
  return Literal && Literal->Literal == syntax::LiteralKind::Null;
}

/// Returns the type to which a constant label must be assignable, if the selector has type \p T.
static const Type *getLabelType(const Type *T) {
  const auto *Variable = dyn_cast<VariableType>(T);
  return Variable && Variable->Role == VariableRole::Capture ? getLabelType(Variable->Upper) : T;
}

namespace {

class SwitchChecker {
public:
  /// Checks the selector. The caller then makes getNode() a jump target, and calls checkCases.
  SwitchChecker(Checker &C, const syntax::Expr *SelectorSyntax, ArrayRef<syntax::SwitchCase> Cases,
                SourceRange Range)
      : C(C), Cases(Cases), Node(C.AST.makeStmt<SourceSwitchStmt>(Range)) {
    HasPatterns = llvm::any_of(Cases, [](const auto &Case) { return !Case.Patterns.empty(); });
    HasNull = llvm::any_of(
        Cases, [](const auto &Case) { return llvm::any_of(Case.Constants, isNullLiteral); });
    checkSelector(SelectorSyntax);
  }

  const SourceSwitchStmt *getNode() const { return Node; }

  void checkCases(bool IsExpression) {
    Scope SwitchBlock(C.Scopes);
    C.recordScope(Node->Range);
    for (const syntax::SwitchCase &Case : Cases)
      checkCase(Case);
    Node->Cases = C.AST.copy(CheckedCases);
    if (!HasDefault && (IsExpression || HasPatterns || HasNull || !(Integral || Enum || IsString)))
      checkExhaustive();
    convertSelector();
  }

private:
  void checkSelector(const syntax::Expr *Syntax) {
    Selector = checkValue(C, Syntax);
    const Type *T = getUpperBound(Selector->Type);
    if (isConvertible(C, T, C.Integer, ConversionContext::Loose) && !T->isError()) {
      Integral = T->isReference() ? getUnboxedType(T) : T;
    } else if (!T->isReference() && !T->isError()) {
      C.report(Selector->Range, diag::SelectorType, T);
      Selector = C.recover(Selector->Range, Selector);
    }
    const Type *LabelType = getLabelType(Selector->Type);
    if (const auto *Class = dyn_cast<ClassType>(LabelType);
        Class && Class->Class->TagKind == ClassKind::Enum)
      Enum = getInfo(Class->Class);
    IsString = isKnownClass(C, LabelType, KnownClass::String);
    Node->Selector = Selector;
  }

  /// Sets the implicit members of Node through which the selector is compared with the labels.
  void convertSelector() {
    if ((Integral || Enum) && !HasPatterns && !HasNull) {
      Node->ConvertedSelector =
          Enum ? invoke(C, Selector, "ordinal") : convert(C, Selector, C.Integer);
      return;
    }
    bool NeedsNullCheck = Selector->Type->isReference() && !HasNull;
    Node->ConvertedSelector = NeedsNullCheck
                                  ? makeConversion(C, Conversion::NonNull, Selector, Selector->Type)
                                  : Selector;
    Node->Subject = makeTemporary(C, Selector->Type);
    if (Integral)
      Node->UnboxedSubject = convert(C, makeRead(C, Node->Subject, Selector->Range), Integral);
    if (IsString)
      Node->StringEquals = getLibraryMethod(C, KnownClass::String, "equals");
  }

  template <typename Map, typename Key>
  void checkUnique(Map &EarlierLabels, const Key &Label, SourceRange Range) {
    if (auto [First, IsNew] = EarlierLabels.try_emplace(Label, Range); !IsNew)
      C.report(Range, diag::RepeatedLabel).note(First->second, diag::FirstSpecifiedHere);
  }

  void checkNotDominated(const PatternSpace &Space, SourceRange Range) {
    if (HasNullDefault || llvm::any_of(UnguardedSpaces, [&](const PatternSpace &Earlier) {
          return dominates(C, Earlier, Space);
        }))
      C.report(Range, diag::DominatedLabel);
  }

  VarDecl *resolveEnumConstant(const syntax::Expr *E) {
    const auto *Name = dyn_cast<syntax::NameExpr>(E);
    Decl *D = nullptr;
    if (Name && Enum) {
      if (isCompletionPoint(C, {Name->Id, E->Range}))
        completeMemberAccess(C, {.Type = Enum->Type}, E->Range);
      D = findMember(C, Enum, {Name->Id, E->Range}, NameSpace::Variable);
      C.recordUse(E->Range, D);
    } else {
      const Expr *Place = checkPlace(C, E);
      if (Place->isError())
        return nullptr;
      D = isa<VariableExpr>(Place) ? cast<VariableExpr>(Place)->Variable : nullptr;
    }
    if (D && D->Class && llvm::is_contained(getInfo(D->Class)->EnumConstants, D) &&
        isSubtype(C, D->Class->Type, Selector->Type))
      return cast<VarDecl>(D);
    C.report(E->Range, diag::NotAnEnumConstant, Selector->Type);
    return nullptr;
  }

  CaseConstant checkEnumLabel(const syntax::Expr *E) {
    VarDecl *Constant = Selector->isError() ? nullptr : resolveEnumConstant(E);
    if (!Constant)
      return {C.error(E->Range)};
    checkUnique(NumericLabels, reinterpret_cast<intptr_t>(Constant), E->Range);
    checkNotDominated(EnumSpaces.emplace_back(PatternSpace{Constant->Type, Constant}), E->Range);
    ArrayRef<VarDecl *> Constants = getInfo(Constant->Class)->EnumConstants;
    return {makeRead(C, Constant, E->Range),
            static_cast<int32_t>(llvm::find(Constants, Constant) - Constants.begin())};
  }

  CaseConstant checkConstantLabel(const syntax::Expr *E) {
    const Type *Expected = getLabelType(Selector->Type);
    const Expr *Label = checkExpr(C, E, Expected);
    // JLS 14.11.1: a pattern dominates a constant according to the constant's own type.
    PatternSpace Space{getBoxedType(C, Label->Type)};
    Label = isConvertible(C, Label, Expected, ConversionContext::Assignment) && Integral &&
                    Label->Type->isPrimitive()
                ? convert(C, Label, Integral)
                : coerce(C, Label, Expected, diag::LabelType);
    if (Label->isError())
      return {Label};
    checkNotDominated(Space, E->Range);
    if (const auto *Number = dyn_cast<ConstantExpr>(Label)) {
      checkUnique(NumericLabels, Number->Bits, E->Range);
      return {Label, static_cast<int32_t>(Number->Bits)};
    }
    if (const auto *String = dyn_cast<StringExpr>(Label))
      checkUnique(StringLabels, String->Text, E->Range);
    else
      C.report(E->Range, diag::LabelNotConstant);
    return {Label};
  }

  CaseConstant checkNullLabel(const syntax::Expr *E) {
    checkExprAs(C, E, Selector->Type, diag::LabelType);
    if (HasDefault)
      C.report(E->Range, diag::DominatedLabel);
    checkUnique(NumericLabels, NullLabelKey, E->Range);
    return {makeNull(C, C.AST.NullType, E->Range)};
  }

  CaseConstant checkLabel(const syntax::Expr *E) {
    if (isNullLiteral(E))
      return checkNullLabel(E);
    return Integral || IsString ? checkConstantLabel(E) : checkEnumLabel(E);
  }

  /// Sets the patterns and the guard of \p Checked, and declares the pattern \p Variables.
  void checkPatterns(const syntax::SwitchCase &Case, SourceCase &Checked,
                     SmallVectorImpl<VarDecl *> &Variables) {
    SmallVector<const Pattern *, 1> Patterns;
    SmallVector<PatternSpace, 1> Spaces;
    for (const syntax::Pattern *P : Case.Patterns) {
      Patterns.push_back(checkPattern(C, P, Selector, Variables));
      Spaces.push_back(getPatternSpace(C, Patterns.back()));
      if (HasDefault || HasUnconditionalPattern)
        C.report(P->Range, diag::DominatedLabel);
      else
        checkNotDominated(Spaces.back(), P->Range);
    }
    Checked.Patterns = C.AST.copy(Patterns);
    for (VarDecl *Variable : Variables)
      declareVariable(C, Variable);
    Checked.Guard = Case.Guard ? checkGuard(C, Case.Guard) : nullptr;
    if (Checked.Guard && !isConstantTrue(Checked.Guard))
      return;
    for (const PatternSpace &Space : Spaces) {
      UnguardedSpaces.push_back(Space);
      HasUnconditionalPattern |= !Selector->isError() && dominates(C, Space, {Selector->Type});
    }
  }

  /// Pattern variables are initialised only by a match of their own pattern, so no other label may
  /// lead to the body of \p Case.
  void checkSingleEntry(const syntax::SwitchCase &Case, ArrayRef<VarDecl *> Variables) {
    auto IsNamed = [](const VarDecl *Variable) { return bool(Variable->Name); };
    auto HasStatements = [](const syntax::SwitchCase &Later) { return !Later.Body.empty(); };
    if ((Case.Patterns.size() > 1 && llvm::any_of(Variables, IsNamed)) ||
        (Case.Body.empty() && std::any_of(&Case, Cases.end(), HasStatements)))
      C.report(Case.Range, diag::PatternWithOtherLabel);
    else if (!Case.Body.empty() && !CheckedCases.empty() && !CheckedCases.back().IsArrow &&
             canCompleteNormally(CheckedCases.back().Body))
      C.report(Case.Range, diag::FallThroughToPattern);
  }

  void checkPatternsAndBody(const syntax::SwitchCase &Case, SourceCase &Checked) {
    Scope CaseScope(C.Scopes);
    const Binding *OuterTop = C.Scopes.getTop();
    SmallVector<VarDecl *, 2> Variables;
    checkPatterns(Case, Checked, Variables);
    PatternScope GuardScope(C, Checked.Guard, true);
    if (C.Scopes.getTop() != OuterTop) // A pattern or the guard has declared a variable.
      checkSingleEntry(Case, Variables);
    Checked.Body = checkStatements(C, Case.Body, {});
  }

  /// The variables of a statement group stay in scope in later groups, though its classes do not.
  /// Entering a later group skips their initialisers, so they are not constants there.
  void extendVariableScopes(const BlockStmt *Group) {
    for (const Stmt *S : Group->Body)
      if (const auto *Declare = dyn_cast<DeclareStmt>(S); Declare && Declare->Variable->Name) {
        Declare->Variable->Constant = nullptr;
        C.Scopes.declare(Declare->Variable, NameSpace::Variable, C.Current);
      }
  }

  void checkCase(const syntax::SwitchCase &Case) {
    SmallVector<CaseConstant, 4> Constants;
    for (const syntax::Expr *Label : Case.Constants)
      Constants.push_back(checkLabel(Label));

    if (Case.IsDefault && std::exchange(HasDefault, true))
      C.report(Case.Range, diag::RepeatedLabel);
    else if (Case.IsDefault && HasUnconditionalPattern)
      C.report(Case.Range, diag::DominatedLabel);
    HasNullDefault |= Case.IsDefault && !Case.Constants.empty();

    SourceCase Checked{Case.Range, Case.IsDefault, Case.IsArrow, C.AST.copy(Constants)};
    checkPatternsAndBody(Case, Checked);
    if (!Case.IsArrow)
      extendVariableScopes(Checked.Body);
    CheckedCases.push_back(Checked);
  }

  void checkExhaustive() {
    auto Spaces = llvm::to_vector<8>(llvm::concat<PatternSpace>(EnumSpaces, UnguardedSpaces));
    if (!Selector->isError() && !isExhaustive(C, Selector->Type, Spaces))
      C.report(Selector->Range, diag::NotExhaustive, Selector->Type);
    Node->CreateMatchException = getLibraryMethod(C, KnownClass::Support, "createMatchException");
  }

  /// The key of `null` in NumericLabels: neither a 32-bit value nor an address.
  static constexpr int64_t NullLabelKey = std::numeric_limits<int64_t>::min() / 2;

  Checker &C;
  ArrayRef<syntax::SwitchCase> Cases;
  SourceSwitchStmt *Node;
  const Expr *Selector = nullptr;
  const Type *Integral = nullptr; ///< The selector's type, unboxed, if it converts to `int`.
  ClassInfo *Enum = nullptr;      ///< The selector's class, if it is an enum.
  bool IsString = false, HasPatterns = false, HasNull = false;

  // The state after the cases that have been checked so far.
  bool HasDefault = false, HasUnconditionalPattern = false;
  bool HasNullDefault = false; ///< `case null, default` dominates every later label.
  SmallVector<SourceCase, 4> CheckedCases;
  SmallVector<PatternSpace, 0> EnumSpaces, UnguardedSpaces;
  llvm::DenseMap<int64_t, SourceRange> NumericLabels; ///< An enum constant's key is its address.
  std::map<std::u16string_view, SourceRange> StringLabels;
};

} // namespace

const Stmt *checkSwitch(Checker &C, const syntax::SwitchStmt *S) {
  SwitchChecker Switch(C, S->Selector, S->Cases, S->Range);
  JumpScope Jumps(C, {JumpKind::Switch, S, Switch.getNode()});
  Switch.checkCases(/*IsExpression=*/false);
  return Switch.getNode();
}

Operand checkSwitchExpr(Checker &C, const syntax::SwitchExpr *E) {
  unsigned ErrorsBefore = C.countErrors();
  SwitchChecker Switch(C, E->Selector, E->Cases, E->Range);
  const SourceSwitchStmt *Node = Switch.getNode();
  SmallVector<ResultExpr, 4> Results;
  {
    JumpScope Jumps(C, {JumpKind::SwitchExpression, nullptr, Node, &Results});
    Switch.checkCases(/*IsExpression=*/true);
  }
  if (C.countErrors() == ErrorsBefore && checkReachability(C, Node))
    C.report(E->Range.getLastByte(), diag::MissingYield);
  if (Results.empty())
    return C.countErrors() == ErrorsBefore ? C.error(E->Range, diag::MissingYield)
                                           : C.error(E->Range);
  return makePolySwitchExpr(C, E->Range, Results, [&C, Node](const Type *T) -> const Expr * {
    return C.AST.makeExpr<SwitchExpr>(Node->Range, T, Node);
  });
}

} // namespace mincc::sema::java
