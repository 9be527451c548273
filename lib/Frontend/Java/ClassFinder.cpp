// Maps packages and classes to directories and files.
#include "ClassFinder.h"
#include "../FrontEnds.h"
#include "Diagnostics.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace mincc::java {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

static std::string joinPath(StringRef Directory, StringRef Name) {
  llvm::SmallString<256> Path(Directory);
  path::append(Path, Name);
  return std::string(Path);
}

static std::string getPackageDirectory(StringRef Root, StringRef Package) {
  std::string Relative = Package.str();
  std::ranges::replace(Relative, '.', '/');
  return joinPath(Root, Relative);
}

/// Returns true if only the library may declare \p Package. A program may have its own `javax`
/// packages, such as `javax.inject`.
static bool isApiPackage(StringRef Package) {
  return Package.starts_with("java.") || Package == "javax.crypto" ||
         Package.starts_with("javax.crypto.") || Package.starts_with("javax.lang.model.");
}

SourceFinder::SourceFinder(const LanguageOptions &Options, ArrayRef<const syntax::Unit *> Inputs,
                           const syntax::ParseContext &Context)
    : Library(Options.JavaLibrary),
      UserFiles(Options.UserFiles ? Options.UserFiles : llvm::vfs::getRealFileSystem()),
      Context(Context), Api(joinPath(Library, "jdk-api.txt"), Context) {
  for (const syntax::Unit *Unit : Inputs)
    if (isFile(Unit->File->getPath()))
      addDirectories(*Unit);
  for (const std::string &Path : Options.SourceRoots)
    if (Directory SourceRoot = {Path, ""}; !llvm::is_contained(Directories, SourceRoot))
      Directories.push_back(SourceRoot);
}

void SourceFinder::addDirectories(const syntax::Unit &Input) {
  StringRef Path = InputPaths.emplace_back(Input.File->getPath());
  UsesPackages |= Input.Package != nullptr;
  Directory Parent = {path::parent_path(Path).str(), getDottedName(Input.Package)};
  if (llvm::is_contained(Directories, Parent))
    return;
  Directories.push_back(Parent);

  // There is a source root only if the directories are named after the package.
  llvm::SmallString<256> Root(Parent.Path);
  for (const syntax::NamedType *Part = Input.Package; Part; Part = Part->Qualifier) {
    if (path::filename(Root) != Part->Name.Id.str() && fs::real_path(joinPath(Root, "."), Root))
      return;
    if (path::filename(Root) != Part->Name.Id.str())
      return;
    Root.truncate(path::parent_path(Root).size());
  }
  if (Directory SourceRoot = {std::string(Root), ""}; !llvm::is_contained(Directories, SourceRoot))
    Directories.push_back(SourceRoot);
}

SmallVector<std::string, 2> SourceFinder::getUserDirectories(StringRef Package) const {
  SmallVector<std::string, 2> Paths;
  for (const Directory &Entry : Directories) {
    if (Entry.Package == Package)
      Paths.push_back(Entry.Path);
    else if (Entry.Package.empty())
      Paths.push_back(getPackageDirectory(Entry.Path, Package));
  }
  return Paths;
}

bool SourceFinder::isFile(StringRef Path) const {
  llvm::ErrorOr<llvm::vfs::Status> Status = UserFiles->status(Path);
  return Status && Status->isRegularFile();
}

bool SourceFinder::isInputFile(StringRef Path) const {
  return llvm::any_of(InputPaths, [&](StringRef Input) {
    return Input == Path ||
           (path::filename(Input) == path::filename(Path) && fs::equivalent(Input, Path));
  });
}

const syntax::Unit *SourceFinder::load(StringRef Package, StringRef Class, SourceOrigin From) {
  std::string Name = Class.str() + ".java";
  // Of the library's packages, a program sees only those of the JDK's API.
  if (From == SourceOrigin::Library || isApiPackage(Package))
    return parseIfPresent(joinPath(getPackageDirectory(Library, Package), Name),
                          SourceOrigin::Library);
  for (const std::string &Candidate : getUserDirectories(Package)) {
    if (std::string Path = joinPath(Candidate, Name); isFile(Path) && !isInputFile(Path)) {
      UsesPackages |= !Package.empty();
      return parseIfPresent(Path, SourceOrigin::User);
    }
  }
  return nullptr;
}

std::vector<std::string> SourceFinder::listClasses(StringRef Package) {
  SmallVector<std::string, 2> SearchPaths = getUserDirectories(Package);
  if (isReservedPackage(Package))
    SearchPaths = {getPackageDirectory(Library, Package)};
  std::vector<std::string> Names;
  for (const std::string &SearchPath : SearchPaths)
    for (const std::string &Path :
         listSourceFiles(*UserFiles, SearchPath, Subdirectories::Skip).Paths)
      Names.push_back(path::stem(Path).str());
  return Names;
}

std::vector<std::string> SourceFinder::listSiblingFiles() {
  std::vector<std::string> Paths;
  for (const Directory &Entry : Directories) {
    // A class in a named package cannot reference one in the unnamed package (JLS 7.5).
    Subdirectories Depth =
        UsesPackages && Entry.Package.empty() ? Subdirectories::Search : Subdirectories::Skip;
    llvm::append_range(Paths, listSourceFiles(*UserFiles, Entry.Path, Depth).Paths);
  }
  return Paths;
}

const syntax::Unit *SourceFinder::parseIfPresent(const std::string &Path, SourceOrigin Origin) {
  // A file that an editor may rewrite must not be mapped.
  auto Buffer = Origin == SourceOrigin::Library
                    ? llvm::MemoryBuffer::getFile(Path)
                    : UserFiles->getBufferForFile(Path, /*FileSize=*/-1,
                                                  /*RequiresNullTerminator=*/true,
                                                  /*IsVolatile=*/true);
  std::error_code Failure = Buffer.getError();
  if (Failure == std::errc::no_such_file_or_directory)
    return nullptr;
  if (!Failure) {
    // Of the library's method bodies, only the reachable ones are checked.
    ParseFunction *Parse = Origin == SourceOrigin::Library ? parseDeclarations : parse;
    if (const SourceFile *File = Context.Sources.add(Path, std::move(*Buffer), Origin))
      return Parse(*File, Context);
    Failure = std::make_error_code(std::errc::file_too_large);
  }
  Context.Diags.report({}, diag::UnreadableSource, Path, Failure.message());
  return nullptr;
}

bool SourceFinder::hasPackage(StringRef Package) {
  auto IsDirectory = [&](const std::string &Path) {
    llvm::ErrorOr<llvm::vfs::Status> Status = UserFiles->status(Path);
    return Status && Status->isDirectory();
  };
  return IsDirectory(getPackageDirectory(Library, Package)) ||
         llvm::any_of(getUserDirectories(Package), IsDirectory) || Api.hasPackage(Package);
}

bool SourceFinder::hasClassesIn(StringRef Package) {
  return Api.hasClassesIn(Package) || !listClasses(Package).empty();
}

bool SourceFinder::isInternalPackage(StringRef Package) const {
  return Package.split('.').first == "mincc";
}

bool SourceFinder::isReservedPackage(StringRef Package) const {
  return isInternalPackage(Package) || isApiPackage(Package);
}

} // namespace mincc::java
