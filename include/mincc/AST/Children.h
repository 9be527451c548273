// The members of each node class that hold its children, in evaluation order. The traversals in
// Walk.h read them, and Desugar replaces them in a copy of the node.
#pragma once

#include "mincc/AST/Sugar.h"

#include <concepts>

namespace mincc {

/// Defines forEachChildMember(Node, Visit), which calls Visit with a reference to each listed
/// member of Node. A member is an optional node pointer or an ArrayRef, and is const if Node is.
#define MINCC_CHILDREN(Class, ...)                                                                 \
  template <typename T, typename Visitor>                                                          \
    requires std::same_as<const T, const Class>                                                    \
  void forEachChildMember([[maybe_unused]] T &Node, [[maybe_unused]] const Visitor &Visit) {       \
    __VA_OPT__([&](auto &...Members) { (Visit(Members), ...); }(__VA_ARGS__);)                     \
  }

MINCC_CHILDREN(ErrorExpr)
MINCC_CHILDREN(ConstantExpr)
MINCC_CHILDREN(StringExpr)
MINCC_CHILDREN(NullExpr)
MINCC_CHILDREN(VariableExpr)
MINCC_CHILDREN(FieldExpr, Node.Base)
MINCC_CHILDREN(IndexExpr, Node.Base, Node.Index)
MINCC_CHILDREN(LoadExpr, Node.Place)
MINCC_CHILDREN(LengthExpr, Node.Array)
MINCC_CHILDREN(UnaryExpr, Node.Operand)
MINCC_CHILDREN(BinaryExpr, Node.Left, Node.Right)
MINCC_CHILDREN(LogicalExpr, Node.Left, Node.Right)
MINCC_CHILDREN(ConditionalExpr, Node.Condition, Node.Then, Node.Else)
MINCC_CHILDREN(ConvertExpr, Node.Operand)
MINCC_CHILDREN(AssignExpr, Node.Target, Node.Value)
MINCC_CHILDREN(UpdateExpr, Node.Target, Node.Value)
MINCC_CHILDREN(CallExpr, Node.Receiver, Node.Arguments)
MINCC_CHILDREN(RoutineCallExpr, Node.Routine, Node.Arguments)
MINCC_CHILDREN(RoutineExpr)
MINCC_CHILDREN(AggregateExpr, Node.Parts)
MINCC_CHILDREN(NewExpr, Node.Captures, Node.Arguments)
MINCC_CHILDREN(NewArrayExpr, Node.Lengths)
MINCC_CHILDREN(ArrayLiteralExpr, Node.Elements)
MINCC_CHILDREN(InstanceOfExpr, Node.Operand)
MINCC_CHILDREN(VTableExpr)
MINCC_CHILDREN(BlockExpr, Node.Body, Node.Value)

MINCC_CHILDREN(BlockStmt, Node.Body)
MINCC_CHILDREN(DeclareStmt, Node.Initializer)
MINCC_CHILDREN(ExprStmt, Node.Value)
MINCC_CHILDREN(IfStmt, Node.Condition, Node.Then, Node.Else)
MINCC_CHILDREN(LoopStmt, Node.Before, Node.Condition, Node.After, Node.Step)
MINCC_CHILDREN(SwitchStmt, Node.Selector, Node.Cases)
MINCC_CHILDREN(BreakStmt)
MINCC_CHILDREN(ContinueStmt)
MINCC_CHILDREN(ReturnStmt, Node.Value)
MINCC_CHILDREN(ThrowStmt, Node.Value)
MINCC_CHILDREN(TryStmt, Node.Body, Node.Catches, Node.Finally)
MINCC_CHILDREN(SynchronizedStmt, Node.Lock, Node.Body)

MINCC_CHILDREN(FieldValue, Node.Value)
MINCC_CHILDREN(SwitchCase, Node.Body)
MINCC_CHILDREN(CatchClause, Node.Body)

// A sugar node's children are what it evaluates, including its implicit calls.
MINCC_CHILDREN(ConcatExpr, Node.Left, Node.Right)
MINCC_CHILDREN(InstanceOfPatternExpr, Node.Operand)
MINCC_CHILDREN(SwitchExpr, Node.Switch)
MINCC_CHILDREN(AssertStmt, Node.Condition, Node.Message)
MINCC_CHILDREN(ForEachStmt, Node.SourceValue, Node.Length, Node.HasNext, Node.Element, Node.Body)
MINCC_CHILDREN(SourceSwitchStmt, Node.ConvertedSelector, Node.Cases)
MINCC_CHILDREN(SourceCase, Node.Guard, Node.Body)
MINCC_CHILDREN(YieldStmt, Node.Value)

#undef MINCC_CHILDREN

/// Resources are initialised in source order, and closed in reverse order.
template <typename Visitor>
void forEachChildMember(const TryWithResourcesStmt &Node, const Visitor &Visit) {
  for (const Resource &Opened : Node.Resources)
    Visit(Opened.Declaration);
  Visit(Node.Body);
  for (const Resource &Opened : llvm::reverse(Node.Resources))
    Visit(Opened.Close);
}

} // namespace mincc
