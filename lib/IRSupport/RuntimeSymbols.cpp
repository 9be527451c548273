// Declares and finds the shared symbols in a module.
#include "mincc/IRSupport/RuntimeSymbols.h"

#include "mincc/IRSupport/Attributes.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace mincc {

GlobalVariable *getRuntimeVariable(Module &M, StringRef Symbol, Type *Type) {
  GlobalVariable *Variable = M.getOrInsertGlobal(Symbol, Type);
  Variable->setDSOLocal(true);
  return Variable;
}

GlobalVariable *getThreadVariable(Module &M, StringRef Symbol, Type *Type) {
  GlobalVariable *Variable = getRuntimeVariable(M, Symbol, Type);
  if (usesThreads(M))
    Variable->setThreadLocalMode(GlobalValue::LocalExecTLSModel);
  return Variable;
}

bool isCallOf(const Value *V, StringRef Symbol) {
  const auto *Call = dyn_cast<CallBase>(V);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->getName() == Symbol;
}

Function *findEntryPoint(Module &M) {
  GlobalVariable *Descriptor = M.getNamedGlobal(ProgramDescriptorSymbol);
  return Descriptor ? cast<Function>(Descriptor->getInitializer()->getOperand(0)) : nullptr;
}

} // namespace mincc
