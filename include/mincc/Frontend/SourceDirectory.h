// Lists the source files in a directory, for languages with multi-file programs.
#pragma once

#include "mincc/Basic/LLVM.h"

#include <string>
#include <system_error>
#include <vector>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace mincc {

enum class Subdirectories : uint8_t { Skip, Search };

struct DirectoryListing {
  std::vector<std::string> Paths; ///< Sorted, so that builds are reproducible.
  std::error_code Failure;        ///< Set if some directory could not be read.
};

DirectoryListing listSourceFiles(llvm::vfs::FileSystem &Files, StringRef Directory,
                                 Subdirectories Depth);

} // namespace mincc
