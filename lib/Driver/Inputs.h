// Classifies the input files as sources or linker inputs, and reads the sources.
#pragma once

#include "JarFileSystem.h"
#include "mincc/Driver/Options.h"

namespace mincc::driver {

constexpr llvm::StringLiteral StandardInputName = "<stdin>";

struct Inputs {
  const Language *Lang = nullptr; ///< Null if there are only C files and object files.
  std::vector<const SourceFile *> Sources;
  std::vector<std::string> CSources;
  std::vector<std::string> Objects;

  /// From `--main-class`, or else from the project's build file. It may be empty.
  std::string MainClass;
  bool StartsWithProject = false; ///< True if the first input is a Maven or Gradle project.
  /// The directories of FileSystem that are searched for classes.
  std::vector<std::string> SourceRoots;
  std::vector<std::string> ResourceRoots;
  llvm::IntrusiveRefCntPtr<JarFileSystem> FileSystem;
};

/// \p Library is the directory of the class library's sources.
llvm::Expected<Inputs> readInputs(const Options &Opts, StringRef Library, SourceManager &Sources);

} // namespace mincc::driver
