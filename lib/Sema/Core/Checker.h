// The state that all parts of the checker share. The checks are free functions that take a Checker,
// with one file for each topic.
#pragma once

#include "Scope.h"

#include "mincc/Sema/Diagnostics.h"
#include "mincc/Sema/Environment.h"
#include "mincc/Sema/Sema.h"
#include "mincc/Sema/SymbolIndex.h"

#include "llvm/Support/SaveAndRestore.h"

namespace mincc::sema {

struct ClassInfo;
class ClassTable;
struct FileInfo;
struct ResultExpr;

namespace java {
struct JumpTarget;
struct CheckerState;
} // namespace java

enum class ContextKind : uint8_t {
  File,
  Signature, ///< A class header or the declaration of a field, outside any function body.
  Class,     ///< A class's body, where its members are in scope.
  Function
};

/// A file, class or function that encloses the code being checked, like Clang's DeclContext.
struct Context {
  ContextKind Kind;
  Context *Parent;
  FileInfo *File;
  ClassInfo *Class = nullptr;       ///< The innermost class, not counting lambdas.
  FunctionDecl *Function = nullptr; ///< Only for ContextKind::Function.
  ArrayRef<TypeAliasDecl *> TypeParameters;
  /// Whether this is a static context, which cannot use the `this` or the local variables of
  /// enclosing contexts.
  bool IsStatic = false;
  /// Whether this constructor has not yet called `this(...)` or `super(...)`, so that it cannot use
  /// `this` (JLS 8.8.7).
  bool IsEarlyConstruction = false;
  /// In an initialiser, a read of a field declared at or after this location is an illegal forward
  /// reference (JLS 8.3.3). Invalid elsewhere.
  SourceLoc ForwardReferenceStart;
  java::JumpTarget *Jumps = nullptr; ///< The innermost target of `break` and `continue`.
  /// In a lambda, collects the result expressions until the result type is inferred.
  SmallVectorImpl<ResultExpr> *Results = nullptr;

  VarDecl *getThis() const { return Function ? Function->This : nullptr; }
  bool isLambda() const { return Function && Function->Role == FunctionRole::Lambda; }
  const Context *skipLambdas() const { return isLambda() ? Parent->skipLambdas() : this; }
};

/// A source file, with its top-level classes.
struct FileInfo {
  const syntax::Unit *Unit;
  Identifier Package;
  bool IsLibrary = false;
  bool IsFromApiTable = false; ///< Library text that ApiSignatures parsed.
  Context *Scope = nullptr;
  std::vector<ClassInfo *> Classes;
  /// Caches the lookup of simple type names in the file's imports and package.
  llvm::DenseMap<Identifier, Decl *> ImportedTypeCache{};
  bool HasLoadedSiblingFiles = false; ///< Whether every sibling file that it names is loaded.
};

struct Checker;

/// Returns true if \p T mentions an error type or a class with an unresolved supertype.
bool dependsOnUnresolvedType(Checker &C, const Type *T);
/// As above, for the result and thrown types of a function.
bool dependsOnUnresolvedType(Checker &C, const Decl *D);
bool dependsOnUnresolvedType(Checker & /*C*/, const auto & /*Other*/) { return false; }

struct Checker {
  Checker(const Environment &Env, DiagnosticEngine &Diags, ClassTable &Classes,
          java::CheckerState &JavaState)
      : Env(Env), Rules(Env.Rules), AST(Env.Context), Diags(Diags), Classes(Classes),
        JavaState(JavaState), Scopes(AST, Rules.SeparateNameSpaces) {}

  const Environment &Env;
  const LanguageRules &Rules;
  ASTContext &AST;
  DiagnosticEngine &Diags;
  ClassTable &Classes;
  java::CheckerState &JavaState;
  ScopeTable Scopes;
  const BuiltinType *const Boolean = Env.literalType(syntax::LiteralKind::Boolean);
  const BuiltinType *const Integer = Env.literalType(syntax::LiteralKind::Integer);

  SymbolIndex *Index = nullptr;             ///< Optional.
  CompletionRequest *Completion = nullptr;  ///< Optional.
  std::function<void()> DeferredCompletion; ///< Collects the candidates after the file is checked.
  std::vector<FileInfo *> FilesToCheck;     ///< The user's files. Checking one may append others.
  Context *Current = nullptr;
  FunctionDecl *MainProgram = nullptr; ///< The function for the top-level command, if any.
  unsigned CallCount = 0;              ///< Counts checked calls, to detect one in an operand.
  unsigned ErrorNodeCount = 0;
  bool UsesMissingDecl = false; ///< Whether the user's code has or names a missing declaration.
  std::vector<VarDecl *> VariablesToWarnAbout; ///< The candidates for unused-variable warnings.
  /// The pattern variables that a condition introduces when false and when true (JLS 6.3.1).
  llvm::DenseMap<const Expr *, std::array<ArrayRef<VarDecl *>, 2>> PatternVariables;
  std::optional<Diagnostic> Suppressed; ///< Receives the notes of a suppressed diagnostic.

  /// Reports a diagnostic, and returns it so that the caller can add notes.
  template <typename... Args>
  Diagnostic &report(SourceRange Range, const TypedDiagnosticKind<Args...> &Kind,
                     const std::type_identity_t<Args> &...Values) {
    // Suppress follow-on errors. An unresolved type has its own diagnostic, and might make this
    // code valid.
    if (isOnSyntaxErrorLine(Range) || (dependsOnUnresolvedType(*this, Values) || ...))
      return Suppressed.emplace(Range, Kind, Values...);
    return Diags.report(Range, Kind, Values...);
  }
  /// Returns an error node for an expression whose error is already reported.
  const Expr *error(SourceRange Range) {
    ++ErrorNodeCount;
    return AST.makeExpr<ErrorExpr>(Range, AST.ErrorType);
  }
  /// As error(Range), but the node keeps the checked \p Operands of the operator, member or callee
  /// \p Name for the dump. Returns a sole operand itself if it is an error node of that range.
  const Expr *recover(SourceRange Range, ExprList Operands, Identifier Name = {}) {
    ++ErrorNodeCount;
    if (!Name && Operands.size() == 1 && isa<ErrorExpr>(Operands[0]) && Operands[0]->isError() &&
        Operands[0]->Range.Begin == Range.Begin && Operands[0]->Range.End == Range.End)
      return Operands[0];
    return AST.makeExpr<ErrorExpr>(Range, AST.ErrorType, AST.copy(Operands), Name);
  }
  /// Reports an error and returns an error node.
  template <typename... Args>
  const Expr *error(SourceRange Range, const TypedDiagnosticKind<Args...> &Kind,
                    const std::type_identity_t<Args> &...Values) {
    report(Range, Kind, Values...);
    return error(Range);
  }
  /// Returns a count that increases with every error diagnostic and every error node, even one
  /// whose cause was reported elsewhere.
  unsigned countErrors() const { return Diags.getErrorCount() + ErrorNodeCount; }

  Identifier name(StringRef Spelling) { return AST.Names.get(Spelling); }
  /// Returns true if error recovery skipped \p Name somewhere, perhaps in its declaration.
  bool isInSkippedTokens(Identifier Name) const {
    return Current->File->Unit->NamesInSkippedTokens.contains(Name);
  }
  /// Returns true if \p Range starts on a line with a syntax error, whose tree is unreliable.
  bool isOnSyntaxErrorLine(SourceRange Range) const {
    return Current && Current->File->Unit->isOnSyntaxErrorLine(Range.Begin);
  }
  bool isInLibrary() const { return Current->File->IsLibrary; }

  void recordScope(SourceRange Range) const {
    if (Index)
      Index->addScope(Range);
  }
  void recordFunction(const FunctionDecl *Function, SourceRange Range) const {
    if (Index)
      Index->addFunction(Function, Range);
  }
  void recordUse(SourceRange Range, const Decl *Referenced) {
    UsesMissingDecl |= Referenced && Referenced->IsMissing && !isInLibrary();
    if (Index)
      Index->addUse(Range, Referenced, Current->Function);
  }
  void recordRelatedDecls(const Decl *A, const Decl *B) const {
    if (Index)
      Index->addRelatedDecls(A, B);
  }

  Context *makeContext(ContextKind Kind, Context *Parent) {
    return AST.make<Context>(Kind, Parent, Parent->File, Parent->Class);
  }
  /// Makes \p Inner the current context until the returned guard is destroyed.
  [[nodiscard]] llvm::SaveAndRestore<Context *> enter(Context *Inner) { return {Current, Inner}; }
};

/// Discards the diagnostics and symbol-index entries in a source range for the lifetime of this
/// object, so that the range can be checked speculatively. Diagnostics elsewhere, from declarations
/// that are completed on demand meanwhile, are kept.
class SpeculativeCheckScope {
public:
  SpeculativeCheckScope(Checker &C, SourceRange Range)
      : C(C), Range(Range), DiagnosticCount(C.Diags.getDiagnostics().size()),
        ErrorNodeCount(C.ErrorNodeCount) {
    if (C.Index)
      C.Index->beginSpeculation(Range);
  }
  SpeculativeCheckScope(const SpeculativeCheckScope &) = delete;
  SpeculativeCheckScope &operator=(const SpeculativeCheckScope &) = delete;
  ~SpeculativeCheckScope() {
    C.Diags.discard(DiagnosticCount, Range);
    C.ErrorNodeCount = ErrorNodeCount;
    if (C.Index)
      C.Index->endSpeculation();
  }

private:
  Checker &C;
  SourceRange Range;
  size_t DiagnosticCount;
  unsigned ErrorNodeCount;
};

} // namespace mincc::sema
