// A worklist algorithm that scans the body of each reachable function once. A direct call makes its
// callee reachable. A virtual call makes a method reachable only when TypeFlowAnalysis finds a
// receiver class that dispatches to it, so the two analyses run together until a fixed point.
#include "mincc/Analysis/Reachability.h"

#include "TypeFlow.h"
#include "mincc/AST/Walk.h"
#include "mincc/Basic/CrashLocationScope.h"

namespace mincc {
namespace analysis {
namespace {

class ReachabilityAnalysis {
public:
  ReachabilityAnalysis(const ReachabilityRoots &Roots, ASTContext &AST, DeclCompleter &Completer)
      : Roots(Roots), AST(AST), Completer(Completer), P(*AST.make<Program>()) {}

  Program *run() {
    P.Entry = Roots.Entry;
    markReachable(Roots.Entry, Roots.Entry->Range);
    if (Roots.RootClass)
      addClassLibraryRoots();
    do {
      if (!scanNewFunctions())
        return &P;
    } while (scanGeneratedFunctions());
    TypeFlow.recordReceiverClasses(P);
    for (ClassDecl *Class : Roots.UserClasses)
      markUsed(Class);
    collectSlotOwners();
    return &P;
  }

private:
  /// P.Functions is the worklist, and grows during the loop. Returns false after an error.
  bool scanNewFunctions() {
    while (ScannedCount != P.Functions.size()) {
      FunctionDecl *Function = P.Functions[ScannedCount++];
      CrashLocationScope CrashLocation(Function->Range.Begin);
      if (!Completer.lowerBody(Function, P))
        return false;
      scanFunction(Function);
    }
    return true;
  }

  /// Returns false if reflection reaches nothing new.
  bool scanGeneratedFunctions() {
    SmallVector<FunctionDecl *> Replaced = Completer.generateReflection(P);
    for (const FunctionDecl *Function : Replaced)
      scanFunction(Function);
    return !Replaced.empty();
  }

  /// Adds the classes that the runtime instantiates, and the handlers that any program may need.
  void addClassLibraryRoots() {
    P.RootClass = Roots.RootClass;
    P.StringClass = Roots.StringClass;
    markInstantiated(Roots.RootClass); // Arrays dispatch to its methods.
    markInstantiated(Roots.StringClass);
    for (ClassDecl *Interface : Roots.ArrayInterfaces) {
      markUsed(Interface);
      P.ArrayInterfaces.push_back(Interface);
    }
    requireHandler(P.Handlers.NullReference, "throwNullPointer");
    requireHandler(P.Handlers.StackOverflow, "throwStackOverflow");
    requireHandler(P.Handlers.OutOfMemory, "throwOutOfMemory");
    requireHandler(P.Handlers.Uncaught, "reportUncaught");
  }

  /// Sets \p Handler to the library function \p Name and makes that reachable, unless it is already
  /// set or the language has no class library.
  void requireHandler(FunctionDecl *&Handler, StringRef Name) {
    if (Handler || !Roots.RootClass)
      return;
    Handler = Completer.findFailureHandler(Name);
    markReachable(Handler, {});
    TypeFlow.addUnknownCaller(Handler);
  }

  void enableFeature(Identifier Feature) {
    if (!Feature || llvm::is_contained(P.Features, Feature))
      return;
    P.Features.push_back(Feature);
    if (Feature.str() == ThreadsFeature)
      requireHandler(P.ThreadEntry, "runThread");
    for (auto [Function, Use] : std::exchange(DisabledFunctions, {}))
      markReachable(Function, Use);
  }

  /// \p Arguments are those of the call, if it is a direct one.
  void markCalled(FunctionDecl *Callee, SourceRange Use, ExprList Arguments = {}) {
    markReachable(Callee, Use);
    const auto *Flag = Arguments.empty() ? nullptr : dyn_cast<ConstantExpr>(Arguments.back());
    if (!Flag || !Flag->Type->isBoolean() || Flag->Bits != 0)
      enableFeature(Callee->EnabledFeature);
  }

  void markReachable(FunctionDecl *Function, SourceRange Use) {
    if (!P.isEnabled(Function)) {
      DisabledFunctions.insert({Function, Use});
      return;
    }
    if (!ReachableDecls.insert(Function).second)
      return;
    HasClassLocks |= Function->isStatic() && Function->isSynchronized();
    if (Function->Class)
      markUsed(Function->Class);
    Completer.completeBody(Function, Use);
    if (Function->Class && Function->isStatic())
      markInitialized(Function->Class);
    if (Function->Body)
      P.Functions.insert(Function);
    else if (Function->IsForeign)
      P.ForeignFunctions.push_back(Function);
  }

  /// Adds \p Class to Program::Classes, after its supertypes.
  void markUsed(ClassDecl *Class) {
    if (P.Classes.contains(Class))
      return;
    Completer.completeClass(Class);
    if (Class->Super)
      markUsed(Class->getSuperclass());
    for (const ClassType *Interface : Class->Interfaces)
      markUsed(Interface->Class);
    P.Classes.try_emplace(Class);
  }

  /// Marks the class of the erasure of \p T, or of its innermost element type if it is an array.
  void markUsed(const Type *T) {
    for (T = AST.erase(T); isa<ArrayType>(T);)
      T = cast<ArrayType>(T)->Element;
    if (const auto *Class = dyn_cast<ClassType>(T))
      markUsed(Class->Class);
  }

  /// Records that the program may initialise \p Class, and computes its InitializeFirst. JLS
  /// 12.4.2: the superclass comes first, then the superinterfaces that declare default methods.
  void markInitialized(ClassDecl *Class) {
    if (!InitializedClasses.insert(Class).second)
      return;
    markUsed(Class);
    if (!Class->isInterface()) {
      if (Class->Super)
        Class->InitializeFirst.push_back(Class->getSuperclass());
      llvm::SmallPtrSet<const ClassDecl *, 8> Visited;
      collectInterfacesToInitialize(Class, Class->InitializeFirst, Visited);
    }
    for (ClassDecl *Supertype : Class->InitializeFirst)
      markInitialized(Supertype);
    if (!Class->Initializer)
      return;
    Completer.completeBody(Class->Initializer, {});
    if (cast<BlockStmt>(Class->Initializer->Body)->Body.empty())
      Class->Initializer = nullptr; // All its static fields are compile-time constants.
    else
      markInitializerReachable(Class);
  }

  void markInitializerReachable(ClassDecl *Class) {
    markReachable(Class->Initializer, {});
    if (Class->IsLibrary || P.Handlers.EnterInitializer)
      return;
    requireHandler(P.Handlers.EnterInitializer, "enterInitializer");
    requireHandler(P.Handlers.LeaveInitializer, "leaveInitializer");
    // An uncaught exception may now come from an initialiser, which needs another handler.
    P.Handlers.Uncaught = nullptr;
    requireHandler(P.Handlers.Uncaught, "reportUncaughtInInitializer");
  }

  /// Appends to \p Interfaces the superinterfaces of \p Class that have an initialiser and a
  /// non-abstract instance method, in a left-to-right post-order.
  static void collectInterfacesToInitialize(const ClassDecl *Class,
                                            std::vector<ClassDecl *> &Interfaces,
                                            llvm::SmallPtrSetImpl<const ClassDecl *> &Visited) {
    auto IsConcreteInstanceMethod = [](const FunctionDecl *Method) {
      return Method->This && !Method->isAbstract();
    };
    for (const ClassType *InterfaceType : Class->Interfaces) {
      ClassDecl *Interface = InterfaceType->Class;
      if (!Visited.insert(Interface).second)
        continue;
      collectInterfacesToInitialize(Interface, Interfaces, Visited);
      if (Interface->Initializer && llvm::any_of(Interface->Methods, IsConcreteInstanceMethod))
        Interfaces.push_back(Interface);
    }
  }

  void markInstantiated(ClassDecl *Class) {
    markUsed(Class);
    if (std::exchange(P.Classes[Class].IsInstantiated, true))
      return;
    markInitialized(Class);
    TypeFlow.addInstantiatedClass(Class);
  }

  /// See TypeFlowAnalysis::ResolveTargetFn.
  FunctionDecl *resolveTarget(ClassDecl *Class, FunctionDecl *SlotOwner) {
    if (FunctionDecl *Cached = P.Classes[Class].Implementations.lookup(SlotOwner))
      return Cached;
    FunctionDecl *Target = Completer.findImplementation(Class, SlotOwner);
    P.Classes[Class].Implementations[SlotOwner] = Target;
    markCalled(Target, Target->Range);
    return Target;
  }

  void scanFunction(const FunctionDecl *Function) {
    auto OnExpr = [&](const Expr *E) {
      scanExpr(E);
      TypeFlow.addExpr(E);
    };
    auto OnStmt = [&](const Stmt *S) {
      scanStmt(S);
      TypeFlow.addStmt(S, Function);
    };
    forEachNode(Function->Body, {OnExpr, OnStmt});
    TypeFlow.propagate();
    if (!P.NullMessages.empty())
      requireHandler(P.Handlers.NullWithMessage, "throwNullPointerWithMessage");
    if (HasClassLocks && P.hasThreads())
      requireHandler(P.GetClassLock, "getClassObject");
  }

  void scanVirtualCall(const CallExpr *Call) {
    auto [Entry, IsNew] = P.SlotOwners.try_emplace(Call->Callee);
    FunctionDecl *SlotOwner =
        IsNew ? Completer.findSlotOwner(Call->Callee) : const_cast<FunctionDecl *>(Entry->second);
    Entry->second = SlotOwner;
    CalledSlotOwners.insert(SlotOwner);

    // The receiver's static type is often more specific than the class that declares the callee.
    ClassDecl *ReceiverClass = Call->Callee->Class;
    if (const auto *ReceiverType = dyn_cast<ClassType>(AST.erase(Call->Receiver->Type)))
      if (Completer.isSubclass(ReceiverType->Class, ReceiverClass))
        ReceiverClass = ReceiverType->Class;
    markUsed(ReceiverClass);
    TypeFlow.addVirtualCall(Call, SlotOwner, ReceiverClass);
  }

  void scanVariable(VarDecl *Variable) {
    if (Variable->Storage != StorageClass::Global || !ReachableDecls.insert(Variable).second)
      return;
    P.Globals.push_back(Variable);
    if (Variable->Class)
      markInitialized(Variable->Class);
  }

  void scanStore(const Expr *Target) {
    if (isa<IndexExpr>(Target) && Target->Type->isReference())
      requireHandler(P.Handlers.BadArrayStore, "throwArrayStore");
  }

  /// Marks the declarations that \p E itself refers to, and the handlers of its run-time checks.
  void scanExpr(const Expr *E) {
    if (const auto *Variable = dyn_cast<VariableExpr>(E)) {
      scanVariable(Variable->Variable);
    } else if (const auto *Field = dyn_cast<FieldExpr>(E)) {
      if (Field->Field->Class)
        markUsed(Field->Field->Class);
      else if (const ForeignLayout *Layout = cast<RecordType>(Field->Base->Type)->Foreign)
        P.UsesOverlappingFields |= Layout->HasOverlap;
    } else if (isa<IndexExpr>(E)) {
      requireHandler(P.Handlers.IndexOutOfBounds, "throwIndexOutOfBounds");
    } else if (const auto *Binary = dyn_cast<BinaryExpr>(E)) {
      if (Binary->Op == BinaryOp::Divide || Binary->Op == BinaryOp::Remainder)
        requireHandler(P.Handlers.DivisionByZero, "throwDivisionByZero");
    } else if (const auto *Assign = dyn_cast<AssignExpr>(E)) {
      scanStore(Assign->Target);
    } else if (const auto *Update = dyn_cast<UpdateExpr>(E)) {
      scanStore(Update->Target);
    } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
      if (Call->DispatchKind == Dispatch::Virtual)
        scanVirtualCall(Call);
      else
        markCalled(Call->Callee, E->Range, Call->Arguments);
    } else if (const auto *Routine = dyn_cast<RoutineExpr>(E)) {
      markReachable(Routine->Function, E->Range);
    } else {
      scanTypeUse(E);
    }
  }

  /// The part of scanExpr for expressions that name a type: allocations, casts and type tests.
  void scanTypeUse(const Expr *E) {
    if (const auto *New = dyn_cast<NewExpr>(E)) {
      markInstantiated(New->Class);
      if (New->Constructor)
        markCalled(New->Constructor, E->Range, New->Arguments);
    } else if (isa<NewArrayExpr, ArrayLiteralExpr>(E)) {
      markUsed(E->Type);
      if (isa<NewArrayExpr>(E))
        requireHandler(P.Handlers.NegativeLength, "throwNegativeArraySize");
    } else if (const auto *Cast = dyn_cast<ConvertExpr>(E);
               Cast && Cast->ConversionKind == Conversion::Downcast) {
      markUsed(E->Type);
      requireHandler(P.Handlers.BadCast, "throwClassCast");
    } else if (Cast && Cast->ConversionKind == Conversion::Checked) {
      requireHandler(P.Handlers.OutOfRange, "throwOutOfRange");
    } else if (const auto *InstanceOf = dyn_cast<InstanceOfExpr>(E)) {
      markUsed(InstanceOf->Target);
    } else if (const auto *VTable = dyn_cast<VTableExpr>(E)) {
      markUsed(VTable->Of);
    }
  }

  void scanStmt(const Stmt *S) {
    if (const auto *Declare = dyn_cast<DeclareStmt>(S)) {
      scanVariable(Declare->Variable);
    } else if (const auto *Try = dyn_cast<TryStmt>(S)) {
      P.Catches = true;
      requireHandler(P.Handlers.ClassUnusable, "throwNoClassDefFound");
      requireHandler(P.Handlers.InitializerFailed, "recordInitializerFailure");
      for (const CatchClause &Clause : Try->Catches)
        for (const ClassType *Class : Clause.Classes)
          markUsed(Class);
    }
  }

  /// Fills in ClassUse::SlotOwners.
  void collectSlotOwners() {
    auto IsExplicitSlotOwner = [&](FunctionDecl *Method) {
      return !Completer.isImplicit(Method) && Method->isVirtual() &&
             Completer.findSlotOwner(Method) == Method;
    };
    for (auto &[Class, Use] : P.Classes)
      for (FunctionDecl *Method : Class->Methods)
        if (CalledSlotOwners.contains(Method) || (!Class->IsLibrary && IsExplicitSlotOwner(Method)))
          Use.SlotOwners.push_back(Method);
    for (const FunctionDecl *Method : CalledSlotOwners)
      if (Method->IsMissing && !llvm::is_contained(Method->Class->Methods, Method))
        P.Classes[Method->Class].SlotOwners.push_back(Method);
  }

  const ReachabilityRoots &Roots;
  ASTContext &AST;
  DeclCompleter &Completer;
  Program &P;
  size_t ScannedCount = 0;                     ///< Of P.Functions.
  llvm::DenseSet<const Decl *> ReachableDecls; ///< Functions and global variables.
  /// The functions that are called and require a feature that is not enabled, each with a call.
  llvm::MapVector<FunctionDecl *, SourceRange> DisabledFunctions;
  bool HasClassLocks = false; ///< True if a static synchronized method is reachable.
  llvm::DenseSet<const ClassDecl *> InitializedClasses;
  llvm::SetVector<const FunctionDecl *> CalledSlotOwners;
  TypeFlowAnalysis TypeFlow{Roots, AST, Completer,
                            std::bind_front(&ReachabilityAnalysis::resolveTarget, this)};
};

} // namespace
} // namespace analysis

Program *computeReachability(const ReachabilityRoots &Roots, ASTContext &AST,
                             DeclCompleter &Completer) {
  return analysis::ReachabilityAnalysis(Roots, AST, Completer).run();
}

} // namespace mincc
