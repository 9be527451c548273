// Lowers `throw` and `try`, and the jumps that pass through `finally` blocks. A call inside a try
// statement is an `invoke`, which costs nothing until it throws; a `throw` inside one is a jump.
#include "Checks.h"
#include "FunctionEmitter.h"
#include "ObjectModel.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::codegen {

void FunctionEmitter::enterFinally(Finally &Block, const Stmt *From, Exit Destination) {
  if (Block.Copy) {
    Value *Copy = B.getInt32(0);
    for (auto [Current, Entered] : M.Source.Finallies.Transitions.lookup({Block.Try, From}))
      Copy = B.selectForFinallyCopy(Current, B.getInt32(Entered), Copy);
    B.CreateStore(Copy, Block.Copy);
  }
  auto *It = llvm::find(Block.Exits, Destination);
  B.CreateStore(B.getInt32(It - Block.Exits.begin()), Block.ExitIndex);
  if (It == Block.Exits.end())
    Block.Exits.push_back(Destination);
  B.jump(Block.Entry);
}

void FunctionEmitter::emitExit(const Stmt *From, Exit Destination, Value *Result) {
  size_t Depth = Finallies.size();
  for (; Depth != Destination.FinallyDepth && Finallies[Depth - 1]->Monitor; --Depth)
    B.call(RuntimeFunction::ExitMonitor, {Finallies[Depth - 1]->Monitor});
  if (Depth != Destination.FinallyDepth) {
    Finally &Innermost = *Finallies[Depth - 1];
    if (Result && !Innermost.Result)
      Innermost.Result = B.createStackSlot(Result->getType(), "result.addr");
    if (Result)
      B.CreateStore(Result, Innermost.Result);
    enterFinally(Innermost, From, Destination);
  } else if (Destination.Kind == Exit::Jump) {
    B.jump(Destination.Target);
  } else {
    B.CreateRet(Result);
    B.ClearInsertionPoint();
  }
}

void FunctionEmitter::emit(const ThrowStmt *S) {
  llvm::SaveAndRestore InThrow(B.IsInThrowOperand, true);
  Value *Exception = emitScalar(S->Value);
  B.setSourceLoc(S->Range.Begin);
  checkNotNull(B, Exception, S);
  B.emitThrow(Exception);
}

void FunctionEmitter::emitTryCatch(const TryStmt *S) {
  if (S->Catches.empty())
    return emitStmt(S->Body);
  BasicBlock *End = B.createBlock("try.end");
  Handler Thrown = B.emitTryRegion([&] { emitStmt(S->Body); });
  B.jump(End);
  if (B.startBlockIfUsed(Thrown.Entry)) {
    Value *Exception = B.CreateLoad(B.getPtrTy(), Thrown.Exception, "exception");
    for (const CatchClause &Clause : S->Catches) {
      Value *Matches = B.getFalse();
      for (const ClassType *Class : Clause.Classes)
        Matches = B.CreateOr(emitIsInstance(B, Exception, Class), Matches);
      BasicBlock *Caught = B.createBlock("catch"), *Next = B.createBlock("catch.next");
      B.branch(Matches, Caught, Next);
      B.startBlock(Caught);
      DebugFrame::Region InClause = Debug.enter(&Clause);
      if (Clause.Variable) {
        B.store(Exception, Variables.getPlace(Clause.Variable));
        Debug.declare(Clause.Variable);
      }
      emitStmt(Clause.Body);
      B.jump(End);
      B.startBlock(Next);
    }
    B.emitThrow(Exception);
  }
  B.startBlockIfUsed(End);
}

void FunctionEmitter::emit(const TryStmt *S) {
  if (!S->Finally)
    return emitTryCatch(S);
  BasicBlock *End = B.createBlock("finally.end");
  Exit FallThrough = createJumpExit(End);
  Finally Block{S, B.createBlock("finally"), B.createStackSlot(B.getInt32Ty(), "exit.addr")};
  if (M.Source.Finallies.Transitions.contains({S, nullptr}))
    Block.Copy = B.createStackSlot(B.getInt32Ty(), "copy.addr");
  BasicBlock *BeforeTry = B.GetInsertBlock();
  B.startBlock(B.createBlock("try"));
  Finallies.push_back(&Block);
  Handler Thrown = B.emitTryRegion([&] { emitTryCatch(S); });
  Finallies.pop_back();
  // Only some paths into the `finally` block set these, but a stack map lists them on all.
  for (llvm::AllocaInst *Slot : {Thrown.Exception, Block.Result})
    if (Slot)
      llvm::IRBuilder<>(BeforeTry->getTerminator())
          .CreateStore(llvm::Constant::getNullValue(Slot->getAllocatedType()), Slot);
  if (B.isReachable())
    enterFinally(Block, S, FallThrough);
  if (B.startBlockIfUsed(Thrown.Entry))
    enterFinally(Block, nullptr, {Exit::Throw});

  B.startBlockIfUsed(Block.Entry);
  llvm::SaveAndRestore InFinally(B.FinallyCopy, Block.Copy);
  emitStmt(S->Finally);
  if (B.isReachable()) {
    llvm::SwitchInst *Switch =
        B.CreateSwitch(B.CreateLoad(B.getInt32Ty(), Block.ExitIndex, "exit"), Block.Entry);
    B.ClearInsertionPoint();
    for (auto [Index, Destination] : llvm::enumerate(Block.Exits)) {
      BasicBlock *Resume = B.createBlock("finally.exit");
      if (Index == 0)
        Switch->setDefaultDest(Resume);
      else
        Switch->addCase(B.getInt32(Index), Resume);
      B.startBlock(Resume);
      if (Destination.Kind == Exit::Throw)
        B.emitThrow(B.CreateLoad(B.getPtrTy(), Thrown.Exception, "exception"));
      else if (Destination.Kind == Exit::Return && Block.Result)
        emitExit(S, Destination,
                 B.CreateLoad(Block.Result->getAllocatedType(), Block.Result, "result"));
      else
        emitExit(S, Destination);
    }
  }
  B.startBlockIfUsed(End);
}

} // namespace mincc::codegen
