// Expands directories and projects, opens the source path, picks the language and reads each source
// file once.
#include "Inputs.h"

#include "UsageError.h"
#include "mincc/Frontend/Project.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace mincc::driver {
namespace {

class InputReader {
public:
  InputReader(const Options &Opts, StringRef Library, SourceManager &Sources)
      : Opts(Opts), Library(Library), Sources(Sources) {
    Result.MainClass = Opts.MainClass;
    Result.FileSystem = makeIntrusiveRefCnt<JarFileSystem>();
  }

  Error add(StringRef Path);
  Error addSearchPaths();
  Inputs takeResult() { return std::move(Result); }

private:
  Error makeFileNotFoundError(StringRef Path) const;
  Error addStandardInput();
  Expected<size_t> addSourceFiles(StringRef Directory);
  Error addDirectory(StringRef Path);
  Error addProject(const Project &Named);
  Error addModuleRoots(const Project &Named, const ProjectModule *First);
  Error addSourcePathElement(const std::string &Path);
  Error addMainClassFile();
  Error addObject(StringRef Path);
  Error addSource(StringRef Path, const Language &Lang,
                  ErrorOr<std::unique_ptr<MemoryBuffer>> Text);

  const Options &Opts;
  StringRef Library;
  SourceOrigin Origin = SourceOrigin::User;
  SourceManager &Sources;
  Inputs Result;
  DenseSet<fs::UniqueID> Seen;
};

} // namespace

static Error makeTooLargeError(StringRef Path) {
  return usageError("'{0}' is too large; the limit for a program is {1} MB of source", Path,
                    MaxSourceSize >> 20);
}

/// A pipe or a device may never end, so reading stops once the text exceeds MaxSourceSize.
static ErrorOr<std::unique_ptr<MemoryBuffer>> readStream(fs::file_t Stream) {
  std::string Text;
  std::array<char, fs::DefaultReadChunkSize> Chunk{};
  while (Text.size() <= MaxSourceSize) {
    Expected<size_t> Count = fs::readNativeFile(Stream, Chunk);
    if (!Count)
      return errorToErrorCode(Count.takeError());
    if (*Count == 0)
      break;
    Text.append(Chunk.data(), *Count);
  }
  return MemoryBuffer::getMemBufferCopy(Text);
}

static ErrorOr<std::unique_ptr<MemoryBuffer>> readStream(StringRef Path) {
  Expected<fs::file_t> Stream = fs::openNativeFileForRead(Path);
  if (!Stream)
    return errorToErrorCode(Stream.takeError());
  auto Text = readStream(*Stream);
  std::ignore = fs::closeFile(*Stream);
  return Text;
}

static bool isLinkerInput(StringRef Path) {
  return is_contained({".o", ".a", ".so"}, sys::path::extension(Path).lower()) ||
         sys::path::filename(Path).contains(".so.");
}

/// Returns true if the file starts with a line such as `#!/usr/bin/java --source 25`.
static bool hasJavaShebang(StringRef Path, uint64_t Size) {
  constexpr uint64_t MaxShebangSize = 256; // Linux's limit.
  auto Start = MemoryBuffer::getFileSlice(Path, std::min(Size, MaxShebangSize), /*Offset=*/0);
  StringRef Line = Start ? (*Start)->getBuffer().split('\n').first : "";
  return Line.starts_with("#!") && (Line.contains("java") || Line.contains("mincc"));
}

static Error makeUnknownSuffixError(StringRef Path) {
  StringRef Suffix = sys::path::extension(Path);
  if (Suffix == ".h")
    return usageError("'{0}' is a C header; use '--import-c={0}'", Path);
  if (Suffix == ".s")
    return usageError("'{0}' is an assembly file; assemble it with 'cc -c'", Path);
  if (Path.ends_with("-sources.jar"))
    return usageError("'{0}' is a jar of sources; use '--source-path={0}'", Path);
  if (Suffix == ".class" || Suffix == ".jar")
    return usageError("'{0}' is JVM bytecode; pass the '.java' files instead", Path);
  return usageError(
      "cannot determine the language of '{0}'; use one of the extensions {1}, or use '-x'", Path,
      listLanguages(&Language::Suffix));
}

/// Suggests a correction: `java` takes a name without its extension, and arguments without '--',
/// and some editors append '.txt'.
Error InputReader::makeFileNotFoundError(StringRef Path) const {
  SmallVector<StringRef> Suffixes = {".txt"};
  for (const Language *Lang : getLanguages())
    Suffixes.push_back(Lang->Suffix);
  for (StringRef Suffix : Suffixes)
    if (fs::is_regular_file(Path + Suffix))
      return usageError("no such file: '{0}'; did you mean '{0}{1}'?", Path, Suffix);
  if (Opts.Goal == Action::Run && Result.Lang && !findLanguageByPath(Path))
    return usageError("no such file: '{0}'; put '--' before the program's arguments", Path);
  return usageError("no such file: '{0}'; check its name and the current directory", Path);
}

Error InputReader::add(StringRef Path) {
  if (Path == "-")
    return addStandardInput();

  fs::file_status Status;
  if (std::error_code Failure = fs::status(Path, Status))
    return Failure == std::errc::no_such_file_or_directory ? makeFileNotFoundError(Path)
                                                           : makeReadError(Path, Failure);
  if (!Seen.insert(Status.getUniqueID()).second)
    return Error::success();
  if (fs::is_directory(Status)) {
    std::optional<Project> Named = findProject(Path);
    return Named ? addProject(*Named) : addDirectory(Path);
  }
  // A list of all of a project's files includes this one. All classes are built as one module.
  if (sys::path::filename(Path) == "module-info.java" && Opts.Inputs.size() > 1 &&
      (Result.Lang || Path != Opts.Inputs.back()))
    return Error::success();

  const Language *Lang = findLanguageByPath(Path);
  if (!Lang && isLinkerInput(Path))
    return addObject(Path);
  if (sys::path::extension(Path) == ".c" && !(Opts.ForcedLanguage && Opts.Inputs.size() == 1)) {
    Result.CSources.push_back(Path.str());
    return Error::success();
  }
  if (Opts.ForcedLanguage)
    Lang = Opts.ForcedLanguage;
  if (!Lang && fs::is_regular_file(Status) && hasJavaShebang(Path, Status.getSize()))
    Lang = findLanguageByName("java");
  if (!Lang)
    return makeUnknownSuffixError(Path);
  if (Status.getSize() > MaxSourceSize)
    return makeTooLargeError(Path);
  return addSource(Path, *Lang,
                   fs::is_regular_file(Status) ? MemoryBuffer::getFile(Path) : readStream(Path));
}

Error InputReader::addStandardInput() {
  if (!Opts.ForcedLanguage)
    return usageError("standard input has no file extension; add '-x' and one of {0}",
                      listLanguages(&Language::Name));
  return addSource(StandardInputName, *Opts.ForcedLanguage, readStream(fs::getStdinHandle()));
}

static Error makeNoSourcesError(StringRef Directory) {
  return usageError("the directory '{0}' contains no Java files; specify the file to compile",
                    Directory);
}

/// Returns the number of source files under \p Directory.
Expected<size_t> InputReader::addSourceFiles(StringRef Directory) {
  auto [Paths, Failure] =
      listSourceFiles(*vfs::getRealFileSystem(), Directory, Subdirectories::Search);
  if (Failure)
    return makeReadError(Directory, Failure);
  for (const std::string &File : Paths)
    if (Error AddFailure = add(File))
      return AddFailure;
  return Paths.size();
}

Error InputReader::addDirectory(StringRef Path) {
  // With the library's directory as an input, all of it is checked, and not only reachable code.
  SaveAndRestore InDirectory(Origin,
                             fs::equivalent(Path, Library) ? SourceOrigin::Library : Origin);
  Expected<size_t> FileCount = addSourceFiles(Path);
  if (!FileCount)
    return FileCount.takeError();
  return *FileCount == 0 ? makeNoSourcesError(Path) : Error::success();
}

/// Puts the modules on the source path and the resource path, starting with the optional \p First.
Error InputReader::addModuleRoots(const Project &Named, const ProjectModule *First) {
  std::vector<ProjectModule> Modules = Named.Modules;
  std::ranges::stable_partition(Modules, [&](const ProjectModule &Module) {
    return First && Module.Directory == First->Directory;
  });
  size_t OldRootCount = Result.SourceRoots.size();
  for (const ProjectModule &Module : Modules) {
    if (fs::is_directory(Module.getSourceRoot()))
      Result.SourceRoots.push_back(Module.getSourceRoot());
    if (fs::is_directory(Module.getResourceRoot()))
      Result.ResourceRoots.push_back(Module.getResourceRoot());
  }
  if (Result.SourceRoots.size() == OldRootCount)
    return usageError(
        "the project of '{0}' has no 'src/main/java'; name the directory of its sources",
        Named.BuildFile);
  return Error::success();
}

/// Compiles all of the main module, and searches the others on demand. If the main module is
/// unknown, it compiles them all.
Error InputReader::addProject(const Project &Named) {
  if (!Result.Lang) {
    Result.StartsWithProject = true;
    if (Result.MainClass.empty())
      Result.MainClass = Named.findDeclaredMainClass();
  }
  const ProjectModule *Main = Named.findModuleOf(Result.MainClass);
  if (!Main && fs::is_directory(ProjectModule{Named.Directory}.getSourceRoot()))
    Main = &Named.Modules.front();
  if (Error Failure = addModuleRoots(Named, Main))
    return Failure;
  for (const ProjectModule &Module : Main ? ArrayRef(*Main) : ArrayRef(Named.Modules))
    if (fs::is_directory(Module.getSourceRoot()))
      if (Error Failure = addSourceFiles(Module.getSourceRoot()).takeError())
        return Failure;
  return Result.Lang ? Error::success() : makeNoSourcesError(Named.Directory);
}

Error InputReader::addSourcePathElement(const std::string &Path) {
  if (fs::is_directory(Path)) {
    if (std::optional<Project> Named = findProject(Path))
      return addModuleRoots(*Named, Named->findModuleOf(Result.MainClass));
    Result.SourceRoots.push_back(Path);
    return Error::success();
  }
  Expected<JarFile> Jar = JarFile::open(Path);
  if (!Jar)
    return Jar.takeError();
  auto HasSuffix = [&](StringRef Suffix) {
    return any_of(Jar->getEntries(),
                  [&](const auto &Entry) { return Entry.first.ends_with(Suffix); });
  };
  if (!HasSuffix(".java") && HasSuffix(".class"))
    return usageError("'{0}' has class files but no sources; use the library's '-sources.jar'",
                      Path);
  Result.SourceRoots.push_back(Jar->getRoot());
  Result.FileSystem->mount(std::move(*Jar));
  return Error::success();
}

Error InputReader::addMainClassFile() {
  std::string Name = getSourceFileName(Result.MainClass);
  for (const std::string &Root : Result.SourceRoots) {
    SmallString<256> Path(Root);
    sys::path::append(Path, Name);
    if (Result.FileSystem->exists(Path))
      return addSource(Path, *findLanguageByPath(Path), Result.FileSystem->getBufferForFile(Path));
  }
  return usageError("cannot find the main class '{0}': the source path has no '{1}'",
                    Result.MainClass, Name);
}

Error InputReader::addSearchPaths() {
  append_range(Result.ResourceRoots, Opts.ResourcePath);
  for (const std::string &Path : Opts.SourcePath)
    if (Error Failure = addSourcePathElement(Path))
      return Failure;
  bool NeedsMainFile = !Result.Lang && !Opts.SourcePath.empty() && !Result.MainClass.empty();
  return NeedsMainFile ? addMainClassFile() : Error::success();
}

Error InputReader::addObject(StringRef Path) {
  if (Opts.Goal != Action::Link && Opts.Goal != Action::Run)
    return usageError("'{0}' is a linker input, but this command does not link", Path);
  file_magic Kind;
  if (std::error_code Failure = identify_magic(Path, Kind))
    return makeReadError(Path, Failure);
  if (Kind == file_magic::bitcode)
    return usageError("'{0}' contains LLVM bitcode; compile it without '-flto'", Path);
  // To the linker, a leading '@' would name a response file.
  Result.Objects.push_back(Path.starts_with("@") ? ("./" + Path).str() : Path.str());
  return Error::success();
}

Error InputReader::addSource(StringRef Path, const Language &Lang,
                             ErrorOr<std::unique_ptr<MemoryBuffer>> Text) {
  if (!Text)
    return makeReadError(Path, Text.getError());
  if (Result.Lang && Result.Lang != &Lang)
    return usageError("'{0}' is {1} but '{2}' is {3}; a program cannot mix languages",
                      Result.Sources.front()->getPath(), Result.Lang->Title, Path, Lang.Title);
  if (Result.Lang && !Lang.AllowsSeveralFiles)
    return usageError("a {0} program is one file; compile '{1}' and '{2}' separately", Lang.Title,
                      Result.Sources.front()->getPath(), Path);

  const SourceFile *File = Sources.add(Path.str(), std::move(*Text), Origin);
  if (!File)
    return makeTooLargeError(Path);
  Result.Lang = &Lang;
  Result.Sources.push_back(File);
  return Error::success();
}

Expected<Inputs> readInputs(const Options &Opts, StringRef Library, SourceManager &Sources) {
  InputReader Reader(Opts, Library, Sources);
  for (const std::string &Path : Opts.Inputs)
    if (Error Failure = Reader.add(Path))
      return Failure;
  if (Error Failure = Reader.addSearchPaths())
    return Failure;
  Inputs Result = Reader.takeResult();
  if (!Result.Lang && !Result.CSources.empty() && Opts.Goal != Action::Link &&
      Opts.Goal != Action::Run)
    return usageError("'{0}' is C, which mincc compiles only with a program or into an executable",
                      Result.CSources.front());
  return Result;
}

} // namespace mincc::driver
