// Extends overload resolution to generic methods, lambda arguments and override-equivalent abstract
// methods (JLS 15.12.2).
#include "../../Core/Overload.h"
#include "../../Classes/Hierarchy.h"
#include "../../Core/Operand.h"
#include "../Java.h"
#include "../Lambdas/Lambdas.h"
#include "../PolyExpr.h"
#include "../State.h"
#include "Inference.h"
#include "Types.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {
namespace {

class GenericOverloadResolver final : public OverloadResolver {
public:
  using OverloadResolver::OverloadResolver;

private:
  bool isApplicable(FunctionDecl *Candidate) override {
    return C.JavaState.Solver.probe([&] { return matchArguments(Candidate).has_value(); });
  }

  void filterApplicable(ArrayRef<FunctionDecl *> Candidates, FunctionList &Applicable) override {
    if (dependsOnLambdaResults(Candidates, Applicable))
      llvm::erase_if(Applicable, [&](FunctionDecl *D) { return !acceptsLambdaResults(D); });
  }

  /// Lambda bodies are checked speculatively only if that could select another candidate.
  bool dependsOnLambdaResults(ArrayRef<FunctionDecl *> Candidates,
                              ArrayRef<FunctionDecl *> Applicable) {
    if (Candidates.size() == 1 || llvm::none_of(Site.Arguments, containsFunctionalExpr))
      return false;
    llvm::SaveAndRestore RestoredPhase(CurrentPhase);
    return Applicable.size() > 1 || llvm::any_of(Candidates, [&](FunctionDecl *Other) {
             return Other != Applicable.front() &&
                    (!findApplicable(Other, Phase::Loose).empty() ||
                     !findApplicable(Other, Phase::VariableArity).empty());
           });
  }

  bool acceptsLambdaResults(FunctionDecl *Candidate) {
    return C.JavaState.Solver.probe([&] {
      std::optional<Signature> Callee = matchArguments(Candidate);
      return Callee && llvm::all_of(llvm::enumerate(Site.Arguments), [&](const auto &Argument) {
               return areResultsCompatible(Argument.value(),
                                           Callee->getArgumentType(Argument.index()));
             });
    });
  }

  std::optional<Signature> instantiate(FunctionDecl *Function, TypeParameterMode Use) const {
    std::optional<Signature> Result = instantiateSignature(C, Function, Site, Use);
    if (Result)
      Result->IsVariableArity = CurrentPhase == Phase::VariableArity;
    return Result;
  }

  /// On success, the bounds from the arguments remain in the solver.
  std::optional<Signature> matchArguments(FunctionDecl *Candidate) override {
    std::optional<Signature> Callee = instantiate(Candidate, TypeParameterMode::Infer);
    if (!Callee)
      return std::nullopt;
    bool IsUnchecked = false;
    for (auto [Index, Argument] : llvm::enumerate(Site.Arguments)) {
      const Type *Expected = Callee->getArgumentType(Index);
      if (!isCompatibleArgument(C, Argument, Expected, getConversionContext()))
        return std::nullopt;
      IsUnchecked |= Argument.Value && needsUncheckedWarning(C, Argument.Value->Type, Expected);
    }
    if (IsUnchecked)
      eraseSignature(C, *Callee, Site.IsDiamond);
    return Callee;
  }

  bool isAsSpecific(FunctionDecl *A, FunctionDecl *B) override {
    // JLS 15.12.2.5: B's type arguments are inferred even if the call has explicit ones.
    CallSite Implicit{.Owner = Site.Owner, .IsDiamond = Site.IsDiamond};
    return C.JavaState.Solver.probe([&] {
      Signature SignatureA = *instantiate(A, TypeParameterMode::Keep);
      Signature SignatureB = *instantiateSignature(C, B, Implicit, TypeParameterMode::Infer);
      SignatureB.IsVariableArity = SignatureA.IsVariableArity;
      size_t Count = std::max({Site.Arguments.size(), A->Parameters.size(), B->Parameters.size()});
      for (size_t Index = 0; Index != Count; ++Index) {
        const Type *From = SignatureA.getArgumentType(Index),
                   *To = SignatureB.getArgumentType(Index);
        if (!isMoreSpecificType(C, From, To,
                                Index < Site.Arguments.size() ? Site.Arguments[Index] : Operand()))
          return false;
      }
      return true;
    });
  }

  /// Chooses between methods that are equally specific, which must be override-equivalent.
  OverloadResult breakTie(ArrayRef<FunctionDecl *> Equivalent) override {
    SmallVector<Signature, 2> Signatures;
    for (FunctionDecl *Method : Equivalent) {
      Signature Next = *instantiate(Method, TypeParameterMode::Keep);
      if (!Signatures.empty() && !haveSameErasedParameters(C, Signatures.front(), Next))
        return {matchArguments(Signatures.front().Function), Method};
      // The parts of an intersection type can contribute a method and one that it overrides.
      if (Method->isStatic() || llvm::none_of(Equivalent, [&](const FunctionDecl *Other) {
            return Other->Class != Method->Class && isSubclass(C, Other->Class, Method->Class);
          }))
        Signatures.push_back(std::move(Next));
    }
    auto Concrete = llvm::filter_to_vector<2>(Signatures, [](const Signature &S) {
      return !S.Function->Modifiers.hasAny({Modifier::Abstract, Modifier::Default});
    });
    if (!Concrete.empty())
      return {matchArguments(Concrete.front().Function),
              Concrete.size() > 1 ? Concrete[1].Function : nullptr};
    FunctionDecl *Preferred = mergeSignatures(C, Signatures).Function;
    std::optional<Signature> Callee = matchArguments(Preferred);
    for (const Signature &Other : Signatures)
      if (Other.Function->Class == Preferred->Class && Other.Function != Preferred)
        return {std::move(Callee), Other.Function};
      else if (Other.Function != Preferred)
        intersectThrownTypes(C, *Callee, Other);
    return {std::move(Callee)};
  }
};

} // namespace

OverloadResult resolveGenericOverload(Checker &C, const CallSite &Site,
                                      ArrayRef<FunctionDecl *> Candidates) {
  return GenericOverloadResolver(C, Site).resolve(Candidates);
}

} // namespace mincc::sema::java
