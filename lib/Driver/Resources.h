// The files on the resource path, which a Java program can read from its own executable.
#pragma once

#include "JarFile.h"

#include "mincc/Sema/Sema.h"

#include "llvm/Support/FileSystem/UniqueID.h"

#include <deque>
#include <set>

namespace llvm {
class Module;
} // namespace llvm

namespace mincc::driver {

class ResourceSet {
public:
  /// Lists the directories and jars in \p Roots, without reading their files. The file at
  /// \p OutputPath, which is the result of an earlier build, is omitted.
  llvm::Error addRoots(ArrayRef<std::string> Roots, StringRef OutputPath);

  /// Reads the files in `META-INF/services`.
  llvm::Expected<std::vector<ServiceProviders>> readServices() const;
  /// Returns the symbolic links that were omitted, because they do not resolve within their root.
  const std::set<std::string> &getSkippedLinks() const { return SkippedLinks; }

  /// Reads every file, and defines the abi::ResourceTable in \p Output.
  llvm::Error defineTable(llvm::Module &Output) const;

private:
  struct Entry {
    std::string Path{}; ///< Empty for a directory.
    uint64_t Size = 0;
    const JarFile *Jar = nullptr;
  };

  llvm::Error addJar(StringRef Path);
  llvm::Error addDirectory(const std::string &Path, const std::string &Name);
  llvm::Error addDirectoryEntry(const std::string &Path, const std::string &Name);
  bool resolvesWithinRoot(StringRef Link) const;
  static llvm::Error readFile(StringRef Name, const Entry &File, char *Output);

  /// By name and index of the root.
  std::map<std::pair<std::string, uint32_t>, Entry> Entries;
  std::deque<JarFile> Jars;
  std::set<std::string> SkippedLinks;

  // The state of addRoots.
  uint32_t RootIndex = 0;
  llvm::SmallString<0> RealRoot;
  llvm::sys::fs::UniqueID OutputID{0, 0};
  std::vector<llvm::sys::fs::UniqueID> Ancestors;
};

/// Returns true if \p IR declares a native function that reads the resources.
bool readsResources(const llvm::Module &IR);

} // namespace mincc::driver
