find_package(GTest REQUIRED)

# mincc_add_unittest(Sema SOURCES ScopeTest.cpp DEPENDS Sema) builds the program SemaTests.
function(mincc_add_unittest Name)
  mincc_add_executable(${Name}Tests ${ARGN})
  target_link_libraries(${Name}Tests PUBLIC GTest::gtest_main)
  set_target_properties(${Name}Tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unittests)
  add_test(NAME ${Name}Tests COMMAND ${Name}Tests)
endfunction()

add_subdirectory(CImport)
add_subdirectory(Driver)
add_subdirectory(Frontend)
add_subdirectory(Layout)
add_subdirectory(Smith)
