// Lists the code-completion candidates that come from packages and imports.
#include "../Core/Completion.h"
#include "../Classes/MemberLookup.h"
#include "Imports.h"
#include "Java.h"
#include "Packages.h"

namespace mincc::sema::java {

static SmallVector<Identifier> listClassNames(Checker &C, Identifier Package) {
  SmallVector<Identifier> Names;
  for (const auto &[Key, Class] : C.Classes.TopLevel)
    if (Class && Key.first == Package)
      Names.push_back(Key.second);
  for (const std::string &Name : C.Env.Finder->listClasses(Package.str()))
    Names.push_back(C.name(Name));
  return Names;
}

void addImportedCompletions(Checker &C, SourceRange Range) {
  const FileInfo &File = *C.Current->File;
  SmallVector<Identifier> Packages = {File.Package, C.name(C.Env.ImplicitPackage)};
  if (File.Unit->ImportsBaseModule)
    for (StringRef Package : C.Env.CommonPackages)
      Packages.push_back(C.name(Package));
  SmallVector<const Decl *> Members;
  for (const syntax::Import &Import : File.Unit->Imports) {
    ImportSource Source =
        findImportSource(C, Import.IsWildcard ? Import.Path : Import.Path->Qualifier);
    if (Source.Class)
      listMembers(C, Source.Class, Members);
    else if (Import.IsWildcard)
      Packages.push_back(Source.Package);
    else
      addLookupResults(C, {Import.Path->Name.Id, Range}, NameSpace::Type);
  }
  for (const Decl *Member : Members)
    addLookupResults(C, {Member->Name, Range}, getNameSpace(Member));
  for (Identifier Package : Packages)
    for (Identifier Name : listClassNames(C, Package))
      addLookupResults(C, {Name, Range}, NameSpace::Type);
}

void addPackageCompletions(Checker &C, Identifier Package) {
  for (Identifier Name : listClassNames(C, Package))
    addCompletion(C, findClass(C, Package, Name));
}

} // namespace mincc::sema::java
