// Lowers a function's body and its statements. After a jump there is no insertion block, and
// unreachable statements are skipped.
#include "Checks.h"
#include "Foreign.h"
#include "FunctionEmitter.h"

#include "mincc/Basic/CrashLocationScope.h"

namespace mincc::codegen {

FunctionEmitter::FunctionEmitter(ModuleEmitter &M, const FunctionDecl *Function)
    : M(M), Function(Function),
      B(M, M.Globals.getFunction(Function),
        Function->Range.isValid() ? Function->Range.Begin : Function->Body->Range.Begin),
      Variables(B, Function) {}

void FunctionEmitter::emitBody() {
  CrashLocationScope InCrashReport(Function->Range.Begin);
  if (Function == M.Source.Entry) {
    emitForeignSetup(B);
    M.Initialization.emitEagerInitializers(B);
  }
  if (Function->isSynchronized() && M.Source.hasThreads())
    emitWithMonitor(emitMethodLock(), Function->Body);
  else
    emitStmt(Function->Body);
  Debug.leaveBody();
  if (!B.isReachable())
    return;
  if (isKeptInMemory(Function->Result))
    B.clear({Variables.getResultAddress(), Function->Result});
  llvm::Type *Result = B.Function->getReturnType();
  B.CreateRet(Result->isVoidTy() ? nullptr : llvm::Constant::getNullValue(Result));
}

void FunctionEmitter::emitStmt(const Stmt *S) {
  if (!S || !B.isReachable())
    return;
  CrashLocationScope InCrashReport(S->Range.Begin);
  Builder::TemporaryScope Temporaries(B);
  B.setSourceLoc(S->Range.Begin);
  DebugFrame::Region InNode = Debug.enter(S);
  visit(S, [&](const auto *Node) { emit(Node); });
  if (const auto *Declaration = dyn_cast<DeclareStmt>(S))
    Debug.declare(Declaration->Variable);
}

void FunctionEmitter::emit(const BlockStmt *S) {
  BasicBlock *End = S->IsBreakTarget ? B.createBlock("block.end") : nullptr;
  if (End)
    Breaks[S] = createJumpExit(End);
  size_t OuterLocalCount = LocalsInScope.size();
  for (const Stmt *Child : S->Body) {
    emitStmt(Child);
    if (const auto *Declaration = dyn_cast_if_present<DeclareStmt>(Child))
      LocalsInScope.push_back(Declaration->Variable);
  }
  LocalsInScope.truncate(OuterLocalCount);
  if (End)
    B.startBlockIfUsed(End);
}

void FunctionEmitter::emit(const DeclareStmt *S) {
  if (S->Initializer && !isKeptInMemory(S->Variable->Type)) {
    Value *Initial = emitScalar(S->Initializer);
    B.store(Initial, Variables.getPlace(S->Variable));
    return;
  }
  Place Variable = Variables.getPlace(S->Variable);
  // A global is still zero the first time that its declaration runs, and clearing it would touch
  // all its pages.
  bool IsStillZero = Variables.isGlobal(S->Variable) && Function == M.Source.Entry && !LoopDepth;
  if (S->Initializer)
    emitInto(S->Initializer, Variable.Address);
  else if (!IsStillZero)
    B.clear(Variable);
}

void FunctionEmitter::emit(const ExprStmt *S) {
  if (isKeptInMemory(S->Value->Type))
    emitAddress(S->Value, [] { return false; });
  else
    emitScalar(S->Value);
}

void FunctionEmitter::emit(const IfStmt *S) {
  BasicBlock *Then = B.createBlock("if.then"), *End = B.createBlock("if.end");
  BasicBlock *Else = S->Else ? B.createBlock("if.else") : End;
  emitBranch(S->Condition, Then, Else);
  B.startBlockIfUsed(Then);
  emitStmt(S->Then);
  if (S->Else) {
    B.jump(End);
    B.startBlockIfUsed(Else);
    emitStmt(S->Else);
  }
  B.startBlockIfUsed(End);
}

void FunctionEmitter::emit(const LoopStmt *S) {
  BasicBlock *Start = B.createBlock("loop"), *End = B.createBlock("loop.end");
  auto EmitPart = [&](const Stmt *Part, const Twine &NextName) {
    if (!Part)
      return;
    BasicBlock *Next = B.createBlock(NextName);
    Continues[S] = createJumpExit(Next);
    emitStmt(Part);
    B.startBlockIfUsed(Next);
  };
  Breaks[S] = createJumpExit(End);
  ++LoopDepth;
  B.startBlock(Start);
  EmitPart(S->Before, "loop.test");
  if (S->Condition && B.isReachable()) {
    BasicBlock *Body = B.createBlock("loop.body");
    emitBranch(S->Condition, Body, End);
    B.startBlockIfUsed(Body);
  }
  EmitPart(S->After, "loop.step");
  emitStmt(S->Step);
  B.jump(Start);
  // The loop's poll takes its line from here, for the stack trace that another thread captures.
  if (llvm::Instruction *Test = Start->getTerminator();
      M.Source.hasThreads() && Test && !Test->getDebugLoc())
    Test->setDebugLoc(B.getDebugLoc(S->Range.Begin));
  --LoopDepth;
  B.startBlockIfUsed(End);
}

void FunctionEmitter::emit(const SwitchStmt *S) {
  BasicBlock *End = B.createBlock("switch.end");
  Breaks[S] = createJumpExit(End);
  llvm::SwitchInst *Switch = B.CreateSwitch(emitScalar(S->Selector), End);
  B.ClearInsertionPoint();
  for (const SwitchCase &Case : S->Cases) {
    BasicBlock *Start = B.createBlock(Case.IsDefault ? "default" : "case");
    for (int32_t Label : Case.Values)
      Switch->addCase(B.getInt32(Label), Start);
    if (Case.IsDefault)
      Switch->setDefaultDest(Start);
    B.startBlockIfUsed(Start);
    emitStmt(Case.Body);
  }
  B.startBlockIfUsed(End);
}

void FunctionEmitter::emit(const BreakStmt *S) { emitExit(S, Breaks.at(S->Target)); }

void FunctionEmitter::emit(const ContinueStmt *S) { emitExit(S, Continues.at(S->Target)); }

void FunctionEmitter::emit(const ReturnStmt *S) {
  Value *Result = nullptr;
  if (isKeptInMemory(Function->Result))
    emitInto(S->Value, Variables.getResultAddress());
  else if (S->Value)
    Result = emitScalar(S->Value);
  emitExit(S, {Exit::Return}, Result);
}

} // namespace mincc::codegen
