# A project of its own, which uses the installed libraries: see docs/installing.md.
cmake_minimum_required(VERSION 4.4)
project(print-ast LANGUAGES CXX)

find_package(mincc 0.1 REQUIRED)

add_executable(print-ast print-ast.cpp)
target_link_libraries(print-ast PRIVATE mincc::Driver mincc::Frontend mincc::Inspect)
target_compile_definitions(print-ast PRIVATE JAVA_LIBRARY="${mincc_JAVA_LIBRARY}")
