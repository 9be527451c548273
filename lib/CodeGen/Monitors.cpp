// Lowers synchronized statements and methods. Without threads, only the null check remains.
#include "FunctionEmitter.h"
#include "ObjectModel.h"

namespace mincc::codegen {

void FunctionEmitter::emitWithMonitor(Value *Object, const Stmt *Body) {
  B.call(RuntimeFunction::EnterMonitor, {Object});
  Finally Unlock{.Monitor = Object};
  Finallies.push_back(&Unlock);
  Handler Thrown = B.emitTryRegion([&] { emitStmt(Body); });
  Finallies.pop_back();
  BasicBlock *End = B.createBlock("synchronized.end");
  if (B.isReachable())
    B.call(RuntimeFunction::ExitMonitor, {Object});
  B.jump(End);
  if (B.startBlockIfUsed(Thrown.Entry)) {
    B.call(RuntimeFunction::ExitMonitor, {Object});
    B.emitThrow(B.CreateLoad(B.getPtrTy(), Thrown.Exception, "exception"));
  }
  B.startBlockIfUsed(End);
}

void FunctionEmitter::emit(const SynchronizedStmt *S) {
  Value *Object = emitScalar(S->Lock);
  if (M.Source.hasThreads())
    emitWithMonitor(Object, S->Body);
  else
    emitStmt(S->Body);
}

Value *FunctionEmitter::emitMethodLock() {
  if (Function->This)
    return B.Function->getArg(0);
  return B.callDirectly(M.Globals.getFunction(M.Source.GetClassLock),
                        {emitTypeAsInteger(B, M.VTables.get(Function->Class))});
}

} // namespace mincc::codegen
