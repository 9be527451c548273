// Relations between reference types, with their type arguments (JLS 4.5, 4.10, 5.1.10). Testing a
// relation on a type that mentions an inference variable adds a bound to the variable.
#pragma once

#include "../Java.h"

namespace mincc::sema::java {

using TypeList = ArrayRef<const Type *>;

//===--- Substitution.cpp ---===//

/// Returns \p T with each type variable replaced by the result of \p Replace.
const Type *mapVariables(Checker &C, const Type *T,
                         llvm::function_ref<const Type *(const VariableType *)> Replace);
const Type *substitute(Checker &C, const Type *T, ArrayRef<const VariableType *> Parameters,
                       TypeList Arguments);
/// Returns true if \p Test holds for a type variable that occurs in \p T.
bool anyVariable(const Type *T, llvm::function_ref<bool(const VariableType *)> Test);
inline bool containsErrorType(const Type *T) {
  return anyComponent(T, std::mem_fn(&Type::isError));
}
/// Returns the parameterization of \p Class that is a supertype of \p T, or null.
const ClassType *asSuper(Checker &C, const Type *T, ClassDecl *Class);
bool isRaw(const Type *T);
/// Returns true if \p T is completely available at run time (JLS 4.7).
bool isReifiable(const Type *T);

//===--- Wildcards.cpp ---===//

/// \p Bound may be a wildcard itself, after a substitution.
const Type *makeWildcard(Checker &C, WildcardKind Direction, const Type *Bound);
/// Returns the upper bound of a wildcard, and any other type unchanged.
const Type *dropWildcard(Checker &C, const Type *T);
/// Capture conversion (JLS 5.1.10): replaces each wildcard argument of \p T by a fresh type
/// variable.
const Type *captureWildcards(Checker &C, const Type *T);
bool hasWildcards(const Type *T);
/// Returns the capture of the upper bound of \p T, which is the type that its members are selected
/// from.
const Type *getCapturedBound(Checker &C, const Type *T);
/// Returns \p T as the capture of a wildcard, or null.
const VariableType *asCapture(const Type *T);
/// Returns the upper bound of a captured wildcard; any other type is unchanged.
const Type *dropCapture(const Type *T);

//===--- Subtyping.cpp ---===//

bool isSameType(Checker &C, const Type *A, const Type *B);
bool isSubtype(Checker &C, const Type *Sub, const Type *Super);
/// Like isSubtype, but without capture conversion of \p Sub. This is the relation between type
/// arguments and between bounds, which are not the types of expressions.
bool isSubtypeWithoutCapture(Checker &C, const Type *Sub, const Type *Super);
/// Returns true if the type argument \p Outer contains \p Inner; both are arguments for
/// \p Parameter.
bool containsTypeArgument(Checker &C, const Type *Outer, const Type *Inner,
                          const VariableType *Parameter);
/// Returns true if every value of one type is, at run time, also of the other.
inline bool isErasedSubtype(Checker &C, const Type *Sub, const Type *Super) {
  return isSubtype(C, C.AST.erase(Sub), C.AST.erase(Super));
}
/// Returns true if \p From converts to \p To only by unchecked conversion from a raw type
/// (JLS 5.1.9).
bool needsUncheckedConversion(Checker &C, const Type *From, const Type *To);
/// Like needsUncheckedConversion, unless the type arguments of \p To are all unbounded wildcards.
bool needsUncheckedWarning(Checker &C, const Type *From, const Type *To);

//===--- Bounds.cpp ---===//

const Type *findLeastUpperBound(Checker &C, TypeList Types);
const Type *findGreatestLowerBound(Checker &C, TypeList Types);
/// Returns true if \p T is an intersection of several types that are not interfaces, and so is
/// malformed.
bool hasConflictingBounds(const Type *T);

//===--- Castability.cpp ---===//

/// Returns true if a reference of one type may be cast to, or compared with, the other (JLS 5.5.1).
bool areReferencesCastable(Checker &C, const Type *From, const Type *To);
/// Returns true if \p Sub is a subtype of \p Super for some instantiation of either, if it is a
/// type variable.
bool mayBeSubtype(Checker &C, const Type *Sub, const Type *Super);

//===--- WellFormedness.cpp ---===//

/// Returns the declared bound of the type argument of \p T at \p Index, if the argument violates it
/// (JLS 4.5); otherwise null.
const Type *findViolatedBound(Checker &C, const ClassType *T, size_t Index);

} // namespace mincc::sema::java
