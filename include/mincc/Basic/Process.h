// Stack sizes and installation paths, for every tool that runs the front end.
#pragma once

#include <cstdint>
#include <string>

namespace mincc {

/// Returns the stack size for the compiler thread, which traverses trees recursively.
unsigned chooseStackSize();

/// Returns the total stack size that additional threads may reserve.
uint64_t getAvailableStackBytes();

/// Returns the installation prefix, the parent of `bin`, `lib` and `share`, from the executable's
/// path.
std::string findInstallation(const char *ProgramName);

/// The sources of the class library, within the installation.
constexpr const char *LibraryDirectory = "/share/mincc/java";

} // namespace mincc
