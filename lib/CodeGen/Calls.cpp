// Lowers calls. Signature in TypeLowering.h defines the order of the arguments.
#include "Atomics.h"
#include "Checks.h"
#include "FunctionEmitter.h"
#include "Natives.h"

namespace mincc::codegen {

/// \p Callee is null for an indirect call.
void FunctionEmitter::emitArguments(ArgumentList &Into, ExprList Arguments,
                                    const FunctionDecl *Callee) {
  for (size_t Index = 0; Index != Arguments.size(); ++Index) {
    const Expr *Argument = Arguments[Index];
    auto MayChange = [&] {
      return M.SideEffects.callMayModifyVariables(Callee, Arguments) ||
             llvm::any_of(Arguments.drop_front(Index + 1), [&](const Expr *Later) {
               return M.SideEffects.mayModifyVariables(Later);
             });
    };
    if (Argument->isPlace())
      Into.push_back(emitPlace(Argument).Address);
    else if (isKeptInMemory(Argument->Type))
      Into.push_back(emitAddress(Argument, MayChange));
    else
      Into.push_back(emitScalar(Argument));
  }
}

/// Emits a use of each named variable in scope that holds a reference.
void FunctionEmitter::keepVariablesAlive() {
  SmallVector<const VarDecl *> InScope(Function->Parameters);
  InScope.append(LocalsInScope);
  if (Function->This)
    InScope.push_back(Function->This);
  for (const VarDecl *Variable : InScope)
    if (Variable->Name && Variable->Type->isReference())
      B.CreateCall(M.Runtime.get(RuntimeFunction::KeepAlive), B.load(Variables.getPlace(Variable)));
}

Value *FunctionEmitter::emitAtomicCall(const CallExpr *E, const Expr *Target) {
  PlaceOperands Location = emitOperands(Target);
  ArgumentList Operands;
  emitArguments(Operands, E->Arguments.drop_front(), E->Callee);
  return emitAtomicOperation(B, E->Callee, resolvePlace(Target, Location), Operands);
}

Value *FunctionEmitter::emit(const CallExpr *E, Value *ResultAddress) {
  if (const Expr *Target = getAtomicPlace(E))
    return emitAtomicCall(E, Target);
  const FunctionDecl *Callee = E->Callee;
  Builder::TemporaryScope Temporaries(B);
  ArgumentList Arguments;
  if (ResultAddress)
    Arguments.push_back(ResultAddress);
  Value *Receiver = E->Receiver ? emitScalar(E->Receiver) : nullptr;
  if (Receiver || Callee->Parent)
    Arguments.push_back(Receiver ? Receiver : Variables.getLinkTo(Callee->Parent));
  emitArguments(Arguments, E->Arguments, Callee);
  if (!M.Source.isEnabled(Callee))
    return E->Type->isVoid() ? nullptr
                             : llvm::Constant::getNullValue(M.Types.getValueType(E->Type));

  B.setSourceLoc(getExprLoc(E));
  if (Receiver)
    checkNotNull(B, Receiver, E);
  else if (Callee->Class)
    M.Initialization.emitCheck(B, Callee->Class, Function);

  Value *Result = E->DispatchKind == Dispatch::Virtual ? M.VirtualCalls.emitCall(B, E, Arguments)
                  : Callee->Body ? B.callDirectly(M.Globals.getFunction(Callee), Arguments)
                                 : emitNativeCall(B, Callee, Arguments);
  if (Callee->Hint == CodeHint::Collects && B.isReachable())
    keepVariablesAlive();
  return Result;
}

Value *FunctionEmitter::emit(const RoutineCallExpr *E, Value *ResultAddress) {
  Builder::TemporaryScope Temporaries(B);
  Value *Routine = emitAddress(E->Routine, [] { return false; });
  Value *Code = B.loadTagged(B.getPtrTy(), Routine, M.Aliases.Link, "code");
  ArgumentList Arguments;
  if (ResultAddress)
    Arguments.push_back(ResultAddress);
  Arguments.push_back(B.loadTagged(B.getPtrTy(),
                                   B.CreateStructGEP(M.Types.getRoutineValueType(), Routine, 1),
                                   M.Aliases.Link, "link"));
  emitArguments(Arguments, E->Arguments, nullptr);

  B.setSourceLoc(E->Range.Begin);
  Signature Lowered = M.Types.getSignature(cast<RoutineType>(E->Routine->Type));
  M.Stack.addCall(B.Function, Lowered.Type);
  return B.call({Lowered.Type, Code}, Arguments, Lowered.Attributes);
}

} // namespace mincc::codegen
