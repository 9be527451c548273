// Boxing and unboxing conversions (JLS 5.1.7, 5.1.8).
#include "Boxing.h"

#include "../Classes/ClassInfo.h"
#include "Java.h"
#include "MethodCall.h"
#include "Packages.h"

namespace mincc::sema::java {

const Type *getBoxedType(Checker &C, const Type *T) {
  for (const BoxedType &Box : C.Env.Boxes)
    if (Box.Primitive == T)
      return findQualifiedClass(C, Box.Class)->Type;
  return T;
}

const Type *getUnboxedType(const Type *T) {
  T = getUpperBound(T);
  if (const auto *Intersection = dyn_cast<IntersectionType>(T))
    T = Intersection->Parts.front();
  const auto *Class = dyn_cast<ClassType>(T);
  return Class ? getInfo(Class->Class)->Unboxed : nullptr;
}

const Expr *box(Checker &C, const Expr *E) {
  return invokeStatic(C, cast<ClassType>(getBoxedType(C, E->Type))->Class, "valueOf", E, E->Range);
}

const Expr *unbox(Checker &C, const Expr *E) {
  return invoke(C, E, toString(getUnboxedType(E->Type)) + "Value");
}

} // namespace mincc::sema::java
