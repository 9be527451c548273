// The generator's AST, which shares no code with the compiler under test. All nodes have one type,
// so that repair and reduction can edit the tree without a case for each kind.
#pragma once

#include "mincc/Smith/Dialect.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace mincc::smith {

struct Symbol;

enum class TypeKind : uint8_t {
  Bool,
  Integer,
  Character,
  String,
  Array,
  Record,
  HeapArray,
  Class,
  Routine
};

/// Types are compared by address. Void, such as a procedure's result type, is null.
struct Type {
  TypeKind Kind;
  std::string Name;
  int64_t Min = 0, Max = 0;
  const Type *Element = nullptr; ///< An array's element type, or a routine's result type.
  int64_t Length = 0;            ///< All generated heap arrays of one type have the same length.
  const Type *Parent = nullptr;
  std::vector<const Symbol *> Members; ///< Fields, inherited ones first, or parameters.
  std::vector<const Symbol *> Methods;
  const Symbol *This = nullptr;
  /// Non-null only for an interface: the first class that implements it.
  const Type *Implementer = nullptr;
  int64_t ScalarCount = 1; ///< The number of scalars in a fully initialised value.

  bool isScalar() const { return Kind <= TypeKind::String; }
  bool isArray() const { return Kind == TypeKind::Array || Kind == TypeKind::HeapArray; }
  bool isAggregate() const { return Kind == TypeKind::Array || Kind == TypeKind::Record; }
  bool isReference() const { return Kind == TypeKind::HeapArray || Kind == TypeKind::Class; }
  bool isSubtypeOf(const Type *Other) const;
  /// Returns true if \p Field has this type or a supertype of it. Such a field is often null.
  bool isRecursiveField(const Symbol *Field) const;
};

enum class SymbolKind : uint8_t {
  Variable,
  Constant,  ///< Also a parameter or loop counter that the generator must not assign.
  Reference, ///< A by-reference parameter.
  Field,
  Routine,
  Constructor,
  Type,
  Label,
  Undeclared, ///< The name in an injected error.
};

/// Nodes refer to symbols, so names matter only to the printers.
struct Symbol {
  std::string Name;
  SymbolKind Kind;
  const Type *Ty = nullptr;
  const Symbol *Original = nullptr; ///< The overridden method, or the duplicated declaration.

  // Used during generation.
  unsigned Order = 0, Level = 0;
  bool IsBounded = false; ///< Its value is always in [Min, Max].
  int64_t Min = 0, Max = 0;
  bool IsRecursive = false; ///< The routine's first argument is its recursion depth.
  int64_t Cost = 0;         ///< The estimated number of evaluation steps per call.
};

/// Each comment lists the node's children.
enum class NodeKind : uint8_t {
  // Places (lvalues).
  Name,
  Field, ///< Place or reference.
  Index, ///< Place or reference, index.
  // Values. Assign, Increment and the calls are statements if they have no type.
  Literal,
  Read,        ///< Reads Number from the input. Only as the right operand of an assignment.
  Load,        ///< Place.
  Unary,       ///< Operand.
  Binary,      ///< Left, right.
  Conditional, ///< Condition, value, value.
  Let,         ///< Block of declarations, value.
  Convert,     ///< Operand.
  InstanceOf,  ///< Operand. The symbol has the class as its type.
  Length,      ///< Place.
  Aggregate,   ///< Elements or fields.
  New,         ///< The constructor's argument, if there is one; or the lengths of an array.
  Call,        ///< Arguments: values, or places for references and routines.
  MethodCall,  ///< Receiver, arguments.
  SuperCall,   ///< `this`, arguments.
  Assign,      ///< Place, value. Compound if it has an operator.
  Increment,   ///< Place. Adds, subtracts or doubles, and yields the old value.
  // Declarations.
  Variable, ///< Optional initialiser.
  Function, ///< Block, optional result, which is in the block's scope.
  TypeDecl, ///< A class's members.
  // Statements.
  Block,
  Print,       ///< Value.
  If,          ///< Condition, block, block.
  While,       ///< Condition, block.
  DoWhile,     ///< Condition, block.
  MidTestLoop, ///< Condition, block before the test, block after it.
  For,         ///< Condition, block, step, variable.
  ForEach,     ///< Array, block, variable.
  Switch,      ///< Value, blocks for 0, 1, ..., default. Bit I of Number: case I falls through.
  Try,         ///< Block, handler, finally. Number is a set of Failures.
  // Jumps have a condition, so that no statement is ever unreachable.
  Return,   ///< Condition, optional value.
  Break,    ///< Condition. The symbol is the loop's.
  Continue, ///< Condition. The symbol is the loop's.
  Throw,    ///< Condition.
};

enum class Op : uint8_t {
  None,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  BitAnd,
  BitOr,
  BitXor,
  ShiftLeft,
  ShiftRight,
  ShiftUnsigned,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  Equal,
  NotEqual,
  And,
  Or,
  Not,
  Negate,
  Complement,
  MultiplyBy100,
};

inline bool isShift(Op O) { return O >= Op::ShiftLeft && O <= Op::ShiftUnsigned; }
inline bool isComparison(Op O) { return O >= Op::Less && O <= Op::NotEqual; }

/// The kinds of run-time failure, as a bit mask.
enum Failure : uint8_t {
  IndexOutOfBounds = 1,
  NullReference = 2,
  InvalidCast = 4,
  ArithmeticError = 8,
  NegativeLength = 16,
  InvalidArrayStore = 32,
  ExplicitThrow = 64,
  AnyFailure = 127,
};

struct Node {
  NodeKind Kind;
  const Type *Ty = nullptr; ///< The exact static type of a place or value.
  std::vector<Node> Children;
  const Symbol *Sym = nullptr;
  int64_t Number = 0;
  Op Operator = Op::None;
  bool MayFail = false;          ///< A statement in which a failed check may end the program.
  bool HasInjectedError = false; ///< A statement with an injected error on its first line.

  bool isPlace() const { return Kind <= NodeKind::Index; }
  bool isValue() const { return Ty && !isPlace(); }
  bool isDeclaration() const { return Kind >= NodeKind::Variable && Kind <= NodeKind::TypeDecl; }
  bool isLoop() const { return Kind >= NodeKind::While && Kind <= NodeKind::ForEach; }
  /// Returns true if this node or a descendant satisfies \p Test.
  bool contains(llvm::function_ref<bool(const Node &)> Test) const;
  /// Visits this node and its descendants in preorder.
  void forEach(llvm::function_ref<void(const Node &)> Visit) const;
};

struct Program {
  Dialect Rules;
  /// A block of declarations, the last of which is the routine `main`.
  Node Root{NodeKind::Block};
  const Type *Int = nullptr, *Bool = nullptr;
  /// Shared by the copies of a program.
  std::shared_ptr<std::deque<Type>> Types = std::make_shared<std::deque<Type>>();
  std::shared_ptr<std::deque<Symbol>> Symbols = std::make_shared<std::deque<Symbol>>();

  Type *addType(Type T) const { return &Types->emplace_back(std::move(T)); }
  Symbol *addSymbol(Symbol S) const { return &Symbols->emplace_back(std::move(S)); }
  Node &getMainBlock() { return Root.Children.back().Children[0]; }
  const Node &getMainBlock() const { return Root.Children.back().Children[0]; }

  /// Returns a minimal expression of type \p T, which uses no variable and cannot fail.
  Node makeMinimalValue(const Type *T) const;
};

/// Returns the table of string literals. A String literal's Number is an index into it.
ArrayRef<StringRef> getStringLiterals();

inline Node makeLiteral(const Type *T, int64_t Number) {
  return {NodeKind::Literal, T, {}, nullptr, Number};
}
inline Node makeName(const Symbol *S) { return {NodeKind::Name, S->Ty, {}, S}; }
inline Node makeLoad(const Node &Place) { return {NodeKind::Load, Place.Ty, {Place}}; }
inline Node makeLoad(const Symbol *S) { return makeLoad(makeName(S)); }
inline Node makeField(const Node &Base, const Symbol *S) {
  return {NodeKind::Field, S->Ty, {Base}, S};
}
inline Node makeElement(const Node &Array, const Node &Index) {
  return {NodeKind::Index, Array.Ty->Element, {Array, Index}};
}
inline Node makeStore(const Node &Place, const Node &Value) {
  return {NodeKind::Assign, nullptr, {Place, Value}};
}
inline Node makeIfThen(const Node &Condition, const Node &Then) {
  return {NodeKind::If, nullptr, {Condition, Then, {NodeKind::Block}}};
}

/// Replaces each nested block that declares nothing by its statements.
void flattenBlocks(Node &N);

} // namespace mincc::smith
