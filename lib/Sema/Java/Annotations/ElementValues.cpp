// Checks the element values of an annotation (JLS 9.7.1).
#include "../../Classes/ClassInfo.h"
#include "../../Classes/FieldAccess.h"
#include "../../Classes/MemberLookup.h"
#include "../../Core/Expression.h"
#include "../../Core/ResolveType.h"
#include "../ConstantFolding.h"
#include "../Generics/Types.h"
#include "../Java.h"
#include "AnnotationTable.h"

#include "mincc/Sema/AnnotationDiagnostics.h"
#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

/// Returns true if \p E, the checked form of \p Syntax, is a constant expression or names an enum
/// constant.
static bool isElementConstant(const syntax::Expr *Syntax, const Expr *E) {
  if (isa<StringExpr, ErrorExpr>(E) || (isa<ConstantExpr>(E) && E->Type->isPrimitive()))
    return true;
  const auto *Load = dyn_cast<LoadExpr>(E);
  const VarDecl *Variable = Load ? getRootVariable(Load->Place) : nullptr;
  return Variable && Variable->Class && getLastIdentifier(Syntax) &&
         llvm::is_contained(getInfo(Variable->Class)->EnumConstants, Variable);
}

void checkElementValue(Checker &C, const syntax::Expr *E, const Type *Expected) {
  if (Expected->isError() || isa<syntax::ErrorExpr>(E))
    return;
  const auto *Call = dyn_cast<syntax::CallExpr>(E);
  if (const auto *Array = dyn_cast<ArrayType>(Expected)) {
    const auto *List = dyn_cast<syntax::ArrayInitializerExpr>(E);
    for (const syntax::Expr *Element : List ? List->Elements : ArrayRef(E))
      checkElementValue(C, Element, Array->Element);
  } else if (const auto *Name = Call ? dyn_cast<syntax::TypeExpr>(Call->Callee) : nullptr) {
    ClassInfo *Nested = checkAnnotation(C, {cast<syntax::NamedType>(Name->Named), Call->Arguments});
    if (Nested && !isSameType(C, Nested->Type, Expected))
      C.report(E->Range, diag::AnnotationElementType, Nested->Type, Expected);
  } else if (const auto *Literal = dyn_cast<syntax::ClassLiteralExpr>(E)) {
    checkExprAs(C, E, Expected, diag::AnnotationElementType);
    SpeculativeCheckScope AlreadyReported(C, E->Range);
    const Type *Named = resolveType(C, Literal->Named);
    getAnnotationTable(C).ResolvedTypes[Literal->Named] = Named;
  } else {
    const Expr *Value =
        mayBeConstant(E) ? checkExprAs(C, E, Expected, diag::AnnotationElementType) : nullptr;
    if (Value && isElementConstant(E, Value))
      getAnnotationTable(C).Constants[E] = Value;
    else
      C.report(E->Range, diag::ElementNotConstant);
  }
}

static void checkValues(Checker &C, ClassInfo *Interface, const syntax::Annotation &Annotation) {
  llvm::SmallDenseMap<Identifier, SourceRange> Seen;
  for (const syntax::Expr *Value : Annotation.Values) {
    if (isa<syntax::ErrorExpr>(Value))
      return;
    syntax::Name Name{C.name("value"), Value->Range};
    if (const auto *Pair = dyn_cast<syntax::AssignExpr>(Value)) {
      Name = {cast<syntax::NameExpr>(Pair->Target)->Id, Pair->Target->Range};
      Value = Pair->Value;
    }
    ArrayRef<FunctionDecl *> Elements = findMethods(C, Interface, Name.Id);
    if (Elements.empty() || Elements.front()->Class != Interface)
      return reportUnresolvedMember(C, Interface->Type, Name, diag::NoSuchMember,
                                    NameSpace::Function);
    C.recordUse(Name.Range, Elements.front());
    if (auto [First, IsNew] = Seen.try_emplace(Name.Id, Name.Range); !IsNew)
      C.report(Name.Range, diag::RepeatedAggregateField, Name.Id)
          .note(First->second, diag::FirstSpecifiedHere);
    checkElementValue(C, Value, Elements.front()->Result);
  }
  for (FunctionDecl *Element : Interface->Methods)
    if (!Seen.contains(Element->Name) && !getInfo(Element)->Syntax->Value && !Interface->IsInvalid)
      C.report(Annotation.Class->Range, diag::MissingElement, Element->Name);
}

/// JLS 9.6.4.1: `@Target` lists each constant at most once.
static void checkTargetsAreDistinct(Checker &C, const syntax::Annotation &Target) {
  llvm::SmallDenseSet<Identifier> Seen;
  for (const syntax::Expr *Value : getSingleElementValues(Target))
    if (Identifier Name = getLastIdentifier(Value); Name && !Seen.insert(Name).second)
      C.report(Value->Range, diag::RepeatedTarget, Name);
}

ClassInfo *checkAnnotation(Checker &C, const syntax::Annotation &Annotation) {
  const Type *T = resolveType(C, Annotation.Class);
  getAnnotationTable(C).ResolvedTypes[Annotation.Class] = T;
  ClassInfo *Interface = asAnnotationInterface(T);
  if (Interface)
    checkValues(C, Interface, Annotation);
  else if (!T->isError())
    C.report(Annotation.Class->Range, diag::NotAnAnnotation, T);
  if (isKnownClass(C, T, KnownClass::Target))
    checkTargetsAreDistinct(C, Annotation);
  return Interface;
}

} // namespace mincc::sema::java
