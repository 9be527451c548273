// Emits a direct call, a chain of guarded direct calls, or an indirect call through the vtable.
#include "VirtualCalls.h"

#include "ModuleEmitter.h"
#include "ObjectModel.h"

namespace mincc::codegen {

VirtualCallEmitter::VirtualCallEmitter(ModuleEmitter &M)
    : M(M), Devirtualization(M.Source, M.AST, M.Dispatch) {}

/// Returns the receiver argument, which follows the result address if there is one.
static Value *getReceiver(const FunctionDecl *Method, ArrayRef<Value *> Arguments) {
  return Arguments[isKeptInMemory(Method->Result) ? 1 : 0];
}

Value *VirtualCallEmitter::emitThroughVTable(Builder &B, const FunctionDecl *SlotOwner,
                                             ArrayRef<Value *> Arguments) {
  M.VTables.useSlot(SlotOwner);
  M.Stack.addCall(B.Function, SlotOwner);
  Value *Slot =
      B.CreateConstInBoundsGEP1_32(B.getPtrTy(), loadVTable(B, getReceiver(SlotOwner, Arguments)),
                                   M.Dispatch.getSlot(SlotOwner), "slot");
  Signature Lowered = M.Types.getSignature(SlotOwner);
  return B.call({Lowered.Type, B.loadConstant(B.getPtrTy(), Slot, SlotOwner->Name.str())},
                Arguments, Lowered.Attributes);
}

Value *VirtualCallEmitter::emitDevirtualized(Builder &B, ArrayRef<CallTarget> Targets,
                                             ArrayRef<Value *> Arguments) {
  auto Call = [&](const CallTarget &T) {
    return B.callDirectly(M.Adapters.getCallee(T.Method), Arguments);
  };
  if (Targets.size() == 1)
    return Call(Targets[0]);

  Value *VTable = loadVTable(B, getReceiver(Targets[0].Method, Arguments));
  BasicBlock *Done = B.createBlock("dispatched");
  SmallVector<std::pair<Value *, BasicBlock *>, 4> Results;
  for (const CallTarget &T : Targets) {
    BasicBlock *Other = nullptr;
    if (&T != &Targets.back()) {
      Value *Matches = nullptr;
      for (const ClassDecl *Class : T.ReceiverClasses) {
        Value *IsClass = B.CreateICmpEQ(VTable, M.VTables.get(Class));
        Matches = Matches ? B.CreateOr(Matches, IsClass) : IsClass;
      }
      BasicBlock *Match = B.createBlock("is." + getSymbolName(T.ReceiverClasses[0]));
      Other = B.createBlock("is.other");
      B.branch(Matches, Match, Other);
      B.startBlock(Match);
    }
    Value *Result = Call(T);
    Results.emplace_back(Result, B.GetInsertBlock());
    B.jump(Done);
    B.startBlock(Other ? Other : Done);
  }
  return B.merge(Results);
}

Value *VirtualCallEmitter::emitCall(Builder &B, const CallExpr *Call, ArrayRef<Value *> Arguments) {
  const FunctionDecl *SlotOwner = M.Source.getSlotOwner(Call);
  std::optional<CallTargetList> Targets =
      M.Options.Optimize ? Devirtualization.findTargets(Call) : std::nullopt;
  if (!Targets)
    return emitThroughVTable(B, SlotOwner, Arguments);
  if (!Targets->empty())
    return emitDevirtualized(B, *Targets, Arguments);
  // The receiver is always null, so the preceding null check never passes.
  B.CreateIntrinsic(llvm::Intrinsic::trap, {});
  llvm::Type *Result = M.Types.getValueType(SlotOwner->Result);
  return Result->isVoidTy() ? nullptr : llvm::Constant::getNullValue(Result);
}

} // namespace mincc::codegen
