// Infers the type arguments of generic calls (JLS 18). Each call has a fresh inference variable for
// each type parameter. Subtype tests add bounds to the variables, including those of nested calls,
// and all are resolved together once the outermost call has its target type.
#pragma once

#include "../../Core/Operand.h"
#include "../../Core/Overload.h"
#include "Solver.h"

namespace mincc::sema::java {

class FunctionalExpr;

//===--- Resolution.cpp ---===//

/// Resolves each inference variable in \p T (JLS 18.4), and returns the resulting proper type.
const Type *resolve(Checker &C, const Type *T);
/// Adds the variables that \p Variables depend on through their bounds, transitively.
void addDependencies(SmallVectorImpl<InferenceVariable *> &Variables);

//===--- GenericCall.cpp ---===//

enum class TypeParameterMode : uint8_t {
  Infer, ///< Take the call's type arguments, or else fresh variables.
  Keep   ///< Leave the function's own type parameters as they are.
};

/// Returns the signature of \p Function at \p Site, or nothing if the explicit type arguments are
/// invalid for it.
std::optional<Signature> instantiateSignature(Checker &C, FunctionDecl *Function,
                                              const CallSite &Site, TypeParameterMode Use);
/// Returns true if \p Argument can be passed for a parameter of type \p Formal. It may add bounds.
bool isCompatibleArgument(Checker &C, const Operand &Argument, const Type *Formal,
                          ConversionContext Ctx);
/// Sets the result and thrown types of \p Callee for an unchecked call (JLS 15.12.2.6).
void eraseSignature(Checker &C, Signature &Callee, bool IsDiamond);

//===--- MethodMerging.cpp ---===//

/// Merges the override-equivalent \p Signatures of inherited methods (JLS 9.9, 15.12.2.5). The
/// result has the most specific result type, and only the exceptions that all allow.
Signature mergeSignatures(Checker &C, ArrayRef<Signature> Signatures);
/// Restricts the thrown types of \p Callee to those that \p Other also allows.
void intersectThrownTypes(Checker &C, Signature &Callee, const Signature &Other);
/// Returns true if the parameter types of two signatures have the same erasures.
bool haveSameErasedParameters(Checker &C, const Signature &A, const Signature &B);

//===--- Agenda.cpp ---===//

/// The remaining work for one top-level poly expression: lambdas to check and variables to resolve.
class InferenceWorklist {
public:
  explicit InferenceWorklist(Checker &C) : C(C) {}

  void add(FunctionalExpr *Function, const Type *Target) { Tasks.push_back({Function, Target}); }
  void add(ArrayRef<InferenceVariable *> More) { llvm::append_range(Variables, More); }
  void run();

private:
  struct Task {
    FunctionalExpr *Function;
    const Type *Target;
  };
  size_t chooseTask();

  Checker &C;
  SmallVector<Task, 2> Tasks;
  SmallVector<InferenceVariable *, 4> Variables;
};

} // namespace mincc::sema::java
