// The common base of lambdas and method references. Each needs a functional interface as its
// target, is checked once the parameter types are inferred, and is built once the result type is.
#pragma once

#include "../../Classes/ClassInfo.h"
#include "../../Core/Operand.h"
#include "../../Core/Overload.h"
#include "../Generics/Inference.h"
#include "../Generics/Solver.h"
#include "../PolyExpr.h"

namespace mincc::sema::java {

/// The abstract method of a functional interface, with the interface's type arguments filled in.
struct FunctionType : Signature {
  const ClassType *Interface = nullptr; ///< Without wildcards.
};

/// Returns nothing unless \p Target is a functional interface. The \p ExplicitParameters of a
/// lambda determine the instantiation of wildcards (JLS 18.5.3).
std::optional<FunctionType> getFunctionType(Checker &C, const Type *Target,
                                            ArrayRef<const Type *> ExplicitParameters = {});

/// Reports an error at \p Range unless a lambda's class can implement \p Function.
bool checkImplementable(Checker &C, const FunctionType &Function, SourceRange Range);

class FunctionalExpr : public PolyExpr {
public:
  bool isCompatible(const Type *Target, ConversionContext Ctx) final;
  void schedule(const Type *Target, InferenceWorklist &Work) final;
  const Expr *finish(const Type *Target) final;
  FunctionalExpr *asFunctionalExpr() final { return this; }

  /// List the input variables, which must be resolved before it is checked, and the output
  /// variables, which checking it constrains (JLS 18.5.2.2).
  void listInputs(const Type *Target, SmallVectorImpl<InferenceVariable *> &Variables);
  void listOutputs(const Type *Target, SmallVectorImpl<InferenceVariable *> &Variables);
  /// Checks the body, and lets its results bound the interface's result type.
  void check(const Type *Target, InferenceWorklist &Work);

  /// Returns its result expressions for overload resolution, or nothing unless it is pertinent to
  /// applicability (JLS 15.12.2.2).
  virtual std::optional<ArrayRef<Operand>> getResultExprs() = 0;

protected:
  FunctionalExpr(Checker &C, SourceRange Range)
      : C(C), Range(Range), Enclosing(C.Current), ScopeTop(C.Scopes.getTop()) {}

  /// Returns true if it is compatible with \p Function, as far as that is decidable without
  /// checking the body.
  virtual bool isPotentiallyCompatible(const FunctionType &Function) = 0;
  /// Reports why isPotentiallyCompatible failed.
  virtual void reportIncompatible(const FunctionType &Function) = 0;
  /// Creates the parameters and the body of \p Method, the current function.
  virtual void checkBody(MethodInfo *Method, ArrayRef<const Type *> ParameterTypes) = 0;
  /// Converts a result of the current function, which is compatible with \p Function.
  virtual const Expr *convertResult(const Expr *Value, const FunctionType &Function) = 0;
  /// Returns true if javac generates a method for \p Method, which then appears in stack traces.
  virtual bool hasSyntheticMethod(const MethodInfo * /*Method*/) const { return true; }
  /// Wraps the creation of \p Object in whatever must be evaluated first.
  virtual const Expr *addPrologue(const Expr *Object) { return Object; }

  /// Creates the class and its method, and checks the body in the scope of the expression. Appends
  /// the result expressions to \p Unconverted.
  MethodInfo *makeFunction(Identifier Name, ArrayRef<const Type *> ParameterTypes,
                           const Type *Result, SmallVectorImpl<ResultExpr> &Unconverted);
  /// Returns a body for the current function that evaluates and returns \p Value.
  const Stmt *makeBody(const Operand &Value);

  Checker &C;
  SourceRange Range;
  Context *Enclosing;
  SmallVector<const Type *, 2> ExplicitParameters;

private:
  /// Resolves the result type, and converts each result expression to it.
  void finishResults();

  const Binding *ScopeTop; ///< The names in scope at the expression.
  FunctionType Implemented;
  MethodInfo *Method = nullptr; ///< Null until it is checked, or if it cannot be.
  SmallVector<ResultExpr, 2> Results;
  SmallVector<bool, 2> IsResultCompatible;
  bool AreResultsFinished = false;
  bool IsInvalid = false;
};

} // namespace mincc::sema::java
