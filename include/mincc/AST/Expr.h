// The core expressions. Names are resolved, and every load, conversion and receiver is explicit, so
// CodeGen decides nothing about typing. Operands are evaluated in the order of the members here.
//
// A *place* (an lvalue) denotes storage: a VariableExpr, FieldExpr or IndexExpr. Only a LoadExpr
// reads it. Everything else is a value. A subtree may be shared, and is evaluated at each use. A
// check that fails is reported at getExprLoc.
#pragma once

#include "mincc/AST/Decl.h"

#include <bit>
#include <string_view>

namespace mincc {

enum class ExprKind : uint8_t {
#define EXPR(Name) Name,
#include "mincc/AST/Nodes.def"
};

struct Expr {
  ExprKind Kind;
  SourceRange Range;
  const mincc::Type *Type;

  bool isPlace() const {
    return Kind == ExprKind::Variable || Kind == ExprKind::Field || Kind == ExprKind::Index;
  }
  bool isError() const { return Type->isError(); }
};

using ExprList = ArrayRef<const Expr *>;

/// An invalid expression, like Clang's RecoveryExpr. A program that contains one is not compiled.
struct ErrorExpr : OfKind<Expr, ExprKind::Error> {
  /// The checked subexpressions, for the dump. They are never evaluated, so traversals skip them.
  ExprList Operands{};
  Identifier Name{}; ///< Optional: the operator, member or callee that was applied to Operands.
};

/// A Boolean or numeric constant.
struct ConstantExpr : OfKind<Expr, ExprKind::Constant> {
  /// An integer, sign- or zero-extended according to its type, or the bits of a double.
  int64_t Bits;

  double getFloat() const { return std::bit_cast<double>(Bits); }
};

/// The bytes of a TypeKind::CString, or the UTF-16 of an object of Program::StringClass. Equal
/// literals have the same address.
struct StringExpr : OfKind<Expr, ExprKind::String> {
  std::u16string_view Text;
};

struct NullExpr : OfKind<Expr, ExprKind::Null> {};

/// A variable, a parameter or `this`. Using a static field first initialises its class.
struct VariableExpr : OfKind<Expr, ExprKind::Variable> {
  VarDecl *Variable;
};

/// A field of a record, whose Base is a place, or of an object, whose Base is a null-checked value.
struct FieldExpr : OfKind<Expr, ExprKind::Field> {
  const Expr *Base;
  const FieldDecl *Field;
  SourceLoc Loc; ///< Of the field's name.
};

/// A bounds-checked element of a fixed array, whose Base is a place, or of a heap array, whose Base
/// is a value. Storing a reference checks its class too, if Program::HasCovariantArrays.
struct IndexExpr : OfKind<Expr, ExprKind::Index> {
  const Expr *Base, *Index;
};

struct LoadExpr : OfKind<Expr, ExprKind::Load> {
  const Expr *Place;
};

/// The length of a heap array, checked for null.
struct LengthExpr : OfKind<Expr, ExprKind::Length> {
  const Expr *Array;
};

enum class UnaryOp : uint8_t {
  Negate, ///< Wraps.
  Not     ///< Logical on a Boolean, bitwise on an integer.
};

struct UnaryExpr : OfKind<Expr, ExprKind::Unary> {
  UnaryOp Op;
  const Expr *Operand;
};

enum class BinaryOp : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,    ///< Rounds toward zero. An integer divisor of zero is a failure.
  Remainder, ///< Has the sign of the left operand, for floating point too.
  // The count of a shift may be of another width, and is taken modulo the left operand's.
  ShiftLeft,
  ShiftRight,
  ShiftRightUnsigned,
  // Bitwise on integers; on Booleans, without short-circuit evaluation.
  And,
  Or,
  Xor,
  // Equality takes any type: references by identity, records and fixed arrays memberwise.
  Equal,
  NotEqual,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
};

/// The behaviour of integer arithmetic on overflow. See Program::MaxInteger.
enum class Overflow : uint8_t { Wrap, Fail };

/// The operands have the same type, except in a shift or a comparison of references.
struct BinaryExpr : OfKind<Expr, ExprKind::Binary> {
  BinaryOp Op;
  Overflow OnOverflow;
  const Expr *Left, *Right;
  SourceLoc Loc; ///< Of the operator.
};

enum class LogicalOp : uint8_t { And, Or };

/// Short-circuit evaluation: Right is evaluated only if Left does not determine the result.
struct LogicalExpr : OfKind<Expr, ExprKind::Logical> {
  LogicalOp Op;
  const Expr *Left, *Right;
};

struct ConditionalExpr : OfKind<Expr, ExprKind::Conditional> {
  const Expr *Condition, *Then, *Else;
};

enum class Conversion : uint8_t {
  /// Between any two numeric types. Floating point goes to a signed integer of 32 or 64 bits only,
  /// saturating, with zero for NaN.
  Numeric,
  NoOp,     ///< The same reference with another static type. It emits no code.
  Downcast, ///< The same reference, checked to be null or of the erasure of the new type.
  NonNull,  ///< The same reference, checked not to be null.
  /// From an integer to a number of another type, or between an integer and a C pointer. It is a
  /// failure if the value would change.
  Checked,
  /// To a C pointer: the address of a place, of a copy of a record or fixed array that lives for
  /// the enclosing call, or of the elements of a heap array that may be null.
  Address,
};

struct ConvertExpr : OfKind<Expr, ExprKind::Convert> {
  Conversion ConversionKind;
  const Expr *Operand;
  bool IsForErasure = false; ///< A Downcast from an erased type to the static type.
};

enum class AssignmentOrder : uint8_t {
  /// The target's operands, then the value, then the target's checks and the store. A static
  /// field's class is initialised after the value is computed.
  TargetFirst,
  ValueFirst ///< The value, then the target.
};

/// Stores Value and yields it, unless its own Type is void.
struct AssignExpr : OfKind<Expr, ExprKind::Assign> {
  const Expr *Target, *Value;
  AssignmentOrder Order = AssignmentOrder::TargetFirst;
};

/// Evaluates and checks Target once, loads it into the temporary Old, then stores Value, which
/// reads Old. It yields Old or Value, unless its own Type is void.
struct UpdateExpr : OfKind<Expr, ExprKind::Update> {
  const Expr *Target;
  VarDecl *Old;
  const Expr *Value;
  bool YieldsOld;
};

enum class Dispatch : uint8_t {
  Direct,
  Virtual ///< Through the receiver's class; see Program::getSlotOwner.
};

/// A `var` argument is a place; a routine argument is a RoutineExpr or the load of a routine
/// parameter; others are values of their parameter's type. The receiver is checked for null after
/// the arguments are evaluated. Calling a static method first initialises its class.
struct CallExpr : OfKind<Expr, ExprKind::Call> {
  FunctionDecl *Callee;
  const Expr *Receiver; ///< Null unless Callee has a `this`.
  ExprList Arguments;
  Dispatch DispatchKind = Dispatch::Direct;
  SourceLoc Loc;                        ///< Of the callee's name.
  ArrayRef<const mincc::Type *> Throws; ///< The callee's, after type substitution.
};

/// A call of a routine parameter. Routine is a value of a RoutineType.
struct RoutineCallExpr : OfKind<Expr, ExprKind::RoutineCall> {
  const Expr *Routine;
  ExprList Arguments;
};

/// A function, which may be predeclared, with its static link.
struct RoutineExpr : OfKind<Expr, ExprKind::Routine> {
  FunctionDecl *Function;
};

/// A record or fixed array, from the value of each field or element.
struct AggregateExpr : OfKind<Expr, ExprKind::Aggregate> {
  ExprList Parts;
};

struct FieldValue {
  const FieldDecl *Field;
  const Expr *Value;
};

/// Initialises the class, allocates a zeroed object, stores the Captures, and calls the
/// constructor. Each capture is a load, except for an enclosing instance, which comes first.
/// Arguments may be evaluated before the object is allocated.
struct NewExpr : OfKind<Expr, ExprKind::New> {
  ClassDecl *Class;
  ArrayRef<FieldValue> Captures;
  FunctionDecl *Constructor; ///< Optional.
  ExprList Arguments;
  ArrayRef<const mincc::Type *> Throws; ///< As in CallExpr.
};

/// A zeroed array of the erasure of Type. With several Lengths, all are evaluated, then checked
/// not to be negative, and the inner arrays are allocated too.
struct NewArrayExpr : OfKind<Expr, ExprKind::NewArray> {
  ExprList Lengths;
};

/// A new heap array of the erasure of Type, which holds the Elements.
struct ArrayLiteralExpr : OfKind<Expr, ExprKind::ArrayLiteral> {
  ExprList Elements;
};

/// False for null. Target is an erased class or array type.
struct InstanceOfExpr : OfKind<Expr, ExprKind::InstanceOf> {
  const Expr *Operand;
  const mincc::Type *Target;
};

/// The address of the vtable of an erased class, interface or array type, as a 64-bit integer.
struct VTableExpr : OfKind<Expr, ExprKind::VTable> {
  const mincc::Type *Of;
};

/// A statement expression: executes Body, then yields Value.
/// The statement may throw, but jumps only within itself.
struct BlockExpr : OfKind<Expr, ExprKind::Block> {
  const Stmt *Body;
  const Expr *Value;
};

/// Returns the variable whose storage contains \p Place, or null if \p Place is on the heap.
inline VarDecl *getRootVariable(const Expr *Place) {
  if (const auto *Field = dyn_cast<FieldExpr>(Place))
    return getRootVariable(Field->Base);
  if (const auto *Element = dyn_cast<IndexExpr>(Place))
    return getRootVariable(Element->Base);
  return isa<VariableExpr>(Place) ? cast<VariableExpr>(Place)->Variable : nullptr;
}

/// Returns the preferred location of \p E: its operator, its member or callee name, or its start.
template <typename Node>
SourceLoc getExprLoc(const Node *E) {
  if constexpr (requires { E->Loc; })
    if (E->Loc.isValid())
      return E->Loc;
  return E->Range.Begin;
}

/// Calls \p Visit with the core node \p Node cast to its concrete class.
template <typename Visitor>
decltype(auto) visit(const Expr *Node, Visitor &&Visit) {
  switch (Node->Kind) {
#define EXPR(Name)                                                                                 \
  case ExprKind::Name:                                                                             \
    return Visit(static_cast<const Name##Expr *>(Node));
#define SUGAR_EXPR(Name) case ExprKind::Name:
#include "mincc/AST/Nodes.def"
    break;
  }
  llvm_unreachable("not a core expression");
}

} // namespace mincc
