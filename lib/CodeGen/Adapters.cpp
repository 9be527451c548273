// Emits each adapter at its first use.
#include "Adapters.h"

#include "ModuleEmitter.h"
#include "Natives.h"

namespace mincc::codegen {

using llvm::Function;

/// Creates a function that forwards its arguments, except \p DroppedArgument, to \p Target.
Function *AdapterEmitter::createAdapter(const FunctionDecl *Target,
                                        const Signature &AdapterSignature,
                                        std::optional<unsigned> DroppedArgument, SourceLoc Loc) {
  Function *F = M.Globals.createHelper("adapter." + getSymbolName(Target), AdapterSignature.Type);
  F->setAttributes(
      llvm::AttributeList::get(M.Context, {F->getAttributes(), AdapterSignature.Attributes}));
  Builder B(M, F, Loc);
  SmallVector<Value *, 8> Arguments;
  for (llvm::Argument &Argument : F->args())
    if (Argument.getArgNo() != DroppedArgument)
      Arguments.push_back(&Argument);
  Value *Result = Target->Body ? B.callDirectly(M.Globals.getFunction(Target), Arguments)
                               : emitNativeCall(B, Target, Arguments);
  B.CreateRet(F->getReturnType()->isVoidTy() ? nullptr : Result);
  return F;
}

Function *AdapterEmitter::getCallee(const FunctionDecl *Target) {
  if (Target->Body)
    return M.Globals.getFunction(Target);
  Function *&Adapter = NativeAdapters[Target];
  if (!Adapter)
    Adapter =
        createAdapter(Target, M.Types.getSignature(Target), std::nullopt, Target->Range.Begin);
  return Adapter;
}

Function *AdapterEmitter::getRoutineCode(const FunctionDecl *Target, SourceLoc PassedAt) {
  if (Target->Parent)
    return M.Globals.getFunction(Target);
  SourceLoc Loc = Target->Body ? Target->Range.Begin : PassedAt;
  Function *&Adapter = RoutineAdapters[{Target, M.Lines.getGlobalLineNumber(Loc)}];
  if (!Adapter)
    Adapter = createAdapter(Target, M.Types.getSignature(M.AST.getRoutineType(Target)),
                            isKeptInMemory(Target->Result) ? 1 : 0, Loc);
  return Adapter;
}

} // namespace mincc::codegen
