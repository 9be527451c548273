# `cpack` creates in build/packages one .tar.gz with everything, and a .deb of each component.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME mincc-${PROJECT_VERSION}-linux-x86_64)
set(CPACK_PACKAGE_CONTACT "The mincc project" CACHE STRING "The Maintainer of the Debian packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_CUSTOM_INSTALL_VARIABLES MINCC_REQUIRE_LICENSES=ON) # See CopyLicenses.cmake.

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME mincc)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
  "Makes checked native executables for x86-64 and IA-32. It comes with a\ngenerator of test programs and a language server.")
# Programs are linked with the system's C library, for either target.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "libc6-dev, libc6-dev-i386")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS gdb)

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libmincc-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "The compiler's static libraries, headers and CMake package.")
file(STRINGS cmake/llvm-packages.txt Packages REGEX "^[^#]")
list(JOIN Packages ", " Packages)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "mincc (= ${PROJECT_VERSION}), ${Packages}")

include(CPack)
