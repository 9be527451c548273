// Checks that the type arguments of a parameterized type are within their bounds (JLS 4.5).
#include "../../Classes/Hierarchy.h"
#include "../Packages.h"
#include "Types.h"

namespace mincc::sema::java {

/// \p Bound is a wildcard if the declared bound is a type parameter whose argument is one.
static bool isWithinBound(Checker &C, const Type *Argument, const Type *Bound) {
  const auto *Wildcard = dyn_cast<WildcardType>(Argument);
  if (Wildcard && Wildcard->Direction != WildcardKind::Super)
    return !Wildcard->Bound || areReferencesCastable(C, dropWildcard(C, Bound), Wildcard->Bound);
  if (Wildcard && isa<VariableType>(Wildcard->Bound))
    return mayBeSubtype(C, Wildcard->Bound, dropWildcard(C, Bound));
  const Type *Lowest = Wildcard ? Wildcard->Bound : Argument;
  if (const auto *Range = dyn_cast<WildcardType>(Bound))
    return Range->Direction == WildcardKind::Super && isSubtype(C, Lowest, Range->Bound);
  return Wildcard ? mayBeSubtype(C, Lowest, Bound) : isSubtype(C, Lowest, Bound);
}

const Type *findViolatedBound(Checker &C, const ClassType *T, size_t Index) {
  completeHeader(C, T->Class);
  ArrayRef<const VariableType *> Parameters = T->Class->TypeParameters;
  if (Parameters[Index]->Upper == getObjectType(C))
    return nullptr;
  const Type *Bound = substitute(C, Parameters[Index]->Upper, Parameters, T->Arguments);
  if (!isWithinBound(C, T->Arguments[Index], Bound))
    return Bound;
  if (!isa<WildcardType>(T->Arguments[Index]))
    return nullptr;
  const Type *Capture = cast<ClassType>(captureWildcards(C, T))->Arguments[Index];
  return asCapture(Capture) && hasConflictingBounds(asCapture(Capture)->Upper) ? Bound : nullptr;
}

} // namespace mincc::sema::java
