// Type-flow analysis: computes the possible receiver classes of each virtual call. This is variable
// type analysis (VTA; Sundaresan et al., "Practical Virtual Method Call Resolution for Java"), with
// the call graph built on the fly.
//
// The type-flow graph has a node for each variable, field and function result of a class type, and
// one node for the elements of all arrays. Each assignment, argument and return adds an edge.
// Classes propagate along the edges from the allocation sites. The analysis is flow-insensitive and
// context-insensitive. A slot owner is the method that introduces a vtable slot; see ClassUse.
#pragma once

#include "mincc/Analysis/Reachability.h"

#include "llvm/ADT/DenseSet.h"

#include <deque>
#include <functional>

namespace mincc::analysis {

class TypeFlowAnalysis {
public:
  /// Returns the function that a virtual call of SlotOwner invokes on an instance of Class, and
  /// marks it reachable.
  using ResolveTargetFn = std::function<FunctionDecl *(ClassDecl *Class, FunctionDecl *SlotOwner)>;

  TypeFlowAnalysis(const ReachabilityRoots &Roots, ASTContext &AST, DeclCompleter &Completer,
                   ResolveTargetFn ResolveTarget);

  // These add the edges for one AST node, but not for its children.
  void addExpr(const Expr *E);
  void addStmt(const Stmt *S, const FunctionDecl *EnclosingFunction);
  void addVirtualCall(const CallExpr *Call, FunctionDecl *SlotOwner, ClassDecl *ReceiverClass);

  void addInstantiatedClass(ClassDecl *Class);
  /// Records that \p Function has a caller that is not in the AST, such as a run-time check, so
  /// that its arguments may be of any class that its parameter types allow.
  void addUnknownCaller(const FunctionDecl *Function);

  /// Propagates classes until a fixed point.
  void propagate();
  /// Fills in Program::Receivers.
  void recordReceiverClasses(Program &P) const;

private:
  /// A node that would exceed this many types is saturated, which keeps the running time linear.
  static constexpr size_t MaxTypesPerNode = 24;

  /// An element of a node's type set: exactly Class, or Class and all its instantiated subclasses.
  struct FlowType {
    ClassDecl *Class;
    bool IncludesSubclasses;
    bool operator==(const FlowType &) const = default;
  };
  static FlowType getExactType(ClassDecl *Class) { return {Class, false}; }
  static FlowType getAnySubclass(ClassDecl *Class) { return {Class, true}; }

  struct CallSite;
  /// A node of the type-flow graph. A value of a primitive or array type has none: the functions
  /// below accept a null node, and then do nothing.
  struct Node {
    ClassDecl *StaticClass;
    /// True for a downcast or a receiver, which drops the types that are not within StaticClass.
    bool IsFilter = false;
    /// True once Types has getAnySubclass(StaticClass), which subsumes any further type.
    bool IsSaturated = false;
    SmallVector<FlowType, 1> Types;
    SmallVector<Node *, 1> Successors;
    CallSite *ReceiverOf = nullptr; ///< Optional: the call whose receiver this is.
  };

  /// The nodes of a virtual call.
  struct CallSite {
    FunctionDecl *SlotOwner;
    Node *Receiver, *Result;
    SmallVector<Node *, 2> Arguments;
  };

  /// What the analysis records for a class or interface together with all its subclasses.
  struct SubclassSet {
    SmallVector<ClassDecl *, 2> Instantiated;
    /// Maps a slot owner to a synthetic call site whose receiver has every class in Instantiated.
    /// Calls whose receiver may be any subclass link to this summary instead of to each target.
    llvm::SmallMapVector<FunctionDecl *, CallSite *, 2> SummaryCalls;
  };

  /// Returns the class of the erasure of \p T, or null if that is not a class type.
  ClassDecl *getStaticClass(const Type *T) const;
  Node *createNode(ClassDecl *StaticClass, bool IsFilter = false);
  /// \p Key is a ValueDecl, or else the FunctionDecl or virtual CallExpr whose result the node is.
  Node *getNode(const void *Key, const Type *T);
  Node *getNode(const ValueDecl *D) { return getNode(D, D->Type); }
  Node *getResultNode(const FunctionDecl *Function);
  Node *getPlaceNode(const Expr *Place);
  CallSite *getSummaryCall(ClassDecl *Class, FunctionDecl *SlotOwner);

  void addType(Node *To, FlowType Incoming);
  void addAnySubclass(Node *To, const Type *T) { addType(To, getAnySubclass(getStaticClass(T))); }
  /// Arrays override no methods, so an array counts as an instance of exactly the root class.
  void addArrayType(Node *To) { addType(To, getExactType(Roots.RootClass)); }
  void addEdge(Node *From, Node *To);
  /// Makes the value of \p E flow into \p To.
  void addFlow(const Expr *E, Node *To);
  void addArgumentFlows(const FunctionDecl *Callee, ExprList Arguments);
  /// Links the arguments and the result of \p Site to its targets for the type \p Receiver.
  void linkTargets(const CallSite &Site, FlowType Receiver);

  const ReachabilityRoots &Roots;
  ASTContext &AST;
  DeclCompleter &Completer;
  ResolveTargetFn ResolveTarget;
  std::deque<Node> Nodes;
  std::deque<CallSite> CallSites;
  Node *ArrayElements; ///< Null in a language without a root class.
  llvm::DenseMap<const void *, Node *> NodesByKey;
  llvm::DenseMap<const CallExpr *, CallSite *> CallSitesByExpr;
  llvm::DenseMap<const ClassDecl *, SubclassSet> Subclasses;
  llvm::DenseSet<std::pair<const CallSite *, const FunctionDecl *>> LinkedTargets;
  /// Each entry is a node and a type that it has yet to pass to its successors.
  std::deque<std::pair<Node *, FlowType>> Worklist;
};

} // namespace mincc::analysis
