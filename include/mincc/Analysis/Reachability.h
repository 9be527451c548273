// Reachability analysis: computes the functions, classes and global variables that the entry point
// can reach, under the closed-world assumption that no other code is ever loaded.
#pragma once

#include "mincc/AST/Context.h"
#include "mincc/Analysis/DeclCompleter.h"

namespace mincc {

/// The declarations that are part of the program even if no reachable code refers to them.
struct ReachabilityRoots {
  FunctionDecl *Entry;
  /// These get a vtable even if they are unused, so that dumps and debuggers can show them.
  std::vector<ClassDecl *> UserClasses;
  /// In Java, `Object` and `String`. They are null in a language without a class library, which has
  /// no FailureHandlers either.
  ClassDecl *RootClass = nullptr, *StringClass = nullptr;
  /// The interfaces that every array implements.
  SmallVector<ClassDecl *, 2> ArrayInterfaces;
};

/// Returns the program that is reachable from \p Roots, allocated in \p AST. The program is
/// incomplete if \p Completer has reported an error.
Program *computeReachability(const ReachabilityRoots &Roots, ASTContext &AST,
                             DeclCompleter &Completer);

} // namespace mincc
