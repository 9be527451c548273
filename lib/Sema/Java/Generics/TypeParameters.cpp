// Declares the type parameters of classes and methods, and resolves their bounds (JLS 4.4).
#include "../../Classes/ClassInfo.h"
#include "../../Classes/Declare.h"
#include "../../Core/Notes.h"
#include "../Java.h"
#include "../Packages.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

/// Creates the type variables that \p Ctx declares. resolveBounds completes them.
static ArrayRef<const VariableType *>
declareTypeParameters(Checker &C, Context *Ctx, ArrayRef<syntax::TypeParameter> Parameters) {
  SmallVector<const VariableType *, 4> Types;
  SmallVector<TypeAliasDecl *, 4> Names;
  for (const syntax::TypeParameter &Parameter : Parameters) {
    const syntax::Name &Name = Parameter.Name;
    for (const TypeAliasDecl *Earlier : Names)
      if (Earlier->Name == Name.Id)
        reportRedeclared(C, Name, Earlier);
    VariableType *T = C.AST.makeVariableType(Name.Id, Name.Range, VariableRole::Parameter);
    T->Upper = C.AST.ErrorType;
    Types.push_back(T);
    Names.push_back(C.AST.makeDecl<TypeAliasDecl>(Name.Id, Name.Range));
    Names.back()->Aliased = T;
    if (C.Index)
      C.Index->addEntry(Names.back(), nullptr);
  }
  Ctx->TypeParameters = C.AST.copy(Names);
  return C.AST.copy(Types);
}

static bool isBoundedBy(const Type *Bound, const VariableType *Variable) {
  for (const auto *Next = dyn_cast<VariableType>(Bound); Next;
       Next = dyn_cast<VariableType>(Next->Upper))
    if (Next == Variable)
      return true;
  return false;
}

void resolveBounds(Checker &C, ArrayRef<syntax::TypeParameter> Parameters) {
  for (auto [Parameter, Name] : llvm::zip(Parameters, C.Current->TypeParameters)) {
    // declareTypeParameters left the bound unset.
    auto *Variable = const_cast<VariableType *>(cast<VariableType>(Name->Aliased));
    Variable->Upper = getObjectType(C);
    if (Parameter.Bounds.empty())
      continue;
    const Type *Bound = resolveIntersection(C, Parameter.Bounds);
    if (isBoundedBy(Bound, Variable))
      C.report(Parameter.Name.Range, diag::CyclicInheritance, Name);
    else if (isa<ClassType, VariableType, IntersectionType>(Bound))
      Variable->Upper = Bound;
    else if (Bound->isError())
      Name->Aliased = Variable->Upper =
          Bound; // Its members are unknown, so its uses are not diagnosed.
    else
      C.report(Parameter.Bounds.front()->Range, diag::NotAClass, Bound);
  }
}

void declareMethodTypeParameters(Checker &C, MethodInfo *Method) {
  Method->TypeParameters = declareTypeParameters(C, Method->Scope, Method->Syntax->TypeParameters);
  resolveBounds(C, Method->Syntax->TypeParameters);
}

void declareGenericClassType(Checker &C, ClassInfo *Class) {
  for (const BoxedType &Box : C.Env.Boxes)
    if (Class->IsLibrary && Box.Class == Class->BinaryName)
      Class->Unboxed = Box.Primitive;

  ClassInfo *Outer =
      Class->NestingKind == Nesting::Member && !Class->isStatic() ? C.Current->Class : nullptr;
  SmallVector<const VariableType *, 4> Parameters;
  if (Outer)
    llvm::append_range(Parameters, Outer->TypeParameters);
  Class->OuterTypeParameterCount = Parameters.size();
  llvm::append_range(Parameters,
                     declareTypeParameters(C, Class->Header, Class->Syntax->TypeParameters));
  Class->TypeParameters = C.AST.copy(Parameters);
  Class->Type = C.AST.getClassType(Class, SmallVector<const Type *, 4>(ArrayRef(Parameters)));
  if (Outer)
    Class->OuterField = addSyntheticField(C, Class, C.name("this"), Outer->Type);
}

} // namespace mincc::sema::java
