// Declares, from the table of the JDK's signatures, the classes and members that mincc's class
// library lacks, so that code which names them is checked as javac checks it. A missing class is
// declared whole. A class of the library gets its missing members one name at a time, when a
// program looks that name up. They are not among its Fields or Methods.
#include "MissingDecls.h"

#include "../Classes/Access.h"
#include "../Classes/Declare.h"
#include "../Classes/Hierarchy.h"
#include "../Classes/Members.h"
#include "../Classes/Modifiers.h"
#include "../Classes/Overriding.h"
#include "../Core/ResolveType.h"
#include "Java.h"
#include "State.h"

namespace mincc::sema::java {

using MemberKind = ApiSignatures::MemberKind;

bool isExported(const Checker &C, const Decl *D) {
  return getAccessRank(D) > 0 && !C.Classes.LibraryInternal.contains(D);
}

static const syntax::ClassDecl *getOnlyClass(const syntax::Unit *Unit) {
  return cast<syntax::ClassDecl>(Unit->Declarations.front());
}

static Context *makeFileContext(Checker &C, const syntax::Unit *Unit, Identifier Package) {
  auto *File = C.AST.make<FileInfo>(Unit, Package, /*IsLibrary=*/true, /*IsFromApiTable=*/true);
  return File->Scope = C.AST.make<Context>(ContextKind::File, nullptr, File);
}

/// Returns the context for the signatures in \p Unit, the JDK's declaration of \p Class. The
/// imports and member classes of the library's declaration are not in scope there.
static Context *makeSignatureContext(Checker &C, const syntax::Unit *Unit, ClassInfo *Class) {
  Context *Ctx = C.makeContext(ContextKind::Signature, makeFileContext(C, Unit, Class->Package));
  Ctx->Class = Class;
  SmallVector<TypeAliasDecl *, 2> Names;
  for (auto [Parameter, Variable] :
       llvm::zip(getOnlyClass(Unit)->TypeParameters,
                 Class->TypeParameters.drop_front(Class->OuterTypeParameterCount))) {
    Names.push_back(C.AST.makeDecl<TypeAliasDecl>(Parameter.Name.Id, Parameter.Name.Range));
    Names.back()->Aliased = Variable;
  }
  Ctx->TypeParameters = C.AST.copy(Names);
  return Ctx;
}

static void markMissing(Decl *D) {
  D->IsMissing = true;
  auto *Class = dyn_cast<ClassDecl>(D);
  if (!Class)
    return;
  Class->Initializer = getInfo(Class)->InstanceInitializer = nullptr;
  for (const auto &[Name, SameName] : Class->Members)
    llvm::for_each(SameName, markMissing);
  llvm::for_each(Class->Constructors, markMissing);
}

ClassInfo *findMissingClass(Checker &C, Identifier Package, Identifier Name) {
  auto [Entry, IsNew] = C.JavaState.MissingClasses.try_emplace({Package, Name});
  const syntax::Unit *Unit =
      IsNew ? C.Env.Api->parseClass((Package.str() + "." + Name.str()).str()) : nullptr;
  if (Unit) {
    auto InFile = C.enter(makeFileContext(C, Unit, Package));
    Entry->second = declareClass(C, getOnlyClass(Unit), Nesting::TopLevel);
    markMissing(Entry->second);
  }
  return Entry->second;
}

/// Returns true if \p Class is the library's version of a class that the JDK may export.
static bool mayLackDecls(const Checker &C, const ClassDecl *Class) {
  return Class->IsLibrary && !Class->IsMissing && isExported(C, Class);
}

/// Returns true if the library declares or inherits \p Method, which is from the JDK's table.
static bool isImplemented(Checker &C, FunctionDecl *Method) {
  auto IsEquivalent = [&](FunctionDecl *Other) {
    if (Other->IsMissing || !isExported(C, Other) || getAccessRank(Other) < getAccessRank(Method))
      return false;
    completeSignature(C, Other);
    return haveSameErasure(C, Method, Other) ||
           (Other->Class != Method->Class && overrides(C, Method, Other, Method->Class));
  };
  if (Method->Role == FunctionRole::Constructor)
    return llvm::any_of(Method->Class->Constructors, IsEquivalent);
  return llvm::any_of(getSupertypes(C, Method->Class), [&](const ClassDecl *Super) {
    return (Super == Method->Class || !Method->isStatic() || !Super->isInterface()) &&
           llvm::any_of(getDeclaredMethods(Super, Method->Name), IsEquivalent);
  });
}

/// Returns null if the library has the method.
static Decl *declareMissingMethod(Checker &C, ClassInfo *Class, const syntax::FunctionDecl *D) {
  MethodInfo *Method = makeDeclaredMethod(C, Class, D);
  Method->Scope->Parent = C.Current;
  Method->Scope->File = C.Current->File;
  completeSignature(C, Method);
  return Method->isPrivate() || isImplemented(C, Method) ? nullptr : Method;
}

static Decl *declareMissingMember(Checker &C, ClassInfo *Class, const syntax::Stmt *Syntax) {
  if (const auto *D = dyn_cast<syntax::FunctionDecl>(Syntax))
    return declareMissingMethod(C, Class, D);
  if (const auto *D = dyn_cast<syntax::ClassDecl>(Syntax))
    return declareClass(C, D, Nesting::Member);
  const auto *D = cast<syntax::VarDecl>(Syntax);
  ValueDecl *Field = makeDeclaredField(C, D, getFieldModifiers(C, Class, D));
  Field->Type = resolveType(C, D->Type);
  return Field;
}

/// Returns true if \p Class inherits a field or member class \p Name from a supertype that only the
/// library has. One of an exported supertype does not count, since the JDK's class may hide it.
static bool inheritsFromInternalType(Checker &C, ClassDecl *Class, Identifier Name) {
  auto IsInherited = [&](const Decl *D) { return !isa<FunctionDecl>(D) && isExported(C, D); };
  return llvm::any_of(getSupertypes(C, Class), [&](const ClassDecl *Super) {
    return !isExported(C, Super) && llvm::any_of(Super->Members.lookup(Name), IsInherited);
  });
}

void declareMissingMembers(Checker &C, ClassDecl *Declaration, Identifier Name, NameSpace Space) {
  ClassInfo *Class = getInfo(Declaration);
  if (!Name || !seesMissingDecls(C) || !mayLackDecls(C, Class) ||
      !C.JavaState.SearchedMembers.insert({Class, Name, std::to_underlying(Space)}).second)
    return;
  MemberKind Kind = Space == NameSpace::Function ? MemberKind::Method
                    : Space == NameSpace::Type   ? MemberKind::Class
                                                 : MemberKind::Field;
  const syntax::Unit *Unit = C.Env.Api->parseMembers(Class->BinaryName, Name.str(), Kind);
  if (!Unit || (Kind != MemberKind::Method && inheritsFromInternalType(C, Class, Name)))
    return;
  auto InSignature = C.enter(makeSignatureContext(C, Unit, Class));
  for (const syntax::Stmt *Syntax : getOnlyClass(Unit)->Members) {
    Decl *Member = declareMissingMember(C, Class, Syntax);
    if (!Member)
      continue;
    markMissing(Member);
    addToMemberTable(Class, Member);
  }
}

static bool hasSupertypeNamed(const ClassDecl *Class, StringRef Name) {
  auto Matches = [&](const ClassType *Super) {
    return Super && (Super->Class->Name.str() == Name || hasSupertypeNamed(Super->Class, Name));
  };
  return llvm::any_of(Class->Interfaces, Matches) || Matches(Class->Super);
}

void addMissingInterfaces(Checker &C, ClassInfo *Class) {
  // Comparing the names first saves parsing the header of nearly every class.
  if (!mayLackDecls(C, Class) ||
      llvm::all_of(C.Env.Api->listInterfaces(Class->BinaryName),
                   [&](StringRef Name) { return hasSupertypeNamed(Class, Name); }))
    return;
  const syntax::Unit *Unit = C.Env.Api->parseHeader(Class->BinaryName);
  if (!Unit)
    return;
  auto InSignature = C.enter(makeSignatureContext(C, Unit, Class));
  SmallVector<const ClassType *, 4> Interfaces(Class->Interfaces);
  for (const syntax::Type *Syntax : getOnlyClass(Unit)->Interfaces)
    if (const ClassType *Interface = resolveSupertype(C, Class, Syntax, /*ExpectsInterface=*/true);
        Interface && Interface->Class->IsMissing)
      Interfaces.push_back(Interface);
  Class->Interfaces = C.AST.copy(Interfaces);
}

} // namespace mincc::sema::java
