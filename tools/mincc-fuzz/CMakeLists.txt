# Every build compiles the fuzzer, so that API changes cannot break it unnoticed. Only a build with
# sanitizers links it.
if(MINCC_SANITIZE)
  add_executable(mincc-fuzz)
  target_link_options(mincc-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(mincc-fuzz OBJECT)
endif()
mincc_configure_target(mincc-fuzz
  SOURCES Compile.cpp Mutator.cpp mincc-fuzz.cpp ../SanitizerOptions.cpp DEPENDS Driver)
set_property(SOURCE Compile.cpp
  PROPERTY COMPILE_DEFINITIONS MINCC_JAVA_LIBRARY="${PROJECT_SOURCE_DIR}/lib/JavaLibrary")
