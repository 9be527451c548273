// The standard directory layout of Maven and Gradle projects. No build tool is run.
#pragma once

#include "mincc/Basic/LLVM.h"

#include <optional>
#include <string>
#include <vector>

namespace mincc {

struct ProjectModule {
  std::string Directory;

  // Either directory may be absent.
  std::string getSourceRoot() const { return Directory + "/src/main/java"; }
  std::string getResourceRoot() const { return Directory + "/src/main/resources"; }
};

struct Project {
  std::string Directory;
  std::string BuildFile;
  /// The directories that have sources or resources, sorted. A parent precedes its subdirectories.
  std::vector<ProjectModule> Modules;

  /// Returns the module with the source file of the class that has this binary name, or null.
  const ProjectModule *findModuleOf(StringRef Class) const;
  /// Returns the main class that the build files specify, or "" unless there is exactly one.
  std::string findDeclaredMainClass() const;
};

/// Returns nothing unless \p Directory has a Maven or Gradle build file.
std::optional<Project> findProject(StringRef Directory);

/// Returns the outermost project that has \p File in the `src` directory of one of its modules,
/// with that module first.
std::optional<Project> findEnclosingProject(StringRef File);

/// Returns the path below a source root of the file for a binary name: `a/B.java` for `a.B$C`.
std::string getSourceFileName(StringRef Class);

} // namespace mincc
