# Finds LLVM, lld and Clang and arranges to link them statically. Loading the shared library takes as long
# as compiling and linking a small program, so mincc depends on no shared library but libc's.
# The installed CMake package includes this file too.

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(LLD REQUIRED CONFIG HINTS ${LLVM_INSTALL_PREFIX})
find_package(Clang REQUIRED CONFIG HINTS ${LLVM_INSTALL_PREFIX})
find_package(Threads REQUIRED)
find_library(MINCC_ZLIB NAMES libz.a z REQUIRED)
find_library(MINCC_ZSTD NAMES libzstd.a zstd REQUIRED)

# The usage requirements of LLVM's headers and of these archives. Without PIE there are no
# relocations to apply at start-up.
add_library(minccLLVM INTERFACE IMPORTED)
target_include_directories(minccLLVM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_options(minccLLVM INTERFACE
  -no-pie -B${LLVM_TOOLS_BINARY_DIR} -fuse-ld=lld LINKER:--gc-sections LINKER:--as-needed)

# The packaged targets name shared libraries, and Z3, which nothing here uses.
set_property(TARGET LLVMSupport PROPERTY INTERFACE_LINK_LIBRARIES
  LLVMDemangle ${MINCC_ZLIB} ${MINCC_ZSTD} Threads::Threads ${CMAKE_DL_LIBS})
set_property(TARGET lldCommon PROPERTY INTERFACE_LINK_LIBRARIES
  LLVMCodeGen LLVMDebugInfoDWARF LLVMOption)
set_property(TARGET lldELF PROPERTY INTERFACE_LINK_LIBRARIES lldCommon LLVMLTO LLVMPasses)
if(TARGET LLVMDTLTO)
  set_property(TARGET lldELF APPEND PROPERTY INTERFACE_LINK_LIBRARIES LLVMDTLTO)
endif()

# Each of Clang's targets names the shared LLVM too. Here they name nothing, and one target lists
# them all: lld finds symbols in archives whatever their order.
set(MINCC_CLANG_LIBRARIES Analysis AnalysisLifetimeSafety APINotes AST ASTMatchers Basic CodeGen
  Driver Edit Format Frontend Lex Options Parse Rewrite Sema Serialization Support Tooling ToolingCore)
list(TRANSFORM MINCC_CLANG_LIBRARIES PREPEND clang)
set_property(TARGET ${MINCC_CLANG_LIBRARIES} PROPERTY INTERFACE_LINK_LIBRARIES "")
add_library(minccClang INTERFACE IMPORTED)
target_link_libraries(minccClang INTERFACE ${MINCC_CLANG_LIBRARIES}
  LLVMCoverage LLVMFrontendDriver LLVMFrontendHLSL LLVMFrontendOpenMP LLVMOption LLVMPasses
  LLVMWindowsDriver)

# lld initialises every target that LLVM has. Redirecting those calls to an empty function in
# Linker.cpp keeps the other targets out of mincc, where they would slow down start-up.
foreach(Target ${LLVM_TARGETS_TO_BUILD})
  if(NOT Target STREQUAL "X86")
    foreach(Part TargetInfo Target TargetMC AsmPrinter AsmParser)
      target_link_options(lldELF INTERFACE
        LINKER:--defsym=LLVMInitialize${Target}${Part}=minccSkipTarget)
    endforeach()
  endif()
endforeach()

# Only link-time optimisation uses Polly, and the driver passes no bitcode to the linker.
set_property(TARGET LLVMExtensions PROPERTY INTERFACE_LINK_LIBRARIES LLVMSupport)
target_link_options(lldELF INTERFACE LINKER:--defsym=_Z18getPollyPluginInfov=minccSkipTarget)
