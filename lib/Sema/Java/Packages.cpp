// Finds top-level classes by package and name, and loads their files on demand.
#include "Packages.h"

#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/Qualifier.h"
#include "../Core/Completion.h"
#include "../Core/File.h"
#include "Java.h"
#include "MissingDecls.h"
#include "State.h"

#include "mincc/Sema/ClassDiagnostics.h"

namespace mincc::sema::java {

std::string getCanonicalName(const ClassDecl *Class) {
  std::string Name = Class->BinaryName.str();
  std::ranges::replace(Name, '$', '.');
  return Name;
}

static Identifier declarePackagePath(Checker &C, const syntax::NamedType *Path) {
  if (!Path)
    return {};
  Identifier Package = joinNames(C, declarePackagePath(C, Path->Qualifier), Path->Name.Id);
  C.JavaState.Packages.insert(Package);
  return Package;
}

void declarePackage(Checker &C, FileInfo &File) {
  File.Package = declarePackagePath(C, File.Unit->Package);
  // A user's class must never replace one that the language depends on.
  if (!File.IsLibrary && File.Package && C.Env.Finder->isReservedPackage(File.Package.str())) {
    C.report(File.Unit->Package->Range, diag::ReservedPackage, File.Package);
    File.Package = {};
  }
}

static ClassInfo *loadClass(Checker &C, Identifier Package, Identifier Name, SourceOrigin From) {
  auto [Entry, IsNew] = C.Classes.TopLevel.try_emplace({Package, Name});
  if (!IsNew)
    return Entry->second;
  if (const syntax::Unit *Unit = C.Env.Finder->load(Package.str(), Name.str(), From))
    if (FileInfo *File = declareFile(C, Unit); !File->IsLibrary)
      C.FilesToCheck.push_back(File);
  return C.Classes.TopLevel.lookup({Package, Name});
}

ClassInfo *findClass(Checker &C, Identifier Package, Identifier Name) {
  if (!Name || (Package && !C.isInLibrary() && C.Env.Finder->isInternalPackage(Package.str())))
    return nullptr;
  ClassInfo *Class =
      loadClass(C, Package, Name, C.isInLibrary() ? SourceOrigin::Library : SourceOrigin::User);
  if (!Package || !seesMissingDecls(C) || (Class && (!Class->IsLibrary || isExported(C, Class))))
    return Class;
  ClassInfo *Missing = findMissingClass(C, Package, Name);
  return Missing ? Missing : Class;
}

ClassInfo *findQualifiedClass(Checker &C, StringRef Qualified) {
  auto [Package, Name] = Qualified.rsplit('.');
  ClassInfo *Class = loadClass(C, C.name(Package), C.name(Name), SourceOrigin::Library);
  if (!Class)
    llvm::reportFatalUsageError("the installed class library lacks " + Qualified);
  return Class;
}

bool hasPackage(Checker &C, Identifier Package) {
  return C.JavaState.Packages.contains(Package) ||
         (C.Env.Finder && Package && C.Env.Finder->hasPackage(Package.str()));
}

ClassInfo *getKnownClass(Checker &C, KnownClass Which) {
  auto Index = static_cast<size_t>(Which);
  if (!C.JavaState.Known[Index])
    C.JavaState.Known[Index] = findQualifiedClass(C, C.Env.KnownClasses[Index]);
  return C.JavaState.Known[Index];
}

const ClassType *getKnownType(Checker &C, KnownClass Which) {
  const ClassType *T = getKnownClass(C, Which)->Type;
  return T->IsGeneric ? C.AST.getClassType(T->Class) : T;
}

bool isKnownClass(const Checker &C, const Type *T, KnownClass Which) {
  const auto *Class = dyn_cast<ClassType>(T);
  return Class && Class->Class->IsLibrary &&
         Class->Class->BinaryName == C.Env.KnownClasses[static_cast<size_t>(Which)];
}

const ClassType *getObjectType(Checker &C) { return getKnownType(C, KnownClass::Object); }

Qualifier selectInPackage(Checker &C, Identifier Package, const syntax::NamedType *T) {
  if (isCompletionPoint(C, T->Name))
    completeMemberAccess(C, {.Package = Package}, T->Name.Range);
  if (ClassInfo *Class = findClass(C, Package, T->Name.Id))
    return {.Type = applyTypeArguments(C, Class, nullptr, T)};
  Identifier Inner = joinNames(C, Package, T->Name.Id);
  if (hasPackage(C, Inner))
    return {.Package = Inner};
  if (T->Name.Id)
    C.report(T->Name.Range, diag::NoSuchPackageOrClass, Inner);
  return {.Type = C.AST.ErrorType};
}

} // namespace mincc::sema::java
