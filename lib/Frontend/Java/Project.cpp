// Finds the modules of a project from its directories, and its main class in its build files.
#include "mincc/Frontend/Project.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace mincc {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// Returns the path of the first of \p Names that is a file in \p Directory, or "".
static std::string findFile(StringRef Directory, ArrayRef<StringRef> Names) {
  for (StringRef Name : Names)
    if (std::string Path = (Directory + "/" + Name).str(); fs::is_regular_file(Path))
      return Path;
  return "";
}

static std::string findGradleSettings(StringRef Directory) {
  return findFile(Directory, {"settings.gradle", "settings.gradle.kts"});
}

static std::string findBuildFile(StringRef Directory) {
  std::string Path = findFile(Directory, {"pom.xml", "build.gradle", "build.gradle.kts"});
  return Path.empty() ? findGradleSettings(Directory) : Path;
}

static bool mayContainModules(StringRef Directory) {
  StringRef Name = path::filename(Directory);
  if (Name.starts_with(".") || llvm::is_contained({"src", "buildSrc", "node_modules"}, Name))
    return false;
  return (Name != "target" && Name != "build") || !findBuildFile(Directory).empty();
}

static void collectModules(const std::string &Directory, std::vector<ProjectModule> &Modules) {
  ProjectModule Module{Directory};
  bool HasSources = fs::is_directory(Module.getSourceRoot());
  if (HasSources || fs::is_directory(Module.getResourceRoot()))
    Modules.push_back(Module);
  // A Maven module that has sources cannot have submodules. A Gradle root project can.
  if (HasSources && findGradleSettings(Directory).empty())
    return;
  std::error_code Failure;
  for (fs::directory_iterator Entry(Directory, Failure, /*follow_symlinks=*/false), End;
       Entry != End && !Failure; Entry.increment(Failure))
    if (Entry->type() == fs::file_type::directory_file && mayContainModules(Entry->path()))
      collectModules(Entry->path(), Modules);
}

std::optional<Project> findProject(StringRef Directory) {
  Project Result{Directory.rtrim('/').str()};
  Result.BuildFile = findBuildFile(Result.Directory);
  if (Result.BuildFile.empty())
    return std::nullopt;
  collectModules(Result.Directory, Result.Modules);
  std::ranges::sort(Result.Modules, {}, &ProjectModule::Directory);
  return Result;
}

std::optional<Project> findEnclosingProject(StringRef File) {
  llvm::SmallString<256> Absolute(File);
  std::ignore = fs::make_absolute(Absolute);
  path::remove_dots(Absolute, /*remove_dot_dot=*/true);
  auto ContainsFile = [&](const ProjectModule &Module) {
    return Absolute.starts_with(Module.Directory + "/src/");
  };
  std::optional<Project> Outermost;
  if (!Absolute.str().contains("/src/"))
    return Outermost;
  for (StringRef Directory = path::parent_path(Absolute); Directory.size() > 1;
       Directory = path::parent_path(Directory))
    if (std::optional<Project> Next = findProject(Directory);
        Next && llvm::any_of(Next->Modules, ContainsFile))
      Outermost = std::move(Next);
  if (Outermost)
    std::ranges::stable_partition(Outermost->Modules, ContainsFile);
  return Outermost;
}

std::string getSourceFileName(StringRef Class) {
  std::string Name = Class.split('$').first.str();
  std::ranges::replace(Name, '.', '/');
  return Name + ".java";
}

const ProjectModule *Project::findModuleOf(StringRef Class) const {
  for (const ProjectModule &Module : Modules)
    if (fs::is_regular_file(Module.getSourceRoot() + "/" + getSourceFileName(Class)))
      return &Module;
  return nullptr;
}

std::string Project::findDeclaredMainClass() const {
  // Matches `<mainClass>a.B`, `mainClass = 'a.B'`, `mainClass.set("a.B")` and `'Main-Class':
  // 'a.B'`.
  llvm::Regex Setting(
      R"(main[-.]?class(Name)?(\.set| to |[^[:alpha:]<])+([[:alpha:]][[:alnum:]_.]*))",
      llvm::Regex::IgnoreCase);
  llvm::StringSet<> Classes;
  auto AddClassesIn = [&](const std::string &Path) {
    auto Buffer = llvm::MemoryBuffer::getFile(Path);
    SmallVector<StringRef, 4> Groups;
    for (StringRef Rest = Buffer ? (*Buffer)->getBuffer() : ""; Setting.match(Rest, &Groups);
         Rest = Rest.drop_front(Groups.back().end() - Rest.begin()))
      if (findModuleOf(Groups.back()))
        Classes.insert(Groups.back());
  };
  AddClassesIn(BuildFile);
  for (const ProjectModule &Module : Modules)
    if (Module.Directory != Directory)
      AddClassesIn(findBuildFile(Module.Directory));
  return Classes.size() == 1 ? Classes.begin()->getKey().str() : "";
}

} // namespace mincc
