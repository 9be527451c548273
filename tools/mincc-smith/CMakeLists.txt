mincc_add_executable(mincc-smith SOURCES mincc-smith.cpp DEPENDS Smith)
set_property(SOURCE mincc-smith.cpp PROPERTY COMPILE_DEFINITIONS MINCC_VERSION="${PROJECT_VERSION}")
mincc_install_program(mincc-smith)
