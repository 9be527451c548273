# The flags of the compiler's own code, and the functions that declare its libraries and programs.

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The build type for editing: fastest to compile, with assertions and readable stack traces.
set(CMAKE_CXX_FLAGS_DEV "-O0 -g1")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# The build type for the sanitizers: fast enough to fuzz, with assertions.
set(CMAKE_CXX_FLAGS_CHECKED "-O1 -g1")
if(CMAKE_BUILD_TYPE MATCHES "^(Dev|Checked)$" AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(MINCC_CCACHE ccache)
  if(MINCC_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${MINCC_CCACHE})
  endif()
endif()

# Tree nodes are aggregates whose later fields are often left to their defaults.
set(MINCC_WARNINGS -Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-missing-braces)

# Installed with the libraries, so settings for this build only are marked BUILD_INTERFACE.
add_library(minccOptions INTERFACE)
target_link_libraries(minccOptions INTERFACE minccLLVM)
target_compile_features(minccOptions INTERFACE cxx_std_23)
target_include_directories(minccOptions INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
set(MINCC_FLAGS ${MINCC_WARNINGS} -fno-exceptions -fno-pie -ffunction-sections -fdata-sections
  # Lets a compiler cache reuse precompiled headers.
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
target_compile_options(minccOptions INTERFACE "$<BUILD_INTERFACE:${MINCC_FLAGS}>")
if(MINCC_SANITIZE)
  target_compile_options(minccOptions INTERFACE
    -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_link_options(minccOptions INTERFACE -fsanitize=address,undefined)
else()
  target_link_options(minccOptions INTERFACE -static-libstdc++ -static-libgcc)
endif()

# Most of a file's compile time goes to LLVM's headers, so they are parsed once. There are two sets,
# to keep the IR out of the front end.
foreach(Set Support IR)
  set(Empty ${PROJECT_BINARY_DIR}/Precompiled${Set}.cpp)
  file(CONFIGURE OUTPUT ${Empty} CONTENT "")
  add_library(minccPrecompiled${Set} OBJECT ${Empty})
  target_link_libraries(minccPrecompiled${Set} PRIVATE minccOptions)
  target_precompile_headers(minccPrecompiled${Set} PRIVATE
    <algorithm> <functional> <memory> <optional> <string> <variant> <vector>
    <llvm/ADT/APFloat.h> <llvm/ADT/DenseMap.h> <llvm/ADT/DenseSet.h> <llvm/ADT/FoldingSet.h>
    <llvm/ADT/STLExtras.h> <llvm/ADT/SmallPtrSet.h> <llvm/ADT/StringExtras.h>
    <llvm/ADT/StringMap.h> <llvm/Support/Allocator.h> <llvm/Support/Error.h>
    <llvm/Support/FormatVariadic.h> <llvm/Support/MemoryBuffer.h> <llvm/Support/raw_ostream.h>)
endforeach()
target_precompile_headers(minccPrecompiledIR PRIVATE
  <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/MDBuilder.h> <llvm/IR/Module.h>)

function(mincc_configure_target Target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;DEPENDS;LLVM_COMPONENTS")
  target_sources(${Target} PRIVATE ${ARG_SOURCES})
  list(TRANSFORM ARG_DEPENDS PREPEND mincc)
  set(Precompiled Support)
  if(Core IN_LIST ARG_LLVM_COMPONENTS)
    set(Precompiled IR)
  endif()
  list(TRANSFORM ARG_LLVM_COMPONENTS PREPEND LLVM)
  target_link_libraries(${Target} PUBLIC
    minccOptions ${ARG_DEPENDS} ${ARG_LLVM_COMPONENTS} LLVMSupport)
  target_precompile_headers(${Target} REUSE_FROM minccPrecompiled${Precompiled})
endfunction()

# mincc_add_library(Sema SOURCES a.cpp DEPENDS AST Syntax [LLVM_COMPONENTS Core]) creates minccSema,
# which is installed as mincc::Sema.
function(mincc_add_library Name)
  add_library(mincc${Name} STATIC)
  mincc_configure_target(mincc${Name} ${ARGN})
  mincc_install_library(${Name})
endfunction()

# Takes the same arguments, and creates the program build/bin/<Name>.
function(mincc_add_executable Name)
  add_executable(${Name})
  mincc_configure_target(${Name} ${ARGN})
  if(MINCC_SANITIZE)
    target_sources(${Name} PRIVATE ${PROJECT_SOURCE_DIR}/tools/SanitizerOptions.cpp)
  endif()
endfunction()
