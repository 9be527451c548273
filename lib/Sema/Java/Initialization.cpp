// Collects the field initialisers and initialiser blocks of a class into one class initialiser and
// one instance initialiser (JLS 12.4, 12.5).
#include "Initialization.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/Members.h"
#include "../Core/Build.h"
#include "../Core/Declaration.h"
#include "../Core/Modifiers.h"
#include "../Core/Statement.h"
#include "Enum.h"
#include "Java.h"
#include "Statements/Jump.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

static bool isStaticMember(const ClassInfo *Class, const syntax::Modifiers *Mods) {
  return Class->isInterface() || (Mods && Mods->Keywords.has(Modifier::Static));
}

static ValueDecl *findField(const ClassInfo *Class, const syntax::VarDecl *D) {
  for (Decl *Member : Class->Members.lookup(D->Name.Id))
    if (Member->Range.Begin == D->Name.Range.Begin)
      return dyn_cast<ValueDecl>(Member);
  return nullptr;
}

static const Stmt *initializeField(Checker &C, ValueDecl *Field, const syntax::VarDecl *D) {
  bool IsConstant = getFieldConstant(C, Field) != nullptr;
  if (IsConstant && Field->isStatic() && C.isInLibrary())
    return nullptr;
  const Expr *Value = checkInitializer(C, D, Field->Type);
  if (auto *Global = dyn_cast<VarDecl>(Field))
    return IsConstant ? nullptr : makeStore(C, makePlace(C, Global, D->Name.Range), Value);
  const Expr *This = makeRead(C, C.Current->Function->This, D->Name.Range);
  return makeStore(C, makeField(C, This, cast<FieldDecl>(Field)), Value);
}

/// Returns the initialisers of the fields and the initialiser blocks, static or not, in their
/// order.
static const Stmt *makeInitializerBody(Checker &C, MethodInfo *Initializer) {
  ClassInfo *Class = C.Current->Class;
  SmallVector<const Stmt *> Body;
  if (Initializer->isStatic())
    createEnumConstants(C, Class, Body);
  for (const syntax::Stmt *Member : Class->Syntax->Members) {
    if (const auto *D = dyn_cast<syntax::VarDecl>(Member); D && D->Initializer) {
      C.Current->ForwardReferenceStart = D->Name.Range.Begin;
      ValueDecl *Field = findField(Class, D);
      if (Field && Field->isStatic() == Initializer->isStatic())
        if (const Stmt *Store = initializeField(C, Field, D))
          Body.push_back(Store);
    } else if (const auto *Block = dyn_cast<syntax::FunctionDecl>(Member)) {
      C.Current->ForwardReferenceStart = Block->Range.Begin;
      if (Block->Role == syntax::FunctionKind::Initializer &&
          isStaticMember(Class, Block->Mods) == Initializer->isStatic()) {
        checkModifiers(C, Block->Mods, {Modifier::Static});
        Body.push_back(checkStmt(C, Block->Body));
      }
    }
  }
  return makeBlock(C, Body);
}

void declareInitializers(Checker &C, ClassInfo *Class) {
  bool HasStatic = !Class->EnumConstants.empty(), HasInstance = false;
  for (const syntax::Stmt *Member : Class->Syntax->Members) {
    if (const auto *Field = dyn_cast<syntax::VarDecl>(Member)) {
      // A blank static final field needs an initialiser, where flow analysis reports it as
      // unassigned.
      bool IsFinal =
          Class->isInterface() || (Field->Mods && Field->Mods->Keywords.has(Modifier::Final));
      if (isStaticMember(Class, Field->Mods))
        HasStatic |= Field->Initializer || IsFinal;
      else
        HasInstance |= Field->Initializer != nullptr;
    } else if (const auto *Block = dyn_cast<syntax::FunctionDecl>(Member);
               Block && Block->Role == syntax::FunctionKind::Initializer) {
      (isStaticMember(Class, Block->Mods) ? HasStatic : HasInstance) = true;
    }
  }
  auto Make = [&](FunctionRole Role, ModifierSet Modifiers) {
    MethodInfo *Initializer = makeMethod(C, Class, Class->Name, Class->Range, Role, Modifiers);
    Initializer->MakeBody = makeInitializerBody;
    return Initializer;
  };
  if (HasStatic)
    Class->Initializer =
        Make(FunctionRole::ClassInitializer, {Modifier::Private, Modifier::Static});
  if (HasInstance)
    Class->InstanceInitializer = Make(FunctionRole::Constructor, {Modifier::Private});
}

const Stmt *callInstanceInitializer(Checker &C, ClassInfo *Class, const Expr *Object) {
  MethodInfo *Initializer = Class->InstanceInitializer;
  SmallVector<const Stmt *, 1> Steps(ArrayRef(Class->ConstructionFailures));
  if (!Initializer)
    return makeBlock(C, Steps);
  completeSignature(C, Initializer);
  Steps.push_back(makeSyntheticStmt<ExprStmt>(
      C, C.AST.makeExpr<CallExpr>(Object->Range, C.AST.VoidType, Initializer, Object, ExprList(),
                                  Dispatch::Direct, Object->Range.Begin, Initializer->Throws)));
  return Steps.size() == 1 ? Steps.front() : makeBlock(C, Steps);
}

bool checkReturnIsAllowed(Checker &C, SourceRange Range) {
  if (!checkStaysInExpression(C, nullptr, Range))
    return false;
  const Context &Ctx = *C.Current;
  if (!Ctx.Class || Ctx.isLambda())
    return true;
  const syntax::FunctionDecl *D = getInfo(Ctx.Function)->Syntax;
  if (D && D->Role != syntax::FunctionKind::CompactConstructor && !Ctx.IsEarlyConstruction)
    return true;
  C.report(Range, diag::MisplacedReturn);
  return false;
}

} // namespace mincc::sema::java
