// Class initialisation analysis: decides which classes are initialised eagerly at start-up, and
// which uses of the other, lazy classes need an initialisation check (JLS 12.4).
#pragma once

#include "mincc/AST/Program.h"

namespace mincc {

/// The run-time check that must precede a use of a class.
enum class InitializationCheck : uint8_t {
  None,
  /// The initialisation has started, but may have failed: throw if it has.
  ThrowIfFailed,
  /// The initialisation may not have started: run it if so, and throw if it has failed.
  InitializeIfNeeded
};

class ClassInitializationAnalysis {
public:
  explicit ClassInitializationAnalysis(const Program &P);

  /// Returns the initialisers to call at start-up, in order.
  ArrayRef<const FunctionDecl *> getEagerInitializers() const { return EagerInitializers; }
  /// Returns the check for a use of \p Class in the function \p User. \p User is null if the use is
  /// the initialisation of a subclass.
  InitializationCheck getRequiredCheck(const ClassDecl *Class, const FunctionDecl *User);

private:
  bool mayRunAfterFailure(const FunctionDecl *User, const ClassDecl *Class);

  const Program &P;
  /// Optional: its initialisation starts before any user code runs, and a failure of it terminates
  /// the program.
  const ClassDecl *MainClass;
  llvm::DenseSet<const ClassDecl *> LazyClasses;
  std::vector<const FunctionDecl *> EagerInitializers;
  /// The results of mayEscapeDuringInitialization.
  llvm::DenseMap<const ClassDecl *, bool> EscapeCache;
};

} // namespace mincc
