// Checks lambda expressions (JLS 15.27).
#include "../../Classes/ClassInfo.h"
#include "../../Core/Conversion.h"
#include "../../Core/Declaration.h"
#include "../../Core/Expression.h"
#include "../../Core/Function.h"
#include "../../Core/Operand.h"
#include "../../Core/Statement.h"
#include "../ConstantFolding.h"
#include "../Generics/Solver.h"
#include "../Generics/Types.h"
#include "../Packages.h"
#include "../PolyExpr.h"
#include "../State.h"
#include "FunctionalExpr.h"
#include "Lambdas.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {
namespace {

/// Which kinds of `return` a lambda's body has.
struct ReturnForms {
  bool WithValue = false, WithoutValue = false;

  void scan(syntax::List<syntax::Stmt> Body) {
    for (const syntax::Stmt *S : Body)
      scan(S);
  }

  void scan(const syntax::Stmt *S) {
    if (const auto *Return = dyn_cast_if_present<syntax::ReturnStmt>(S)) {
      (Return->Value ? WithValue : WithoutValue) = true;
    } else if (const auto *Block = dyn_cast_if_present<syntax::BlockStmt>(S)) {
      scan(Block->Body);
    } else if (const auto *If = dyn_cast_if_present<syntax::IfStmt>(S)) {
      scan({If->Then, If->Else});
    } else if (const auto *Loop = dyn_cast_if_present<syntax::LoopStmt>(S)) {
      scan({Loop->Before, Loop->After});
    } else if (const auto *ForEach = dyn_cast_if_present<syntax::ForEachStmt>(S)) {
      scan(ForEach->Body);
    } else if (const auto *Labeled = dyn_cast_if_present<syntax::LabeledStmt>(S)) {
      scan(Labeled->Body);
    } else if (const auto *Guarded = dyn_cast_if_present<syntax::SynchronizedStmt>(S)) {
      scan(Guarded->Body);
    } else if (const auto *Switch = dyn_cast_if_present<syntax::SwitchStmt>(S)) {
      for (const syntax::SwitchCase &Case : Switch->Cases)
        scan(Case.Body);
    } else if (const auto *Try = dyn_cast_if_present<syntax::TryStmt>(S)) {
      scan({Try->Body, Try->Finally});
      for (const syntax::CatchClause &Clause : Try->Catches)
        scan(Clause.Body);
    }
  }
};

/// Returns true if the condition may be the constant `true`. That of a loop with update expressions
/// counts only if it is a literal.
bool mayBeTrue(const syntax::LoopStmt *Loop) {
  return isa<syntax::LiteralExpr>(skipParentheses(Loop->Condition)) ||
         (Loop->Steps.empty() && mayBeConstant(Loop->Condition));
}

/// Returns false if \p S, which has no `return`, can evidently complete normally. Flow analysis
/// decides the other cases.
bool mayNotCompleteNormally(const syntax::Stmt *S) {
  if (!S || isa<syntax::ExprStmt, syntax::VarDecl, syntax::ClassDecl, syntax::ForEachStmt,
                syntax::AssertStmt>(S))
    return false;
  if (const auto *Block = dyn_cast<syntax::BlockStmt>(S))
    return !Block->Body.empty() && mayNotCompleteNormally(Block->Body.back());
  if (const auto *If = dyn_cast<syntax::IfStmt>(S))
    return mayNotCompleteNormally(If->Then) && mayNotCompleteNormally(If->Else);
  if (const auto *Loop = dyn_cast<syntax::LoopStmt>(S))
    return !Loop->Condition || mayNotCompleteNormally(Loop->Before) || mayBeTrue(Loop);
  if (const auto *Guarded = dyn_cast<syntax::SynchronizedStmt>(S))
    return mayNotCompleteNormally(Guarded->Body);
  const auto *Try = dyn_cast<syntax::TryStmt>(S);
  return !Try || mayNotCompleteNormally(Try->Finally) ||
         (mayNotCompleteNormally(Try->Body) &&
          llvm::all_of(Try->Catches, [](const syntax::CatchClause &Clause) {
            return mayNotCompleteNormally(Clause.Body);
          }));
}

class Lambda final : public FunctionalExpr {
public:
  Lambda(Checker &C, const syntax::LambdaExpr *E) : FunctionalExpr(C, E->Range), E(E) {
    if (llvm::all_of(E->Parameters, [](const syntax::VarDecl *D) { return D->Type; }))
      for (const syntax::VarDecl *Parameter : E->Parameters)
        ExplicitParameters.push_back(resolveVariableType(C, Parameter));
    if (E->Value) {
      IsValueCompatible = true;
      IsVoidCompatible = isa<syntax::CallExpr, syntax::NewExpr, syntax::AssignExpr,
                             syntax::CompoundAssignExpr, syntax::UpdateExpr>(E->Value);
      return;
    }
    ReturnForms Returns;
    Returns.scan(E->Body);
    IsVoidCompatible = !Returns.WithValue;
    IsValueCompatible =
        Returns.WithValue || (!Returns.WithoutValue && mayNotCompleteNormally(E->Body));
  }

  std::string describe() const override { return "a lambda"; }

  std::optional<ArrayRef<Operand>> getResultExprs() override {
    if (ExplicitParameters.size() != E->Parameters.size())
      return std::nullopt;
    // Cached by syntax node, so that a nested lambda is not rechecked for each enclosing
    // speculative check.
    if (!C.JavaState.LambdaResults.contains(E))
      C.JavaState.Solver.commit([&] { checkSpeculatively(); });
    ArrayRef<Operand> Results = C.JavaState.LambdaResults.at(E);
    return llvm::all_of(Results, isPertinentToApplicability) ? std::optional(Results)
                                                             : std::nullopt;
  }

  bool areResultsCompatible(const Type *Target) override {
    std::optional<FunctionType> Function = getFunctionType(C, Target, ExplicitParameters);
    if (!Function || Function->Result->isVoid())
      return true;
    return llvm::all_of(getResultExprs().value_or(ArrayRef<Operand>()), [&](const Operand &Result) {
      return java::isCompatible(C, Result, Function->Result, ConversionContext::Assignment) &&
             java::areResultsCompatible(Result, Function->Result);
    });
  }

private:
  void checkSpeculatively() {
    SpeculativeCheckScope Speculative(C, Range);
    SmallVector<ResultExpr, 2> Unconverted;
    makeFunction({}, ExplicitParameters, getObjectType(C), Unconverted);
    C.JavaState.LambdaResults[E] = C.AST.copy(
        llvm::map_to_vector<2>(Unconverted, [](const ResultExpr &R) { return R.Result; }));
  }

  const Expr *convertResult(const Expr *Value, const FunctionType &Function) override {
    return convert(C, Value, Function.Result);
  }

  bool isPotentiallyCompatible(const FunctionType &Function) override {
    if (Function.Parameters.size() != E->Parameters.size() ||
        !Function.Function->TypeParameters.empty() ||
        !(Function.Result->isVoid() ? IsVoidCompatible : IsValueCompatible))
      return false;
    return llvm::all_of(llvm::zip(ExplicitParameters, Function.Parameters), [&](const auto &Pair) {
      return isSameType(C, std::get<0>(Pair), std::get<1>(Pair).Type);
    });
  }

  void reportIncompatible(const FunctionType &Function) override {
    C.report(Range, diag::IncompatibleLambda, Function.Function,
             substituteInferred(C, Function.Result), substituteInferred(C, Function.Interface));
  }

  void checkBody(MethodInfo *Method, TypeList ParameterTypes) override {
    SmallVector<VarDecl *, 4> Parameters;
    for (auto [D, T] : llvm::zip(E->Parameters, ParameterTypes)) {
      Parameters.push_back(makeParameter(C, D, T));
      declareVariable(C, Parameters.back());
    }
    Method->Parameters = C.AST.copy(Parameters);
    Method->Body = E->Body ? checkStatements(C, E->Body->Body, E->Body->Range)
                           : makeBody(checkOperand(C, E->Value));
  }

  const syntax::LambdaExpr *E;
  bool IsVoidCompatible = false, IsValueCompatible = false;
};

} // namespace

Operand makeLambdaOperand(Checker &C, const syntax::LambdaExpr *E) {
  return {C.AST.make<Lambda>(C, E), E->Range};
}

} // namespace mincc::sema::java
