// Refuses the execution of a missing declaration. Each missing function gets a body that fails, and
// whatever else is missing is represented by a call of a synthetic one, a stub. After reachability
// analysis, each that a chain of calls from `main` reaches is diagnosed.
#include "mincc/Sema/Unsupported.h"

#include "../Classes/Declare.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/Members.h"
#include "../Classes/Overriding.h"
#include "../Core/Build.h"
#include "../Core/Notes.h"
#include "Concatenation.h"
#include "Java.h"
#include "MethodCall.h"
#include "Packages.h"
#include "State.h"

#include "mincc/Analysis/CallChains.h"
#include "mincc/Sema/ClassDiagnostics.h"
#include "mincc/Sema/ForeignDiagnostics.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSet.h"

namespace mincc {

/// Returns true if a use of \p Member needs an instance of a missing class, which cannot exist.
static bool needsMissingInstance(const Decl *Member) {
  const auto *Method = dyn_cast<FunctionDecl>(Member);
  return Member->Class->IsMissing && !Member->Class->isInterface() && !Member->isStatic() &&
         !(Method && Method->Role == FunctionRole::Constructor);
}

std::string describeMissingDecl(const Decl *Missing) {
  using sema::java::getCanonicalName;
  if (const auto *Class = dyn_cast<ClassDecl>(Missing))
    return (Class->isInterface() ? "the interface '" : "the class '") + getCanonicalName(Class) +
           "'";
  const ClassDecl *Owner = Missing->Class;
  if (Owner->IsMissing && (!Owner->isInterface() || Missing->isStatic()))
    return describeMissingDecl(Owner);
  const auto *Method = dyn_cast<FunctionDecl>(Missing);
  std::string Qualifier = getCanonicalName(Owner);
  if (!Method)
    return "the field '" + Qualifier + "." + Missing->Name.str().str() + "'";
  if (Method->Role == FunctionRole::Constructor)
    return "the constructor '" + Qualifier + toString(Method).substr(Method->Name.str().size()) +
           "'";
  return (Owner->IsLibrary ? "the method '" : "the native method '") + Qualifier + "." +
         toString(Method) + "'";
}

namespace sema::java {

/// Returns the declaration that the missing \p Function represents.
static const Decl *getMissingDecl(const Checker &C, const FunctionDecl *Function) {
  return C.JavaState.StubTargets.lookup_or(Function, Function);
}

const Stmt *makeUnsupportedBody(Checker &C, FunctionDecl *Method) {
  Method->Hint = CodeHint::Cold;
  const Expr *Feature =
      makeString(C, describeMissingDecl(getMissingDecl(C, Method)), Method->Range);
  return makeSyntheticStmt<ExprStmt>(
      C,
      invokeSupport(C, C.JavaState.Options.DefersUnsupported ? "throwUnsupported" : "unsupported",
                    Feature, Method->Range));
}

static MethodInfo *makeStub(Checker &C, const Decl *Missing, ModifierSet Modifiers) {
  MethodInfo *Stub = makeMethod(C, getInfo(Missing->Class), Missing->Name, Missing->Range,
                                FunctionRole::Synthetic, Modifiers);
  Stub->IsMissing = true;
  C.JavaState.StubTargets[Stub] = Missing;
  return Stub;
}

FunctionDecl *getFailureStub(Checker &C, const Decl *Missing) {
  FunctionDecl *&Stub = C.JavaState.FailureStubs[Missing];
  if (!Stub)
    Stub = makeStub(C, Missing, {Modifier::Private, Modifier::Static});
  return Stub;
}

FunctionDecl *makeImplementationStub(Checker &C, const FunctionDecl *Abstract) {
  MethodInfo *Stub = makeStub(C, Abstract, {Modifier::Private});
  setSignature(C, Stub, llvm::map_to_vector<4>(Abstract->Parameters, std::mem_fn(&VarDecl::Type)),
               Abstract->Result);
  return Stub;
}

/// Returns the missing callback that \p Method overrides, or null if there is none or the library
/// would call \p Method through another declaration.
static const FunctionDecl *findMissingCallback(Checker &C, FunctionDecl *Method) {
  if (!Method->isVirtual() || Method->isAbstract())
    return nullptr;
  const FunctionDecl *Callback = nullptr;
  for (const FunctionDecl *Base : findOverridden(C, Method)) {
    if (Base->Class->IsLibrary && !Base->IsMissing)
      return nullptr;
    if (C.JavaState.Callbacks.contains(Base))
      Callback = Base;
  }
  return Callback;
}

void collectMissingCallbacks(Checker &C, ClassInfo *Class) {
  if (Class->IsLibrary || Class->isInterface() || !C.Env.Api)
    return;
  // The constructors of a superclass fail for its own methods.
  for (const ClassDecl *Owner : getSupertypes(C, Class))
    if (Owner == Class || (Owner->isInterface() && !Owner->IsLibrary))
      for (FunctionDecl *Method : Owner->Methods)
        if (const FunctionDecl *Callback = findMissingCallback(C, Method)) {
          C.UsesMissingDecl = true;
          Class->ConstructionFailures.push_back(makeSyntheticStmt<ExprStmt>(
              C, makeDirectCall(C, getFailureStub(C, Callback), nullptr, {}, Method->Range)));
        }
}

static std::string describeCaller(const FunctionDecl *Caller) {
  if (Caller->Role == FunctionRole::Lambda)
    return "a lambda or method reference";
  if (Caller->Role == FunctionRole::ClassInitializer)
    return "the static initialiser of " + spell(Caller->Class);
  if (!Caller->Class->Name)
    return Caller->Name ? spell(Caller) : "the initialiser of an anonymous class";
  if (Caller->Role == FunctionRole::Constructor)
    return "the constructor of " + spell(Caller->Class);
  return "'" + Caller->Class->Name.str().str() + "." + toString(Caller) + "'";
}

/// Returns the steps in the user's code of the chain that leads to \p Function, last one first.
static SmallVector<CallEdge> listUserCalls(const CallChains &Chains, const FunctionDecl *Function) {
  SmallVector<CallEdge> Calls;
  for (CallEdge Edge = Chains.lookup(Function); Edge.Caller; Edge = Chains.lookup(Edge.Caller))
    if (Edge.Caller->Role != FunctionRole::Synthetic && !Edge.Caller->Class->IsLibrary &&
        Edge.Range.isValid())
      Calls.push_back(Edge);
  return Calls;
}

static void noteNativeMethod(Checker &C, Diagnostic &D, const Decl *Method) {
  if (!Method->isStatic())
    D.note(Method->Range, diag::NativeNotStatic);
  else
    D.note(Method->Range, C.Env.Foreign ? diag::NativeNotImported : diag::NativeWithoutImport,
           Method->Name);
}

void diagnoseMissingDecls(Checker &C, const Program &P) {
  if (llvm::none_of(P.Functions, std::mem_fn(&Decl::IsMissing)))
    return;
  CallChains Chains = findCallChains(P, C.AST);
  llvm::StringSet<> Reported;
  for (const FunctionDecl *Function : llvm::make_first_range(Chains)) {
    const Decl *Missing = getMissingDecl(C, Function);
    if (!Function->IsMissing || needsMissingInstance(Missing))
      continue;
    std::string Feature = describeMissingDecl(Missing);
    if (!Reported.insert(Feature).second)
      continue;
    SmallVector<CallEdge> Calls = listUserCalls(Chains, Function);
    Diagnostic &D = C.Diags.report(Calls.empty() ? P.Entry->Range : Calls.front().Range,
                                   C.JavaState.Options.DefersUnsupported ? diag::UnsupportedDeferred
                                                                         : diag::Unsupported,
                                   Feature);
    for (const CallEdge &Call : llvm::drop_begin(Calls, !Calls.empty()))
      D.note(Call.Range, diag::ReachedFrom, describeCaller(Call.Caller));
    if (isInUserCode(Missing))
      noteNativeMethod(C, D, Missing);
  }
}

} // namespace sema::java
} // namespace mincc
