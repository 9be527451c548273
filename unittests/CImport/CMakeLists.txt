mincc_add_unittest(CImport SOURCES ClangLayoutTest.cpp DEPENDS CImport Layout)
# See __asan_default_options in tools/mincc.
set_tests_properties(CImportTests PROPERTIES ENVIRONMENT ASAN_OPTIONS=allow_user_poisoning=0)
