// Overload resolution: selects the function that a call invokes. Calls of functions, methods and
// constructors, and method references, all use it.
#pragma once

#include "Operand.h"

#include <functional>
#include <optional>

namespace mincc::sema {

namespace java {
struct InferenceVariable;
} // namespace java

/// The input of overload resolution.
struct CallSite {
  SourceRange Range;
  syntax::Name Name;
  /// For a method or constructor, the type that is searched, with its type arguments.
  const Type *Owner = nullptr;
  ArrayRef<const Type *> TypeArguments;      ///< Explicit only, not inferred.
  bool IsDiamond = false;                    ///< Whether the class's type arguments are inferred.
  syntax::List<syntax::Expr> ArgumentSyntax; ///< Empty for a synthetic call.
  SmallVector<Operand, 4> Arguments;         ///< Those that have been checked so far.
};

/// The signature of a function at one call site, with type arguments or inference variables
/// substituted for its type parameters.
struct Signature {
  FunctionDecl *Function = nullptr;
  SmallVector<ParameterType, 4> Parameters;
  const Type *Result = nullptr; ///< For a constructor, the type of the object.
  SmallVector<const Type *, 1> Throws;
  SmallVector<java::InferenceVariable *, 2> Variables; ///< For the inferred type arguments.
  bool IsVariableArity = false; ///< Whether the trailing arguments are collected into an array.

  /// Returns the target type of the argument at \p Index.
  const Type *getArgumentType(size_t Index) const {
    if (!IsVariableArity || Index + 1 < Parameters.size())
      return Parameters[Index].Type;
    return cast<ArrayType>(Parameters.back().Type)->Element;
  }
};

/// Builds a call node from the final signature and the converted arguments.
using CallBuilder = std::function<const Expr *(const Signature &, ExprList)>;

inline bool hasInvalidParameter(const FunctionDecl *Function) {
  return llvm::any_of(Function->Parameters, [](const VarDecl *P) { return P->Type->isError(); });
}

/// Returns the signature of \p Function as a member of `Site.Owner`, without any inference.
Signature getSignature(Checker &C, FunctionDecl *Function, const CallSite &Site);

struct OverloadResult {
  std::optional<Signature> Best;               ///< Empty if no candidate is applicable.
  const FunctionDecl *AmbiguousWith = nullptr; ///< Set if Best is not more specific than this.
};

/// Returns the most specific candidate that is applicable to `Site.Arguments`. Reports nothing.
OverloadResult resolveOverload(Checker &C, const CallSite &Site,
                               ArrayRef<FunctionDecl *> Candidates);

/// The algorithm of JLS 15.12.2, of which the other languages use a subset. The subclass in
/// Java/Generics/Overload.cpp adds type inference and lambda arguments.
class OverloadResolver {
public:
  OverloadResolver(Checker &C, const CallSite &Site) : C(C), Site(Site) {}
  virtual ~OverloadResolver() = default;

  OverloadResult resolve(ArrayRef<FunctionDecl *> Candidates);

protected:
  using FunctionList = SmallVector<FunctionDecl *, 4>;
  /// Each phase runs only if the earlier ones find no applicable candidate.
  enum class Phase : uint8_t { Strict, Loose, VariableArity };

  /// Returns the signature of \p Candidate if it accepts the arguments in the current phase.
  virtual std::optional<Signature> matchArguments(FunctionDecl *Candidate);
  virtual bool isApplicable(FunctionDecl *Candidate) {
    return matchArguments(Candidate).has_value();
  }
  /// Removes from \p Applicable the candidates that fail a more expensive test.
  virtual void filterApplicable(ArrayRef<FunctionDecl *> /*Candidates*/,
                                FunctionList & /*Applicable*/) {}
  /// Returns true if \p B accepts every argument list that \p A accepts.
  virtual bool isAsSpecific(FunctionDecl *A, FunctionDecl *B);
  /// Selects among two or more equally specific candidates. By default the call is ambiguous.
  virtual OverloadResult breakTie(ArrayRef<FunctionDecl *> Equivalent);

  /// Makes \p Next the current phase, and returns the candidates that are applicable in it.
  FunctionList findApplicable(ArrayRef<FunctionDecl *> Candidates, Phase Next);
  ConversionContext getConversionContext() const {
    return CurrentPhase == Phase::Strict ? ConversionContext::Strict : ConversionContext::Loose;
  }

  Checker &C;
  const CallSite &Site;
  Phase CurrentPhase = Phase::Strict;

private:
  bool hasMatchingArity(const FunctionDecl *Candidate) const;
  OverloadResult chooseMostSpecific(ArrayRef<FunctionDecl *> Applicable);
};

} // namespace mincc::sema
