// The untyped syntax tree that every parser builds. It holds no semantic information. Nodes are
// arena-allocated and immutable.
//
// After a syntax error, an Error node replaces an unparsed expression, type or statement, and an
// empty Name replaces a missing identifier. Only members marked optional are ever null.
#pragma once

#include "mincc/Basic/Arena.h"
#include "mincc/Basic/Identifier.h"
#include "mincc/Basic/Modifiers.h"
#include "mincc/Basic/Source.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <string_view>

namespace mincc::syntax {

enum class TypeKind : uint8_t {
#define TYPE(Name) Name,
#include "mincc/Syntax/Nodes.def"
};
enum class ExprKind : uint8_t {
#define EXPR(Name) Name,
#include "mincc/Syntax/Nodes.def"
};
enum class StmtKind : uint8_t {
#define STMT(Name) Name,
#include "mincc/Syntax/Nodes.def"
};

struct Modifiers;

struct Type {
  TypeKind Kind;
  SourceRange Range;
  /// Optional: the annotations before its last name, its `[` or its `?`.
  const Modifiers *Annotations = nullptr;
};
struct Expr {
  ExprKind Kind;
  SourceRange Range;
};
/// A statement or a declaration.
struct Stmt {
  StmtKind Kind;
  SourceRange Range;
};

template <typename T>
using List = ArrayRef<const T *>;

/// Creates a node from its range and then its own members, in order.
template <typename T, typename... Args>
T *make(Arena &Nodes, SourceRange Range, Args &&...Members) {
  using Header = typename T::OfKind;
  return Nodes.make<T>(Header{{T::StaticKind, Range}}, std::forward<Args>(Members)...);
}

/// An identifier, keyword or operator, with its source range.
struct Name {
  Identifier Id;
  SourceRange Range;
};

struct BlockStmt;
struct ClassDecl;
struct VarDecl;

//===--- Types ---===//

struct ErrorType : OfKind<Type, TypeKind::Error> {};

/// `int`, `Point`, `struct Point`, `Map.Entry<K, V>`, `ArrayList<>`. Keywords such as `int` and
/// `void` are names here.
struct NamedType : OfKind<Type, TypeKind::Named> {
  syntax::Name Name;
  const NamedType *Qualifier = nullptr; ///< Optional: a package or an outer class.
  List<Type> Arguments;
  bool IsDiamond = false;
  bool IsStructTag = false;
};

/// `T[]`, an array on the heap.
struct ArrayType : OfKind<Type, TypeKind::Array> {
  const Type *Element;
};

/// `array 10 of T`
struct FixedArrayType : OfKind<Type, TypeKind::FixedArray> {
  uint64_t Length;
  SourceRange LengthRange;
  const Type *Element;
};

/// `record x: T, y: U end`
struct RecordType : OfKind<Type, TypeKind::Record> {
  List<VarDecl> Fields;
};

/// The type of a `proc` or `func` parameter.
struct RoutineType : OfKind<Type, TypeKind::Routine> {
  List<VarDecl> Parameters;
  const Type *Result = nullptr; ///< Optional: a procedure has none.
};

struct WildcardType : OfKind<Type, TypeKind::Wildcard> {
  WildcardKind Direction;
  const Type *Bound = nullptr; ///< Optional.
};

/// `A & B` in a cast or a bound, and `A | B` in a catch clause.
struct CompoundType : OfKind<Type, TypeKind::Compound> {
  List<Type> Parts;
};

//===--- Patterns and cases ---===//

/// `T x`, `var x`, `_`, or the record pattern `T(p, q)`.
struct Pattern {
  SourceRange Range;
  const VarDecl *Variable = nullptr; ///< Null for a record pattern.
  const Type *Record = nullptr;
  List<Pattern> Components;
};

/// One `case` or `default` label and the statements up to the next.
struct SwitchCase {
  SourceRange Range; ///< Of the label.
  List<Expr> Constants;
  List<Pattern> Patterns;
  const Expr *Guard = nullptr; ///< Optional.
  bool IsDefault = false;
  bool IsArrow = false;
  /// After an arrow, one statement. The parser turns an expression there into a YieldStmt in a
  /// switch expression and an ExprStmt in a switch statement.
  List<Stmt> Body;
};

//===--- Expressions ---===//

struct ErrorExpr : OfKind<Expr, ExprKind::Error> {};

enum class LiteralKind : uint8_t { Boolean, Character, Integer, Long, Float, Double, String, Null };

struct LiteralExpr : OfKind<Expr, ExprKind::Literal> {
  LiteralKind Literal;
  /// An integer (wrapped to its width and sign-extended), a character's code, a Boolean, or
  /// the bits of a double that holds a floating-point value.
  int64_t Bits = 0;
};

/// Text is the code units after escapes: bytes or UTF-16, as the language's strings are.
struct StringExpr : OfKind<Expr, ExprKind::String> {
  std::u16string_view Text;
};

struct NameExpr : OfKind<Expr, ExprKind::Name> {
  Identifier Id;
};

/// `this`, or `Outer.this`.
struct ThisExpr : OfKind<Expr, ExprKind::This> {
  const NamedType *Qualifier = nullptr; ///< Optional.
};

/// `super` or `T.super` before `.` or `::`, or as the callee of a constructor call.
struct SuperExpr : OfKind<Expr, ExprKind::Super> {
  const NamedType *Qualifier = nullptr; ///< Optional.
  const Expr *Outer = nullptr;          ///< Optional: `outer.super(...)`.
};

struct ParenExpr : OfKind<Expr, ExprKind::Paren> {
  const Expr *Inner;
};

/// `base.name`; the base may resolve to a class or a package.
struct MemberExpr : OfKind<Expr, ExprKind::Member> {
  const Expr *Base;
  Name Member;
};

struct IndexExpr : OfKind<Expr, ExprKind::Index> {
  const Expr *Base, *Index;
};

/// The callee is a NameExpr or MemberExpr, or a ThisExpr or SuperExpr for a constructor.
struct CallExpr : OfKind<Expr, ExprKind::Call> {
  const Expr *Callee;
  List<Expr> Arguments;
  List<Type> TypeArguments;
};

/// An argument marked `var`, `proc` or `func`.
struct ArgumentExpr : OfKind<Expr, ExprKind::Argument> {
  PassingMode Mode;
  const Expr *Operand;
};

// An operator is identified by its spelling. The language's Environment defines its signatures.

struct UnaryExpr : OfKind<Expr, ExprKind::Unary> {
  Name Operator;
  const Expr *Operand;
};

struct BinaryExpr : OfKind<Expr, ExprKind::Binary> {
  Name Operator;
  const Expr *Left, *Right;
};

struct AssignExpr : OfKind<Expr, ExprKind::Assign> {
  const Expr *Target, *Value;
};

/// `x += y`, whose operator is named `+`.
struct CompoundAssignExpr : OfKind<Expr, ExprKind::CompoundAssign> {
  Name Operator;
  const Expr *Target, *Value;
};

/// `x++`, `--x`, `x**`
struct UpdateExpr : OfKind<Expr, ExprKind::Update> {
  Name Operator;
  const Expr *Target;
  bool IsPostfix;
};

struct ConditionalExpr : OfKind<Expr, ExprKind::Conditional> {
  const Expr *Condition, *Then, *Else;
};

struct LetExpr : OfKind<Expr, ExprKind::Let> {
  List<Stmt> Declarations;
  const Expr *Body;
};

/// `[a, b, c]`, a fixed array whose type comes from its elements.
struct ArrayAggregateExpr : OfKind<Expr, ExprKind::ArrayAggregate> {
  List<Expr> Elements;
};

struct FieldValue {
  Name Field;
  const Expr *Value;
};

/// `{x ~ a, y ~ b}`
struct RecordAggregateExpr : OfKind<Expr, ExprKind::RecordAggregate> {
  ArrayRef<FieldValue> Fields;
};

/// `{a, b, c}`, a heap array whose type comes from its declaration or its `new`.
struct ArrayInitializerExpr : OfKind<Expr, ExprKind::ArrayInitializer> {
  List<Expr> Elements;
};

struct NewExpr : OfKind<Expr, ExprKind::New> {
  const NamedType *Class;
  List<Expr> Arguments;
  const ClassDecl *Body = nullptr; ///< Optional: an anonymous class, with only Range and Members.
  const Expr *Outer = nullptr;     ///< Optional: `outer.new Inner()`.
  List<Type> TypeArguments;
};

/// `new T[n][m][]` or `new T[] {...}`.
struct NewArrayExpr : OfKind<Expr, ExprKind::NewArray> {
  const Type *ArrayType; ///< With all its dimensions.
  List<Expr> Lengths;
  const ArrayInitializerExpr *Initializer = nullptr; ///< Optional.
};

struct CastExpr : OfKind<Expr, ExprKind::Cast> {
  const Type *Target;
  const Expr *Operand;
};

/// Exactly one of Target and Match is non-null.
struct InstanceOfExpr : OfKind<Expr, ExprKind::InstanceOf> {
  const Expr *Operand;
  const Type *Target = nullptr;
  const Pattern *Match = nullptr;
};

/// Exactly one of Value and Body is non-null.
struct LambdaExpr : OfKind<Expr, ExprKind::Lambda> {
  List<VarDecl> Parameters;
  const Expr *Value = nullptr;
  const BlockStmt *Body = nullptr;
};

/// `base::name`, and `base::new`, whose name is `new`.
struct MethodReferenceExpr : OfKind<Expr, ExprKind::MethodReference> {
  const Expr *Base;
  Name Method;
  List<Type> TypeArguments;
};

/// A type before `::` that cannot be parsed as an expression: `int[]`, `List<String>`.
struct TypeExpr : OfKind<Expr, ExprKind::Type> {
  const Type *Named;
};

/// `T.class`
struct ClassLiteralExpr : OfKind<Expr, ExprKind::ClassLiteral> {
  const Type *Named;
};

struct SwitchExpr : OfKind<Expr, ExprKind::Switch> {
  const Expr *Selector;
  ArrayRef<SwitchCase> Cases;
};

//===--- Statements ---===//

struct ErrorStmt : OfKind<Stmt, StmtKind::Error> {};

/// Statements and declarations in a scope of their own. `let D in C` is the block of D and C, and
/// an empty statement is an empty block.
struct BlockStmt : OfKind<Stmt, StmtKind::Block> {
  List<Stmt> Body;
};

struct ExprStmt : OfKind<Stmt, StmtKind::Expr> {
  const Expr *Value;
};

struct IfStmt : OfKind<Stmt, StmtKind::If> {
  const Expr *Condition;
  const Stmt *Then;
  const Stmt *Else = nullptr; ///< Optional.
};

/// A conditional loop: Init runs once, and each iteration runs Before, Condition, After and Steps.
/// `while` and `for` have After; `do` and `repeat` have Before; `loop ... while ... do` has both.
struct LoopStmt : OfKind<Stmt, StmtKind::Loop> {
  const Stmt *Before;    ///< Optional.
  const Expr *Condition; ///< Optional.
  const Stmt *After;     ///< Optional.
  bool IsUntil = false;  ///< The loop ends when the condition is true.
  List<Stmt> Init;
  List<Stmt> Steps;
};

struct ForEachStmt : OfKind<Stmt, StmtKind::ForEach> {
  const VarDecl *Variable;
  const Expr *Sequence;
  const Stmt *Body;
};

struct SwitchStmt : OfKind<Stmt, StmtKind::Switch> {
  const Expr *Selector;
  ArrayRef<SwitchCase> Cases;
};

struct LabeledStmt : OfKind<Stmt, StmtKind::Labeled> {
  Name Label;
  const Stmt *Body;
};

struct BreakStmt : OfKind<Stmt, StmtKind::Break> {
  Name Label; ///< May be empty.
};

struct ContinueStmt : OfKind<Stmt, StmtKind::Continue> {
  Name Label; ///< May be empty.
};

struct YieldStmt : OfKind<Stmt, StmtKind::Yield> {
  const Expr *Value;
};

struct ReturnStmt : OfKind<Stmt, StmtKind::Return> {
  const Expr *Value = nullptr; ///< Optional.
};

struct ThrowStmt : OfKind<Stmt, StmtKind::Throw> {
  const Expr *Value;
};

struct CatchClause {
  const VarDecl *Parameter;
  const BlockStmt *Body;
};

struct TryStmt : OfKind<Stmt, StmtKind::Try> {
  List<Stmt> Resources; ///< Each a VarDecl, or an ExprStmt that names a variable.
  const BlockStmt *Body;
  ArrayRef<CatchClause> Catches;
  const BlockStmt *Finally = nullptr; ///< Optional.
};

struct SynchronizedStmt : OfKind<Stmt, StmtKind::Synchronized> {
  const Expr *Lock;
  const BlockStmt *Body;
};

struct AssertStmt : OfKind<Stmt, StmtKind::Assert> {
  const Expr *Condition;
  const Expr *Message = nullptr; ///< Optional.
};

//===--- Declarations ---===//

struct Annotation {
  const NamedType *Class;
  /// `name = value` is an AssignExpr, and a nested annotation a CallExpr of a TypeExpr.
  List<Expr> Values;
};

struct Modifiers {
  ModifierSet Keywords;
  SourceRange Range;
  ArrayRef<Annotation> Annotations;
};

/// One variable, constant, field, parameter or record component; `int a, b[];` is two.
/// The unnamed variable `_` has an empty name.
struct VarDecl : OfKind<Stmt, StmtKind::Var> {
  syntax::Name Name;
  const syntax::Type *Type;                ///< Optional: `const`, `var`, a lambda's parameter.
  const Expr *Initializer = nullptr;       ///< Optional.
  const syntax::Modifiers *Mods = nullptr; ///< Optional. `const` is Modifier::Final.
  PassingMode Mode = PassingMode::Value;
  bool IsVariadic = false; ///< `T... x`, whose Type is the array.
  bool IsExceptionParameter = false;
};

/// `type T ~ ...`
struct TypeAliasDecl : OfKind<Stmt, StmtKind::TypeAlias> {
  syntax::Name Name;
  const Type *Aliased;
};

/// `struct T {...};`, a record type with name equivalence.
struct StructDecl : OfKind<Stmt, StmtKind::Struct> {
  syntax::Name Name;
  List<VarDecl> Fields;
};

struct TypeParameter {
  syntax::Name Name;
  List<Type> Bounds;
  const Modifiers *Annotations = nullptr; ///< Optional.
};

/// `T this` or `T Outer.this` before a method's parameters. It declares no variable.
struct ReceiverParameter {
  const Modifiers *Mods; ///< Optional.
  const syntax::Type *Type;
  const ThisExpr *Name;
};

enum class FunctionKind : uint8_t {
  Function,
  Constructor,
  CompactConstructor, ///< A record's `Name { ... }`.
  Initializer         ///< `{ ... }` or `static { ... }` in a class.
};

/// A function, procedure or method. A BlockStmt that is its Body shares the parameters' scope,
/// unless the language's rules say otherwise. With neither Body nor Value it is a prototype, or
/// abstract, or native.
struct FunctionDecl : OfKind<Stmt, StmtKind::Function> {
  syntax::Name Name;
  List<VarDecl> Parameters;
  const Type *Result = nullptr; ///< Optional: procedures and constructors have none.
  const Stmt *Body = nullptr;   ///< Optional.
  const Expr *Value = nullptr;  ///< Optional: a `func`'s body, an annotation's default.
  FunctionKind Role = FunctionKind::Function;
  const syntax::Modifiers *Mods = nullptr; ///< Optional.
  ArrayRef<TypeParameter> TypeParameters;
  List<Type> Throws;
  const ReceiverParameter *Receiver = nullptr; ///< Optional.
  /// Optional: the parser skipped Body, which is an empty block until this callback parses it.
  llvm::function_ref<void()> ParseDeferredBody;
};

struct EnumConstant {
  syntax::Name Name;
  List<Expr> Arguments;
  const ClassDecl *Body = nullptr;        ///< Optional.
  const Modifiers *Annotations = nullptr; ///< Optional.
};

struct ClassDecl : OfKind<Stmt, StmtKind::Class> {
  syntax::Name Name;
  List<Stmt> Members;
  const Type *Extends = nullptr; ///< Optional; always null for an interface.
  ClassKind TagKind = ClassKind::Class;
  const syntax::Modifiers *Mods = nullptr; ///< Optional.
  ArrayRef<TypeParameter> TypeParameters;
  List<Type> Interfaces; ///< The direct superinterfaces.
  List<Type> Permits;
  List<VarDecl> Components;
  ArrayRef<EnumConstant> Constants;
  /// The class that the parser wraps around a file's top-level methods, named after the file.
  bool IsImplicit = false;
  /// Error recovery may have skipped a member, so Sema does not report missing members.
  bool HasErrors = false;
};

//===--- Files ---===//

struct Import {
  const NamedType *Path; ///< Without any `.*`.
  bool IsStatic = false;
  bool IsWildcard = false;
};

struct Unit {
  const SourceFile *File = nullptr;
  List<Stmt> Declarations;
  const Stmt *Command = nullptr;      ///< Optional: the program, where that is a command.
  const NamedType *Package = nullptr; ///< Optional.
  const Modifiers *PackageAnnotations = nullptr; ///< Optional.
  ArrayRef<Import> Imports;
  ArrayRef<Name> ModuleImports;   ///< Each name is dotted.
  bool ImportsBaseModule = false; ///< Explicitly or not; see Environment::BaseModule.
  /// The parser reported an error, so Sema skips warnings and flow analysis.
  bool HasErrors = false;
  /// Identifiers consumed in panic mode. Their declarations may be missing or incomplete.
  llvm::DenseSet<Identifier> NamesInSkippedTokens;
  /// The sorted lines that have a syntax error without a fix-it. Their nodes may be inaccurate.
  std::vector<SourceRange> SyntaxErrorLines;

  bool isOnSyntaxErrorLine(SourceLoc Loc) const {
    auto Next = std::ranges::upper_bound(SyntaxErrorLines, Loc, {}, &SourceRange::End);
    return Next != SyntaxErrorLines.end() && Next->contains(Loc);
  }
};

} // namespace mincc::syntax
