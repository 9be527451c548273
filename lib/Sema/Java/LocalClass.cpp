// Declares and checks local classes, anonymous classes and the classes of lambdas (JLS 14.3,
// 15.9.5).
#include "LocalClass.h"

#include "../Classes/Access.h"
#include "../Classes/ClassBody.h"
#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/New.h"
#include "../Classes/Overriding.h"
#include "../Classes/Unresolved.h"
#include "../Core/Build.h"
#include "../Core/Declaration.h"
#include "../Core/Indexing.h"
#include "../Core/Notes.h"
#include "Capture.h"
#include "Java.h"
#include "Packages.h"
#include "State.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/SetVector.h"

namespace mincc::sema::java {

void checkLocalClassBody(Checker &C, ClassInfo *Class) {
  Class->AwaitingCaptures.emplace();
  checkClass(C, Class);
  for (const std::function<void()> &Resume : *Class->AwaitingCaptures)
    Resume();
  Class->AwaitingCaptures.reset();
}

const Stmt *checkLocalClass(Checker &C, const syntax::ClassDecl *D) {
  ClassInfo *Class = declareClass(C, D, Nesting::Local);
  if (const Decl *Earlier = findLocal(C, Class->Name, NameSpace::Type))
    reportRedeclared(C, D->Name, Earlier);
  if (C.Index)
    indexDeclaration(C, Class);
  if (Class->Name)
    C.Scopes.declare(Class, NameSpace::Type, C.Current);
  checkLocalClassBody(C, Class);
  // Each captured variable must be definitely assigned here, even if the class is never
  // instantiated.
  SmallVector<const Stmt *, 4> Reads;
  for (const FieldValue &Capture : readCaptures(C, Class, D->Name.Range))
    Reads.push_back(makeSyntheticStmt<ExprStmt>(C, Capture.Value));
  return C.AST.makeStmt<BlockStmt>(D->Range, C.AST.copy(Reads));
}

constexpr StringRef LambdaSeparator = "$$Lambda$";

MethodInfo *makeLambdaMethod(Checker &C, Identifier Name, SourceRange Range) {
  ClassInfo *Class = makeClass(C, {{}, Range}, Nesting::Local);
  Class->BinaryName = makeBinaryName(C, {}, Nesting::Local, LambdaSeparator);
  Class->Type = C.AST.getClassType(Class);
  Class->Super = getObjectType(C);
  Class->HeaderState = CompletionState::Done;
  // The body sees the names around it, and none of its own class.
  Class->Scope = C.Current;
  MethodInfo *Method = makeMethod(C, Class, Name, Range, FunctionRole::Lambda, {Modifier::Public});
  Method->SignatureState = Method->BodyState = CompletionState::Done;
  addMember(Class, Method);
  return Method;
}

/// Returns the part of a lambda's name that identifies the method or initialiser \p Enclosing.
static StringRef getEnclosingName(const Context *Enclosing) {
  const FunctionDecl *Function = Enclosing->Function;
  if (Function && Function->Role == FunctionRole::Function)
    return Function->Name.str();
  return Enclosing->IsStatic ? "static" : "new";
}

void nameLambdaClass(Checker &C, ClassInfo *Class) {
  // javac numbers serializable lambdas separately, after a hash code that is not reproduced.
  bool IsSerializable = isSubclass(C, Class, getKnownClass(C, KnownClass::Serializable));
  std::string Prefix =
      (C.Current->Class->BinaryName + LambdaSeparator + getEnclosingName(C.Current->skipLambdas()) +
       (IsSerializable ? "$serializable$" : "$"))
          .str();
  // Inference finishes lambdas out of source order, and may repeat one that it checked
  // speculatively.
  auto &Siblings = C.JavaState.LambdaClasses[C.name(Prefix)];
  auto GetOffset = [](const ClassDecl *Lambda) { return Lambda->Range.Begin.Offset; };
  auto *Position = std::ranges::lower_bound(Siblings, GetOffset(Class), {}, GetOffset);
  if (Position != Siblings.end() && GetOffset(*Position) == GetOffset(Class))
    *Position = Class;
  else
    Position = Siblings.insert(Position, Class);
  for (size_t Index = Position - Siblings.begin(); Index != Siblings.size(); ++Index)
    Siblings[Index]->BinaryName = C.name(Prefix + std::to_string(Index)).str();
}

/// Returns true if \p Test holds for \p T or a nested type argument, element type or wildcard
/// bound.
static bool anyPart(const Type *T, llvm::function_ref<bool(const Type *)> Test) {
  llvm::SmallSetVector<const Type *, 8> Parts;
  Parts.insert(T);
  for (size_t Index = 0; Index != Parts.size(); ++Index) {
    const Type *Part = Parts[Index];
    if (const auto *Class = dyn_cast<ClassType>(Part))
      Parts.insert_range(Class->Arguments);
    else if (const auto *Array = dyn_cast<ArrayType>(Part))
      Parts.insert(Array->Element);
    else if (const auto *Wildcard = dyn_cast<WildcardType>(Part); Wildcard && Wildcard->Bound)
      Parts.insert(Wildcard->Bound);
  }
  return llvm::any_of(Parts, Test);
}

/// JLS 15.9.3: the supertype of an anonymous class must be denotable and accessible.
static void checkInferredSupertype(Checker &C, const ClassType *Super, SourceRange Range) {
  auto IsNotDenotable = [](const Type *Part) {
    const auto *Variable = dyn_cast<VariableType>(Part);
    return Variable ? Variable->Role == VariableRole::Capture : isa<IntersectionType>(Part);
  };
  if (anyPart(Super, IsNotDenotable))
    C.report(Range, diag::SupertypeNotDenotable, Super);
  else
    anyPart(Super, [&](const Type *Part) {
      return Part != Super && isa<ClassType>(Part) && !checkTypeAccess(C, Part, Range);
    });
}

/// JLS 15.9.5: after `<>`, each non-private method must override one, which catches an unexpected
/// inferred supertype.
static void checkDiamondMethods(Checker &C, ClassInfo *Class) {
  for (FunctionDecl *Method : Class->Methods)
    if (!Method->isPrivate() && !Class->IsInvalid && !overridesAny(C, Method) &&

        !diagnoseUnresolvedMember(C, Class->Type, {Method->Name, Method->Range},
                                  NameSpace::Function))
      C.report(Method->Range, diag::DiamondOverridesNothing, Method);
}

ClassInfo *declareAnonymousClass(const ObjectBuilder &Builder, const ClassType *Super) {
  Checker &C = Builder.C;
  // With a diamond, this runs only after inference, when the original scope may be closed.
  Scope Restored(C.Scopes);
  C.Scopes.restore(Builder.ScopeTop);
  ClassInfo *Class = declareClass(C, Builder.Body, Nesting::Local);
  completeHeader(C, Super->Class);
  if (Super->Class->isInterface())
    Class->Interfaces = C.AST.list({Super});
  else
    Class->Super = Super;
  if (Builder.IsDiamond || Builder.Outer)
    checkInferredSupertype(C, Super, Builder.Range);
  checkLocalClassBody(C, Class);
  if (Builder.IsDiamond)
    checkDiamondMethods(C, Class);
  return Class;
}

const Expr *initializeNestedObject(const ObjectBuilder &Builder, NewExpr *New, ClassInfo *Named) {
  Checker &C = Builder.C;
  ClassInfo *Class = getInfo(New->Class);
  auto AddCaptures = [&C, New](ArrayRef<FieldValue> Values) {
    New->Captures =
        C.AST.copy(llvm::to_vector<4>(llvm::concat<const FieldValue>(Values, New->Captures)));
  };
  if (Builder.Body)
    AddCaptures(readCaptures(C, Class, Builder.Range));
  bindSyntheticFields(C, Named, Builder.Outer, Builder.Range, AddCaptures);
  if (!Builder.Body || (!Class->InstanceInitializer && Class->ConstructionFailures.empty()))
    return New;
  SmallVector<const Stmt *, 2> Steps;
  const Expr *Object = materializeTemporary(C, New, Steps);
  Steps.push_back(callInstanceInitializer(C, Class, Object));
  return makeSequence(C, makeBlock(C, Steps), Object);
}

} // namespace mincc::sema::java
