find_program(MINCC_LIT NAMES lit llvm-lit REQUIRED HINTS ${LLVM_TOOLS_BINARY_DIR})
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${MINCC_LIT} --succinct --verbose ${CMAKE_CURRENT_BINARY_DIR})

# Install/libraries.test builds this example. The target only tells clang-tidy and editors its flags.
add_library(print-ast OBJECT EXCLUDE_FROM_ALL)
mincc_configure_target(print-ast SOURCES ../examples/print-ast/print-ast.cpp)
target_compile_definitions(print-ast PRIVATE JAVA_LIBRARY="")
