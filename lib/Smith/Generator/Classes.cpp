// Generates classes and interfaces, with their constructors and methods.
#include "Generator.h"

#include "llvm/ADT/STLExtras.h"

namespace mincc::smith {

using enum Feature;

const Type *Generator::declareInterface(const Type *Implementer, MethodStyle Style) {
  Type *T = P.addType({TypeKind::Class});
  Node Interface = declareType(T);
  T->This = P.addSymbol({"this", SymbolKind::Constant, T});
  T->Implementer = Implementer;
  Scope Saved(Ctx);
  Ctx.Class = T;
  for (int64_t Count = R.getInRange(1, 3); Count > 0; --Count)
    Interface.Children.push_back(declareMethod(T, nullptr, Style));
  P.Root.Children.push_back(std::move(Interface));
  return T;
}

void Generator::declareClass() {
  // Compilers inline a virtual call only if it has few targets, so the hierarchy rarely grows.
  bool MayExtendHierarchy = R.testChance(10);
  auto IsExtensible = [&](const Type *T) {
    return T->Kind == TypeKind::Class &&
           (MayExtendHierarchy || !HierarchyBase || !T->isSubtypeOf(HierarchyBase));
  };
  declareClass(has(Methods) && R.testChance(70) ? pickType(IsExtensible) : nullptr,
               MethodStyle::General);
}

/// Declares a base type, subclasses with different layouts, and an array type for their objects.
void Generator::declareHierarchy() {
  const Type *First = declareClass(nullptr, MethodStyle::Accessor);
  const Type *Base = HierarchyBase = First->Parent ? First->Parent : First;
  for (int64_t Count = R.pick<int64_t>({1, 1, 1, 2, 3}); Count > 0; --Count)
    declareClass(R.testChance(85) ? Base : R.pick(findConcreteClasses(Base)),
                 MethodStyle::Accessor);
  getArrayType(Base, Lengths[R.getInRange(0, 1)]);
}

const Type *Generator::declareClass(const Type *Parent, MethodStyle Style) {
  bool HasAccessors = Style == MethodStyle::Accessor;
  Type *T = P.addType({TypeKind::Class});
  Node Class = declareType(T);
  T->This = P.addSymbol({"this", SymbolKind::Constant, T});
  T->Parent = Parent;
  bool HasNewInterface = !T->Parent && has(Interfaces) && R.testChance(HasAccessors ? 75 : 40);
  if (HasNewInterface)
    T->Parent = declareInterface(T, Style);
  if (T->Parent) {
    T->Members = T->Parent->Members;
    T->Methods = T->Parent->Methods;
    T->ScalarCount = T->Parent->ScalarCount;
  }

  Scope Saved(Ctx);
  Ctx.Level = 1;
  Ctx.Class = T;
  // Sibling classes alternate integers and references at the same offsets.
  size_t Ordinal = HierarchyBase ? findConcreteClasses(HierarchyBase).size() : 0;
  int ArrayWeight = !HasAccessors ? 0 : Ordinal % 2 ? 100 : 1;
  for (int64_t Count = R.getInRange(1, 3); Count > 0; --Count) {
    const Type *FieldType = *R.choose<const Type *>({
        {9, [&] { return P.Int; }},
        {getWeight(Null, HasAccessors ? 1 : 2), [&] { return T; }},
        {HasAccessors ? 3 : 9, [&] { return pickFieldType(); }},
        {ArrayWeight, [&] { return getArrayType(P.Int, Lengths[0]); }},
    });
    T->Members.push_back(makeSymbol("x", SymbolKind::Field, FieldType));
    T->ScalarCount += FieldType == T ? 1 : FieldType->ScalarCount;
    Class.Children.push_back({NodeKind::Variable, nullptr, {}, T->Members.back()});
  }
  if (has(Methods))
    Class.Children.push_back(declareConstructor(T));
  Types.push_back(T);
  if (HasNewInterface) // The interface can be instantiated only once it has a class.
    Types.push_back(T->Parent);
  if (has(Methods)) {
    addVisibleSymbol(T->This);
    llvm::append_range(Ctx.Visible, T->Members);
    for (const Symbol *Inherited : T->Methods)
      if (R.testChance(HasAccessors ? 90 : 65))
        Class.Children.push_back(declareMethod(T, Inherited, Style));
    for (int64_t Count = T->Parent ? R.getInRange(0, 1) : R.getInRange(2, 3); Count > 0; --Count)
      Class.Children.push_back(declareMethod(T, nullptr, Style));
  }
  P.Root.Children.push_back(std::move(Class));
  return T;
}

Node Generator::declareConstructor(const Type *Class) {
  Scope Saved(Ctx);
  Ctx.Visible.clear();
  Ctx.AllowsEffects = false;
  Ctx.Level = 2;
  Type *Signature = P.addType({TypeKind::Routine});
  Signature->Members = {makeSymbol("p", SymbolKind::Constant, P.Int)};
  addVisibleSymbol(Signature->Members[0]);
  size_t Inherited = Class->Parent ? Class->Parent->Members.size() : 0;
  Node Body = collectBlock([&] {
    for (const Symbol *Field : llvm::drop_begin(Class->Members, Inherited))
      if (Field->Ty != Class)
        emitInitialization(makeField(makeName(Class->This), Field));
  });
  return {NodeKind::Function,
          nullptr,
          {Body},
          P.addSymbol({Class->Name, SymbolKind::Constructor, Signature})};
}

Node Generator::declareMethod(Type *Class, const Symbol *Overridden, MethodStyle Style) {
  Scope Saved(Ctx);
  Ctx.Level = 2;
  Symbol *Method = makeSymbol("m", SymbolKind::Routine, nullptr);
  bool IsAccessor = Style == MethodStyle::Accessor;
  Method->Ty = Overridden   ? makeSignature(Overridden->Ty)
               : IsAccessor ? makeAccessorSignature()
                            : makeSignature(nullptr);
  auto Define = [&] { return IsAccessor ? defineLeafRoutine(Method) : defineRoutine(Method); };
  Ctx.CalleeOrderLimit = (Overridden ? Overridden : Method)->Order;
  if (Overridden) {
    Method->Name = Overridden->Name;
    Method->Original = Overridden;
    return Define();
  }
  // Overloads differ in their number of parameters, so every call has one candidate.
  if (!Class->Methods.empty() && R.testChance(30)) {
    const std::string &Name = R.pick(Class->Methods)->Name;
    if (llvm::none_of(Class->Methods, [&](const Symbol *Other) {
          return Other->Name == Name && Other->Ty->Members.size() == Method->Ty->Members.size();
        }))
      Method->Name = Name;
  }
  Node Definition = Define();
  Class->Methods.push_back(Method);
  return Definition;
}

} // namespace mincc::smith
