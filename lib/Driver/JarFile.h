// Reads a jar, or any other zip archive.
#pragma once

#include "mincc/Basic/LLVM.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

#include <map>

namespace mincc::driver {

struct JarEntry {
  uint64_t Size;
  uint64_t CompressedSize;
  uint64_t HeaderOffset;
  uint32_t Checksum;
  uint16_t Method;
  bool IsEncrypted;
};

class JarFile {
public:
  /// Reads only the central directory.
  static llvm::Expected<JarFile> open(StringRef Path);

  /// Returns the prefix of the names that messages give to the entries: `lib.jar!`.
  std::string getRoot() const { return (Archive->getBufferIdentifier() + "!").str(); }
  /// Returns the files by name. It omits those with an empty, `.` or `..` path component.
  const std::map<StringRef, JarEntry> &getEntries() const { return Entries; }
  /// Decompresses \p Entry into \p Output, which has room for Entry.Size bytes.
  std::error_code read(const JarEntry &Entry, char *Output) const;

private:
  bool readCentralDirectory();

  std::unique_ptr<llvm::MemoryBuffer> Archive;
  std::map<StringRef, JarEntry> Entries;
};

} // namespace mincc::driver
