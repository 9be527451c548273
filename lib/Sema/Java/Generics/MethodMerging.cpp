// Merges the signatures of override-equivalent methods that one type inherits (JLS 9.9, 15.12.2.5).
#include "../../Core/Overload.h"
#include "../Flow/Flow.h"
#include "../State.h"
#include "Inference.h"
#include "Solver.h"
#include "Types.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

/// Returns the type \p T of the signature \p From, in terms of the type parameters of \p To
/// (JLS 8.4.4).
static const Type *adaptType(Checker &C, const Type *T, const Signature &From,
                             const Signature &To) {
  ArrayRef<const VariableType *> Old = From.Function->TypeParameters;
  if (Old.size() != To.Function->TypeParameters.size())
    return Old.empty() ? T : C.AST.erase(T);
  if (!To.Variables.empty() && To.Variables.size() == Old.size())
    return substitute(C, T, Old, SmallVector<const Type *, 2>(ArrayRef(To.Variables)));
  return substitute(C, T, Old, SmallVector<const Type *, 2>(To.Function->TypeParameters));
}

bool haveSameErasedParameters(Checker &C, const Signature &A, const Signature &B) {
  return std::ranges::equal(A.Parameters, B.Parameters, [&](ParameterType X, ParameterType Y) {
    return C.AST.erase(X.Type) == C.AST.erase(Y.Type) ||
           C.AST.erase(X.Type) == C.AST.erase(adaptType(C, Y.Type, B, A));
  });
}

/// JLS 8.4.2: \p A has the parameter types of \p B, or their erasures.
static bool isSubsignature(Checker &C, const Signature &A, const Signature &B) {
  return llvm::none_of(A.Parameters, [](ParameterType P) { return P.Type->IsGeneric; }) ||
         std::ranges::equal(A.Parameters, B.Parameters, [&](ParameterType X, ParameterType Y) {
           return isSameType(C, X.Type, adaptType(C, Y.Type, B, A));
         });
}

void intersectThrownTypes(Checker &C, Signature &Callee, const Signature &Other) {
  if (!llvm::all_of(Callee.Throws, isProper) || !llvm::all_of(Other.Throws, isProper)) {
    if (Other.Throws.empty())
      Callee.Throws.clear();
    return;
  }
  auto Allowed = llvm::map_to_vector<2>(Other.Throws, [&](const Type *T) {
    return substituteInferred(C, adaptType(C, T, Other, Callee));
  });
  SmallVector<const Type *, 1> Both;
  for (const Type *T : llvm::concat<const Type *const>(Callee.Throws, Allowed))
    if (isProper(T) && isCovered(C, T, Callee.Throws) && !llvm::is_contained(Both, T) &&
        llvm::any_of(Allowed, [&](const Type *A) { return !isProper(A) || isCovered(C, T, A); }))
      Both.push_back(T);
  Callee.Throws = Both;
}

/// How well \p Candidate represents all \p Signatures; a lower rank is better. It is 0 if its
/// result is a subtype of all others, 1 if it needs unchecked conversion for that, 2 if it is not
/// return-type-substitutable, and 3 if it is not a subsignature.
static unsigned rankSignature(Checker &C, const Signature &Candidate,
                              ArrayRef<Signature> Signatures) {
  unsigned Rank = 0;
  for (const Signature &Other : Signatures) {
    if (&Other == &Candidate)
      continue;
    const Type *Result = adaptType(C, Other.Result, Other, Candidate);
    if (!C.JavaState.Solver.probe([&] { return isSubsignature(C, Candidate, Other); }))
      return 3;
    if (C.JavaState.Solver.probe([&] { return isSubtype(C, Candidate.Result, Result); }))
      continue;
    bool IsSubstitutable = needsUncheckedConversion(C, Candidate.Result, Result) ||
                           Candidate.Result == C.AST.erase(Result);
    Rank = std::max(Rank, IsSubstitutable ? 1U : 2U);
  }
  return Rank;
}

Signature mergeSignatures(Checker &C, ArrayRef<Signature> Signatures) {
  const Signature &Preferred = *std::ranges::min_element(
      Signatures, {}, [&](const Signature &S) { return rankSignature(C, S, Signatures); });
  Signature Merged = Preferred;
  for (const Signature &Other : Signatures)
    if (&Other != &Preferred)
      intersectThrownTypes(C, Merged, Other);
  return Merged;
}

} // namespace mincc::sema::java
