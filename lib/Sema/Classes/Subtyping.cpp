// Subtyping between reference types. Without generics, that is subclassing.
#include "Subtyping.h"

#include "../Core/Operand.h"
#include "../Java/Java.h"
#include "ClassInfo.h"
#include "Hierarchy.h"

namespace mincc::sema {

bool isAssignableSubtype(Checker &C, const Type *Sub, const Type *Super) {
  if (C.Rules.HasGenerics)
    return java::isUncheckedSubtype(C, Sub, Super);
  if (Sub == Super || Sub->isError() || Super->isError())
    return true;
  if (Sub->Kind == TypeKind::Null)
    return Super->isReference();
  return isa<ClassType>(Sub) && isa<ClassType>(Super) &&
         isSubclass(C, cast<ClassType>(Sub)->Class, cast<ClassType>(Super)->Class);
}

/// Returns true if an earlier error dropped a supertype of \p T, perhaps the expected type.
static bool hasInvalidSupertype(Checker &C, const Type *T) {
  const auto *Class = dyn_cast<ClassType>(T);
  return Class && C.Diags.hasErrors() &&
         llvm::any_of(getSupertypes(C, Class->Class),
                      [](ClassDecl *Super) { return getInfo(Super)->IsInvalid; });
}

bool isReferenceConvertible(Checker &C, const Type *From, const Type *To, ConversionContext Ctx) {
  return isAssignableSubtype(C, From, To) ||
         (Ctx != ConversionContext::Strict && hasInvalidSupertype(C, From));
}

bool areReferencesComparable(Checker &C, const Type *Left, const Type *Right) {
  if (C.Rules.HasGenerics)
    return java::isCastable(C, Left, Right);
  if (isAssignableSubtype(C, Left, Right) || isAssignableSubtype(C, Right, Left))
    return true;
  const auto *First = dyn_cast<ClassType>(Left), *Second = dyn_cast<ClassType>(Right);
  return First && Second && (getInfo(First->Class)->IsInvalid || getInfo(Second->Class)->IsInvalid);
}

} // namespace mincc::sema
