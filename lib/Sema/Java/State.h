// The state of Java's checks during one compilation.
#pragma once

#include "../Classes/ClassInfo.h"
#include "../Core/Operand.h"
#include "Generics/Solver.h"

#include "mincc/Sema/Sema.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace mincc::sema::java {

struct AnnotationTable;
struct ReflectionModel;

/// A use of a local variable that requires it to be effectively final (JLS 4.12.4).
struct EffectivelyFinalUse {
  SourceRange Range;
  const TypedDiagnosticKind<const Decl *> *IfReassigned;
};

struct CheckerState {
  const AnalysisOptions &Options;
  InferenceSolver Solver;

  llvm::DenseSet<Identifier> Packages{}; ///< Those that loaded files declare, and their parents.
  std::array<ClassInfo *, std::to_underlying(KnownClass::Last) + 1> Known{};
  llvm::DenseMap<StringRef, const ClassInfo *> ByBinaryName{}; ///< The user's named classes.

  /// By package and name. A null entry caches a failed search.
  llvm::DenseMap<std::pair<Identifier, Identifier>, ClassInfo *> MissingClasses{};
  /// The library classes, names and name spaces whose missing members have been declared.
  llvm::DenseSet<std::tuple<const ClassDecl *, Identifier, unsigned>> SearchedMembers{};
  /// The missing methods that the JDK itself calls on a program's objects.
  llvm::DenseSet<const Decl *> Callbacks{};
  llvm::DenseMap<const Decl *, FunctionDecl *> FailureStubs{}; ///< See getFailureStub.
  /// The missing declaration that each stub represents.
  llvm::DenseMap<const FunctionDecl *, const Decl *> StubTargets{};

  /// Caches a generic supertype of a class, in terms of that class's own type parameters.
  llvm::DenseMap<std::pair<const ClassDecl *, const ClassDecl *>, const ClassType *>
      GenericSupers{};
  /// The types whose arguments are checked against their bounds once every header is complete.
  llvm::MapVector<const syntax::NamedType *, const ClassType *> ParameterizedTypes;
  /// The result expressions of each explicitly typed lambda that was checked speculatively.
  llvm::DenseMap<const syntax::LambdaExpr *, ArrayRef<Operand>> LambdaResults{};
  /// The classes of lambdas in source order, by the common prefix of their binary names.
  llvm::DenseMap<Identifier, SmallVector<ClassDecl *, 2>> LambdaClasses{};
  AnnotationTable *Annotations = nullptr; ///< Null until the first annotation in the user's code.
  ReflectionModel *Reflection = nullptr;  ///< Null unless the program needs reflection metadata.

  unsigned ConstantEvaluationDepth = 0; ///< The number of nested calls of getFieldConstant.
  /// The first use of each variable from a lambda, local class, guard or resource.
  llvm::DenseMap<const VarDecl *, EffectivelyFinalUse> EffectivelyFinalUses{};
  /// The buffer of the latest folded string `+`, with spare capacity for the next `+`.
  MutableArrayRef<char16_t> ConstantText;
  size_t ConstantTextSize = 0;
  /// The qualifying class (JLS 13.1) of each qualified use of an inherited static member, by the
  /// offset of the end of a field's name or of the start of a method's name.
  llvm::DenseMap<uint32_t, const ClassDecl *> StaticQualifiers{};
};

} // namespace mincc::sema::java
