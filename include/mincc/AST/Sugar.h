// The sugar nodes: source constructs that Sema checks and that Desugar rewrites as core nodes. Flow
// analysis, the null messages and `--dump=ast` see them; Analysis and CodeGen never do.
//
// Desugar performs no lookup and no type checking. So after the members for what the user wrote, a
// node has the implicit variables, callees and conversions that its rewrite needs, as Clang's
// CXXForRangeStmt does. In a function with errors these may be null.
#pragma once

#include "mincc/AST/Stmt.h"

#include "llvm/ADT/STLExtras.h"

#include <functional>

namespace mincc {

//===--- Patterns ---===//

struct Pattern;

/// One component of a record pattern.
struct PatternComponent {
  const Pattern *Subpattern = nullptr;

  FunctionDecl *Accessor = nullptr;
  const mincc::Type *Type = nullptr; ///< The result type of Accessor, after type substitution.
  bool NeedsCast = false;            ///< True if Type is narrower than Accessor's erased result.
  /// Wraps an exception of Accessor in a MatchException. Null if Accessor is implicitly declared.
  FunctionDecl *WrapException = nullptr;
};

/// A type pattern `T x` or a record pattern `T(p, q)` (JLS 14.30.1).
struct Pattern {
  SourceRange Range;
  const mincc::Type *Type;
  VarDecl *Variable = nullptr; ///< Null for a record pattern.
  ArrayRef<PatternComponent> Components{};
  /// False for an unconditional nested pattern, which matches every value including null.
  bool NeedsTypeTest = true;

  bool isRecordPattern() const { return Variable == nullptr; }
};

/// `Operand instanceof Match`. If it is true, it has assigned the pattern variables.
struct InstanceOfPatternExpr : OfKind<Expr, ExprKind::InstanceOfPattern> {
  const Expr *Operand;
  const Pattern *Match;
};

//===--- Switch ---===//

/// A constant label of a case.
struct CaseConstant {
  /// A ConstantExpr, StringExpr or NullExpr, or the load of an enum constant.
  const Expr *Value;
  int32_t Key = 0; ///< The value of an integer, or the ordinal of an enum constant.
};

/// A switch rule or a statement group, with its labels (JLS 14.11.1).
struct SourceCase {
  SourceRange Range; ///< Of the labels.
  bool IsDefault;
  bool IsArrow; ///< True for a switch rule, which does not fall through.
  ArrayRef<CaseConstant> Constants;
  ArrayRef<const Pattern *> Patterns{};
  const Expr *Guard = nullptr; ///< Optional.
  const BlockStmt *Body = nullptr;
};

/// A `switch` on integers, strings, enum constants or patterns.
struct SourceSwitchStmt : OfKind<Stmt, StmtKind::SourceSwitch> {
  const Expr *Selector = nullptr;
  ArrayRef<SourceCase> Cases{};

  /// Contains Selector. Without a Subject it is the 32-bit key: the promoted integer or the
  /// ordinal. With one it initialises Subject, and has a null check unless a label is `null`.
  const Expr *ConvertedSelector = nullptr;
  /// Holds the selector if the labels are tested in sequence: with strings, patterns or `null`.
  VarDecl *Subject = nullptr;
  const Expr *UnboxedSubject = nullptr; ///< The value of Subject, if it has integer labels.
  FunctionDecl *StringEquals = nullptr; ///< Set if there are string labels.
  /// Creates the exception of the implicit default. Set if the switch must be exhaustive and has
  /// no `default` label.
  FunctionDecl *CreateMatchException = nullptr;

  /// Returns true if an explicit or implicit default case handles every unmatched value.
  bool hasDefault() const {
    return CreateMatchException || llvm::any_of(Cases, std::mem_fn(&SourceCase::IsDefault));
  }
};

/// A switch expression. Switch completes only by a YieldStmt or an exception.
struct SwitchExpr : OfKind<Expr, ExprKind::Switch> {
  const SourceSwitchStmt *Switch;
};

struct YieldStmt : OfKind<Stmt, StmtKind::Yield> {
  const SourceSwitchStmt *Target; ///< The Switch of the enclosing SwitchExpr.
  const Expr *Value = nullptr;    ///< Converted to the type of the SwitchExpr.
};

//===--- Other statements ---===//

struct AssertStmt : OfKind<Stmt, StmtKind::Assert> {
  const Expr *Condition;
  const Expr *Message; ///< Optional.
  /// Null if assertions are disabled. Otherwise it creates the error, and contains Message.
  const Expr *Exception = nullptr;
};

/// `for (Variable : Sequence) Body`, over an array or an Iterable.
struct ForEachStmt : OfKind<Stmt, StmtKind::ForEach> {
  VarDecl *Variable = nullptr;
  const Expr *Sequence = nullptr;
  const Stmt *Body = nullptr;

  VarDecl *Source = nullptr;         ///< Holds the array or the iterator.
  const Expr *SourceValue = nullptr; ///< Sequence itself, or `Sequence.iterator()`.
  VarDecl *Index = nullptr;          ///< Only for an array.
  const Expr *Length = nullptr;      ///< Only for an array: `Source.length`.
  const Expr *HasNext = nullptr;     ///< Only for an Iterable: `Source.hasNext()`.
  /// `Source[Index]` or `Source.next()`, converted to the type of Variable.
  const Expr *Element = nullptr;
};

struct Resource {
  /// If the resource is an existing variable, this declares an unnamed copy of it.
  const DeclareStmt *Declaration;

  const Expr *Close = nullptr;       ///< The call of `close()` on the declared variable.
  const Expr *AsCloseable = nullptr; ///< The declared variable, converted to AutoCloseable.
};

/// A basic try-with-resources statement (JLS 14.20.3.1). With catch clauses or a `finally` block,
/// it is the body of a TryStmt (JLS 14.20.3.2).
struct TryWithResourcesStmt : OfKind<Stmt, StmtKind::TryWithResources> {
  ArrayRef<Resource> Resources;
  const Stmt *Body;

  /// (resource, exception) closes a resource, and adds an exception from that as suppressed.
  FunctionDecl *CloseAfterException;
};

//===--- String concatenation ---===//

/// `Left + Right` on strings, unless both are constants. Each operand is converted to the parameter
/// type of its append method.
struct ConcatExpr : OfKind<Expr, ExprKind::Concat> {
  const Expr *Left, *Right;

  /// The builder's overloads for the operands. Null for an empty string literal, and for a Left
  /// that is a ConcatExpr, whose builder is reused.
  FunctionDecl *AppendLeft, *AppendRight;
  FunctionDecl *BuilderConstructor;
  FunctionDecl *Finish; ///< The builder's method that returns the string.
};

/// Calls \p Visit with the core or sugar node \p Node cast to its concrete class.
template <typename Visitor>
decltype(auto) visitWithSugar(const Expr *Node, Visitor &&Visit) {
  switch (Node->Kind) {
#define EXPR(Name)                                                                                 \
  case ExprKind::Name:                                                                             \
    return Visit(static_cast<const Name##Expr *>(Node));
#include "mincc/AST/Nodes.def"
  }
  llvm_unreachable("unknown expression kind");
}

template <typename Visitor>
decltype(auto) visitWithSugar(const Stmt *Node, Visitor &&Visit) {
  switch (Node->Kind) {
#define STMT(Name)                                                                                 \
  case StmtKind::Name:                                                                             \
    return Visit(static_cast<const Name##Stmt *>(Node));
#include "mincc/AST/Nodes.def"
  }
  llvm_unreachable("unknown statement kind");
}

} // namespace mincc
