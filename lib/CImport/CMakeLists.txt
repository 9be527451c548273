# Only Unit.cpp, Thunk.cpp and the translators include Clang's headers, which are slow to compile.
mincc_add_library(CImport
  SOURCES
    DeclTranslator.cpp
    Importer.cpp
    Linking.cpp
    Speller.cpp
    Thunk.cpp
    TypeTranslator.cpp
    Unit.cpp
  DEPENDS AST
  LLVM_COMPONENTS Core Linker)
target_link_libraries(minccCImport PRIVATE minccClang)

# The compiler's resource headers, such as stddef.h, are copied to share/mincc, so that mincc needs
# no installed Clang. Those for other architectures and languages are omitted.
file(COPY ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include/
  DESTINATION ${PROJECT_BINARY_DIR}/share/mincc/clang/include
  FILES_MATCHING PATTERN *.h
  REGEX "/(__clang_|altivec|arm|hexagon|hvx|la?sx|opencl|riscv|vecintrin|velintrin)[^/]*\\.h$" EXCLUDE
  REGEX "/(fuzzer|hlsl|orc|profile|sanitizer|xray|[a-z_]+_wrappers)$" EXCLUDE)
