// Looks up names in a file's imports and package, and checks its import declarations (JLS 7.5).
#include "Imports.h"

#include "../Classes/Access.h"
#include "../Classes/ClassInfo.h"
#include "../Classes/Declare.h"
#include "../Classes/FieldAccess.h"
#include "../Classes/MemberLookup.h"
#include "../Classes/Unresolved.h"
#include "../Core/Completion.h"
#include "../Core/Notes.h"
#include "Java.h"
#include "Packages.h"

#include "mincc/Sema/ClassDiagnostics.h"

#include "llvm/ADT/StringExtras.h"

namespace mincc::sema::java {

/// An import is outside every class, so its own file's private members are inaccessible to it.
static bool isAccessibleToImport(Checker &C, const Decl *D) {
  auto InFile = C.enter(C.Current->File->Scope);
  return isAccessible(C, D);
}

static Decl *findImportableMember(Checker &C, ClassInfo *Class, const syntax::Name &Name,
                                  NameSpace Space) {
  Decl *Member = findMember(C, Class, Name, Space);
  C.recordUse(Name.Range, Member);
  return Member && (Space == NameSpace::Type || Member->isStatic()) ? Member : nullptr;
}

static Decl *findInSource(Checker &C, const ImportSource &Source, const syntax::Name &Name,
                          NameSpace Space) {
  if (Source.Class)
    return findImportableMember(C, Source.Class, Name, Space);
  return Space == NameSpace::Type && Source.Package ? findClass(C, Source.Package, Name.Id)
                                                    : nullptr;
}

ImportSource findImportSource(Checker &C, const syntax::NamedType *Path) {
  if (!Path)
    return {};
  ImportSource Outer = findImportSource(C, Path->Qualifier);
  if (Decl *Class = findInSource(C, Outer, Path->Name, NameSpace::Type)) {
    C.recordUse(Path->Name.Range, Class);
    return {getInfo(cast<ClassDecl>(Class))};
  }
  if (Outer.Class || (Path->Qualifier && !Outer.Package))
    return {};
  return {nullptr, joinNames(C, Outer.Package, Path->Name.Id)};
}

static bool mayImport(const syntax::Import &Import, NameSpace Space) {
  return Import.IsStatic || Space == NameSpace::Type;
}

/// Returns an alias of the error type for an invalid import, which suppresses errors at its uses.
static Decl *makeInvalidType(Checker &C, const syntax::Import &Import) {
  auto *Alias = C.AST.makeDecl<TypeAliasDecl>(Import.Path->Name.Id, {});
  Alias->Aliased = C.AST.ErrorType;
  return Alias;
}

static Decl *findImportedByName(Checker &C, FileInfo &File, const syntax::Name &Name,
                                NameSpace Space) {
  Decl *Found = nullptr;
  for (const syntax::Import &Import : File.Unit->Imports) {
    if (Import.IsWildcard || Import.Path->Name.Id != Name.Id || !mayImport(Import, Space))
      continue;
    ImportSource Source = findImportSource(C, Import.Path->Qualifier);
    Decl *Next = findInSource(C, Source, Name, Space);
    // Two classes of one name are reported at the second import, and two fields at their use.
    if (Space == NameSpace::Type && (Next || !Import.IsStatic || !Source.Class))
      return Next ? Next : makeInvalidType(C, Import);
    if (Found && Next && Next != Found)
      C.report(Name.Range, diag::AmbiguousName, Name.Id);
    Found = Next ? Next : Found;
  }
  return Found;
}

static Decl *findImportedOnDemand(Checker &C, FileInfo &File, const syntax::Name &Name,
                                  NameSpace Space) {
  Decl *Found = nullptr;
  auto Search = [&](const ImportSource &Source, bool IsStatic = false) {
    Decl *Next = findInSource(C, Source, Name, Space);
    // As in javac, only a static import includes inherited member classes.
    if (!Next || Next == Found || (!IsStatic && Next->Class != Source.Class) ||
        !isAccessibleToImport(C, Next))
      return;
    if (Found)
      C.report(Name.Range, diag::AmbiguousName, Name.Id);
    Found = Next;
  };
  for (const syntax::Import &Import : File.Unit->Imports)
    if (Import.IsWildcard && mayImport(Import, Space))
      Search(findImportSource(C, Import.Path), Import.IsStatic);
  if (!C.Env.ImplicitPackage.empty())
    Search({nullptr, C.name(C.Env.ImplicitPackage)});
  auto SearchUntilFound = [&](ArrayRef<StringRef> Packages) {
    for (StringRef Package : Packages)
      if (!Found)
        Search({nullptr, C.name(Package)});
  };
  if (Space != NameSpace::Type)
    return Found;
  if (File.Unit->ImportsBaseModule)
    SearchUntilFound(C.Env.CommonPackages);
  if (File.Unit->ImportsBaseModule && !Found)
    SearchUntilFound(C.Env.Api->listImportedPackages(C.Env.BaseModule));
  for (const syntax::Name &Module : File.Unit->ModuleImports)
    if (!Found)
      SearchUntilFound(C.Env.Api->listImportedPackages(Module.Id.str()));
  return Found;
}

static bool isCommentLine(StringRef Line) {
  return Line.starts_with("* ") || Line.starts_with("//");
}

/// Searches the sibling files that \p File mentions, because a class may be declared in the file of
/// another class. Lower-case names are skipped, since each qualified name is first tried as a
/// class.
static Decl *findInSiblingFiles(Checker &C, FileInfo &File, Identifier Name) {
  if (File.IsLibrary || !C.Env.Finder || !llvm::isUpper(Name.str().front()) ||
      hasPackage(C, Name) || std::exchange(File.HasLoadedSiblingFiles, true))
    return nullptr;
  auto IsInWord = [](char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; };
  for (StringRef Rest = File.Unit->File->getText(); !Rest.empty();) {
    // A line of a comment may link to a class that javac never opens, and that has errors.
    if (StringRef Line = Rest.ltrim(); Rest.starts_with('\n') && isCommentLine(Line)) {
      Rest = Line.substr(Line.find('\n'));
      continue;
    }
    StringRef Word = Rest.take_while(IsInWord);
    Rest = Rest.drop_front(std::max<size_t>(Word.size(), 1));
    if (Word.empty() || !llvm::isUpper(Word.front()))
      continue;
    findClass(C, File.Package, C.name(Word));
    if (ClassInfo *Found = findClass(C, File.Package, Name)) {
      File.HasLoadedSiblingFiles = false;
      return Found;
    }
  }
  return nullptr;
}

Decl *findImported(Checker &C, FileInfo &File, const syntax::Name &Name, NameSpace Space) {
  if (!Name.Id)
    return nullptr;
  if (Space == NameSpace::Function) {
    SmallVector<FunctionDecl *, 4> Methods = findImportedMethods(C, Name.Id);
    return Methods.empty() ? nullptr : Methods.front();
  }
  bool IsType = Space == NameSpace::Type;
  if (Decl *Cached = IsType ? File.ImportedTypeCache.lookup(Name.Id) : nullptr)
    return Cached;
  Decl *Found = findImportedByName(C, File, Name, Space);
  if (!Found && IsType)
    Found = findClass(C, File.Package, Name.Id);
  if (!Found) {
    Found = findImportedOnDemand(C, File, Name, Space);
    // A name such as `Process` more likely denotes the user's class than a missing one.
    if (IsType && (!Found || Found->IsMissing))
      if (Decl *Sibling = findInSiblingFiles(C, File, Name.Id))
        Found = Sibling;
  }
  if (IsType)
    File.ImportedTypeCache[Name.Id] = Found;
  return Found;
}

static SmallVector<FunctionDecl *, 4> collectImportedMethods(Checker &C, Identifier Name,
                                                             bool IsOnDemand) {
  SmallVector<FunctionDecl *, 4> Methods;
  for (const syntax::Import &Import : C.Current->File->Unit->Imports) {
    if (!Import.IsStatic || Import.IsWildcard != IsOnDemand ||
        (!IsOnDemand && Import.Path->Name.Id != Name))
      continue;
    if (ClassInfo *Class =
            findImportSource(C, IsOnDemand ? Import.Path : Import.Path->Qualifier).Class)
      for (FunctionDecl *Method : findMethods(C, Class, Name))
        if (Method->isStatic() && isAccessibleToImport(C, Method) &&
            !llvm::is_contained(Methods, Method))
          Methods.push_back(Method);
  }
  return Methods;
}

SmallVector<FunctionDecl *, 4> findImportedMethods(Checker &C, Identifier Name) {
  // As in javac, a single-static import shadows every method of its name that is imported on
  // demand.
  SmallVector<FunctionDecl *, 4> Methods = collectImportedMethods(C, Name, /*IsOnDemand=*/false);
  return Methods.empty() ? collectImportedMethods(C, Name, /*IsOnDemand=*/true) : Methods;
}

/// Reports the first unresolved name in \p Path, which must end in a class.
static void reportUnresolvedImport(Checker &C, const syntax::NamedType *Path) {
  ImportSource Outer = findImportSource(C, Path->Qualifier);
  if (isCompletionPoint(C, Path->Name) && (Outer.Class || Outer.Package)) {
    completeMemberAccess(C, {nullptr, Outer.Class ? Outer.Class->Type : nullptr, Outer.Package},
                         Path->Name.Range);
  } else if (Outer.Class) {
    reportUnresolvedMember(C, Outer.Class->Type, Path->Name, diag::NoSuchMember, NameSpace::Type);
  } else if (Path->Qualifier && !hasPackage(C, Outer.Package)) {
    reportUnresolvedImport(C, Path->Qualifier);
  } else if (Path->Name.Id) {
    C.report(Path->Name.Range, diag::NoSuchPackageOrClass,
             joinNames(C, Outer.Package, Path->Name.Id));
  }
}

static void checkStaticImport(Checker &C, const syntax::NamedType *Path) {
  ClassInfo *Class = findImportSource(C, Path->Qualifier).Class;
  if (!Class)
    return reportUnresolvedImport(C, Path);
  if (C.Index)
    C.recordUse(Path->Name.Range, findMember(C, Class, Path->Name, NameSpace::Function));
  SmallVector<const Decl *, 4> Members(findMethods(C, Class, Path->Name.Id));
  llvm::erase_if(Members, std::not_fn(&Decl::isStatic));
  for (NameSpace Space : {NameSpace::Variable, NameSpace::Type})
    if (const Decl *Member = findImportableMember(C, Class, Path->Name, Space))
      Members.push_back(Member);
  if (llvm::any_of(Members, [&](const Decl *Member) { return isAccessible(C, Member); }))
    return;
  if (Members.empty() || Class->IsLibrary)
    reportUnresolvedImport(C, Path);
  else
    reportInaccessible(C, Members.front(), Path->Name.Range);
}

/// A package that has only subpackages cannot be imported on demand.
static bool hasClassesIn(Checker &C, Identifier Package) {
  return Package &&
         (llvm::is_contained(llvm::map_range(C.FilesToCheck, std::mem_fn(&FileInfo::Package)),
                             Package) ||
          C.Env.Finder->hasClassesIn(Package.str()));
}

static void checkImport(Checker &C, FileInfo &File, const syntax::Import &Import) {
  const syntax::NamedType *Path = Import.Path;
  if (Import.IsStatic && !Import.IsWildcard)
    return checkStaticImport(C, Path);
  ImportSource Source = findImportSource(C, Path);
  if (!Source.Class) {
    if (!Import.IsWildcard || Import.IsStatic || !hasClassesIn(C, Source.Package))
      reportUnresolvedImport(C, Path);
    return;
  }
  if (!isAccessible(C, Source.Class))
    reportInaccessible(C, Source.Class, Path->Name.Range);
  if (ClassDecl *Outer = Source.Class->Class;
      Outer && Outer != findImportSource(C, Path->Qualifier).Class)
    C.report(Path->Name.Range, diag::ImportThroughSubclass, Source.Class, Outer);
  if (Import.IsWildcard)
    return;
  Decl *Conflicting = findImportedByName(C, File, Path->Name, NameSpace::Type);
  for (ClassInfo *Declared : File.Classes)
    if (Declared->Name == Path->Name.Id)
      Conflicting = Declared;
  if (Conflicting != Source.Class)
    reportRedeclared(C, Path->Name, Conflicting);
}

void checkImports(Checker &C, FileInfo &File) {
  for (const syntax::Import &Import : File.Unit->Imports)
    checkImport(C, File, Import);
  for (const syntax::Name &Module : File.Unit->ModuleImports)
    if (Module.Id && C.Env.Api->listImportedPackages(Module.Id.str()).empty())
      C.report(Module.Range, diag::NoSuchModule, Module.Id);
}

bool diagnoseUnresolvedImport(Checker &C, const syntax::Name &Name, NameSpace Space) {
  return llvm::any_of(C.Current->File->Unit->Imports, [&](const syntax::Import &Import) {
    if (!Import.IsWildcard)
      return Import.IsStatic && Import.Path->Name.Id == Name.Id; // The import itself is reported.
    auto [Class, Package] = findImportSource(C, Import.Path);
    return Class ? diagnoseUnresolvedMember(C, Class->Type, Name, Space) : !hasPackage(C, Package);
  });
}

std::optional<StringRef> findPackageToImport(Checker &C, Identifier Name) {
  for (StringRef Package : C.Env.CommonPackages)
    if (ClassInfo *Class = findClass(C, C.name(Package), Name); Class && isAccessible(C, Class))
      return Package;
  return std::nullopt;
}

} // namespace mincc::sema::java
