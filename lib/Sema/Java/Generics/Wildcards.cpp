// Capture conversion (JLS 5.1.10), and its inverse, upward projection (JLS 4.10.5).
#include "../../Classes/Hierarchy.h"
#include "../Java.h"
#include "../Packages.h"
#include "Solver.h"
#include "Types.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

const Type *dropWildcard(Checker &C, const Type *T) {
  const auto *Wildcard = dyn_cast<WildcardType>(T);
  if (!Wildcard)
    return T;
  return Wildcard->Direction == WildcardKind::Extends ? Wildcard->Bound : getObjectType(C);
}

const Type *makeWildcard(Checker &C, WildcardKind Direction, const Type *Bound) {
  if (const auto *Inner = dyn_cast<WildcardType>(Bound))
    return Inner->Direction == Direction ? Inner
                                         : C.AST.getWildcardType(WildcardKind::Unbounded, nullptr);
  return C.AST.getWildcardType(Direction, Bound);
}

bool hasWildcards(const Type *T) {
  const auto *Class = dyn_cast<ClassType>(T);
  return Class && llvm::any_of(Class->Arguments, llvm::IsaPred<WildcardType>);
}

const Type *captureWildcards(Checker &C, const Type *T) {
  if (!hasWildcards(T))
    return T;
  ClassDecl *Class = cast<ClassType>(T)->Class;
  completeHeader(C, Class);
  SmallVector<const Type *, 4> Arguments(cast<ClassType>(T)->Arguments);
  SmallVector<std::pair<VariableType *, const VariableType *>, 4> Fresh;
  for (auto [Argument, Parameter] : llvm::zip(Arguments, Class->TypeParameters)) {
    const auto *Wildcard = dyn_cast<WildcardType>(Argument);
    if (!Wildcard)
      continue;
    VariableType *Capture = C.AST.makeVariableType({}, {}, VariableRole::Capture);
    Capture->Captured = Wildcard;
    Capture->Upper = dropWildcard(C, Wildcard);
    Capture->Lower = Wildcard->Direction == WildcardKind::Super ? Wildcard->Bound : nullptr;
    Fresh.emplace_back(Capture, Parameter);
    Argument = Capture;
  }
  for (auto [Capture, Parameter] : Fresh)
    if (Parameter->Upper != getObjectType(C))
      Capture->Upper = findGreatestLowerBound(
          C, {Capture->Upper, substitute(C, Parameter->Upper, Class->TypeParameters, Arguments)});
  // A capture whose two bounds are equal is that type.
  for (auto [Capture, Parameter] : Fresh)
    if (Capture->Lower == Capture->Upper)
      *llvm::find(Arguments, Capture) = Capture->Upper;
  return C.AST.getClassType(Class, Arguments);
}

const Type *getCapturedBound(Checker &C, const Type *T) {
  T = getUpperBound(T);
  const auto *Intersection = dyn_cast<IntersectionType>(T);
  if (!Intersection || llvm::none_of(Intersection->Parts, hasWildcards))
    return captureWildcards(C, T);
  return C.AST.getIntersectionType(llvm::map_to_vector<4>(
      Intersection->Parts, [&](const Type *Part) { return captureWildcards(C, Part); }));
}

const VariableType *asCapture(const Type *T) {
  const auto *Variable = dyn_cast<VariableType>(T);
  return Variable && Variable->Captured ? Variable : nullptr;
}

const Type *dropCapture(const Type *T) {
  while (const VariableType *Capture = asCapture(T))
    T = getInstantiation(Capture->Upper);
  return T;
}

static bool isCapture(const VariableType *Variable) {
  return Variable->Role == VariableRole::Capture;
}

namespace {

/// Upward projection (JLS 4.10.5).
struct UpwardProjection {
  Checker &C;
  llvm::SmallDenseMap<const Type *, const Type *> Done{};

  const Type *project(const Type *T) {
    if (!anyVariable(T, isCapture))
      return T;
    // If the bound of a capture mentions the capture, that occurrence projects to `Object`.
    if (auto [Known, IsNew] = Done.try_emplace(T, getObjectType(C)); !IsNew)
      return Known->second;
    const Type *Projected = projectComponents(T);
    return Done[T] = Projected;
  }

  const Type *projectComponents(const Type *T) {
    if (const auto *Variable = dyn_cast<VariableType>(T))
      return project(Variable->Upper);
    if (const auto *Array = dyn_cast<ArrayType>(T))
      return C.AST.getArrayType(project(Array->Element));
    if (const auto *Class = dyn_cast<ClassType>(T))
      return C.AST.getClassType(Class->Class,
                                llvm::map_to_vector<4>(Class->Arguments, [&](const Type *Part) {
                                  return projectArgument(Part);
                                }));
    return findGreatestLowerBound(
        C, llvm::map_to_vector<4>(cast<IntersectionType>(T)->Parts,
                                  [&](const Type *Part) { return project(Part); }));
  }

  const Type *projectArgument(const Type *T) {
    if (const VariableType *Capture = asCapture(T))
      T = substituteInferred(C, Capture->Captured);
    if (!anyVariable(T, isCapture))
      return T;
    const auto *Wildcard = dyn_cast<WildcardType>(T);
    if (!Wildcard || Wildcard->Direction == WildcardKind::Extends)
      return makeWildcard(C, WildcardKind::Extends, project(Wildcard ? Wildcard->Bound : T));
    const auto *Bound = dyn_cast<VariableType>(Wildcard->Bound);
    if (Bound && Bound->Lower)
      return projectArgument(makeWildcard(C, WildcardKind::Super, Bound->Lower));
    return C.AST.getWildcardType(WildcardKind::Unbounded, nullptr);
  }
};

} // namespace

const Type *projectUpward(Checker &C, const Type *T) { return UpwardProjection{C}.project(T); }

} // namespace mincc::sema::java
