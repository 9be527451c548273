// The checker's state for classes and their members, including the syntax and the context that it
// needs to complete each on demand.
#pragma once

#include "../Core/Checker.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"

#include <functional>
#include <optional>
#include <utility>

namespace mincc::sema {

enum class CompletionState : uint8_t { NotStarted, InProgress, Done };

/// The dynamic type of every FunctionDecl that belongs to a class.
struct MethodInfo : FunctionDecl {
  const syntax::FunctionDecl *Syntax = nullptr;
  Context *Scope = nullptr;
  CompletionState SignatureState = CompletionState::NotStarted;
  CompletionState BodyState = CompletionState::NotStarted; ///< Stays InProgress after an error.
  FunctionDecl *Delegate = nullptr; ///< The constructor that this one calls as `this(...)`.
  // For an implicitly declared member, which has no Syntax. Both run in the method's context.
  void (*MakeSignature)(Checker &, MethodInfo *) = nullptr;
  const Stmt *(*MakeBody)(Checker &, MethodInfo *) = nullptr;
};

enum class Nesting : uint8_t { TopLevel, Member, Local };

/// The dynamic type of every ClassDecl.
struct ClassInfo : ClassDecl {
  const syntax::ClassDecl *Syntax = nullptr; ///< Null for a lambda's class.
  Nesting NestingKind = Nesting::TopLevel;
  Context *Header = nullptr; ///< The context of its type parameters and supertypes.
  Context *Scope = nullptr;  ///< The context of its body, a child of Header.
  ClassInfo *Outermost = nullptr;
  CompletionState HeaderState = CompletionState::NotStarted;
  /// The length of its longest chain of supertypes, including itself and any rejected supertypes.
  unsigned InheritanceDepth = 1;
  /// Whether an error dropped a supertype or member. If so, failed member lookups are silent.
  bool IsInvalid = false;
  bool HasUnresolvedSupertype = false;  ///< The name of a direct supertype denotes no known class.
  bool HasAllConstructors = false;      ///< Whether any implicit constructor has been added.
  const BuiltinType *Unboxed = nullptr; ///< For a wrapper class, its primitive type.

  std::vector<ClassInfo *> MemberClasses;
  std::vector<VarDecl *> EnumConstants;
  std::vector<const syntax::FunctionDecl *> Prototypes; ///< Of methods that it also defines.
  /// Sets the instance fields. Each constructor calls it right after its superclass's.
  MethodInfo *InstanceInitializer = nullptr;
  /// The blank final fields that InstanceInitializer assigns definitely, and possibly.
  std::vector<const ValueDecl *> Initialized, MaybeInitialized;

  /// Calls that fail its construction, one for each missing callback that it overrides.
  std::vector<const Stmt *> ConstructionFailures;

  FieldDecl *OuterField = nullptr; ///< For an inner member class, the enclosing instance.
  /// These decide which synthetic fields reflection reports.
  bool ReadsOuterField = false, HasAssert = false;
  /// For a local class, the field for each captured variable, including `this`.
  llvm::MapVector<VarDecl *, FieldDecl *> Captures;
  /// While a local class is being checked, the callbacks to run once all its captures are known.
  std::optional<std::vector<std::function<void()>>> AwaitingCaptures;

  /// The blank final fields that must be definitely assigned before this lambda or anonymous class.
  std::vector<std::pair<const ValueDecl *, SourceRange>> BlankFinalReads;

  // Caches.
  std::vector<ClassDecl *> Supertypes;
  /// By name, and 1 if the list includes missing methods.
  llvm::DenseMap<std::pair<Identifier, unsigned>, ArrayRef<FunctionDecl *>> MethodsByName{};
  std::optional<FunctionDecl *> FunctionalMethod;
  std::optional<ArrayRef<ClassDecl *>> Permitted;
};

inline ClassInfo *getInfo(ClassDecl *Class) { return static_cast<ClassInfo *>(Class); }
inline MethodInfo *getInfo(FunctionDecl *Method) { return static_cast<MethodInfo *>(Method); }

/// What is needed to complete a field on demand.
struct FieldSource {
  const syntax::VarDecl *Syntax = nullptr;
  bool IsConstantEvaluated = false; ///< Set when the evaluation starts, which breaks cycles.
};

/// All the classes of one compilation.
class ClassTable {
public:
  /// By package and name. A null entry caches a failed search.
  llvm::DenseMap<std::pair<Identifier, Identifier>, ClassInfo *> TopLevel;

  std::vector<ClassInfo *> UserClasses; ///< All but the local ones, each before its members.

  llvm::StringMap<unsigned> LocalClassCounts; ///< Numbers the binary names of local classes.
  llvm::DenseMap<const ValueDecl *, FieldSource> Fields;

  /// Library members that are public only so that other library packages can use them.
  llvm::DenseSet<const Decl *> LibraryInternal;
};

} // namespace mincc::sema
