// Overload resolution: finds the applicable candidates, then the most specific one.
#include "Overload.h"

#include "../Java/Java.h"
#include "Conversion.h"
#include "Operand.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema {

Signature getSignature(Checker &C, FunctionDecl *Function, const CallSite &Site) {
  if (C.Rules.HasGenerics)
    return java::getMemberSignature(C, Function, Site);
  Signature Callee{Function};
  for (const VarDecl *Parameter : Function->Parameters)
    Callee.Parameters.push_back({Parameter->Type, Parameter->Mode});
  Callee.Result = Function->Role == FunctionRole::Constructor ? Site.Owner : Function->Result;
  return Callee;
}

OverloadResult OverloadResolver::resolve(ArrayRef<FunctionDecl *> Candidates) {
  std::optional<Phase> FirstApplicable;
  for (Phase Next : {Phase::Strict, Phase::Loose, Phase::VariableArity}) {
    FunctionList Applicable = findApplicable(Candidates, Next);
    if (Applicable.empty())
      continue;
    FirstApplicable = FirstApplicable.value_or(Next);
    filterApplicable(Candidates, Applicable);
    if (!Applicable.empty())
      return chooseMostSpecific(Applicable);
  }
  // If the filter rejected every candidate, checking the arguments against one finds the cause.
  return FirstApplicable ? chooseMostSpecific(findApplicable(Candidates, *FirstApplicable))
                         : OverloadResult();
}

OverloadResolver::FunctionList OverloadResolver::findApplicable(ArrayRef<FunctionDecl *> Candidates,
                                                                Phase Next) {
  CurrentPhase = Next;
  return llvm::filter_to_vector<4>(Candidates, [&](FunctionDecl *Candidate) {
    return hasMatchingArity(Candidate) && isApplicable(Candidate);
  });
}

bool OverloadResolver::hasMatchingArity(const FunctionDecl *Candidate) const {
  size_t ParameterCount = Candidate->Parameters.size(), ArgumentCount = Site.Arguments.size();
  if (CurrentPhase != Phase::VariableArity)
    return ParameterCount == ArgumentCount;
  return Candidate->IsVariadic && ArgumentCount + 1 >= ParameterCount &&
         isa<ArrayType>(Candidate->Parameters.back()->Type);
}

std::optional<Signature> OverloadResolver::matchArguments(FunctionDecl *Candidate) {
  for (auto [Argument, Parameter] : llvm::zip_equal(Site.Arguments, Candidate->Parameters))
    if (!isConvertible(C, Argument.Value, Parameter->Type, getConversionContext()))
      return std::nullopt;
  return getSignature(C, Candidate, Site);
}

bool OverloadResolver::isAsSpecific(FunctionDecl *A, FunctionDecl *B) {
  return std::ranges::equal(A->Parameters, B->Parameters, [&](VarDecl *From, VarDecl *To) {
    return isConvertible(C, From->Type, To->Type, ConversionContext::Strict);
  });
}

OverloadResult OverloadResolver::chooseMostSpecific(ArrayRef<FunctionDecl *> Applicable) {
  FunctionDecl *Best = Applicable.front();
  for (FunctionDecl *Other : llvm::drop_begin(Applicable))
    if (isAsSpecific(Other, Best) && !isAsSpecific(Best, Other))
      Best = Other;
  FunctionList Equivalent;
  for (FunctionDecl *Other : Applicable) {
    if (Other != Best && !isAsSpecific(Best, Other))
      return {matchArguments(Best), Other};
    if (Other == Best || isAsSpecific(Other, Best))
      Equivalent.push_back(Other);
  }
  return Equivalent.size() == 1 ? OverloadResult{matchArguments(Best)} : breakTie(Equivalent);
}

OverloadResult OverloadResolver::breakTie(ArrayRef<FunctionDecl *> Equivalent) {
  return {matchArguments(Equivalent[0]), Equivalent[1]};
}

OverloadResult resolveOverload(Checker &C, const CallSite &Site,
                               ArrayRef<FunctionDecl *> Candidates) {
  return C.Rules.HasGenerics ? java::resolveGenericOverload(C, Site, Candidates)
                             : OverloadResolver(C, Site).resolve(Candidates);
}

} // namespace mincc::sema
