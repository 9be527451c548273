mincc_add_executable(mincc SOURCES mincc.cpp DEPENDS Driver)
add_dependencies(mincc mincc-runtime)
# The sanitizers provide their own malloc.
if(NOT MINCC_SANITIZE)
  target_sources(mincc PRIVATE Allocator.cpp)
endif()
mincc_install_program(mincc)
