// Builds both parts of each message: the action that failed, and the access path of the null.
#include "NullMessages.h"

#include "../../Classes/ClassInfo.h"
#include "../../Classes/Hierarchy.h"
#include "../../Core/Build.h"
#include "../Java.h"
#include "../State.h"

#include "mincc/AST/Program.h"
#include "mincc/AST/Walk.h"
#include "mincc/Desugar/Desugar.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::sema::java {
namespace {

/// An access path such as `a.b[i].c` shows only its last steps, at most this many.
constexpr unsigned MaxPathLength = 5;

/// Returns the producer of the value of \p E, skipping the nodes that forward a value unchanged.
const Expr *getOrigin(const Expr *E) {
  if (const auto *Convert = dyn_cast<ConvertExpr>(E)) {
    bool ChangesValue =
        E->Type->isNumeric() && (Convert->Operand->Type->Kind != TypeKind::Integer ||
                                 cast<BuiltinType>(Convert->Operand->Type)->Bits > 32 ||
                                 cast<BuiltinType>(E->Type)->Bits < 32);
    return ChangesValue ? E : getOrigin(Convert->Operand);
  }
  if (const auto *Assign = dyn_cast<AssignExpr>(E))
    return getOrigin(Assign->Value);
  if (const auto *Block = dyn_cast<BlockExpr>(E))
    return getOrigin(Block->Value);
  return E;
}

std::string describeElements(const Type *Element) {
  if (Element->isReference())
    return "object";
  return Element->isBoolean() || cast<BuiltinType>(Element)->Bits == 8 ? "byte/boolean"
                                                                       : toString(Element);
}

/// Returns the name of \p Field; for a synthetic field, the name that javac uses.
std::string getFieldName(const FieldDecl *Field) {
  std::string Name = Field->Name.str().str();
  if (Field->Range.isValid())
    return Name;
  if (Name != "this")
    return "val$" + Name;
  unsigned Depth = 0;
  for (const ClassInfo *Outer = getInfo(Field->Class)->Header->Parent->Class;
       Outer->NestingKind != Nesting::TopLevel && !Outer->isStatic();
       Outer = Outer->Header->Parent->Class)
    ++Depth;
  return "this$" + std::to_string(Depth);
}

/// Keyed by the Expr or Stmt that performs each null check.
using MessageMap = decltype(Program::NullMessages);

/// The per-method analysis results, shared by all copies of its `finally` blocks.
struct MethodLocals {
  LocalSlots Slots;
  llvm::DenseSet<const Expr *> ReadsAfterAssignment;
  FinallyLayout Layout;
};

class NullCheckDescriber {
public:
  NullCheckDescriber(Checker &C, FunctionDecl *Method, const Program &P, const MethodLocals &Locals,
                     const DesugaredNodeMap &NodeMap, unsigned Copy, MessageMap &Messages)
      : C(C), Method(Method), P(P), Locals(Locals), NodeMap(NodeMap), Copy(Copy),
        Messages(Messages) {}

  void describeAll(const Stmt *Body) {
    forEachNode(Body, {[&](const Expr *E) { describe(E); }, [&](const Stmt *S) { describe(S); }});
  }

private:
  /// An assignment is visited before its target, and the first message for a check is kept.
  void describe(const Expr *E) {
    if (const auto *Assign = dyn_cast<AssignExpr>(E)) {
      describeAccess(Assign->Target, "assign", "store to");
    } else if (const auto *Update = dyn_cast<UpdateExpr>(E)) {
      UpdatedPlaces[Update->Old] = Update->Target;
    } else if (const auto *Length = dyn_cast<LengthExpr>(E)) {
      addMessage(E, "read the array length", Length->Array);
    } else if (const auto *Call = dyn_cast<CallExpr>(E)) {
      if (Call->Receiver && mayBeNull(Call->Receiver))
        addMessage(E, "invoke \"" + describeCallee(Call) + "\"", Call->Receiver);
    } else {
      describeAccess(E, "read", "load from");
    }
  }

  void describe(const Stmt *S) {
    if (const auto *Throw = dyn_cast<ThrowStmt>(S)) {
      addMessage(S, "throw exception", Throw->Value);
    } else if (const auto *Synchronized = dyn_cast<SynchronizedStmt>(S)) {
      const auto *NullCheck = cast<ConvertExpr>(Synchronized->Lock);
      addMessage(NullCheck, "enter synchronized block", NullCheck->Operand);
    } else if (const auto *Switch = dyn_cast<SourceSwitchStmt>(S)) {
      // javac switches on the hash code of a string, unless a `null` label removes the check.
      if (Switch->StringEquals && Switch->ConvertedSelector != Switch->Selector)
        addMessage(Switch->ConvertedSelector, "invoke \"String.hashCode()\"",
                   makeRead(C, Switch->Subject, {}));
    }
  }

  void describeAccess(const Expr *Place, StringRef FieldAction, StringRef ElementAction) {
    if (const auto *Field = dyn_cast<FieldExpr>(Place))
      addMessage(Place, FieldAction + " field \"" + Field->Field->Name.str() + "\"", Field->Base);
    else if (const auto *Element = dyn_cast<IndexExpr>(Place))
      addMessage(Place, ElementAction + " " + describeElements(Place->Type) + " array",
                 Element->Base);
  }

  bool mayBeNull(const Expr *E) const {
    E = getOrigin(E);
    if (const auto *Load = dyn_cast<LoadExpr>(E))
      return !isThis(Load->Place) && !isLibraryConstant(Load->Place);
    return !isa<NewExpr, StringExpr, ConcatExpr>(E);
  }

  static bool isLibraryConstant(const Expr *Place) {
    const VarDecl *Variable = getRootVariable(Place);
    return Variable && Variable->Class && Variable->Class->IsLibrary;
  }

  bool isThis(const Expr *Place) const {
    if (const auto *Use = dyn_cast<VariableExpr>(Place))
      return Use->Variable == Method->This;
    const auto *Capture = dyn_cast<FieldExpr>(Place);
    return Capture && Method->Role == FunctionRole::Lambda &&
           Capture->Field->Class == Method->Class && !Locals.Slots.contains(Capture->Field);
  }

  void addMessage(const void *Check, const llvm::Twine &Action, const Expr *Reference) {
    if (!mayBeNull(Reference) || Messages.contains(NodeMap.lookup(Check)))
      return;
    std::string Message = ("Cannot " + Action).str();
    if (std::string Path = describeValue(Reference, 0); !Path.empty())
      Message += (isa<CallExpr>(getOrigin(Reference)) ? " because the return value of \""
                                                      : " because \"") +
                 Path + "\" is null";
    Messages[NodeMap.lookup(Check)] = StringRef(C.AST.copy(Message).data(), Message.size());
  }

  static std::string describeSlot(unsigned Number) {
    return "<local" + std::to_string(Number) + ">";
  }

  std::string describeLocal(const void *Variable, const Expr *Use) const {
    auto Entry = Locals.Slots.find(Variable);
    if (Entry == Locals.Slots.end())
      return "";
    if (Entry->second.Parameter == 0 || Locals.ReadsAfterAssignment.contains(Use))
      return describeSlot(getSlotNumber(Entry->second, Locals.Layout, Copy));
    return "<parameter" + std::to_string(Entry->second.Parameter) + ">";
  }

  /// Returns the access path of \p E, or an empty string if it has none.
  std::string describeValue(const Expr *E, unsigned Depth) const {
    if (Depth == MaxPathLength)
      return "";
    E = getOrigin(E);
    if (const auto *Load = dyn_cast<LoadExpr>(E))
      return describePlace(Load->Place, Depth);
    if (const auto *Update = dyn_cast<UpdateExpr>(E))
      return isa<VariableExpr>(Update->Target) && (Update->YieldsOld || isLocal(Update->Target))
                 ? describePlace(Update->Target, Depth)
                 : "";
    if (const auto *Call = dyn_cast<CallExpr>(E))
      return describeCallee(Call);
    if (const auto *Number = dyn_cast<ConstantExpr>(E))
      return llvm::isInt<16>(Number->Bits) ? std::to_string(Number->Bits) : "";
    return isa<NullExpr>(E) ? "null" : "";
  }

  static bool isLocal(const Expr *Place) { return !cast<VariableExpr>(Place)->Variable->Class; }

  std::string describePlace(const Expr *Place, unsigned Depth) const {
    if (isThis(Place))
      return "this";
    if (const auto *Use = dyn_cast<VariableExpr>(Place))
      return describeVariable(Use, Depth);
    if (const auto *Field = dyn_cast<FieldExpr>(Place)) {
      if (Locals.Slots.contains(Field->Field) && !mayBeNull(Field->Base))
        return describeLocal(Field->Field, Place);
      std::string Base = describeValue(Field->Base, Depth + 1);
      return Base + (Base.empty() ? "" : ".") + getFieldName(Field->Field);
    }
    const auto *Element = cast<IndexExpr>(Place);
    if (Place->Type->isPrimitive() && Place->Type != C.Integer)
      return "";
    return describeElement(describeValue(Element->Base, Depth + 1),
                           describeValue(Element->Index, Depth));
  }

  static std::string describeElement(const std::string &Array, const std::string &Index) {
    return (Array.empty() ? "<array>" : Array) + "[" + (Index.empty() ? "..." : Index) + "]";
  }

  std::string describeVariable(const VariableExpr *Use, unsigned Depth) const {
    const VarDecl *Variable = Use->Variable;
    StringRef Name = Variable->Name.str();
    if (Variable->Class) {
      bool IsSimpleName = Use->Range.Begin + Name.size() == Use->Range.End;
      return (getQualifier(Variable, IsSimpleName, Use->Range.End)->BinaryName + "." + Name).str();
    }
    const Expr *Updated = UpdatedPlaces.lookup(Variable);
    if (!Updated)
      return describeLocal(Variable, Use);
    auto DescribeOperand = [&](const Expr *Operand) {
      return Locals.Slots.contains(Operand) && mayBeNull(Operand) ? describeLocal(Operand, nullptr)
                                                                  : describeValue(Operand, 0);
    };
    if (const auto *Field = dyn_cast<FieldExpr>(Updated))
      return DescribeOperand(Field->Base) + "." + getFieldName(Field->Field);
    if (const auto *Element = dyn_cast<IndexExpr>(Updated))
      return describeElement(DescribeOperand(Element->Base), DescribeOperand(Element->Index));
    return describePlace(Updated, Depth);
  }

  /// JLS 13.1: a static member is taken from the class that qualifies it, or, by a simple name,
  /// from the class that inherits it. \p Key is as in ClassTable::StaticQualifiers.
  const ClassDecl *getQualifier(const Decl *Member, bool IsSimpleName, SourceLoc Key) const {
    if (!IsSimpleName)
      return C.JavaState.StaticQualifiers.lookup_or(Key.Offset, Member->Class);
    ClassDecl *Current = getInfo(Method->Class)->Scope->Class;
    return isSubclass(C, Current, Member->Class) ? Current : Member->Class;
  }

  /// JLS 13.1: a method is qualified by its receiver's type, unless it is inherited from Object.
  std::string describeOwner(const CallExpr *Call) const {
    const FunctionDecl *Callee = Call->Callee;
    if (!Call->Receiver)
      return describeType(getQualifier(Callee, Call->Loc == Call->Range.Begin, Call->Loc)->Type);
    const Type *T = C.AST.erase(Call->Receiver->Type);
    const auto *Class = dyn_cast<ClassType>(T);
    if (!Class && Callee->Name.str() == "clone")
      return getDescriptor(T);
    bool IsOfInterface = Class && Class->Class->isInterface() && !Callee->isFinal();
    return describeType(Callee->Class->Super || IsOfInterface ? T : Callee->Class->Type);
  }

  static std::string getDescriptor(const Type *T) {
    if (const auto *Array = dyn_cast<ArrayType>(T))
      return "[" + getDescriptor(Array->Element);
    if (const auto *Class = dyn_cast<ClassType>(T))
      return ("L" + Class->Class->BinaryName + ";").str();
    std::string Name = toString(T);
    return Name == "long" ? "J" : T->isBoolean() ? "Z" : std::string(1, llvm::toUpper(Name[0]));
  }

  /// HotSpot omits the package of Object and String. In a parameter list it does so for any class
  /// whose binary name has one of those as a prefix.
  std::string describeType(const Type *T, bool IsParameter = false) const {
    T = C.AST.erase(T);
    if (const auto *Array = dyn_cast<ArrayType>(T))
      return describeType(Array->Element, IsParameter) + "[]";
    const auto *Class = dyn_cast<ClassType>(T);
    if (!Class)
      return toString(T);
    StringRef Name = Class->Class->BinaryName;
    for (const ClassDecl *Abbreviated : {P.RootClass, P.StringClass})
      if (IsParameter ? Name.starts_with(Abbreviated->BinaryName) : Class->Class == Abbreviated)
        return Class->Class->Name.str().str();
    return Name.str();
  }

  std::string describeCallee(const CallExpr *Call) const {
    auto Parameters = llvm::map_range(Call->Callee->Parameters, [&](const VarDecl *Parameter) {
      return describeType(Parameter->Type, /*IsParameter=*/true);
    });
    return describeOwner(Call) + "." + Call->Callee->Name.str().str() + "(" +
           llvm::join(Parameters, ", ") + ")";
  }

  Checker &C;
  FunctionDecl *Method;
  const Program &P;
  const MethodLocals &Locals;
  const DesugaredNodeMap &NodeMap;
  unsigned Copy; ///< The index in Locals.Layout.Copies of the code being described.
  MessageMap &Messages;
  /// For the temporary that holds the old value in `x += y`, the place `x`.
  llvm::DenseMap<const VarDecl *, const Expr *> UpdatedPlaces;
};

/// Adds the messages that differ in the copies of the `finally` blocks of \p Method.
void describeFinallyCopies(Checker &C, FunctionDecl *Method, Program &P, const MethodLocals &Locals,
                           const DesugaredNodeMap &NodeMap) {
  const FinallyLayout &Layout = Locals.Layout;
  bool AnyDiffers = false;
  for (unsigned Copy = 1; Copy != Layout.Copies.size(); ++Copy) {
    if (!Layout.Copies[Copy].Block)
      continue;
    MessageMap Messages;
    NullCheckDescriber(C, Method, P, Locals, NodeMap, Copy, Messages)
        .describeAll(Layout.Copies[Copy].Block);
    for (auto [Check, Message] : Messages)
      if (Message != P.NullMessages.lookup(Check)) {
        P.Finallies.Messages[Check].emplace_back(Copy, Message);
        AnyDiffers = true;
      }
  }
  if (!AnyDiffers)
    return;
  auto GetCoreStmt = [&](const void *Node) {
    return static_cast<const Stmt *>(NodeMap.lookup(Node));
  };
  for (const auto &[Try, Cause, From, To] : Layout.Transitions)
    P.Finallies.Transitions[{cast<TryStmt>(GetCoreStmt(Try)), GetCoreStmt(Cause)}].emplace_back(
        From, To);
}

} // namespace

void describeNullChecks(Checker &C, FunctionDecl *Method, const DesugaredNodeMap &NodeMap,
                        Program &P) {
  const Stmt *Body = Method->getCheckedBody();
  // The body of a method reference is synthetic, and so has no messages.
  bool IsMethodReference =
      Method->Role == FunctionRole::Lambda && Body->Range.Begin == Method->Range.Begin;
  if (!Method->Class || Method->Class->IsLibrary || Method->IsMissing ||
      Method->Role == FunctionRole::Synthetic || IsMethodReference)
    return;
  auto [Slots, HasHandlers] = allocateLocalSlots(Method);
  MethodLocals Locals{std::move(Slots), findReadsAfterAssignment(Method), FinallyLayout()};
  if (HasHandlers)
    Locals.Layout = layOutFinallyCopies(Method, Locals.Slots);
  NullCheckDescriber(C, Method, P, Locals, NodeMap, 0, P.NullMessages).describeAll(Body);
  describeFinallyCopies(C, Method, P, Locals, NodeMap);
}

} // namespace mincc::sema::java
