// The real file system, extended with the contents of jars: `lib.jar!/a/B.java`.
#pragma once

#include "JarFile.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace mincc::driver {

class JarFileSystem final : public llvm::vfs::ProxyFileSystem {
public:
  JarFileSystem() : ProxyFileSystem(llvm::vfs::getRealFileSystem()) {}

  /// Makes the entries of \p Jar visible under its root. Each is decompressed when it is read.
  void mount(JarFile Jar);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override { return !status(Path).getError(); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &Path) override;
  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Directory,
                                          std::error_code &Failure) override;

private:
  const JarFile *findJar(StringRef Path) const;

  std::vector<JarFile> Jars;
  /// An empty file for each entry, which provides the directory tree.
  llvm::vfs::InMemoryFileSystem Tree;
};

} // namespace mincc::driver
