// Emits the initialisation checks, and the function that initialises each lazy class.
#include "ClassInitialization.h"

#include "Checks.h"
#include "ModuleEmitter.h"
#include "ObjectModel.h"
#include "mincc/Runtime/ABI.h"

namespace mincc::codegen {

using abi::InitializationStatus;

ClassInitializationEmitter::ClassInitializationEmitter(ModuleEmitter &M)
    : M(M), Analysis(M.Source) {}

void ClassInitializationEmitter::emitEagerInitializers(Builder &B) {
  for (const FunctionDecl *Initializer : Analysis.getEagerInitializers())
    B.callDirectly(M.Globals.getFunction(Initializer), {});
}

void ClassInitializationEmitter::emitThrowIf(Builder &B, Value *HasFailed, const ClassDecl *Class) {
  B.branchToFailure(HasFailed, B.createColdBlock("unusable", [&] {
    emitHandlerCall(B, M.Source.Handlers.ClassUnusable,
                    {emitTypeAsInteger(B, M.VTables.get(Class))});
  }));
}

void ClassInitializationEmitter::emitCheck(Builder &B, const ClassDecl *Class,
                                           const FunctionDecl *User) {
  InitializationCheck Check = Analysis.getRequiredCheck(Class, User);
  if (Check == InitializationCheck::None)
    return;
  LazyClass Lazy = getLazyClass(Class);
  Value *IsUsable = B.loadTagged(B.getInt8Ty(), Lazy.IsUsable, M.Aliases.ClassState, "usable");
  if (Check == InitializationCheck::ThrowIfFailed)
    return emitThrowIf(B, B.CreateIsNull(IsUsable), Class);
  // StackChecks can ignore this call, since the callee is never re-entered.
  B.emitUnlikelyBranch(B.CreateIsNull(IsUsable), "initialize", [&] {
    B.call(Lazy.Initialize, {});
    // The flag is already set, but this store lets the optimiser eliminate later checks.
    B.storeTagged(B.getInt8(1), Lazy.IsUsable, M.Aliases.ClassState);
  });
}

ClassInitializationEmitter::LazyClass
ClassInitializationEmitter::getLazyClass(const ClassDecl *Class) {
  if (auto It = LazyClasses.find(Class); It != LazyClasses.end())
    return It->second;
  LazyClass Lazy;
  llvm::Type *Byte = llvm::Type::getInt8Ty(M.Context);
  Lazy.IsUsable = M.Globals.createVariable("usable." + getSymbolName(Class), Byte);
  if (M.Source.hasThreads())
    Lazy.IsUsable->setThreadLocalMode(llvm::GlobalValue::LocalExecTLSModel);
  Lazy.Initialize = M.Globals.createHelper(
      "initialize." + getSymbolName(Class),
      llvm::FunctionType::get(llvm::Type::getVoidTy(M.Context), /*isVarArg=*/false));
  Lazy.Initialize->addFnAttr(llvm::Attribute::NoInline);
  LazyClasses[Class] = Lazy;
  emitInitializeFunction(Class, Lazy);
  return Lazy;
}

/// Initialises the supertypes of \p Class, and then calls its initialiser.
void ClassInitializationEmitter::emitInitializerCalls(Builder &B, const ClassDecl *Class) {
  for (const ClassDecl *Supertype : Class->InitializeFirst)
    emitCheck(B, Supertype, nullptr);
  const FunctionDecl *Initializer = M.Source.getInitializer(Class);
  if (!Initializer)
    return;
  const FailureHandlers &Handlers = M.Source.Handlers;
  bool NotifiesHandlers = !M.Source.Catches && !Class->IsLibrary && Handlers.EnterInitializer;
  if (NotifiesHandlers)
    B.callDirectly(M.Globals.getFunction(Handlers.EnterInitializer), {});
  B.callDirectly(M.Globals.getFunction(Initializer), {});
  if (NotifiesHandlers)
    B.callDirectly(M.Globals.getFunction(Handlers.LeaveInitializer), {});
}

/// Continues only if this call has to run the initialiser. Without threads, \p State is a flag that
/// is set once the initialisation has started. With threads, only the runtime accesses it.
void ClassInitializationEmitter::emitClaim(Builder &B, const ClassDecl *Class, LazyClass Lazy,
                                           Value *State) {
  if (!M.Source.hasThreads()) {
    // If initialisation has started but the class is not usable, it has failed.
    emitThrowIf(B, B.CreateIsNotNull(B.CreateLoad(B.getInt8Ty(), State)), Class);
    B.CreateStore(B.getInt8(1), State);
    B.CreateStore(B.getInt8(1), Lazy.IsUsable);
    return;
  }
  Value *Status = B.call(RuntimeFunction::BeginInitialization, {State});
  auto HasStatus = [&](InitializationStatus Expected) {
    return B.CreateICmpEQ(Status, B.getInt32(std::to_underlying(Expected)));
  };
  emitThrowIf(B, HasStatus(InitializationStatus::Failed), Class);
  B.CreateStore(B.getInt8(1), Lazy.IsUsable);
  B.branchToFailure(HasStatus(InitializationStatus::Usable),
                    B.createColdBlock("initialized", [&] { B.CreateRetVoid(); }));
}

static void emitRelease(Builder &B, Value *State, InitializationStatus Status) {
  if (B.M.Source.hasThreads())
    B.call(RuntimeFunction::EndInitialization, {State, B.getInt32(std::to_underlying(Status))});
}

void ClassInitializationEmitter::emitInitializeFunction(const ClassDecl *Class, LazyClass Lazy) {
  Builder B(M, Lazy.Initialize, Class->Range.Begin);
  if (!M.Source.Catches) {
    B.CreateStore(B.getInt8(1), Lazy.IsUsable);
    emitInitializerCalls(B, Class);
    B.CreateRetVoid();
    return;
  }
  Value *State = M.Globals.createVariable("state." + getSymbolName(Class),
                                          M.Source.hasThreads() ? M.SizeType : B.getInt8Ty());
  emitClaim(B, Class, Lazy, State);
  Handler Failed = B.emitTryRegion([&] { emitInitializerCalls(B, Class); });
  emitRelease(B, State, InitializationStatus::Usable);
  B.CreateRetVoid();
  B.ClearInsertionPoint();
  if (!B.startBlockIfUsed(Failed.Entry))
    return;
  B.CreateStore(B.getInt8(0), Lazy.IsUsable);
  auto EmitThrow = [&] {
    Value *Exception = B.CreateLoad(B.getPtrTy(), Failed.Exception);
    B.emitThrow(B.call(M.Globals.getFunction(M.Source.Handlers.InitializerFailed),
                       {Exception, emitTypeAsInteger(B, M.VTables.get(Class))}));
  };
  if (!M.Source.hasThreads())
    return EmitThrow();
  // The waiting threads continue only once the handler has recorded the cause.
  Handler Recorded = B.emitTryRegion(EmitThrow);
  B.startBlock(Recorded.Entry);
  emitRelease(B, State, InitializationStatus::Failed);
  B.emitThrow(B.CreateLoad(B.getPtrTy(), Recorded.Exception));
}

} // namespace mincc::codegen
