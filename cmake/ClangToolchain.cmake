# A toolchain file for Clang with the C++ library of the default GCC, which Clang may not find itself.
# libFuzzer and llvm-cov need Clang's instrumentation.

set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)
execute_process(COMMAND g++ -print-file-name=
  OUTPUT_VARIABLE Directory OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_CXX_FLAGS_INIT --gcc-install-dir=${Directory})
