// The implicit members of record classes, and the rules for explicit ones (JLS 8.10).
#include "Record.h"

#include "../Classes/Access.h"
#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Members.h"
#include "../Core/Build.h"
#include "../Core/Modifiers.h"
#include "../Core/Operator.h"
#include "Boxing.h"
#include "Concatenation.h"
#include "Generics/Types.h"
#include "Java.h"
#include "Members.h"
#include "MethodCall.h"
#include "Packages.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mincc::sema::java {

static ArrayRef<FieldDecl *> getComponents(Checker &C, ClassDecl *Class) {
  ArrayRef<FieldDecl *> Components =
      ArrayRef(Class->Fields).take_front(getInfo(Class)->Syntax->Components.size());
  for (FieldDecl *Component : Components)
    completeField(C, Component);
  return Components;
}

static FieldDecl *getComponentOf(Checker &C, const MethodInfo *Accessor) {
  return *llvm::find_if(getComponents(C, Accessor->Class),
                        [&](const FieldDecl *Field) { return Field->Name == Accessor->Name; });
}

static const Expr *readComponent(Checker &C, const MethodInfo *Self, const FieldDecl *Component) {
  return makeLoad(C, makeField(C, makeRead(C, Self->This, Self->Range), Component));
}

static const Expr *applyOperator(Checker &C, StringRef Spelling, const Expr *Left,
                                 const Expr *Right) {
  return applyBinary(C, {C.name(Spelling), Left->Range}, Left, Right, Left->Range);
}

/// Returns the class whose static methods hash and compare values of type \p T.
static ClassDecl *getHelperClass(Checker &C, const Type *T) {
  const auto *Box = T->isPrimitive() ? cast<ClassType>(getBoxedType(C, T)) : nullptr;
  return Box ? Box->Class : getKnownClass(C, KnownClass::Objects);
}

static const Stmt *makeToString(Checker &C, MethodInfo *Self) {
  const Expr *Text = makeString(C, (Self->Class->Name.str() + "[").str(), Self->Range);
  for (const FieldDecl *Component : getComponents(C, Self->Class)) {
    std::string Label = ((Component->Index ? ", " : "") + Component->Name.str() + "=").str();
    Text = applyOperator(C, "+", applyOperator(C, "+", Text, makeString(C, Label, Self->Range)),
                         readComponent(C, Self, Component));
  }
  return makeSyntheticStmt<ReturnStmt>(
      C, applyOperator(C, "+", Text, makeString(C, "]", Self->Range)));
}

static const Stmt *makeHashCode(Checker &C, MethodInfo *Self) {
  const Expr *Hash = makeConstant(C, C.Integer, 0, Self->Range);
  for (const FieldDecl *Component : getComponents(C, Self->Class))
    Hash = applyOperator(C, "+",
                         applyOperator(C, "*", Hash, makeConstant(C, C.Integer, 31, Self->Range)),
                         invokeStatic(C, getHelperClass(C, Component->Type), "hashCode",
                                      readComponent(C, Self, Component), Self->Range));
  return makeSyntheticStmt<ReturnStmt>(C, Hash);
}

static const Expr *compareComponents(Checker &C, const Expr *Left, const Expr *Other) {
  ClassDecl *Helper = getHelperClass(C, Left->Type);
  if (Left->Type->isReference())
    return invokeStatic(C, Helper, "equals", {Left, Other}, Left->Range);
  if (Left->Type->Kind != TypeKind::Float)
    return applyOperator(C, "==", Left, Other);
  return applyOperator(C, "==", invokeStatic(C, Helper, "compare", {Left, Other}, Left->Range),
                       makeConstant(C, C.Integer, 0, Left->Range));
}

static const Stmt *makeEquals(Checker &C, MethodInfo *Self) {
  const Expr *Other = makeRead(C, Self->Parameters.front(), Self->Range);
  const Expr *Same =
      C.AST.makeExpr<InstanceOfExpr>(Self->Range, C.Boolean, Other, C.AST.erase(Self->Class->Type));
  Other = makeConversion(C, Conversion::NoOp, Other, Self->Class->Type);
  for (const FieldDecl *Component : getComponents(C, Self->Class))
    Same = applyOperator(C, "&&", Same,
                         compareComponents(C, readComponent(C, Self, Component),
                                           makeLoad(C, makeField(C, Other, Component))));
  return makeSyntheticStmt<ReturnStmt>(C, Same);
}

void declareRecordFields(Checker &C, ClassInfo *Class) {
  for (const syntax::VarDecl *Component : Class->Syntax->Components)
    declareField(C, Class, Component, {Modifier::Private, Modifier::Final});
}

/// Returns true if \p Class declares the method \p Name with \p Count parameters: none, or one of
/// type `Object`.
static bool declaresMethod(Checker &C, const ClassInfo *Class, Identifier Name, size_t Count) {
  return llvm::any_of(Class->Members.lookup(Name), [&](Decl *Member) {
    auto *Method = dyn_cast<FunctionDecl>(Member);
    const syntax::FunctionDecl *D = Method ? getInfo(Method)->Syntax : nullptr;
    if (!D || D->Parameters.size() != Count)
      return Method && !D;
    const auto *T = Count ? dyn_cast<syntax::NamedType>(D->Parameters.front()->Type) : nullptr;
    return !Count || (T && T->Name.Id == getObjectType(C)->Class->Name);
  });
}

void declareRecordMethods(Checker &C, ClassInfo *Class) {
  auto Add = [&](const syntax::Name &Name, size_t Count, auto MakeSignature, auto MakeBody) {
    if (Name.Id && !declaresMethod(C, Class, Name.Id, Count))
      addImplicitMethod(C, Class, Name, {Modifier::Public}, MakeSignature, MakeBody);
  };
  for (const syntax::VarDecl *Component : Class->Syntax->Components)
    // Such a name is reported later. The test loads Object, which the library may yet declare.
    if (Class->IsLibrary || !isObjectMethodName(C, Component->Name.Id))
      Add(
          Component->Name, 0,
          [](Checker &C, MethodInfo *Self) { Self->Result = getComponentOf(C, Self)->Type; },
          [](Checker &C, MethodInfo *Self) -> const Stmt * {
            return makeSyntheticStmt<ReturnStmt>(C,
                                                 readComponent(C, Self, getComponentOf(C, Self)));
          });
  Add(
      {C.name("toString"), Class->Range}, 0,
      [](Checker &C, MethodInfo *Self) { Self->Result = getKnownType(C, KnownClass::String); },
      makeToString);
  Add(
      {C.name("hashCode"), Class->Range}, 0,
      [](Checker &C, MethodInfo *Self) { Self->Result = C.Integer; }, makeHashCode);
  Add(
      {C.name("equals"), Class->Range}, 1,
      [](Checker &C, MethodInfo *Self) { setSignature(C, Self, {getObjectType(C)}, C.Boolean); },
      makeEquals);
}

static bool isCanonical(Checker &C, const FunctionDecl *Constructor) {
  return std::ranges::equal(Constructor->Parameters, getComponents(C, Constructor->Class),
                            [&](const VarDecl *Parameter, const FieldDecl *Component) {
                              return C.AST.erase(Parameter->Type) == C.AST.erase(Component->Type);
                            });
}

void addCanonicalConstructor(Checker &C, ClassInfo *Class) {
  if (llvm::any_of(Class->Constructors, [&](const FunctionDecl *D) { return isCanonical(C, D); }))
    return;
  MethodInfo *Canonical = makeMethod(C, Class, Class->Name, Class->Range, FunctionRole::Constructor,
                                     {Modifier::Public});
  setSignature(C, Canonical,
               llvm::map_to_vector<4>(getComponents(C, Class), std::mem_fn(&FieldDecl::Type)),
               C.AST.VoidType);
  for (auto [Parameter, Component] : llvm::zip(Canonical->Parameters, getComponents(C, Class)))
    Parameter->Name = Component->Name; // For the dumps and the debugger.
  syntax::List<syntax::VarDecl> Components = Class->Syntax->Components;
  Canonical->IsVariadic = !Components.empty() && Components.back()->IsVariadic;
  Canonical->MakeBody = [](Checker &C, MethodInfo *Self) {
    return storeComponents(C, Self->Range);
  };
  addMember(Class, Canonical);
}

const Stmt *storeComponents(Checker &C, SourceRange Range) {
  const FunctionDecl *Self = C.Current->Function;
  SmallVector<const Stmt *, 4> Stores;
  for (auto [Component, Parameter] : llvm::zip(getComponents(C, Self->Class), Self->Parameters))
    Stores.push_back(makeStore(C, makeField(C, makeRead(C, Self->This, Range), Component),
                               makeRead(C, Parameter, Range)));
  return makeBlock(C, Stores);
}

/// JLS 8.10.4: an explicit canonical constructor must have the signature of the implicit one.
static void checkCanonical(Checker &C, ClassInfo *Class, MethodInfo *Constructor) {
  if (getAccessRank(Constructor) < getAccessRank(Class) || !Constructor->Throws.empty() ||
      !Constructor->TypeParameters.empty())
    C.report(Constructor->Range, diag::CanonicalConstructor);
  for (auto [Syntax, Parameter, Component, Field] :
       llvm::zip(Constructor->Syntax->Parameters, Constructor->Parameters,
                 Class->Syntax->Components, Class->Fields))
    if (Parameter->Name != Field->Name || Parameter->Type != Field->Type ||
        Syntax->IsVariadic != Component->IsVariadic)
      C.report(Syntax->Range, diag::CanonicalParameter, Field->Name);
}

static void checkComponent(Checker &C, ClassInfo *Class, const FieldDecl *Component) {
  checkModifiers(C, Class->Syntax->Components[Component->Index]->Mods, {});
  if (isObjectMethodName(C, Component->Name)) {
    C.report(Component->Range, diag::ReservedComponent, Component->Name);
    return;
  }
  for (const FunctionDecl *Method : findMethods(C, Class, Component->Name))
    if (Method->Parameters.empty() && Method->Class == Class &&
        (!isSameType(C, Method->Result, Component->Type) || Method->isStatic() ||
         !Method->Modifiers.has(Modifier::Public) || !Method->Throws.empty() ||
         !Method->TypeParameters.empty()))
      C.report(Method->Range, diag::RecordAccessor, Method, Component->Type);
}

void checkRecordMembers(Checker &C, ClassInfo *Class) {
  ArrayRef<FieldDecl *> Components = getComponents(C, Class);
  for (const FieldDecl *Extra : ArrayRef(Class->Fields).drop_front(Components.size()))
    C.report(Extra->Range, diag::RecordField);
  for (const FieldDecl *Component : Components)
    checkComponent(C, Class, Component);
  for (FunctionDecl *Declared : Class->Constructors) {
    MethodInfo *Constructor = getInfo(Declared);
    if (!Constructor->Syntax || Constructor->BodyState != CompletionState::Done || Class->IsInvalid)
      continue;
    if (isCanonical(C, Constructor))
      checkCanonical(C, Class, Constructor);
    else if (!Constructor->Delegate)
      C.report(Constructor->Range, diag::RecordConstructor);
  }
}

void indexRecordComponent(Checker &C, ClassInfo *Record, const FieldDecl *Component) {
  auto GetType = std::mem_fn(&ValueDecl::Type);
  for (const FunctionDecl *Method : Record->Methods) {
    if (Method->Name == Component->Name && Method->Parameters.empty())
      C.recordRelatedDecls(Method, Component);
    if (Method->Role == FunctionRole::Constructor &&
        std::ranges::equal(Method->Parameters, Record->Fields, {}, GetType, GetType))
      C.recordRelatedDecls(Method->Parameters[Component->Index], Component);
  }
}

} // namespace mincc::sema::java
