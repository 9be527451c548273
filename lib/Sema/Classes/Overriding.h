// The overriding relation between methods, and the target of a virtual call.
#pragma once

#include "../Core/Checker.h"

namespace mincc::sema {

/// Returns true if \p Method overrides or hides \p Base in \p Class, by name and parameter types.
bool overrides(Checker &C, FunctionDecl *Method, FunctionDecl *Base, ClassDecl *Class);
/// Returns the topmost method that \p Method overrides, or itself: the owner of its vtable slot.
FunctionDecl *findSlotOwner(Checker &C, FunctionDecl *Method);
/// Returns the method that a virtual call of \p Method runs on an instance of \p Class, or null if
/// that is abstract.
FunctionDecl *findImplementation(Checker &C, ClassDecl *Class, FunctionDecl *Method);
/// Returns the most derived override of \p Method in \p Class and its superclasses, or null.
FunctionDecl *findInSuperclasses(Checker &C, ClassDecl *Class, FunctionDecl *Method);
/// Returns the maximally specific interface methods of \p Class with the signature of \p Method.
SmallVector<FunctionDecl *, 2> findInInterfaces(Checker &C, ClassDecl *Class, FunctionDecl *Method);
/// Returns the methods of supertypes that \p Method overrides, or whose erasure it has.
SmallVector<FunctionDecl *, 2> findOverridden(Checker &C, FunctionDecl *Method);
bool overridesAny(Checker &C, FunctionDecl *Method);
/// Returns true if the parameter types of \p A and \p B have the same erasures.
bool haveSameErasure(Checker &C, const FunctionDecl *A, const FunctionDecl *B);
/// Returns the methods named \p Name that \p Class itself declares.
SmallVector<FunctionDecl *, 2> getDeclaredMethods(const ClassDecl *Class, Identifier Name);

} // namespace mincc::sema
