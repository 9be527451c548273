// Checks the arguments of a call against its candidates, and reports why none is applicable.
#include "Invocation.h"

#include "../Classes/Unresolved.h"
#include "../Java/Java.h"
#include "Conversion.h"
#include "Expression.h"
#include "Notes.h"
#include "Operand.h"
#include "Overload.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::sema {

static size_t countArguments(const CallSite &Site) {
  return std::max(Site.ArgumentSyntax.size(), Site.Arguments.size());
}

/// Checks the arguments up to \p Count that have not been checked yet.
static void checkArguments(Checker &C, CallSite &Site, size_t Count) {
  while (Site.Arguments.size() < Count)
    Site.Arguments.push_back(checkOperand(C, Site.ArgumentSyntax[Site.Arguments.size()]));
}

const Expr *recoverFromInvalidCall(Checker &C, CallSite &Site) {
  checkArguments(C, Site, countArguments(Site));
  SmallVector<const Expr *, 4> Arguments;
  for (const Operand &Argument : Site.Arguments)
    Arguments.push_back(completeOperand(C, Argument, C.AST.ErrorType));
  return C.recover(Site.Range, Arguments, Site.Name.Id);
}

static const Expr *passArgument(Checker &C, const Operand &Argument, const ParameterType &Parameter,
                                const Decl *Declared) {
  const Expr *Value = completeOperand(C, Argument, Parameter.Type);
  if (Value->isError())
    return Value;
  bool IsByValue = Parameter.Mode == PassingMode::Value;
  if (Argument.Mode != Parameter.Mode) {
    noteDeclaration(IsByValue ? C.report(Argument.Range, diag::ArgumentHasMode, Argument.Mode)
                              : C.report(Argument.Range, diag::ArgumentNeedsMode, Parameter.Mode),
                    Declared);
  } else if (IsByValue ? isConvertible(C, Value, Parameter.Type, ConversionContext::Loose)
                       : Value->Type == Parameter.Type || Parameter.Type->isError()) {
    return convert(C, Value, Parameter.Type);
  } else {
    noteDeclaration(reportMismatch(C, Value, Parameter.Type, diag::ArgumentType), Declared);
  }
  return C.recover(Argument.Range, Value);
}

static void reportArgumentCount(Checker &C, const CallSite &Site, const Signature &Callee) {
  if (C.isInSkippedTokens(Site.Name.Id))
    return;
  size_t Expected = Callee.Parameters.size(), Actual = countArguments(Site);
  Diagnostic &D = C.report(Site.Name.Range, diag::ArgumentCount, Site.Name.Id, Expected, Actual);
  D.highlight({Site.Name.Range.End, Site.Range.End});
  if (!Site.ArgumentSyntax.empty())
    noteOtherLine(C, D, Site.ArgumentSyntax[std::clamp<size_t>(Expected, 1, Actual) - 1]->Range,
                  diag::ArgumentMismatchHere);
  noteDeclaration(D, Callee.Function);
}

Operand checkFixedInvocation(Checker &C, CallSite &Site, const Signature &Callee,
                             const CallBuilder &Build) {
  ++C.CallCount;
  SmallVector<const Expr *, 8> Arguments;
  if (countArguments(Site) != Callee.Parameters.size()) {
    reportArgumentCount(C, Site, Callee);
    // The call keeps its result type, so that errors in the enclosing expression are still found.
    const Expr *Invalid = recoverFromInvalidCall(C, Site);
    Arguments.assign(Callee.Parameters.size(), C.error(Site.Range));
    if (!Arguments.empty()) // Sharing its operands would make the dump of nested calls exponential.
      Arguments.front() = Invalid;
    return Build(Callee, C.AST.copy(Arguments));
  }
  for (auto [Index, Parameter] : llvm::enumerate(Callee.Parameters)) {
    checkArguments(C, Site, Index + 1);
    unsigned ErrorsBefore = C.Diags.getErrorCount();
    Arguments.push_back(
        passArgument(C, Site.Arguments[Index], Parameter,
                     Callee.Function ? Callee.Function->Parameters[Index] : nullptr));
    if (C.Diags.getErrorCount() != ErrorsBefore)
      noteOtherLine(C, *C.Diags.getLast(), Site.Name.Range);
  }
  return Build(Callee, C.AST.copy(Arguments));
}

static void reportNoApplicableCandidate(Checker &C, const CallSite &Site,
                                        ArrayRef<FunctionDecl *> Candidates) {
  if (C.isInSkippedTokens(Site.Name.Id) || (Site.Owner && dependsOnUnresolvedType(C, Site.Owner)))
    return;
  if (Site.Arguments.size() == 1 && !Candidates.front()->Range.isValid()) {
    const Operand &Argument = Site.Arguments.front();
    C.report(Argument.Value->Range, diag::NoOverloadForType, Site.Name.Id, Argument.Value->Type);
    return;
  }
  std::string Types = llvm::join(llvm::map_range(Site.Arguments,
                                                 [](const Operand &Argument) {
                                                   return Argument.Value
                                                              ? toString(Argument.Value->Type)
                                                              : java::describePolyExpr(Argument);
                                                 }),
                                 ", ");
  Diagnostic &D = C.report(Site.Name.Range, diag::NoMatchingCall, Site.Name.Id, Types);
  constexpr size_t MaxShown = 4;
  for (const FunctionDecl *Candidate : Candidates.take_front(MaxShown)) {
    bool IsInLibrary = Candidate->Class && Candidate->Class->IsLibrary;
    D.note(IsInLibrary ? Site.Name.Range : Candidate->Range, diag::Candidate, Candidate);
  }
}

static bool hasFixedSignature(const CallSite &Site, const FunctionDecl *Function) {
  return Function->TypeParameters.empty() && !Function->IsVariadic && !Site.IsDiamond;
}

/// Returns true if an earlier error may affect the selected candidate or its type arguments.
static bool hasErrorAffectingResolution(Checker &C, const CallSite &Site,
                                        ArrayRef<FunctionDecl *> Candidates) {
  return llvm::any_of(Site.Arguments,
                      [&](const Operand &Argument) {
                        return Argument.isError() ||
                               (Argument.Value && dependsOnUnresolvedType(C, Argument.Value->Type));
                      }) ||
         llvm::any_of(Candidates, [&](const FunctionDecl *Candidate) {
           return hasInvalidParameter(Candidate) &&
                  (Candidate->IsVariadic || Candidate->Parameters.size() == Site.Arguments.size());
         });
}

/// Converts the arguments of \p Site for \p Callee, which is applicable, and builds the call.
static Operand buildInvocation(Checker &C, const CallSite &Site, Signature Callee,
                               const CallBuilder &Build) {
  if (C.Rules.HasGenerics)
    return java::inferInvocation(C, Site, std::move(Callee), Build);
  SmallVector<const Expr *, 4> Arguments;
  for (auto [Argument, Parameter] : llvm::zip_equal(Site.Arguments, Callee.Parameters))
    Arguments.push_back(convert(C, Argument.Value, Parameter.Type));
  return Build(Callee, C.AST.copy(Arguments));
}

Operand checkInvocation(Checker &C, CallSite &Site, ArrayRef<FunctionDecl *> Candidates,
                        const CallBuilder &Build) {
  // A single candidate skips overload resolution, since checking each argument produces a better
  // diagnostic. With a class library, an invalid import or supertype may hide another overload.
  FunctionDecl *First = Candidates.front();
  auto CheckSoleCandidate = [&] {
    return checkFixedInvocation(C, Site, getSignature(C, First, Site), Build);
  };
  bool IsSoleCandidate = Candidates.size() == 1 && hasFixedSignature(Site, First);
  if (IsSoleCandidate && !(Site.Owner && C.Env.Finder))
    return CheckSoleCandidate();

  ++C.CallCount;
  checkArguments(C, Site, countArguments(Site));
  if (!IsSoleCandidate && hasErrorAffectingResolution(C, Site, Candidates))
    return recoverFromInvalidCall(C, Site);
  auto [Best, AmbiguousWith] = resolveOverload(C, Site, Candidates);
  // A synthetic call has no callee name in the source.
  if (Best && (Site.Name.Range.Begin != Site.Range.Begin || Site.Name.Range.End != Site.Range.End))
    C.recordUse(Site.Name.Range, Best->Function);
  if (Best && !AmbiguousWith)
    return buildInvocation(C, Site, std::move(*Best), Build);
  if (Best && llvm::any_of(Site.Arguments, java::hasInvalidResults)) {
    // An error in a lambda's body caused the ambiguity. Checking the body diagnoses it.
    completeOperand(C, buildInvocation(C, Site, std::move(*Best), Build));
    return C.error(Site.Range);
  }
  if (Best) {
    C.report(Site.Name.Range, diag::AmbiguousCall, Best->Function, AmbiguousWith);
  } else if (!diagnoseUnresolvedOverload(C, Site, First)) {
    if (IsSoleCandidate)
      return CheckSoleCandidate();
    reportNoApplicableCandidate(C, Site, Candidates);
  }
  return recoverFromInvalidCall(C, Site);
}

} // namespace mincc::sema
