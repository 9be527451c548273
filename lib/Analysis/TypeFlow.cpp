// Builds the type-flow graph from the AST, and propagates classes over it with a worklist.
#include "TypeFlow.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::analysis {

TypeFlowAnalysis::TypeFlowAnalysis(const ReachabilityRoots &Roots, ASTContext &AST,
                                   DeclCompleter &Completer, ResolveTargetFn ResolveTarget)
    : Roots(Roots), AST(AST), Completer(Completer), ResolveTarget(std::move(ResolveTarget)),
      ArrayElements(createNode(Roots.RootClass)) {
  for (ClassDecl *Interface : Roots.ArrayInterfaces)
    Subclasses[Interface].Instantiated.push_back(Roots.RootClass); // See addArrayType.
}

ClassDecl *TypeFlowAnalysis::getStaticClass(const Type *T) const {
  const auto *Class = T->isReference() ? dyn_cast<ClassType>(AST.erase(T)) : nullptr;
  return Class ? Class->Class : nullptr;
}

TypeFlowAnalysis::Node *TypeFlowAnalysis::createNode(ClassDecl *StaticClass, bool IsFilter) {
  return StaticClass ? &Nodes.emplace_back(StaticClass, IsFilter) : nullptr;
}

TypeFlowAnalysis::Node *TypeFlowAnalysis::getNode(const void *Key, const Type *T) {
  ClassDecl *StaticClass = getStaticClass(T);
  if (!StaticClass)
    return nullptr;
  Node *&Entry = NodesByKey[Key];
  if (!Entry)
    Entry = createNode(StaticClass);
  return Entry;
}

TypeFlowAnalysis::Node *TypeFlowAnalysis::getResultNode(const FunctionDecl *Function) {
  Node *Result = getNode(Function, Function->Result);
  if (!Function->Symbol.empty()) // A native function has no body to analyse.
    addAnySubclass(Result, Function->Result);
  return Result;
}

TypeFlowAnalysis::Node *TypeFlowAnalysis::getPlaceNode(const Expr *Place) {
  if (const auto *Variable = dyn_cast<VariableExpr>(Place))
    return getNode(Variable->Variable);
  if (const auto *Field = dyn_cast<FieldExpr>(Place))
    return getNode(Field->Field);
  return Place->Type->isReference() ? ArrayElements : nullptr;
}

void TypeFlowAnalysis::addType(Node *To, FlowType Incoming) {
  if (!To || To->IsSaturated || !Incoming.Class)
    return;
  FlowType AnySubclass = getAnySubclass(To->StaticClass);
  if (To->IsFilter && !Completer.isSubclass(Incoming.Class, To->StaticClass)) {
    // A subclass of Incoming.Class may still pass the filter, and so may an array.
    if (Incoming.IncludesSubclasses)
      Incoming = AnySubclass;
    else if (Incoming.Class != Roots.RootClass ||
             !llvm::is_contained(Roots.ArrayInterfaces, To->StaticClass))
      return;
  }
  if (llvm::is_contained(To->Types, Incoming))
    return;
  if (To->Types.size() == MaxTypesPerNode || Incoming == AnySubclass) {
    To->IsSaturated = true;
    Incoming = AnySubclass;
  }
  To->Types.push_back(Incoming);
  Worklist.emplace_back(To, Incoming);
}

void TypeFlowAnalysis::addEdge(Node *From, Node *To) {
  if (!From || !To || From == To)
    return;
  From->Successors.push_back(To);
  for (FlowType Existing : From->Types)
    addType(To, Existing);
}

void TypeFlowAnalysis::addFlow(const Expr *E, Node *To) {
  if (!To || isa<NullExpr>(E))
    return;
  const auto *Load = dyn_cast<LoadExpr>(E);
  auto InsertFilter = [&] {
    Node *Filter = createNode(getStaticClass(E->Type), /*IsFilter=*/true);
    addEdge(Filter, To);
    return Filter;
  };
  if (isa<ArrayType>(AST.erase(E->Type))) {
    addArrayType(To);
  } else if (const auto *New = dyn_cast<NewExpr>(E)) {
    addType(To, getExactType(New->Class));
  } else if (isa<StringExpr>(E)) {
    addType(To, getExactType(getStaticClass(E->Type)));
  } else if (Load && !isa<IndexExpr>(Load->Place)) {
    addEdge(getPlaceNode(Load->Place), To);
  } else if (Load && ArrayElements) {
    addEdge(ArrayElements, InsertFilter());
  } else if (const auto *Cast = dyn_cast<ConvertExpr>(E)) {
    addFlow(Cast->Operand, Cast->ConversionKind == Conversion::Downcast ? InsertFilter() : To);
  } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
    bool IsVirtual = Call->DispatchKind == Dispatch::Virtual;
    if (getAtomicPlace(Call)) // The result is the place's value.
      return addFlow(Call->Arguments.front(), To);
    addEdge(IsVirtual ? getNode(E, Call->Callee->Result) : getResultNode(Call->Callee), To);
  } else if (const auto *Conditional = dyn_cast<ConditionalExpr>(E)) {
    addFlow(Conditional->Then, To);
    addFlow(Conditional->Else, To);
  } else if (const auto *Assign = dyn_cast<AssignExpr>(E)) {
    addFlow(Assign->Value, To);
  } else if (const auto *Block = dyn_cast<BlockExpr>(E)) {
    addFlow(Block->Value, To);
  } else {
    addAnySubclass(To, E->Type);
  }
}

void TypeFlowAnalysis::addArgumentFlows(const FunctionDecl *Callee, ExprList Arguments) {
  for (auto [Argument, Parameter] : llvm::zip(Arguments, Callee->Parameters))
    addFlow(Argument, getNode(Parameter));
}

void TypeFlowAnalysis::addExpr(const Expr *E) {
  if (const auto *Assign = dyn_cast<AssignExpr>(E)) {
    addFlow(Assign->Value, getPlaceNode(Assign->Target));
  } else if (const auto *Update = dyn_cast<UpdateExpr>(E)) {
    addAnySubclass(getNode(Update->Old), Update->Old->Type);
    addFlow(Update->Value, getPlaceNode(Update->Target));
  } else if (const auto *Literal = dyn_cast<ArrayLiteralExpr>(E)) {
    for (const Expr *Element : Literal->Elements)
      addFlow(Element, Element->Type->isReference() ? ArrayElements : nullptr);
  } else if (const auto *Array = dyn_cast<NewArrayExpr>(E); Array && Array->Lengths.size() > 1) {
    addArrayType(ArrayElements); // The inner arrays are stored without an AssignExpr.
  } else if (const auto *New = dyn_cast<NewExpr>(E)) {
    for (auto [Field, Value] : New->Captures)
      addFlow(Value, getNode(Field));
    if (New->Constructor) {
      addType(getNode(New->Constructor->This), getExactType(New->Class));
      addArgumentFlows(New->Constructor, New->Arguments);
    }
  } else if (const auto *Call = dyn_cast<CallExpr>(E);
             Call && Call->DispatchKind == Dispatch::Direct) {
    if (const Expr *Place = getAtomicPlace(Call))
      return addFlow(Call->Arguments.back(), getPlaceNode(Place));
    if (Call->Receiver)
      addFlow(Call->Receiver, getNode(Call->Callee->This));
    addArgumentFlows(Call->Callee, Call->Arguments);
  }
}

void TypeFlowAnalysis::addStmt(const Stmt *S, const FunctionDecl *EnclosingFunction) {
  if (const auto *Declare = dyn_cast<DeclareStmt>(S); Declare && Declare->Initializer) {
    addFlow(Declare->Initializer, getNode(Declare->Variable));
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S); Return && Return->Value) {
    addFlow(Return->Value, getResultNode(EnclosingFunction));
  } else if (const auto *Try = dyn_cast<TryStmt>(S)) {
    // Thrown objects are not tracked.
    for (const CatchClause &Clause : Try->Catches)
      if (Clause.Variable)
        addAnySubclass(getNode(Clause.Variable), Clause.Variable->Type);
  }
}

void TypeFlowAnalysis::addVirtualCall(const CallExpr *Call, FunctionDecl *SlotOwner,
                                      ClassDecl *ReceiverClass) {
  CallSite *&Site = CallSitesByExpr[Call];
  if (Site)
    return; // An expression that has several parents in the AST is visited once for each.
  Site = &CallSites.emplace_back(SlotOwner, createNode(ReceiverClass, /*IsFilter=*/true),
                                 getNode(Call, Call->Callee->Result));
  Site->Receiver->ReceiverOf = Site;
  // If the user declared the slot owner, compile its overrider in every instantiated subclass, so
  // that the vtables in dumps and debuggers have no empty slot for a method that is called.
  if (!SlotOwner->Class->IsLibrary)
    getSummaryCall(SlotOwner->Class, SlotOwner);
  addFlow(Call->Receiver, Site->Receiver);
  for (auto [Argument, Parameter] : llvm::zip_equal(Call->Arguments, SlotOwner->Parameters))
    addFlow(Argument, Site->Arguments.emplace_back(createNode(getStaticClass(Parameter->Type))));
}

void TypeFlowAnalysis::addUnknownCaller(const FunctionDecl *Function) {
  for (const VarDecl *Parameter : Function->Parameters)
    addAnySubclass(getNode(Parameter), Parameter->Type);
}

void TypeFlowAnalysis::addInstantiatedClass(ClassDecl *Class) {
  for (ClassDecl *Super : Completer.getSupertypes(Class)) {
    Subclasses[Super].Instantiated.push_back(Class);
    for (CallSite *Summary : llvm::make_second_range(Subclasses[Super].SummaryCalls))
      Worklist.emplace_back(Summary->Receiver, getExactType(Class));
  }
}

TypeFlowAnalysis::CallSite *TypeFlowAnalysis::getSummaryCall(ClassDecl *Class,
                                                             FunctionDecl *SlotOwner) {
  CallSite *&Summary = Subclasses[Class].SummaryCalls[SlotOwner];
  if (Summary)
    return Summary;
  Summary = &CallSites.emplace_back(SlotOwner, createNode(Class),
                                    createNode(getStaticClass(SlotOwner->Result)));
  Summary->Receiver->ReceiverOf = Summary;
  for (const VarDecl *Parameter : SlotOwner->Parameters)
    Summary->Arguments.push_back(createNode(getStaticClass(Parameter->Type)));
  // These bypass addType, because the receiver of a summary must never be saturated.
  for (ClassDecl *Subclass : Subclasses[Class].Instantiated)
    Worklist.emplace_back(Summary->Receiver, getExactType(Subclass));
  return Summary;
}

void TypeFlowAnalysis::linkTargets(const CallSite &Site, FlowType Receiver) {
  if (Receiver.IncludesSubclasses) {
    CallSite *Summary = getSummaryCall(Receiver.Class, Site.SlotOwner);
    for (auto [Argument, SummaryArgument] : llvm::zip_equal(Site.Arguments, Summary->Arguments))
      addEdge(Argument, SummaryArgument);
    addEdge(Summary->Result, Site.Result);
    return;
  }
  FunctionDecl *Target = ResolveTarget(Receiver.Class, Site.SlotOwner);
  addType(getNode(Target->This), Receiver);
  if (!LinkedTargets.insert({&Site, Target}).second)
    return;
  for (auto [Argument, Parameter] : llvm::zip_equal(Site.Arguments, Target->Parameters))
    addEdge(Argument, getNode(Parameter));
  // A value of an array type has no node and so no edge, but the other side of the call may declare
  // that parameter or result with a class type.
  for (auto [OwnerParameter, TargetParameter] :
       llvm::zip_equal(Site.SlotOwner->Parameters, Target->Parameters))
    if (isa<ArrayType>(OwnerParameter->Type))
      addArrayType(getNode(TargetParameter));
  if (isa<ArrayType>(Target->Result))
    addArrayType(Site.Result);
  addEdge(getResultNode(Target), Site.Result);
}

void TypeFlowAnalysis::propagate() {
  for (; !Worklist.empty(); Worklist.pop_front()) {
    auto [From, NewType] = Worklist.front();
    for (Node *Successor : From->Successors)
      addType(Successor, NewType);
    if (From->ReceiverOf)
      linkTargets(*From->ReceiverOf, NewType);
  }
}

void TypeFlowAnalysis::recordReceiverClasses(Program &P) const {
  for (auto [Call, Site] : CallSitesByExpr) {
    if (Site->Receiver->IsSaturated)
      continue;
    llvm::SmallSetVector<const ClassDecl *, MaxTypesPerNode> Classes;
    for (FlowType Receiver : Site->Receiver->Types) {
      if (!Receiver.IncludesSubclasses)
        Classes.insert(Receiver.Class);
      else
        Classes.insert_range(
            ArrayRef(Subclasses.at(Receiver.Class).Instantiated).take_front(MaxTypesPerNode));
    }
    if (Classes.size() < MaxTypesPerNode)
      P.Receivers[Call] = AST.copy(Classes.getArrayRef());
  }
}

} // namespace mincc::analysis
