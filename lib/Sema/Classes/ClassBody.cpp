// Checks a class of the user's program: conflicts between its members, and then each body.
#include "ClassBody.h"

#include "../Core/Function.h"
#include "../Core/Indexing.h"
#include "../Core/Notes.h"
#include "../Java/Java.h"
#include "ClassInfo.h"
#include "Constructors.h"
#include "Declare.h"
#include "Hierarchy.h"
#include "Members.h"
#include "OverrideRules.h"
#include "Overriding.h"

#include "mincc/Basic/CrashLocationScope.h"
#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema {

static bool areConflicting(Checker &C, const Decl *A, const Decl *B) {
  const auto *First = dyn_cast<FunctionDecl>(A), *Second = dyn_cast<FunctionDecl>(B);
  if (!First || !Second)
    return isa<ValueDecl>(A) == isa<ValueDecl>(B) && isa<ClassDecl>(A) == isa<ClassDecl>(B);
  return haveSameErasure(C, First, Second) ||
         (!First->TypeParameters.empty() &&
          java::haveSameSignature(C, First, Second, First->Class));
}

template <typename Members>
static void checkNotRedeclared(Checker &C, const Decl *Member, const Members &SameName) {
  for (const Decl *Earlier : SameName) {
    if (Earlier == Member)
      return;
    if (areConflicting(C, Earlier, Member))
      return reportRedeclared(C, {Member->Name, Member->Range}, Earlier);
  }
}

/// Checks a prototype against the definition of that name, preferably with the same parameters.
static void checkPrototype(Checker &C, ClassInfo *Class, const syntax::FunctionDecl *D) {
  MethodInfo *Prototype =
      makeMethod(C, Class, D->Name.Id, D->Name.Range, FunctionRole::Function, {});
  Prototype->Syntax = D;
  completeSignature(C, Prototype);
  const FunctionDecl *Definition = nullptr;
  auto Consider = [&](const auto &Members) {
    for (const Decl *Member : Members)
      if (isa<FunctionDecl>(Member) && Member->Name == Prototype->Name &&
          (!Definition || areConflicting(C, Member, Prototype)))
        Definition = cast<FunctionDecl>(Member);
  };
  Consider(Class->Members.lookup(Prototype->Name));
  Consider(Class->Constructors);
  C.recordUse(D->Name.Range, Definition);
  if (Definition)
    matchesPrototype(C, Definition, Prototype);
}

static void checkSignatures(Checker &C, ClassInfo *Class) {
  (void)getConstructors(C, Class); // Adds the implicit constructor.
  for (FunctionDecl *Method : Class->Methods)
    completeSignature(C, Method);
  SmallVector<Decl *> Named;
  for (const auto &[Name, SameName] : Class->Members)
    llvm::append_range(Named, SameName);
  llvm::sort(Named, [](const Decl *A, const Decl *B) { return A->Range.Begin < B->Range.Begin; });
  for (Decl *Member : Named) {
    checkNotRedeclared(C, Member, Class->Members.find(Member->Name)->second);
    if (auto *Field = dyn_cast<ValueDecl>(Member)) {
      completeField(C, Field);
      if (const syntax::VarDecl *D = C.Classes.Fields.lookup(Field).Syntax)
        java::enqueueVariableAnnotations(C, D, Field);
    }
  }
  for (const FunctionDecl *Constructor : Class->Constructors)
    checkNotRedeclared(C, Constructor, Class->Constructors);
  for (FunctionDecl *Method : Class->Methods)
    if (getInfo(Method)->Syntax)
      java::checkMethodDeclaration(C, getInfo(Method));
  for (const syntax::FunctionDecl *Prototype : Class->Prototypes)
    checkPrototype(C, Class, Prototype);
}

/// Reports a recursive constructor invocation through `this(...)`.
static void checkDelegation(Checker &C, ClassInfo *Class) {
  for (FunctionDecl *First : Class->Constructors) {
    FunctionDecl *Next = getInfo(First)->Delegate;
    for (size_t Remaining = Class->Constructors.size(); Next && Next != First && Remaining;
         --Remaining)
      Next = getInfo(Next)->Delegate;
    if (Next == First) {
      C.report(First->Range, diag::RecursiveConstructor, First);
      return;
    }
  }
}

void checkClass(Checker &C, ClassInfo *Class) {
  CrashLocationScope InCrashReport(Class->Range.Begin);
  completeHeader(C, Class);
  java::checkClassHeader(C, Class);
  auto InClass = C.enter(Class->Scope);
  checkSignatures(C, Class);
  if (C.Index)
    indexClass(C, Class);
  checkOverrides(C, Class);
  java::collectMissingCallbacks(C, Class);
  if (Class->Initializer)
    completeBody(C, Class->Initializer);
  if (Class->InstanceInitializer)
    completeBody(C, Class->InstanceInitializer);
  for (FunctionDecl *Method : Class->Methods)
    completeBody(C, Method);
  checkDelegation(C, Class);
  java::checkClassKindRules(C, Class);
  for (ClassInfo *Member : Class->MemberClasses)
    checkClass(C, Member);
}

} // namespace mincc::sema
