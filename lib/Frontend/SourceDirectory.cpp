// Walks a directory for source files.
#include "mincc/Frontend/SourceDirectory.h"

#include "mincc/Frontend/Language.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace mincc {

static bool isPartOfProgram(llvm::vfs::FileSystem &Files, StringRef Path) {
  const Language *Lang = findLanguageByPath(Path);
  // An IDE adds this to each new project. It declares no class, and all classes are built as one.
  if (!Lang || !Lang->AllowsSeveralFiles || llvm::sys::path::filename(Path) == "module-info.java")
    return false;
  llvm::ErrorOr<llvm::vfs::Status> Status = Files.status(Path);
  return Status && Status->isRegularFile();
}

static void collectSourceFiles(llvm::vfs::FileSystem &Files, StringRef Directory,
                               Subdirectories Depth, DirectoryListing &Listing) {
  std::error_code Failure;
  for (llvm::vfs::directory_iterator Entry = Files.dir_begin(Directory, Failure), End;
       Entry != End && !Failure; Entry.increment(Failure)) {
    // Editors and version control keep copies under hidden names.
    if (llvm::sys::path::filename(Entry->path()).starts_with("."))
      continue;
    if (Entry->type() == llvm::sys::fs::file_type::directory_file &&
        Depth == Subdirectories::Search)
      collectSourceFiles(Files, Entry->path(), Depth, Listing);
    else if (isPartOfProgram(Files, Entry->path()))
      Listing.Paths.push_back(Entry->path().str());
  }
  if (Failure)
    Listing.Failure = Failure;
}

DirectoryListing listSourceFiles(llvm::vfs::FileSystem &Files, StringRef Directory,
                                 Subdirectories Depth) {
  DirectoryListing Listing;
  collectSourceFiles(Files, Directory, Depth, Listing);
  llvm::sort(Listing.Paths);
  return Listing;
}

} // namespace mincc
