// Implements DeclCompleter, the interface through which Analysis calls back into the checker.
#include "SemaDeclCompleter.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Members.h"
#include "../Classes/Overriding.h"
#include "../Java/Java.h"
#include "Notes.h"

#include "mincc/Analysis/Reachability.h"
#include "mincc/Desugar/Desugar.h"

namespace mincc::sema {
namespace {

class SemaDeclCompleter final : public DeclCompleter {
public:
  explicit SemaDeclCompleter(Checker &C) : C(C) {}

  void completeClass(ClassDecl *Class) override {
    completeHeader(C, Class);
    for (FieldDecl *Field : Class->Fields)
      completeField(C, Field);
  }

  void completeBody(FunctionDecl *Function, SourceRange Use) override {
    if (Function->Class)
      sema::completeBody(C, Function);
    if (!Function->Body && !Function->IsForeign && Function->Symbol.empty() &&
        Function->Operation == Intrinsic::None)
      noteDeclaration(C.report(Use, diag::NeverDefined, Function->Name), Function);
  }

  bool lowerBody(FunctionDecl *Function, Program &P) override {
    if (C.Diags.hasErrors())
      return false;
    DesugaredNodeMap NodeMap =
        desugarFunction(C.AST, {C.Boolean, C.Integer}, Function,
                        [&](const ValueDecl *Field) { return java::getFailureStub(C, Field); });
    if (C.Env.Finder) // The messages are those of the class library's exceptions.
      java::describeNullChecks(C, Function, NodeMap, P);
    return !C.Diags.hasErrors();
  }

  SmallVector<FunctionDecl *> generateReflection(const Program &P) override {
    return java::generateReflection(C, P);
  }

  ArrayRef<ClassDecl *> getSupertypes(ClassDecl *Class) override {
    return sema::getSupertypes(C, Class);
  }

  bool isSubclass(ClassDecl *Sub, ClassDecl *Super) override {
    return sema::isSubclass(C, Sub, Super);
  }

  FunctionDecl *findSlotOwner(FunctionDecl *Method) override {
    return sema::findSlotOwner(C, Method);
  }

  FunctionDecl *findImplementation(ClassDecl *Class, FunctionDecl *SlotOwner) override {
    if (FunctionDecl *Forwarder = java::createForwardingMethod(C, Class, SlotOwner))
      return Forwarder;
    // In its own context, a library class has no missing members, which saves searching for them.
    auto InClass =
        C.enter(Class->IsLibrary && !SlotOwner->IsMissing ? getInfo(Class)->Scope : C.Current);
    FunctionDecl *Method = sema::findImplementation(C, Class, SlotOwner);
    FunctionDecl *&Target = Bridges[{Method, SlotOwner}];
    if (!Target)
      Target = Method ? java::bridgeIfNeeded(C, Method, SlotOwner)
                      : java::makeImplementationStub(C, SlotOwner);
    return Target;
  }

  FunctionDecl *findFailureHandler(StringRef Name) override {
    return findMethods(C, java::getKnownClass(C, KnownClass::Support), C.name(Name)).front();
  }

  bool isImplicit(FunctionDecl *Method) override { return !getInfo(Method)->Syntax; }

private:
  Checker &C;
  /// By method and slot owner: the bridge method, or the method itself if it needs none.
  llvm::DenseMap<std::pair<const FunctionDecl *, const FunctionDecl *>, FunctionDecl *> Bridges;
};

} // namespace

const Program *buildProgram(Checker &C, FunctionDecl *Entry) {
  ReachabilityRoots Roots{.Entry = Entry};
  llvm::append_range(Roots.UserClasses, C.Classes.UserClasses);
  if (C.Rules.HasImplicitSuperclass) {
    Roots.RootClass = java::getKnownClass(C, KnownClass::Object);
    Roots.StringClass = java::getKnownClass(C, KnownClass::String);
    for (ClassDecl *Supertype : java::getArraySupertypes(C))
      if (Supertype != Roots.RootClass)
        Roots.ArrayInterfaces.push_back(Supertype);
  }
  SemaDeclCompleter Completer(C);
  Program *P = computeReachability(Roots, C.AST, Completer);
  P->MaxInteger = C.Env.MaxInteger;
  P->HasCovariantArrays = C.Rules.ArraysAreObjects;
  return P;
}

} // namespace mincc::sema
