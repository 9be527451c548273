# The compiler and the language standards that mincc is written for. See docs/installing.md.

set(CMAKE_C_STANDARD 23)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Clang builds the `instrumented` preset, with the same library. So this tests the library's version.
include(CheckSourceCompiles)
check_source_compiles(CXX "#include <version>
  static_assert(_GLIBCXX_RELEASE >= 16);
  int main() {}" MINCC_HAS_GCC_16)
if(NOT MINCC_HAS_GCC_16)
  unset(MINCC_HAS_GCC_16 CACHE)
  message(FATAL_ERROR "mincc needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Remove ${PROJECT_BINARY_DIR}, and name "
    "the compiler in the environment variable CXX.")
endif()
