add_custom_command(OUTPUT Options.inc DEPENDS Options.td
  COMMAND llvm-tblgen -gen-opt-parser-defs -I ${LLVM_INCLUDE_DIR}
    ${CMAKE_CURRENT_SOURCE_DIR}/Options.td -o Options.inc)

mincc_add_library(Driver
  SOURCES
    Compilation.cpp
    DiagnosticFilter.cpp
    Driver.cpp
    Execute.cpp
    ImportOptions.cpp
    Inputs.cpp
    JarFile.cpp
    JarFileSystem.cpp
    LinkerMessages.cpp
    Options.cpp Options.inc
    Output.cpp
    Resources.cpp
    SarifPrinter.cpp
    Signals.cpp
    TextPrinter.cpp
    Verifier.cpp
  DEPENDS Backend CImport CodeGen Frontend Inspect
  LLVM_COMPONENTS Option)
target_include_directories(minccDriver SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_property(SOURCE Driver.cpp SarifPrinter.cpp
  PROPERTY COMPILE_DEFINITIONS MINCC_VERSION="${PROJECT_VERSION}")
