// Emits the wrapper of each blocking function on its first use.
#include "BlockingCalls.h"

#include "ModuleEmitter.h"
#include "mincc/Runtime/ABI.h"

namespace mincc::codegen {

static llvm::Function *getWrapper(ModuleEmitter &M, llvm::FunctionCallee Callee,
                                  llvm::AttributeList Attributes) {
  std::string Name = ("blocking." + Callee.getCallee()->getName()).str();
  llvm::Function *Wrapper = M.Output.getFunction(Name);
  if (Wrapper && Wrapper->getFunctionType() == Callee.getFunctionType())
    return Wrapper;
  Wrapper = M.Globals.createHelper(Name, Callee.getFunctionType());
  Wrapper->addFnAttr(llvm::Attribute::NoInline);
  Wrapper->addFnAttr(BlockingAttribute);
  Wrapper->setDoesNotThrow();
  Builder B(M, Wrapper);
  Value *Frame =
      B.createStackSlot(llvm::ArrayType::get(M.SizeType, abi::CapturedFrameWordCount), "frame");
  B.call(RuntimeFunction::CaptureFrame, {Frame});
  B.call(RuntimeFunction::EnterBlocking, {Frame});
  SmallVector<Value *> Arguments(llvm::make_pointer_range(Wrapper->args()));
  Value *Result = B.call(Callee, Arguments, Attributes);
  B.call(RuntimeFunction::LeaveBlocking, {});
  B.CreateRet(Result->getType()->isVoidTy() ? nullptr : Result);
  return Wrapper;
}

Value *emitBlockingCall(Builder &B, llvm::FunctionCallee Callee, ArrayRef<Value *> Arguments,
                        llvm::AttributeList Attributes) {
  if (!B.M.Source.hasThreads())
    return B.call(Callee, Arguments, Attributes);
  Value *Result = B.callDirectly(getWrapper(B.M, Callee, Attributes), Arguments);
  for (Value *Argument : Arguments)
    if (Argument->getType()->isPointerTy() && !isa<llvm::Constant>(Argument))
      B.CreateCall(B.M.Runtime.get(RuntimeFunction::KeepAlive), Argument);
  return Result;
}

} // namespace mincc::codegen
