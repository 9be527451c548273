// Substitutes type arguments for type parameters, in the supertypes and members of a type.
#include "../../Classes/Hierarchy.h"
#include "../Java.h"
#include "../State.h"
#include "../Supertypes.h"
#include "Solver.h"
#include "Types.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

namespace {

/// Types form a DAG, so a traversal takes exponential time unless it visits each shared node once.
/// Sharing is possible only below a class with several type arguments.
bool hasSeveralArguments(const ClassType *T) { return T->Arguments.size() > 1; }

struct VariableMapper {
  Checker &C;
  llvm::function_ref<const Type *(const VariableType *)> Replace;
  llvm::SmallDenseMap<const Type *, const Type *> Mapped{};

  const Type *map(const Type *T) {
    if (!T->IsGeneric)
      return T;
    if (const auto *Variable = dyn_cast<VariableType>(T))
      return Replace(Variable);
    if (const auto *Class = dyn_cast<ClassType>(T))
      return mapClass(Class);
    if (const auto *Array = dyn_cast<ArrayType>(T))
      return C.AST.getArrayType(dropWildcard(C, map(Array->Element)));
    if (const auto *Wildcard = dyn_cast<WildcardType>(T))
      return Wildcard->Bound ? makeWildcard(C, Wildcard->Direction, map(Wildcard->Bound)) : T;
    return C.AST.getIntersectionType(
        llvm::map_to_vector<4>(cast<IntersectionType>(T)->Parts,
                               [&](const Type *Part) { return dropWildcard(C, map(Part)); }));
  }

  const Type *mapClass(const ClassType *T) {
    if (const Type *Known = Mapped.lookup(T))
      return Known;
    auto Arguments =
        llvm::map_to_vector<4>(T->Arguments, [&](const Type *Part) { return map(Part); });
    const Type *Result =
        TypeList(Arguments) == T->Arguments ? T : C.AST.getClassType(T->Class, Arguments);
    if (hasSeveralArguments(T))
      Mapped[T] = Result;
    return Result;
  }
};

struct VariableSearch {
  llvm::function_ref<bool(const VariableType *)> Test;
  llvm::SmallPtrSet<const Type *, 8> Seen{};

  bool find(const Type *T) {
    if (!T || !T->IsGeneric)
      return false;
    auto InPart = [&](const Type *Part) { return find(Part); };
    if (const auto *Variable = dyn_cast<VariableType>(T))
      return Test(Variable);
    if (const auto *Class = dyn_cast<ClassType>(T))
      return (!hasSeveralArguments(Class) || Seen.insert(T).second) &&
             llvm::any_of(Class->Arguments, InPart);
    if (const auto *Array = dyn_cast<ArrayType>(T))
      return find(Array->Element);
    if (const auto *Wildcard = dyn_cast<WildcardType>(T))
      return find(Wildcard->Bound);
    return llvm::any_of(cast<IntersectionType>(T)->Parts, InPart);
  }
};

} // namespace

const Type *mapVariables(Checker &C, const Type *T,
                         llvm::function_ref<const Type *(const VariableType *)> Replace) {
  return T->IsGeneric ? VariableMapper{C, Replace}.map(T) : T;
}

const Type *substitute(Checker &C, const Type *T, ArrayRef<const VariableType *> Parameters,
                       TypeList Arguments) {
  return mapVariables(C, T, [&](const VariableType *Variable) -> const Type * {
    const auto *Found = llvm::find(Parameters, Variable);
    return Found == Parameters.end() ? Variable : Arguments[Found - Parameters.begin()];
  });
}

bool anyVariable(const Type *T, llvm::function_ref<bool(const VariableType *)> Test) {
  return T && T->IsGeneric && VariableSearch{Test}.find(T);
}

bool anyComponent(const Type *T, llvm::function_ref<bool(const Type *)> Test) {
  llvm::SmallSetVector<const Type *, 8> Components;
  Components.insert(T);
  for (size_t Next = 0; Next != Components.size(); ++Next) {
    const Type *Component = getInstantiation(Components[Next]);
    if (Test(Component))
      return true;
    if (const auto *Class = dyn_cast<ClassType>(Component))
      Components.insert_range(Class->Arguments);
    else if (const auto *Intersection = dyn_cast<IntersectionType>(Component))
      Components.insert_range(Intersection->Parts);
    else if (const auto *Array = dyn_cast<ArrayType>(Component))
      Components.insert(Array->Element);
    else if (const auto *Wildcard = dyn_cast<WildcardType>(Component); Wildcard && Wildcard->Bound)
      Components.insert(Wildcard->Bound);
  }
  return false;
}

const Type *getUpperBound(const Type *T) {
  while (const auto *Variable = dyn_cast<VariableType>(T))
    T = Variable->Upper;
  return T;
}

bool isRaw(const Type *T) {
  const auto *Class = dyn_cast<ClassType>(T);
  return Class && Class->Arguments.empty() && !Class->Class->TypeParameters.empty();
}

static const ClassType *findGenericSuper(Checker &C, ClassDecl *Sub, ClassDecl *Super) {
  if (const ClassType *Known = C.JavaState.GenericSupers.lookup({Sub, Super}))
    return Known;
  const ClassType *Next = Sub->Super;
  if (!Next || !isSubclass(C, Next->Class, Super))
    Next = *llvm::find_if(Sub->Interfaces, [&](const ClassType *Interface) {
      return isSubclass(C, Interface->Class, Super);
    });
  const ClassType *Found = asSuper(C, Next, Super);
  return C.JavaState.GenericSupers[{Sub, Super}] = Found;
}

const ClassType *asSuper(Checker &C, const Type *T, ClassDecl *Class) {
  T = getUpperBound(T);
  if (const auto *Intersection = dyn_cast<IntersectionType>(T)) {
    for (const Type *Part : Intersection->Parts)
      if (const ClassType *Found = asSuper(C, Part, Class))
        return Found;
    return nullptr;
  }
  if (isa<ArrayType>(T))
    return isArraySupertype(C, Class) ? Class->Type : nullptr;
  const auto *Sub = dyn_cast<ClassType>(T);
  if (!Sub || Sub->Class == Class)
    return Sub;
  if (!isSubclass(C, Sub->Class, Class))
    return nullptr;
  if (Class->TypeParameters.empty() || isRaw(Sub))
    return C.AST.getClassType(Class);
  return cast<ClassType>(substitute(C, findGenericSuper(C, Sub->Class, Class),
                                    Sub->Class->TypeParameters, Sub->Arguments));
}

const Type *getMemberType(Checker &C, const Type *Owner, ClassDecl *Class, const Type *Declared) {
  if (!Declared->IsGeneric || Class->TypeParameters.empty())
    return Declared;
  const ClassType *OwnerType = asSuper(C, getCapturedBound(C, Owner), Class);
  if (!OwnerType || isRaw(OwnerType))
    return C.AST.erase(Declared);
  OwnerType = cast<ClassType>(captureWildcards(C, OwnerType));
  return substitute(C, Declared, Class->TypeParameters, OwnerType->Arguments);
}

bool isReifiable(const Type *T) {
  if (const auto *Array = dyn_cast<ArrayType>(T))
    return isReifiable(Array->Element);
  const auto *Class = dyn_cast<ClassType>(T);
  if (!Class)
    return !T->IsGeneric;
  return llvm::all_of(Class->Arguments, [](const Type *Argument) {
    return isa<WildcardType>(Argument) && !cast<WildcardType>(Argument)->Bound;
  });
}

} // namespace mincc::sema::java
