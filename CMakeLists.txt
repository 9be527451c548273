cmake_minimum_required(VERSION 4.4)

set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, Dev or Checked")

# C is enabled only because LLVM's package file probes for its dependencies with it.
project(mincc VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "compiler for minim, Triangle, SimpleJava and Java")

option(MINCC_SANITIZE "Build the compiler with AddressSanitizer and UBSan" OFF)
option(MINCC_COVERAGE "Count the lines of Sema and CodeGen that run" OFF)
option(MINCC_TESTS "Build the unit tests and configure the lit suite" ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(Toolchain)
include(StaticLLVM)
include(CompilerTargets)
include(RuntimeTargets)
include(Install)
include(Licenses)

add_subdirectory(lib)
add_subdirectory(tools/mincc)
add_subdirectory(tools/mincc-lsp)
add_subdirectory(tools/mincc-opt)
add_subdirectory(tools/mincc-smith)
add_subdirectory(tools/mincc-fuzz)
include(Instrumentation)
if(MINCC_TESTS)
  enable_testing()
  add_subdirectory(test)
  add_subdirectory(unittests)
endif()

include(Packages)
