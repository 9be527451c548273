# Read by find_package(mincc). It defines a target for each library, such as mincc::Frontend, and
# mincc_JAVA_LIBRARY, the directory that LanguageOptions::JavaLibrary names.

if(NOT TARGET mincc::Options)
  enable_language(C) # LLVM's package file probes for its dependencies with it.
  include(${CMAKE_CURRENT_LIST_DIR}/StaticLLVM.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/minccTargets.cmake)
endif()
cmake_path(SET mincc_JAVA_LIBRARY NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../share/mincc/java)
