// Default constructors, and the invocation of one constructor by another (JLS 8.8).
#include "Constructors.h"

#include "../Core/Build.h"
#include "../Core/Expression.h"
#include "../Core/Invocation.h"
#include "../Core/Operand.h"
#include "../Core/Overload.h"
#include "../Core/Statement.h"
#include "../Java/Java.h"
#include "ClassInfo.h"
#include "Declare.h"
#include "Members.h"
#include "New.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

static void addDefaultConstructor(Checker &C, ClassInfo *Class) {
  ModifierSet Access;
  for (Modifier M : {Modifier::Public, Modifier::Protected, Modifier::Private})
    if (Class->Modifiers.has(M))
      Access.add(M);
  MethodInfo *Default =
      makeMethod(C, Class, Class->Name, Class->Range, FunctionRole::Constructor, Access);
  // An interface's constructor exists only to infer the type arguments of `new I<>() {...}`.
  if (Class->isInterface()) {
    Class->Constructors.push_back(Default);
    return;
  }
  Default->MakeBody = [](Checker &C, MethodInfo *Self) {
    return checkConstructorBody(C, {}, Self->Range);
  };
  addMember(Class, Default);
}

static void completeConstructors(Checker &C, ClassInfo *Class) {
  for (FunctionDecl *Constructor : Class->Constructors)
    completeSignature(C, Constructor);
  if (Class->TagKind == ClassKind::Record)
    java::addCanonicalConstructor(C, Class);
  // An anonymous class has no constructor: its `new` expression calls the superclass's.
  else if (Class->Constructors.empty() && Class->Name)
    addDefaultConstructor(C, Class);
}

ArrayRef<FunctionDecl *> getConstructors(Checker &C, ClassDecl *Declaration) {
  ClassInfo *Class = getInfo(Declaration);
  if (!std::exchange(Class->HasAllConstructors, true))
    completeConstructors(C, Class);
  java::declareMissingMembers(C, Class, Class->Name, NameSpace::Function);
  ArrayRef<FunctionDecl *> All = Class->Constructors;
  return java::seesMissingDecls(C) ? All : All.take_until(std::mem_fn(&Decl::IsMissing));
}

static const syntax::CallExpr *asConstructorCall(const syntax::Stmt *S) {
  const auto *Statement = dyn_cast<syntax::ExprStmt>(S);
  const auto *Call = Statement ? dyn_cast<syntax::CallExpr>(Statement->Value) : nullptr;
  return Call && isa<syntax::ThisExpr, syntax::SuperExpr>(Call->Callee) ? Call : nullptr;
}

static const Stmt *callConstructorOnThis(Checker &C, CallSite &Site, const ClassType *Class) {
  MethodInfo *Caller = getInfo(C.Current->Function);
  Site.Owner = Class;
  Site.Name.Id = Class->Class->Name;
  Operand Call = callConstructor(C, Site, true, [&](const Signature &Callee, ExprList Arguments) {
    if (Callee.Function->Class == Caller->Class)
      Caller->Delegate = Callee.Function;
    return C.AST.makeExpr<CallExpr>(Site.Range, C.AST.VoidType, Callee.Function,
                                    makeRead(C, Caller->This, Site.Name.Range), Arguments,
                                    Dispatch::Direct, Site.Range.Begin, C.AST.copy(Callee.Throws));
  });
  return C.AST.makeStmt<ExprStmt>(Site.Range, completeOperand(C, Call));
}

static const Stmt *callSuperclass(Checker &C, CallSite &Site, const syntax::SuperExpr *Syntax) {
  ClassInfo *Class = C.Current->Class;
  if (Syntax && (Class->TagKind != ClassKind::Class || !Class->Super)) {
    if (!Class->IsInvalid)
      C.report(Syntax->Range, diag::NoSuperclass, Class);
    return makeSyntheticStmt<ExprStmt>(C, recoverFromInvalidCall(C, Site));
  }
  // The constructor of `Object` is empty, and createEnumConstants sets the fields of `Enum`.
  if (!Class->Super || Class->TagKind != ClassKind::Class || Class->IsInvalid ||
      (Site.ArgumentSyntax.empty() && java::isKnownClass(C, Class->Super, KnownClass::Object)))
    return Class->IsInvalid ? makeSyntheticStmt<ExprStmt>(C, recoverFromInvalidCall(C, Site))
                            : makeBlock(C, {});
  const Stmt *Stores =
      java::storeSuperclassCaptures(C, Syntax ? Syntax->Outer : nullptr, Site.Range);
  unsigned ErrorsBefore = C.Diags.getErrorCount();
  const Stmt *Call = callConstructorOnThis(C, Site, Class->Super);
  if (!Syntax && C.Diags.getErrorCount() != ErrorsBefore)
    C.Diags.getLast()->note(Site.Range, diag::ImplicitSuperCall);
  return makeBlock(C, {Stores, Call});
}

const Stmt *checkConstructorBody(Checker &C, syntax::List<syntax::Stmt> Body, SourceRange Range) {
  MethodInfo *Constructor = getInfo(C.Current->Function);
  size_t Position = llvm::find_if(Body, asConstructorCall) - Body.begin();
  const syntax::CallExpr *Call =
      Position < Body.size() ? asConstructorCall(Body[Position]) : nullptr;
  SourceRange Start{Range.Begin, Range.Begin + 1};
  CallSite Site{.Range = Call ? Call->Range : Start,
                .Name = {{}, Call ? Call->Callee->Range : Start}};
  SmallVector<const Stmt *, 4> Parts;

  C.Current->IsEarlyConstruction = true;
  if (Call) {
    Parts.push_back(checkStatements(C, Body.take_front(Position), {}));
    Site.ArgumentSyntax = Call->Arguments;
    Site.TypeArguments = java::resolveTypeArguments(C, Call->TypeArguments);
    Body = Body.drop_front(Position + 1);
  }
  if (Call && isa<syntax::ThisExpr>(Call->Callee)) {
    Parts.push_back(callConstructorOnThis(C, Site, Constructor->Class->Type));
  } else {
    Parts.push_back(
        callSuperclass(C, Site, Call ? cast<syntax::SuperExpr>(Call->Callee) : nullptr));
    Parts.push_back(
        java::callInstanceInitializer(C, C.Current->Class, makeRead(C, Constructor->This, Start)));
  }
  C.Current->IsEarlyConstruction = false;

  Parts.push_back(checkStatements(C, Body, {}));
  if (Constructor->Syntax && Constructor->Syntax->Role == syntax::FunctionKind::CompactConstructor)
    Parts.push_back(java::storeComponents(C, Constructor->Range));
  return C.AST.makeStmt<BlockStmt>(Range, C.AST.copy(Parts));
}

} // namespace mincc::sema
