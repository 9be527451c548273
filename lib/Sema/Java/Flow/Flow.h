// The flow analyses of a checked function body, as in javac's Flow. They run before desugaring.
#pragma once

#include "../../Core/Checker.h"

namespace mincc::sema::java {

//===--- DefiniteAssignment.cpp ---===//

/// Checks that each variable is assigned before it is read, that a final one is assigned only
/// once, and that a captured one is effectively final (JLS 16).
void checkDefiniteAssignment(Checker &C, FunctionDecl *Function);

//===--- Exceptions.cpp ---===//

/// Checks that each checked exception is caught or declared (JLS 11.2).
void checkExceptions(Checker &C, const FunctionDecl *Function);
/// Returns true if a function that declares \p Declared may throw \p Thrown.
bool isCovered(Checker &C, const Type *Thrown, ArrayRef<const Type *> Declared);
/// Adds the exceptions of a lambda's \p Body as bounds of the inference variables in \p Declared.
void boundThrownTypes(Checker &C, const Stmt *Body, ArrayRef<const Type *> Declared);

} // namespace mincc::sema::java
