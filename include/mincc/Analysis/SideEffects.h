// Side-effect analysis: the "mod" half of an interprocedural mod/ref analysis. It determines
// whether evaluating an expression may modify a variable that exists beforehand. If not, a record
// or fixed array that is passed by value, assigned or compared needs no temporary copy.
#pragma once

#include "mincc/AST/Program.h"

#include "llvm/ADT/DenseSet.h"

namespace mincc {

/// The first query that involves a call runs the analysis.
class SideEffectAnalysis {
public:
  explicit SideEffectAnalysis(const Program &P) : P(P) {}

  /// Returns true if evaluating \p E may modify an existing variable.
  bool mayModifyVariables(const Expr *E);
  /// Returns true if a call of \p Callee may modify an existing variable, not counting the
  /// evaluation of \p Arguments. \p Callee is null for an indirect call.
  bool callMayModifyVariables(const FunctionDecl *Callee, ExprList Arguments);

private:
  void computeModifyingFunctions();

  const Program &P;
  bool HasRun = false;
  /// The functions that may modify a variable outside their own frame, directly or through a call.
  /// The null entry represents the callee of any indirect call.
  llvm::DenseSet<const FunctionDecl *> ModifyingFunctions;
};

} // namespace mincc
