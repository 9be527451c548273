// Finds the source of a class that a Java program references but that is not in an input file.
#pragma once

#include "ApiTable.h"

#include "mincc/Frontend/Language.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace mincc::java {

/// Searches the library and then, as the `java` launcher does, the directory of each input file and
/// the source root of that file's package, and then LanguageOptions::SourceRoots.
class SourceFinder final : public ClassFinder {
public:
  SourceFinder(const LanguageOptions &Options, ArrayRef<const syntax::Unit *> Inputs,
               const syntax::ParseContext &Context);

  const syntax::Unit *load(StringRef Package, StringRef Class, SourceOrigin From) override;
  std::vector<std::string> listClasses(StringRef Package) override;
  std::vector<std::string> listSiblingFiles() override;
  bool hasPackage(StringRef Package) override;
  bool hasClassesIn(StringRef Package) override;
  bool isInternalPackage(StringRef Package) const override;
  bool isReservedPackage(StringRef Package) const override;

  ApiTable &getApi() { return Api; }

private:
  /// A directory, and the package whose classes it holds.
  struct Directory {
    std::string Path;
    std::string Package;
    bool operator==(const Directory &) const = default;
  };

  void addDirectories(const syntax::Unit &Input);
  /// The user's directories that would hold the classes of \p Package.
  SmallVector<std::string, 2> getUserDirectories(StringRef Package) const;
  bool isFile(StringRef Path) const;
  bool isInputFile(StringRef Path) const;
  const syntax::Unit *parseIfPresent(const std::string &Path, SourceOrigin Origin);

  std::string Library;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> UserFiles;
  syntax::ParseContext Context;
  ApiTable Api;
  std::vector<StringRef> InputPaths;
  std::vector<Directory> Directories;
  bool UsesPackages = false; ///< True if any user file read so far is in a named package.
};

} // namespace mincc::java
