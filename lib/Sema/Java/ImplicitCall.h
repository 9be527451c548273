// Resolves the library methods that a sugar node carries, and that Desugar later calls.
#pragma once

#include "../Classes/MemberLookup.h"
#include "../Core/Build.h"
#include "Java.h"
#include "MethodCall.h"

namespace mincc::sema::java {

/// Checks a call of \p Name on a placeholder of type \p Receiver, whose real value exists only
/// after desugaring. Returns the call, converted to its result type after type substitution.
inline const Expr *checkImplicitCall(Checker &C, const Type *Receiver, StringRef Name,
                                     ExprList Arguments, SourceRange Range) {
  return invoke(C, makeNull(C, Receiver, Range), Name, Arguments);
}

/// Returns the method \p Name of the library class \p Owner. It must not be overloaded.
inline FunctionDecl *getLibraryMethod(Checker &C, KnownClass Owner, StringRef Name) {
  return findMethods(C, getKnownClass(C, Owner), C.name(Name)).front();
}

} // namespace mincc::sema::java
